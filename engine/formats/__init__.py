"""Levels and packs as text. docs/formats.md describes every format.

Only the readers are offered here, as most commands write no level. The rest is in `writing`.
"""

from engine.formats.lines import decode
from engine.formats.reading import read_draft, read_level, read_pack, read_packs

__all__ = ["decode", "read_draft", "read_level", "read_pack", "read_packs"]
