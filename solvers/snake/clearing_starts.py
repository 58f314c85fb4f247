"""Tries a share of the starts for a route that eats every fruit."""

from collections.abc import Iterator
from itertools import count

from engine.light_typing import NamedTuple
from solvers.snake.clearing_links import Links

FIRST_PATIENCE = 500
"""See `Links.start_at`."""
PATIENCE_GROWTH = 8
STARTS_WORTH_A_FLOW = 32


class Ends(NamedTuple):
    """The cells where a route may start, all of one colour, and those where it then may finish."""

    starts: list[int]
    finishes: list[int]


class Line(NamedTuple):
    """Slides from a start. If they leave fruit, more slides may be possible."""

    left: int
    start: int
    ways: list[int]


class StartSearch:
    """It goes on after a clearing route, until each start has one or is refuted."""

    def __init__(self, links: Links) -> None:
        self.clearing_starts: list[int] = []
        self.deepest: Line | None = None
        """The first line that left the least."""
        self._links = links

    def stretches(self, groups: list[Ends]) -> Iterator[int]:
        """Searches, and yields the nodes of each stretch of work."""
        return (self._links.take_work() for _ in self._rounds(groups))

    def _rounds(self, groups: list[Ends]) -> Iterator[None]:
        """A wrong start can take very long to refute, so all get a little patience, then all get more.

        The starts that got furthest come first in the next round, which tries the ways in another order.
        """
        links = self._links
        for number in count():
            if not any(starts for starts, _ in groups):
                return
            for starts, finishes in groups:
                unsettled: list[tuple[int, int]] = []
                links.undo_to(0)
                if starts and links.allow_ends(starts, finishes):
                    yield from self._try_starts(starts, number, unsettled)
                starts[:] = [start for _, start in sorted(unsettled)]
                yield

    def _try_starts(self, starts: list[int], round_number: int, unsettled: list[tuple[int, int]]) -> Iterator[None]:
        """By halves, so that what follows from "it starts in this half" is worked out once for them all."""
        links = self._links
        starts = links.possible_starts(starts)
        if len(starts) == 1:
            yield from self._try_start(starts[0], round_number, unsettled)
        elif starts:
            halves = starts[: len(starts) // 2], starts[len(starts) // 2 :]
            mark = links.mark
            for kept, others in (halves, halves[::-1]):
                if links.forbid_starts(others) and (len(kept) < STARTS_WORTH_A_FLOW or links.narrow()):
                    yield from self._try_starts(kept, round_number, unsettled)
                links.undo_to(mark)
                if links.pause_due():
                    yield

    def _try_start(self, start: int, round_number: int, unsettled: list[tuple[int, int]]) -> Iterator[None]:
        links = self._links
        links.start_at(start, FIRST_PATIENCE * PATIENCE_GROWTH**round_number, round_number % 4)
        while links.run():
            yield
        if self.deepest is None or links.least_left < self.deepest.left:
            self.deepest = Line(links.least_left, start, links.deepest_ways())
        if links.cleared:
            self.clearing_starts.append(start)
            yield
        elif not links.refuted:
            unsettled.append((links.least_left, start))
