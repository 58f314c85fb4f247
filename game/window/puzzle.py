"""What the window must be told about a puzzle."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from engine.puzzle import Board
from game.play.advice import HintWords
from game.play.aids import Aids
from game.play.tools import Option, Rearranging, Tool
from game.window.boards.regions import Region
from game.window.boards.view import BoardView
from game.window.ui.palette import Palette


class ViewMaker(Protocol):
    def __call__(self, line: Sequence[Any], region: Region | None = None) -> BoardView[Any]: ...


class Puzzle(NamedTuple):
    view: ViewMaker
    region_for: Callable[[Any], Region]
    """A fitting region for a board that has none of its own."""
    words: HintWords
    aids: Aids
    rearranging: Rearranging
    palette: Palette
    figure: str
    """The sprites of its figure and of its obstacle."""
    obstacle: str
    blank: Board
    """What the editor starts from."""
    tools: tuple[Tool, ...]
    options: tuple[Option, ...] = ()
