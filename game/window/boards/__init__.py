"""Draws boards. A view follows the positions it is shown and changes none of them."""
