"""Sprites, fonts, sounds, levels and the game's text."""

from pathlib import Path

FOLDER = Path(__file__).parent
