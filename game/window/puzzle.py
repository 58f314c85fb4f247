"""What the window must be told about a puzzle."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from engine.puzzle import Board
from game.play.aids import Aids
from game.play.tools import Option, Rearranging, Tool
from game.window.boards.regions import Region
from game.window.boards.view import BoardView
from game.window.ui.palette import Palette

if TYPE_CHECKING:
    from game.play.advice import HintWords


class ViewMaker(Protocol):
    def __call__(self, line: Sequence[Any], region: Region | None = None) -> BoardView[Any]: ...


class Puzzle(NamedTuple):
    view: ViewMaker
    load_words: Callable[[], "HintWords"]
    """They are too slow an import for the first frame."""
    aids: Aids
    rearranging: Rearranging
    palette: Palette
    figure: str
    """The sprites of its figure and of its obstacle."""
    obstacle: str
    blank: Board
    """What the editor starts from."""
    tools: tuple[Tool, ...]
    options: tuple[Option, ...]

    @property
    def words(self) -> "HintWords":
        return self.load_words()
