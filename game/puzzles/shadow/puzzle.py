"""This puzzle's parts, gathered for the window."""

from engine.puzzle import Pick
from game.puzzles.shadow import tools, words
from game.puzzles.shadow.view import ForestView
from game.window.puzzle import Puzzle
from game.window.ui.palette import NIGHT

PUZZLE = Puzzle(ForestView, words, NIGHT, "princess", "pine", (Pick.OBSTACLE,), tools.BLANK_FOREST, tools.FOREST_TOOLS)
