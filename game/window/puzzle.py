"""What the window must be told about a puzzle."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from engine.puzzle import Board
from game.play.advice import HintWords
from game.play.aids import Aids
from game.play.tools import Option, Tool
from game.window.boards.view import BoardView
from game.window.ui.palette import Palette


class Puzzle(NamedTuple):
    view: Callable[[Sequence[Any]], BoardView[Any]]
    words: HintWords
    aids: Aids
    palette: Palette
    figure: str
    """The sprites of its figure and of its obstacle."""
    obstacle: str
    blank: Board
    """What the editor starts from."""
    tools: tuple[Tool, ...]
    options: tuple[Option, ...] = ()
