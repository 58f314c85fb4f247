"""All that the window knows about each puzzle. Shared code looks here and never asks which one it is."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from engine.puzzle import Board
from game.boards.forest import ForestView
from game.boards.garden import GardenView
from game.boards.view import BoardView
from game.editor import tools
from game.editor.tools import Option, Tool
from game.ui.palette import DAY, NIGHT, Palette


class Puzzle(NamedTuple):
    view: Callable[[Sequence[Any]], BoardView[Any]]
    palette: Palette
    figure: str
    """The sprites of its figure and of its obstacle."""
    obstacle: str
    overlays: tuple[str, ...]
    blank: Board
    """What the editor starts from."""
    tools: tuple[Tool, ...]
    options: tuple[Option, ...] = ()


PUZZLES = {
    "shadow": Puzzle(ForestView, NIGHT, "princess", "pine", ("obstacle",), tools.BLANK_FOREST, tools.FOREST_TOOLS),
    "snake": Puzzle(
        GardenView,
        DAY,
        "head",
        "rock",
        ("obstacle", "start"),
        tools.BLANK_GARDEN,
        tools.GARDEN_TOOLS,
        tools.GARDEN_OPTIONS,
    ),
}
