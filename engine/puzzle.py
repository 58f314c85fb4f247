"""What every puzzle offers, so that history, hints and saving are written once."""

from collections.abc import Iterable
from enum import StrEnum

from engine.grid import Cell, Move
from engine.light_typing import NamedTuple, Protocol, Self, TypeVar


class Pick(StrEnum):
    """A move that is a cell and not a direction."""

    OBSTACLE = "obstacle"
    START = "start"


class Position(Protocol):
    """One moment of play."""

    @property
    def board(self) -> "Board": ...

    @property
    def score(self) -> int:
        """What the player keeps low: moves made, or fruit left."""

    @property
    def finished(self) -> bool: ...

    @property
    def next_pick(self) -> Pick | None:
        """None once the moves are directions."""

    @property
    def forced_move(self) -> Move | None:
        """The move that leaves the player no choice, if there is one."""

    def is_win(self, par: int) -> bool: ...

    def play(self, move: Move) -> Self:
        """The position after a move. Raises `IllegalMoveError`."""


class Board(Protocol):
    """A puzzle as it is set, before any move."""

    @property
    def kind(self) -> str:
        """`"shadow"` or `"snake"`."""

    @property
    def is_plain(self) -> bool:
        """It holds only what its contest knows."""

    @property
    def places_obstacle(self) -> bool:
        """The player's first move is to place one more tree or rock."""

    def __hash__(self) -> int: ...

    def opening(self) -> Position: ...

    def check(self) -> None:
        """Raise `LevelError` unless this is a valid level within the limits."""

    def with_placing(self, places_obstacle: bool) -> Self: ...

    def with_obstacle(self, cell: Cell) -> Self:
        """The board with one more tree or rock, and none left to place. Raises `IllegalMoveError`."""

    def star_limits(self, par: int) -> tuple[int, int, int | None]:
        """The worst score that still earns three, two and one star; None if any does."""


class Level(NamedTuple):
    board: Board
    name: str = ""
    replay: tuple[Move, ...] = ()
    """Someone's moves to watch. Only a code carries them."""
    note: str = ""
    """The author's words to the player, on one line."""
    id: str = ""
    par: int | None = None
    """As its file states it, which nothing has checked."""


AnyPosition = TypeVar("AnyPosition", bound=Position)


def play_through(position: AnyPosition, moves: Iterable[Move]) -> AnyPosition:
    for move in moves:
        position = position.play(move)
    return position


def stars(end: Position, par: int) -> int:
    """From 0 to 3, for a finished position."""
    return sum(limit is None or end.score <= limit for limit in end.board.star_limits(par))
