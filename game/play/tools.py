"""What the editor can do to a board. Every edit gives a new board."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from engine.grid import Cell

Edit = Callable[[Any, Sequence[Cell]], Any]
"""Takes a board and the cells that a stroke has just crossed."""


class Tool(NamedTuple):
    name: str
    icon: str
    begin: Callable[[Any, Cell], Edit]
    """The edit for a stroke that begins on a cell. Raises `IllegalMoveError`."""


class Option(NamedTuple):
    name: str
    value: Callable[[Any], int]
    with_value: Callable[[Any, int], Any]


def switch(name: str, is_on: Callable[[Any], bool], switched: Callable[[Any, bool], Any]) -> Option:
    """An option that is on or off. A step past either end wraps."""
    return Option(name, is_on, lambda board, value: switched(board, bool(value % 2)))


class Rearranging(Protocol):
    """What each puzzle's `rearranging` module offers."""

    def turned(self, board: Any, /) -> Any:
        """A quarter clockwise."""

    def mirrored(self, board: Any, /) -> Any:
        """Left for right."""

    def shifted(self, board: Any, /, direction: str) -> Any: ...
