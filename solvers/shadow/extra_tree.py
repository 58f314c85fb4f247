"""Searches in a forest with one more tree, and the work that they share.

Each cell has its own search. Where those are long, they share one table of pairs.
"""

from array import array
from collections.abc import Iterator
from copy import copy

from engine.grid import Cell, Move
from engine.shadow import Forest
from solvers.answers import Route
from solvers.budget import Budget
from solvers.shadow.compressed_grid import CompressedGrid, coordinates
from solvers.shadow.finder import shortest_route
from solvers.shadow.pairs import PairTable, begin_pairs
from solvers.shadow.search import Search

ROUND_GROWTH = 8
"""How much larger a hard cell's share is at each turn."""

_CELL_ROOM = 104 << 20
"""Less than a search on its own has: the bare forest's first table and the shared table of pairs stay alive."""
_BARE_TABLE_ROOM, _SHARED_TABLE_ROOM = 16 << 20, 28 << 20
_MOST_SOLVERS = 3
_SPLIT_ROOM = (_CELL_ROOM + _SHARED_TABLE_ROOM) // _MOST_SOLVERS - _SHARED_TABLE_ROOM
_PAR_NODES = 1_000_000
_FIRST_NODES = 15_000
_LEAST_PLAIN_NODES = 300
_PAIR_MARGINS = (2, 6)
_DETOUR = 4
"""How much longer than the bare par a route may be for the shared table to find it."""


class ExtraTreeSolver:
    """Solves the bare forest, and then gives any cell a first, short try."""

    def __init__(self, forest: Forest, budget: Budget) -> None:
        self.forest = forest
        self.figures = forest.princess, forest.shadow
        self.gap = _steps_between(*self.figures)
        self.trees = coordinates(forest.trees)
        self.grid = CompressedGrid(self.trees, forest.shadow) if forest.trees else None
        size, region = (self.grid.size, self.grid.region) if self.grid else (0, 0)
        self.first_nodes = _FIRST_NODES + size
        share = budget.share(_PAR_NODES + ROUND_GROWTH * size)
        self.par = shortest_route(forest.opening(), share, room=_CELL_ROOM)
        self.trodden = cells_trodden(forest, self.par)
        self.plain_nodes = max(region // 2, _LEAST_PLAIN_NODES)
        """What a cell's search may spend before planting it in the table of pairs is the better buy."""
        self.plain_first = share.spent < 2 * self.plain_nodes + size
        self.room = _CELL_ROOM
        self.pairs: PairTable | None = None
        self.wants_pairs = self.par.proven and bool(self.par.moves)

    def split(self, cores: int) -> list["ExtraTreeSolver"]:
        """Solvers that may run side by side, in the memory of this one. Each makes its own table of pairs."""
        if cores == 1 or (self.grid and self.grid.size_in_bytes > _SPLIT_ROOM // 2):
            return [self]
        self.pairs, self.wants_pairs = None, self.wants_pairs or self.pairs is not None
        solvers = [copy(self) for _ in range(min(cores, _MOST_SOLVERS))]
        for solver in solvers:
            solver.room = _SPLIT_ROOM
        return solvers

    def long_search(self, cell: Cell | None, budget: Budget, limit: int | None = None) -> Route:
        """With all the means of a search from scratch, for a cell whose first try was not enough."""
        forest = self.forest if cell is None else self.forest._replace(trees=self.forest.trees | {cell})
        return shortest_route(forest.opening(), budget, limit=limit, room=self.room)

    def first_route(self, cell: Cell, budget: Budget) -> Route:
        if self.par.proven and self._changes_nothing(cell):
            return self.par
        known = () if cell in self.trodden else self.par.moves
        # A tree on the old route seldom costs much, and a low limit makes the try cheap.
        limit = len(known) or (len(self.par.moves) + _DETOUR + 1 if self.par.moves else 0)
        moves, lower_bound = self.shorter_route(cell, limit, budget)
        if moves := moves or known:
            return Route(moves, len(moves), lower_bound)
        return self.long_search(cell, budget.share(self.first_nodes))

    def shorter_route(self, cell: Cell, limit: int, budget: Budget) -> tuple[tuple[Move, ...], int]:
        """A route of fewer than `limit` moves if one is found, and a lower bound that stops at `limit`.

        A limit of 0 is none.
        """
        grid = CompressedGrid(self.trees + array("i", cell), self.forest.shadow)
        budget.spend(grid.size // 8)
        if not grid.reaches_shadow(self.forest.princess):
            return (), limit
        lower_bound = 0
        for search, nodes in self._searches(grid, cell, limit, budget):
            search.run(budget.share(nodes), limit, self.room - grid.size_in_bytes)
            lower_bound = max(lower_bound, search.lower_bound)
            if search.moves or lower_bound >= limit > 0 or budget.exhausted:
                return tuple(search.moves), lower_bound
        return (), lower_bound

    def _changes_nothing(self, cell: Cell) -> bool:
        if self.grid is None:
            return False
        if self.par.result is None or not self.grid.reaches_shadow(cell):
            return True
        soonest = self.gap + _steps_between(self.forest.shadow, cell) - 1
        return soonest >= self.par.result and cell not in self.trodden

    def _searches(self, grid: CompressedGrid, cell: Cell, limit: int, budget: Budget) -> Iterator[tuple[Search, int]]:
        """The searches to try for one cell, each with its nodes."""
        plain = None
        if self.plain_first:
            yield (plain := Search(grid, *self.figures)), self.plain_nodes
        if self.wants_pairs:
            self.pairs, self.wants_pairs = self._shared_table(budget), False
        if (pairs := self.pairs) is not None:
            pairs.plant(cell, limit, budget)
            if pairs.limit >= limit:
                yield Search(grid, *self.figures, pairs), self.first_nodes
                return
        yield plain or Search(grid, *self.figures), self.first_nodes

    def _shared_table(self, budget: Budget) -> PairTable | None:
        """The smallest table that proves the bare par quickly. What it leaves, every cell repeats."""
        longest = len(self.par.moves) + _DETOUR + 1
        best = None
        for margin in _PAIR_MARGINS:
            pairs = begin_pairs(self.trees, self.figures, margin, longest, _BARE_TABLE_ROOM)
            if pairs is None:
                break
            pairs.extend(longest, budget)
            if pairs.limit < longest:
                break
            best = pairs
            trial = budget.share(self.plain_nodes)
            grid = CompressedGrid(self.trees, self.forest.shadow)  # `self.grid` is to stay without pins, and small
            Search(grid, *self.figures, pairs).run(trial, len(self.par.moves), self.room)
            if not trial.exhausted:
                break
        if best is not None:
            best.keep_as_bare()
            best.room = _SHARED_TABLE_ROOM
        return best


def _steps_between(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def cells_trodden(forest: Forest, route: Route) -> set[Cell]:
    chase, trodden = forest.opening(), set()
    for move in route.moves:
        chase = chase.play(move)
        trodden.update([chase.princess, *filter(None, chase.shadows)])
    return trodden


def cells_by_nearness(forest: Forest, margin: int) -> Iterator[Cell]:
    """The free cells up to `margin` past the forest's bounding box, in growing diamonds around the two figures."""
    (low_x, low_y), (high_x, high_y) = forest.bounds()
    figures = forest.princess, forest.shadow
    for radius in range(1, high_x - low_x + high_y - low_y + 4 * margin + 1):
        for turn, (x, y) in enumerate(figures):
            right, up, left, down = (room + margin for room in (high_x - x, high_y - y, x - low_x, y - low_y))
            cells = [
                *((x + radius - aside, y + aside) for aside in _edge(radius, right, up)),
                *((x - aside, y + radius - aside) for aside in _edge(radius, up, left)),
                *((x - radius + aside, y - aside) for aside in _edge(radius, left, down)),
                *((x + aside, y - radius + aside) for aside in _edge(radius, down, right)),
            ]
            for cell in cells:
                # A cell belongs to the nearer figure, and to the princess if it is as near to both.
                if _steps_between(cell, figures[1 - turn]) >= radius + turn and cell not in forest.trees:
                    yield cell


def _edge(radius: int, room_ahead: int, room_aside: int) -> range:
    """The part of a diamond's edge that is within the margin, in steps from the corner it starts at."""
    return range(max(0, radius - room_ahead), min(radius - 1, room_aside) + 1)
