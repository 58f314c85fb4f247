"""What a view is told to draw over a position."""

from engine.grid import Cell, Move
from engine.light_typing import NamedTuple


class Marks(NamedTuple):
    cells: tuple[Cell, ...] = ()
    """The trees, fruit or choices that the card speaks of."""
    shadow: Cell | None = None
    """The shadow that it speaks of."""
    goal: Cell | None = None
    """A cell to head for."""
    uneaten: tuple[Cell, ...] = ()
    """The fruit that the route leaves."""
    colour: tuple[Cell, ...] = ()
    """The fruit on one colour of a checkerboard."""
    faults: tuple[Cell, ...] = ()
    """What goes wrong. With a ghost, they show once it has played its line."""
    pushes: tuple[tuple[Cell, str], ...] = ()
    """A tree or a lantern, and the direction in which a shadow should be pushed against it."""
    move: Move | None = None
    """The hinted move."""
    wrong: str = ""
    """A direction that is crossed out."""
    route: tuple[Move, ...] = ()
    """From this position, drawn with arrows and step numbers."""
    ghost: tuple[Move, ...] = ()
    """From this position, played out by a ghost."""
    walk: tuple[Move, ...] = ()
    """The steps that a click would take, drawn faintly with where each shadow ends."""
    tried: tuple[Cell, ...] = ()
    """The starts that the player has tried."""
    trail: bool = False
    """Shows faintly where the player's figure has been."""
    cursor: Cell | None = None
    carrying: str = ""
    """The sprite that would go under the cursor."""


def push_letter(index: int) -> str:
    """A route's steps have numbers, so its pushes have letters."""
    return chr(ord("A") + index)
