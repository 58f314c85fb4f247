"""Levels and packs as text. docs/formats.md describes every format."""

from engine.formats.lines import decode
from engine.formats.reading import read_draft, read_level, read_pack, read_packs
from engine.formats.writing import board_text, level_text, pack_text, rewritten

__all__ = [
    "board_text",
    "decode",
    "level_text",
    "pack_text",
    "read_draft",
    "read_level",
    "read_pack",
    "read_packs",
    "rewritten",
]
