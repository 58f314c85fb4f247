"""The notation of each puzzle, by `Board.kind`."""

from engine.formats.drawing import Notation
from engine.formats.forests import ForestNotation
from engine.formats.gardens import GardenNotation
from engine.light_typing import Any
from engine.puzzle import Level

NOTATIONS: dict[str, Notation[Any]] = {"shadow": ForestNotation(), "snake": GardenNotation()}
"""Share codes number the puzzles in this order, so a new one goes last."""


def stored_size(level: Level) -> int:
    """At most the bytes of the level as text. Short codes can stand for far more than a text could hold."""
    return NOTATIONS[level.board.kind].stored_cells(level.board) + len(level.name + level.note) + len(level.replay)
