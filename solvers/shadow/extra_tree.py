"""Searches in a forest with one more tree, and the work that they share.

Each cell has its own search. Where those are long, they share one table of pairs.
"""

from array import array
from collections.abc import Iterator

from engine.grid import Cell, Move
from engine.shadow import Chase, Forest
from solvers.answers import IMPOSSIBLE, Route
from solvers.budget import Budget
from solvers.shadow.compressed_grid import CompressedGrid, coordinates
from solvers.shadow.finder import shortest_route
from solvers.shadow.pairs import PairTable, solve_pairs
from solvers.shadow.pursuit import pursue
from solvers.shadow.search import Search

ROUND_GROWTH = 8
"""How much larger a hard cell's share is at each turn."""

_FIRST_NODES = 100_000
_PAIRS_PER_NODE = 512
_MOST_PAIRS = 8_000_000
_PAIR_MARGINS = (1, 2, 4, 7)
_DETOUR = 4


class ExtraTreeSolver:
    """Solves the bare forest, and then gives any cell a first, short try."""

    def __init__(self, forest: Forest, budget: Budget) -> None:
        self.forest, self.budget = forest, budget
        self.trees = coordinates(forest.trees)
        self.grid = CompressedGrid(self.trees, forest.shadow) if forest.trees else None
        size = self.grid.size if self.grid else 0
        self.first_nodes = _FIRST_NODES + size
        share = budget.share(ROUND_GROWTH * self.first_nodes)
        self.par = shortest_route(forest.opening(), share)
        self.trodden = cells_trodden(forest, self.par)
        self.gap = _steps_between(forest.princess, forest.shadow)
        pair_count = self.grid.region**2 if self.grid else 0
        self.plain_nodes = max(pair_count // _PAIRS_PER_NODE, 300)
        """What a cell's search may spend before planting it in the table of pairs is the better buy."""
        self.plain_first = share.spent < 2 * self.plain_nodes + size
        self.wants_pairs = self.par.proven and 0 < pair_count < _MOST_PAIRS
        self.pairs: PairTable | None = None

    def planted(self, cell: Cell) -> Chase:
        return self.forest._replace(trees=self.forest.trees | {cell}).opening()

    def first_route(self, cell: Cell) -> Route:
        if self.par.proven and self._changes_nothing(cell):
            return self.par
        grid = self._grid_with(cell)
        if grid is None:
            return IMPOSSIBLE
        known = () if cell in self.trodden else self.par.moves
        moves, lower_bound = self._search(grid, cell, len(known))
        moves = moves or known or tuple(pursue(grid, self.planted(cell)))
        return Route(moves, len(moves), lower_bound)

    def shorter_route(self, cell: Cell, limit: int) -> tuple[tuple[Move, ...], int]:
        """A route of fewer than `limit` moves if one is found, and a lower bound that stops at `limit`."""
        grid = self._grid_with(cell)
        return ((), limit) if grid is None else self._search(grid, cell, limit)

    def _grid_with(self, cell: Cell) -> CompressedGrid | None:
        """None if a tree there parts the two figures."""
        grid = CompressedGrid(self.trees + array("i", cell), self.forest.shadow)
        self.budget.spend(grid.size // 8)
        return grid if grid.reaches_shadow(self.forest.princess) else None

    def _search(self, grid: CompressedGrid, cell: Cell, known: int) -> tuple[tuple[Move, ...], int]:
        lower_bound = 0
        for search, nodes, limit in self._searches(grid, cell, known):
            search.run(self.budget.share(nodes), limit)
            lower_bound = max(lower_bound, search.lower_bound)
            if search.moves or lower_bound >= known > 0 or self.budget.exhausted:
                return tuple(search.moves), lower_bound
        return (), lower_bound

    def _changes_nothing(self, cell: Cell) -> bool:
        if self.grid is None:
            return False
        if self.par.result is None or not self.grid.reaches_shadow(cell):
            return True
        soonest = self.gap + _steps_between(self.forest.shadow, cell) - 1
        return soonest >= self.par.result and cell not in self.trodden

    def _searches(self, grid: CompressedGrid, cell: Cell, known: int) -> Iterator[tuple[Search, int, int]]:
        """The searches to try for one cell, each with its nodes and its limit. A limit of 0 is none."""
        figures = self.forest.princess, self.forest.shadow
        plain = None
        if self.plain_first:
            yield (plain := Search(grid, *figures)), self.plain_nodes, known
        if self.wants_pairs:
            self.pairs, self.wants_pairs = self._sharp_pairs(), False
        if self.pairs is None:
            yield plain or Search(grid, *figures), self.first_nodes, known
            return
        # A tree on the old route seldom costs much, and a low limit makes planting cheap.
        for limit in (known,) if known else (len(self.par.moves) + _DETOUR + 1, 0):
            if self.pairs.plant(cell, limit, self.budget):
                yield Search(grid, *figures, self.pairs), self.first_nodes, limit

    def _sharp_pairs(self) -> PairTable | None:
        """The smallest table that proves the old par quickly. What it leaves, every cell repeats."""
        assert self.grid
        figures = self.forest.princess, self.forest.shadow
        pairs = None
        for margin in _PAIR_MARGINS:
            pairs = solve_pairs(self.grid, self.forest.trees, self.budget, margin) or pairs
            if pairs is None:
                return None
            trial = self.budget.share(self.plain_nodes)
            Search(self.grid, *figures, pairs).run(trial, self.par.result)
            if not trial.exhausted or 2 * pairs.count**2 > _MOST_PAIRS:
                break
        assert pairs
        pairs.prepare_planting(*figures)
        return pairs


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
