"""Where a hinted route leads, worked out a little in each frame so that a long one drops none."""

from typing import Generic

from engine.grid import Move
from engine.puzzle import AnyPosition

_MOVES_PER_FRAME = 48


class Trace(Generic[AnyPosition]):
    def __init__(self) -> None:
        self.line: list[AnyPosition] = []
        """The position that the route starts from, then those after each move, as far as it is traced."""
        self.moves: tuple[Move, ...] = ()

    @property
    def is_complete(self) -> bool:
        return len(self.line) > len(self.moves) or not self.line

    def follow(self, position: AnyPosition, moves: tuple[Move, ...]) -> None:
        """Keeps what it has if this is the rest of the same route."""
        taken = len(self.moves) - len(moves)
        if 0 <= taken < len(self.line) and self.line[taken] == position and self.moves[taken:] == moves:
            del self.line[:taken]
            self.moves = moves
        else:
            self.line, self.moves = [position], moves
            self.advance()

    def advance(self) -> bool:
        if self.is_complete:
            return False
        for move in self.moves[len(self.line) - 1 :][:_MOVES_PER_FRAME]:
            self.line.append(self.line[-1].play(move))
        return True
