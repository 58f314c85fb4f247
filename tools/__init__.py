"""Scripts that make the sounds and the pictures of the README, and a player that drives the game."""
