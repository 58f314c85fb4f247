"""This puzzle's parts, gathered for the window."""

from functools import partial

from game.puzzles import words_for
from game.puzzles.shadow import aids, rearranging, tools
from game.puzzles.shadow.view import ForestView, region_for
from game.window.puzzle import Puzzle
from game.window.ui.palette import NIGHT

PUZZLE = Puzzle(
    ForestView,
    region_for,
    partial(words_for, "shadow"),
    aids,
    rearranging,
    NIGHT,
    "princess",
    "pine",
    tools.BLANK_FOREST,
    tools.FOREST_TOOLS,
    tools.FOREST_OPTIONS,
)
