"""A model player's chance of par on a level."""

from fractions import Fraction

from engine.light_typing import NamedTuple


class Odds(NamedTuple):
    chance: Fraction
    """Of making par at one try."""
    routes: int
    """How many different ways there are to make par."""


NO_WAY = Odds(Fraction(0), 0)
