"""This puzzle's parts, gathered for the window."""

from importlib import import_module

from game.puzzles.shadow import aids, rearranging, tools
from game.puzzles.shadow.view import ForestView
from game.window.puzzle import Puzzle
from game.window.ui.palette import NIGHT

PUZZLE = Puzzle(
    view=ForestView,
    load_words=lambda: import_module("game.puzzles.shadow.words"),
    aids=aids,
    rearranging=rearranging,
    palette=NIGHT,
    figure="princess",
    obstacle="pine",
    blank=tools.BLANK_FOREST,
    tools=tools.FOREST_TOOLS,
    options=tools.FOREST_OPTIONS,
)
