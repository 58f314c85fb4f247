"""The screen of a level in play."""
