"""Measures how hard a level is, and makes new ones."""

DIFFICULTIES = ("easy", "medium", "hard", "expert")
