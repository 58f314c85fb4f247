"""Greedy Snake, as the player meets it."""
