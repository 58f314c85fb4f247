"""The best that the player has done on a level, and the stars that it earns."""

from typing import NamedTuple

from engine.errors import IllegalMoveError
from engine.grid import Move
from engine.puzzle import Board, Position, play_through, stars
from game.saves.steps import is_steps_text, read_steps, steps_text
from game.saves.store import require
from solvers.answers import Route

NONE = -1


def _least(*scores: int | None) -> int:
    return min((score for score in scores if score is not None and score != NONE), default=NONE)


class Record(NamedTuple):
    kind: str = ""
    source: str = ""
    day: str = ""
    """The date of which this was the daily puzzle."""
    best: int = NONE
    par: int = NONE
    """The best that is known."""
    stars: int = 0
    """Earned against a proven par. These and the gem are never taken back."""
    unaided: bool = False
    """The gem."""
    provisional_stars: int = 0
    """What `route` earns against a par that is not proven yet."""
    is_proven: bool = False
    route: str = ""
    """The player's best line."""
    best_unaided: int = NONE
    is_late: bool = False
    """A daily puzzle whose first star came after its day."""

    def check(self) -> None:
        require(0 <= self.stars <= 3 and 0 <= self.provisional_stars <= 3 and is_steps_text(self.route))

    @property
    def shown_stars(self) -> int:
        return max(self.stars, self.provisional_stars)

    @property
    def is_provisional(self) -> bool:
        return self.provisional_stars > self.stars

    def with_line(self, board: Board, moves: tuple[Move, ...], score: int, unaided: bool, is_late: bool) -> "Record":
        kept = self._end(board)
        return self._replace(
            best=_least(self.best, score),
            route=self.route if kept and kept.score <= score else steps_text(moves),
            best_unaided=_least(self.best_unaided, score if unaided else None),
            is_late=self.is_late if self.stars else is_late,
        )

    def against(self, board: Board, par: Route | None) -> "Record":
        """With the stars that its route earns, given what the solver knows now."""
        known = _least(self.par, par and par.result)
        if known == NONE or not (end := self._end(board)):
            return self
        target = _least(known, self.best)
        earned = stars(end, target)
        if not (self.is_proven or (par and par.lower_bound == target)):
            return self._replace(par=target, provisional_stars=earned)
        gem = self.unaided or self.best_unaided == target
        return self._replace(
            par=target, stars=max(self.stars, earned), unaided=gem, provisional_stars=0, is_proven=True
        )

    def _end(self, board: Board) -> Position | None:
        try:
            return play_through(board.opening(), read_steps(self.route)) if self.route else None
        except IllegalMoveError:
            return None
