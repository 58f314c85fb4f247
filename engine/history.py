"""Unlimited undo and redo. A restart is one more step, so it can be undone too."""

from bisect import bisect_right

from engine.grid import Move
from engine.light_typing import NamedTuple
from engine.puzzle import Board, Position

RESTART = "restart"


class History(NamedTuple):
    steps: tuple[Move, ...]
    """Moves and restarts, those that were undone included."""
    positions: tuple[Position, ...]
    """The opening, then the position after each step."""
    cursor: int
    """How many steps are in force."""
    line_starts: tuple[int, ...] = (0,)
    """Where in `positions` the opening stands: first, and after each restart."""

    @classmethod
    def begin(cls, board: Board) -> "History":
        return cls((), (board.opening(),), 0)

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that lead from the opening to the current position."""
        return self.steps[self.line_start : self.cursor]

    @property
    def has_moves(self) -> bool:
        return self.cursor > self.line_start

    @property
    def line(self) -> tuple[Position, ...]:
        """The opening, then the position after each of `moves`."""
        return self.positions[self.line_start : self.cursor + 1]

    def play(self, *steps: Move) -> "History":
        """Take steps, dropping whatever could be redone. Raises `IllegalMoveError`."""
        position = self.position
        added: list[Position] = []
        line_starts = list(self.line_starts[: bisect_right(self.line_starts, self.cursor)])
        for move in steps:
            if move == RESTART:
                line_starts.append(self.cursor + 1 + len(added))
            position = self.positions[0] if move == RESTART else position.play(move)
            added.append(position)
        steps = self.steps[: self.cursor] + steps
        return History(steps, self.positions[: self.cursor + 1] + tuple(added), len(steps), tuple(line_starts))

    def restart(self) -> "History":
        return self.play(RESTART) if self.has_moves else self

    def undo(self, count: int = 1) -> "History":
        return self._replace(cursor=max(self.cursor - count, 0))

    def redo(self) -> "History":
        return self._replace(cursor=min(self.cursor + 1, len(self.steps)))

    @property
    def line_start(self) -> int:
        """How many steps lie before `moves`: all up to the last restart."""
        return self.line_starts[bisect_right(self.line_starts, self.cursor) - 1]
