"""The shortest catch from a position: which search runs when.

Most forests fall to the plain exact search at once. Anything dearer waits until that search has
spent a fair part of what it would cost, so an easy forest never pays for it.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.shadow import Chase
from solvers.answers import IMPOSSIBLE, Route
from solvers.budget import Budget
from solvers.shadow.compressed_grid import CompressedGrid, coordinates
from solvers.shadow.search import Search

if TYPE_CHECKING:
    from solvers.shadow.pairs import PairTable

_QUICK_NODES = 100_000
_PAIRS_PER_NODE = 32
"""The table of pairs is made when the search has had one node for this many of its entries."""
_BEAM_NODES = (20_000, 400_000, 4_000_000)
_WIDEST_BEAM = 1500


def shortest_route(
    chase: Chase,
    budget: Budget,
    known: Route | None = None,
    report: Callable[[Route], None] | None = None,
    limit: int | None = None,
) -> Route:
    """With a `limit`, it is enough to prove that no route has fewer moves than that."""
    if not chase.board.trees:
        return IMPOSSIBLE
    grid = CompressedGrid(coordinates(chase.board.trees), chase.shadow)
    if not grid.reaches_shadow(chase.princess):
        return IMPOSSIBLE
    return _RouteFinder(chase, grid, budget, known, report, limit).finish()


def _beam_widths(depth: int) -> list[int]:
    """Rising. A beam at least half as wide as the widest would cost nearly as much and find no more."""
    *narrower, widest = (min(nodes // depth, _WIDEST_BEAM) for nodes in _BEAM_NODES)
    return [width for width in narrower if 0 < 2 * width < widest] + [widest] * (widest > 0)


class _RouteFinder:
    """The best route and the best bound so far, and the searches that improve them."""

    def __init__(
        self,
        chase: Chase,
        grid: CompressedGrid,
        budget: Budget,
        known: Route | None,
        report: Callable[[Route], None] | None,
        limit: int | None,
    ) -> None:
        self.limit = limit
        self.chase, self.grid, self.budget, self.report = chase, grid, budget, report
        self.moves = known.moves if known else ()
        self.lower_bound = (known.lower_bound or 0) - chase.score if known else 0
        self.reported: Route | None = known
        self.pairs: PairTable | None = None
        self.exact = self._search()

    def finish(self) -> Route:
        pair_nodes = max(self.grid.region**2 // _PAIRS_PER_NODE, 1000)
        if pair_nodes <= _QUICK_NODES:
            self._run(self.exact, self.budget.share(pair_nodes))
            self._add_pairs()
        if self.grid.size > _QUICK_NODES:
            # Even the tables of pins take a while here, so a route comes before them.
            self._pursue()
        self._run(self.exact, self.budget.share(_QUICK_NODES + self.grid.size // 2))
        self._pursue()
        for beam in _beam_widths(len(self.moves)):
            if self._is_open():
                self._run(self._search(beam), self.budget)
        if pair_nodes > _QUICK_NODES:
            self._run(self.exact, self.budget.share(pair_nodes))
            self._add_pairs()
        self._run(self.exact, self.budget)
        return self._route()

    def _route(self) -> Route:
        return Route(self.moves, self.chase.score + len(self.moves), self.chase.score + self.lower_bound)

    def _is_open(self) -> bool:
        return not self.budget.exhausted and not 0 < self._length_to_beat() <= self.lower_bound

    def _length_to_beat(self) -> int:
        """0 if any route is welcome."""
        return min(filter(None, (len(self.moves), self.limit)), default=0)

    def _search(self, beam: int = 0) -> Search:
        return Search(self.grid, self.chase.princess, self.chase.shadow, self.pairs, beam)

    def _run(self, search: Search, budget: Budget) -> None:
        if self._is_open():
            if self.report and self.moves and self.reported != self._route():
                self.reported = self._route()
                self.report(self.reported)
            search.run(budget, self._length_to_beat())
        self.moves = tuple(search.moves) or self.moves
        self.lower_bound = max(self.lower_bound, search.lower_bound)

    def _pursue(self) -> None:
        if not self.moves:
            from solvers.shadow.pursuit import pursue

            self.moves = tuple(pursue(self.grid, self.chase))

    def _add_pairs(self) -> None:
        if self._is_open():
            from solvers.shadow.pairs import solve_pairs

            self.pairs = solve_pairs(self.grid, self.chase.board.trees, self.budget)
            if self.pairs:
                self.exact = self._search()
