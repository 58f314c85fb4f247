"""This puzzle's parts, gathered for the window."""

from functools import partial

from game.puzzles import words_for
from game.puzzles.snake import aids, rearranging, tools
from game.puzzles.snake.view import GardenView, region_for
from game.window.puzzle import Puzzle
from game.window.ui.palette import DAY

PUZZLE = Puzzle(
    GardenView,
    region_for,
    partial(words_for, "snake"),
    aids,
    rearranging,
    DAY,
    "head",
    "rock",
    tools.BLANK_GARDEN,
    tools.GARDEN_TOOLS,
    tools.GARDEN_OPTIONS,
)
