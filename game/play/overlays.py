"""Which overlay is on show, in play or in the editor."""

from collections.abc import Callable

from engine.puzzle import Board, Pick
from game.solving.questions import OverlayQuestion
from game.solving.queue import Query


class Overlays:
    def __init__(self, board_for: Callable[[Pick], Board | None]) -> None:
        """`board_for` gives the board that an overlay is about, or None while there is no such overlay."""
        self.shown: Pick | None = None
        self.shows_all = False
        """The cells that change nothing have their numbers too."""
        self._board_for = board_for

    @property
    def question(self) -> OverlayQuestion | None:
        return self.questions().get(self.shown) if self.shown else None

    def questions(self) -> dict[Pick, OverlayQuestion]:
        return {pick: OverlayQuestion(board, pick) for pick in Pick if (board := self._board_for(pick))}

    def queries(self) -> list[Query]:
        """The one on show first; the others so that they are ready."""
        queries = [Query(question, pick is self.shown) for pick, question in self.questions().items()]
        return sorted(queries, key=lambda query: not query.is_awaited)

    def cycle(self) -> None:
        picks = [None, *self.questions(), None]
        self.shown = picks[picks.index(self.shown) + 1] if self.shown in picks else None


def start_board(board: Board) -> Board | None:
    """The board itself, if its play opens with choosing a start."""
    return board if board.opening().next_pick is Pick.START else None
