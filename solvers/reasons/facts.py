"""Reasons as data."""

from typing import NamedTuple

from engine.grid import Cell, Move


class Reason(NamedTuple):
    """Why a hint's first move is right, as facts. The game finds the words by `kind`."""

    kind: str
    amount: int = 0
    cells: tuple[Cell, ...] = ()
    """What to mark on the board: the tree that holds, the fruit that would be cut off, the fence."""
    other: Move | None = None
    """The move that is worse."""
    ghost: tuple[Move, ...] = ()
    """The best line that opens with `other`, to show where it fails."""
