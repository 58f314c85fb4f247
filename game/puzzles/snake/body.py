"""A snake's body as it is drawn: laid from the runs of its moves, and shown as far as the animation has come."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.grid import DIRECTIONS, Cell
from engine.snake import Snake
from game.window.boards.motion import TURNS, Spot, heading
from game.window.boards.trace import Run

Piece = tuple[str, int]
"""A pose of the body's sprite, and its quarter turns."""


def spot_of(cell: Cell) -> Spot:
    return cell[1], cell[0]


def heads_of(position: Snake) -> list[Cell]:
    """The snake's, then its shadow's."""
    heads = [*position.heads]
    return heads if not heads or heads[0] == position.head else heads[::-1]


def runs_between(before: Snake, after: Snake) -> list[list[Run]]:
    """For the snake and then its shadow. A burrow ends one run, and its mate starts the next."""
    if not before.heads:
        return [[(spot_of(head), spot_of(head))] for head in heads_of(after)]
    if before.next_pick or not before.board.burrows:
        ways = zip(heads_of(before), heads_of(after), strict=True)
        return [[(spot_of(start), spot_of(end))] if start != end else [] for start, end in ways]
    move = next(move for move in DIRECTIONS if any(before.paths(move)) and before.play(move) == after)
    runs = [_runs(before, head, path) for head, path in zip(before.heads, before.paths(move), strict=True)]
    return runs if before.heads[0] == before.head else runs[::-1]


def _runs(position: Snake, head: Cell, path: list[Cell]) -> list[Run]:
    runs = [(spot_of(head), spot_of(head))] if path else []
    for last, cell in pairwise([head, *path]):
        if position.board.mate_of(last) == cell:
            runs.append((spot_of(cell), spot_of(cell)))
        else:
            runs[-1] = (runs[-1][0], spot_of(cell))
    return runs


class Segment(NamedTuple):
    spot: Spot
    turns: int | None
    """The way that the head came in. None at the start, and where it came up from a burrow."""


class Body:
    def __init__(self, start: Spot | None) -> None:
        self.segments: list[Segment] = []
        """From the tail. They run on past `length` while the snake draws back."""
        self.places: dict[Spot, int] = {}
        self.lengths: list[int] = []
        """At each position of the line."""
        self.shown = self.shown_from = 0.0
        self.lay([(start, start)] if start else [])

    @property
    def length(self) -> int:
        return self.lengths[-1]

    def spots(self, low: float, high: float) -> list[Spot]:
        return [segment.spot for segment in self.segments[max(int(low), 0) : int(high)]]

    def trim(self) -> list[Spot]:
        """Drops what is left of drawing back, and gives the spots whose look has changed."""
        changed = self.spots(self.length - 1, len(self.segments))
        for segment in self.segments[self.length :]:
            del self.places[segment.spot]
        del self.segments[self.length :]
        self.shown = min(self.shown, self.length)
        return changed

    def lay(self, runs: Sequence[Run]) -> None:
        """One more position."""
        for start, end in runs:
            if start not in self.places:
                self._add(start, None)
            (x, y), way = start, heading(start, end)
            while (x, y) != end:
                x, y = x + way[0], y + way[1]
                self._add((x, y), TURNS[way])
        self.lengths.append(len(self.segments))

    def piece(self, place: int) -> Piece:
        entering = self.segments[place].turns
        if place == int(self.shown) - 1:
            return ("", 0) if entering is None else ("neck", entering)
        leaving = self.segments[place + 1].turns
        if leaving is None:
            return "dive", entering or 0
        if entering is None:
            return "dive" if place else "tail", (leaving + 2) % 4
        if leaving == entering:
            return "straight", entering % 2
        return "corner", entering if leaving == (entering + 1) % 4 else (leaving + 2) % 4

    def _add(self, spot: Spot, turns: int | None) -> None:
        self.places[spot] = len(self.segments)
        self.segments.append(Segment(spot, turns))
