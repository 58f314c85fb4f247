"""Where some moves lead, worked out a little in each frame so that a long route drops none."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from operator import attrgetter

from engine.grid import Move, Offset, picks_of
from engine.light_typing import Generic, NamedTuple
from engine.puzzle import AnyPosition
from game.window.boards.motion import Point, Spot, between, heading

_MOVES_PER_FRAME = 24

Run = tuple[Spot, Spot]
"""A straight way, from one spot to another."""


class Leg(NamedTuple):
    """A straight part of one figure's way. Its times count moves."""

    start: Point
    end: Point
    begins: float
    ends: float

    @property
    def heading(self) -> Offset:
        return heading(self.start, self.end)

    def covers(self, spot: Spot) -> bool:
        return math.isclose(math.dist(self.start, spot) + math.dist(spot, self.end), math.dist(self.start, self.end))

    def during(self, begins: float, ends: float) -> "Leg":
        times = max(begins, self.begins), min(ends, self.ends)
        start, end = (between(self.start, self.end, (time - self.begins) / (self.ends - self.begins)) for time in times)
        return Leg(start, end, *times)


class Trace(Generic[AnyPosition]):
    """`runs` gives each figure's way between two positions. With `joins_moves`, moves in one line make one leg."""

    def __init__(self, runs: Callable[[AnyPosition, AnyPosition], list[list[Run]]], joins_moves: bool) -> None:
        self.line: list[AnyPosition] = []
        """The position that the moves start from, then those after each move, as far as they are traced."""
        self.moves: tuple[Move, ...] = ()
        self._runs, self._joins_moves = runs, joins_moves
        self._legs: dict[int, list[Leg]] = {}
        self._taken = 0

    @property
    def is_complete(self) -> bool:
        return len(self.line) > len(self.moves) or not self.line

    def legs(self, share: float = 1) -> list[list[Leg]]:
        """For each figure, its legs in that share of the moves."""
        begins = self._taken + len(picks_of(self.moves[:2]))
        ends = begins + share * (self._taken + len(self.moves) - begins)
        return [_during(legs, begins, ends) for legs in self._legs.values()]

    def follow(self, position: AnyPosition, moves: tuple[Move, ...]) -> None:
        """Keeps what it has if this is the rest of the same moves."""
        taken = len(self.moves) - len(moves)
        if 0 <= taken < len(self.line) and self.line[taken] == position and self.moves[taken:] == moves:
            del self.line[:taken]
            self.moves = moves
            self._taken += taken
        else:
            self.line, self.moves, self._legs, self._taken = [position], moves, {}, 0
            self.advance()

    def advance(self) -> bool:
        if self.is_complete:
            return False
        for move in self.moves[len(self.line) - 1 :][:_MOVES_PER_FRAME]:
            self.line.append(self.line[-1].play(move))
            if isinstance(move, str):
                for figure, runs in enumerate(self._runs(*self.line[-2:])):
                    self._extend(self._legs.setdefault(figure, []), runs, self._taken + len(self.line) - 2)
        return True

    def _extend(self, legs: list[Leg], runs: list[Run], time: int) -> None:
        for index, (start, end) in enumerate(runs):
            leg = Leg(start, end, time + index / len(runs), time + (index + 1) / len(runs))
            if self._joins_moves and legs and legs[-1].ends == time and legs[-1].heading == leg.heading:
                legs[-1] = legs[-1]._replace(end=end, ends=leg.ends)
            else:
                legs.append(leg)


def _during(legs: list[Leg], begins: float, ends: float) -> list[Leg]:
    part = legs[bisect_right(legs, begins, key=attrgetter("ends")) : bisect_left(legs, ends, key=attrgetter("begins"))]
    if part:
        part[0] = part[0].during(begins, ends)
        part[-1] = part[-1].during(begins, ends)
    return part
