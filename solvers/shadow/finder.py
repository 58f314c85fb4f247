"""The shortest catch from a position: which search runs when.

Most forests fall to the plain exact search at once. After that the searches take turns with growing
shares, so that the one that suits the forest is never kept waiting for long.
"""

from collections.abc import Callable

from engine.light_typing import TYPE_CHECKING, Any
from engine.shadow import Chase
from solvers.answers import IMPOSSIBLE, Route
from solvers.budget import Budget
from solvers.shadow.compressed_grid import CompressedGrid, coordinates
from solvers.shadow.search import Search

if TYPE_CHECKING:
    from solvers.shadow.pair_search import PairSearch

ROOM = 160 << 20
"""The bytes that all tables and searches for one question may hold. The rest of 256 MB is for the
interpreter, what its allocator keeps, and what the caller holds, such as an overlay's values."""

_QUICK_NODES = 12_000
_FIRST_TURN_NODES = 4000
_LARGE_GRID = 100_000
_TURN_GROWTH = 2
_PAIRS_SHARE = 6
"""While the search with pairs makes progress, it has this many times the nodes and the memory of the plain one."""
_FIRST_BEAM_NODES, _LAST_BEAM_NODES = 30_000, 4_000_000
_WIDEST_BEAM = 1500


def shortest_route(
    chase: Chase,
    budget: Budget,
    known: Route | None = None,
    report: Callable[[Route], None] | None = None,
    limit: int | None = None,
    room: int = ROOM,
) -> Route:
    """With a `limit`, it is enough to prove that no route has fewer moves than that."""
    if not chase.board.trees:
        return IMPOSSIBLE
    trees = coordinates(chase.board.trees)
    grid = CompressedGrid(trees, chase.shadow)
    if not grid.reaches_shadow(chase.princess):
        return IMPOSSIBLE
    return _RouteFinder(chase, trees, grid, budget, known, report, limit, room - grid.size_in_bytes).finish()


class _RouteFinder:
    """The best route and the best bound so far, and the searches that improve them."""

    def __init__(
        self,
        chase: Chase,
        trees: Any,
        grid: CompressedGrid,
        budget: Budget,
        known: Route | None,
        report: Callable[[Route], None] | None,
        limit: int | None,
        room: int,
    ) -> None:
        self.chase, self.trees, self.grid, self.budget, self.report = chase, trees, grid, budget, report
        self.limit, self.room = limit, room
        self.moves = known.moves if known else ()
        self.lower_bound = (known.lower_bound or 0) - chase.score if known else 0
        self.reported: Route | None = known
        self.widest_beam = 0

    def finish(self) -> Route:
        if self.grid.size > _LARGE_GRID:
            # Even the tables of pins take a while here, so a route comes before them.
            self._pursue()
        plain = Search(self.grid, self.chase.princess, self.chase.shadow)
        quick_nodes = _QUICK_NODES + min(3 * self.grid.region, _LARGE_GRID) + self.grid.size // 2
        self._run(plain, self.budget.share(quick_nodes), self.room // _PAIRS_SHARE)
        self._pursue()
        if self._is_open():
            self._take_turns(plain)
        return self._route()

    def _take_turns(self, plain: Search) -> None:
        from solvers.shadow.pair_search import PairSearch

        paired = PairSearch(self.grid, self.trees, self.chase.princess, self.chase.shadow)
        nodes = _FIRST_TURN_NODES
        while self._is_open():
            paired.lower_bound = before = self.lower_bound
            self._run(paired, self.budget.share(_PAIRS_SHARE * nodes), self.room - plain.size_in_bytes)
            room = self.room - paired.size_in_bytes
            if nodes >= _FIRST_BEAM_NODES:
                self._run_beam(nodes, room - plain.size_in_bytes)
            share = self.budget.share(nodes * (1 if self.lower_bound > before + 1 else _PAIRS_SHARE // 2))
            self._run(plain, share, room if paired.is_stuck else min(room, self.room // _PAIRS_SHARE))
            if paired.is_stuck and not share.exhausted and nodes >= _LAST_BEAM_NODES:
                break
            nodes *= _TURN_GROWTH

    def _route(self) -> Route:
        return Route(self.moves, self.chase.score + len(self.moves), self.chase.score + self.lower_bound)

    def _is_open(self) -> bool:
        return not self.budget.exhausted and not 0 < self._length_to_beat() <= self.lower_bound

    def _length_to_beat(self) -> int:
        """0 if any route is welcome."""
        return min(filter(None, (len(self.moves), self.limit)), default=0)

    def _run(self, search: "Search | PairSearch", budget: Budget, room: int) -> None:
        if self._is_open():
            if self.report and self.moves and self.reported != self._route():
                self.reported = self._route()
                self.report(self.reported)
            search.run(budget, self._length_to_beat(), room)
            self.moves = tuple(search.moves) or self.moves
        self.lower_bound = max(self.lower_bound, search.lower_bound)

    def _run_beam(self, nodes: int, room: int) -> None:
        width = min(min(nodes, _LAST_BEAM_NODES) // len(self.moves), _WIDEST_BEAM)
        if width > 2 * self.widest_beam:  # one that is only a little wider would find no more
            self.widest_beam = width
            self._run(Search(self.grid, self.chase.princess, self.chase.shadow, beam=width), self.budget, room)

    def _pursue(self) -> None:
        if not self.moves:
            from solvers.shadow.pursuit import pursue

            self.moves = tuple(pursue(self.grid, self.chase))
