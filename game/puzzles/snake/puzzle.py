"""This puzzle's parts, gathered for the window."""

from engine.puzzle import Pick
from game.puzzles.snake import tools, words
from game.puzzles.snake.view import GardenView
from game.window.puzzle import Puzzle
from game.window.ui.palette import DAY

PUZZLE = Puzzle(
    GardenView, words, DAY, "head", "rock", tuple(Pick), tools.BLANK_GARDEN, tools.GARDEN_TOOLS, tools.GARDEN_OPTIONS
)
