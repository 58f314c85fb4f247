"""Cells, moves, and the one movement primitive that both puzzles use."""

from collections.abc import Callable, Iterable

from engine.light_typing import NamedTuple

Cell = tuple[int, int]
"""A place on a board, in the two numbers that the board's contest gives it."""

Offset = tuple[int, int]
"""What one step adds to a cell."""

Move = str | Cell
"""One of `DIRECTIONS`, or a picked cell: where the rock goes, or where the snake starts."""

DIRECTIONS = ("L", "R", "U", "D")
"""Wherever directions are numbered, it is in this order."""

_MIRRORED = {"L": "R", "R": "L", "U": "U", "D": "D"}


class Figure(NamedTuple):
    """A shadow or a snake, where it starts."""

    cell: Cell
    is_mirror: bool = False

    def direction(self, move: str) -> str:
        """Where the player's move takes this figure."""
        return _MIRRORED[move] if self.is_mirror else move


def step(cell: Cell, offset: Offset, is_free: Callable[[Cell], bool]) -> Cell:
    """The next cell if it is free, else the same cell."""
    ahead = (cell[0] + offset[0], cell[1] + offset[1])
    return ahead if is_free(ahead) else cell


def bounding_box(cells: Iterable[Cell]) -> tuple[Cell, Cell]:
    """The lowest and the highest corner."""
    firsts, seconds = zip(*cells, strict=True)
    return (min(firsts), min(seconds)), (max(firsts), max(seconds))


def picks_of(moves: Iterable[Move]) -> list[Cell]:
    return [move for move in moves if not isinstance(move, str)]


def letters_of(moves: Iterable[Move]) -> str:
    return "".join([move for move in moves if isinstance(move, str)])
