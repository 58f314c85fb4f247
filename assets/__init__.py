"""Sprites, fonts, sounds, levels and the game's text."""

from pathlib import Path

FOLDER = Path(__file__).parent

PACKING_LIST = "packed.txt"
"""Only in a bundle: the assets that went into it, one to a line."""

MODULE_LIST = "modules.txt"
"""Only in a bundle: the game's modules and all that they import, one to a line."""
