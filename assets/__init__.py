"""Sprites, fonts, sounds, levels and the game's text."""
