"""The notation of each puzzle, by `Board.kind`."""

from typing import Any

from engine.formats.drawing import Notation
from engine.formats.forests import ForestNotation
from engine.formats.gardens import GardenNotation

NOTATIONS: dict[str, Notation[Any]] = {"shadow": ForestNotation(), "snake": GardenNotation()}
"""Share codes number the puzzles in this order, so a new one goes last."""
