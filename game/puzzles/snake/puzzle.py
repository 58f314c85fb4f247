"""This puzzle's parts, gathered for the window."""

from importlib import import_module

from game.puzzles.snake import aids, rearranging, tools
from game.puzzles.snake.view import GardenView
from game.window.puzzle import Puzzle
from game.window.ui.palette import DAY

PUZZLE = Puzzle(
    view=GardenView,
    load_words=lambda: import_module("game.puzzles.snake.words"),
    aids=aids,
    rearranging=rearranging,
    palette=DAY,
    figure="head",
    obstacle="rock",
    blank=tools.BLANK_GARDEN,
    tools=tools.GARDEN_TOOLS,
    options=tools.GARDEN_OPTIONS,
)
