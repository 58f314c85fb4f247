"""The screens. None imports another: each asks for the next by a value from `game.window.places`."""
