"""The words that the player reads."""
