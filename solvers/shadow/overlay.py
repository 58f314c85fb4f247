"""The par that one more tree gives on each cell near the level.

A route that the new tree never holds the shadow on is a route of the old forest too. So where the
shadow cannot get to the tree in time, and the old best route does not touch it, par stays as it is.
Every other cell has its own search, which looks only for something shorter if the old route is
still open. Where those searches are long, they share one table of pairs.
"""

from array import array
from collections.abc import Iterator

from engine.grid import Cell
from engine.shadow import Chase, Forest
from solvers.answers import IMPOSSIBLE, CellValue, Route
from solvers.budget import Budget
from solvers.overlay import FOREST_MARGIN
from solvers.shadow.ground import Ground, coordinates
from solvers.shadow.pairs import Pairs, solve_pairs
from solvers.shadow.pursuit import pursue
from solvers.shadow.routes import best_route
from solvers.shadow.search import Search

_FIRST_NODES = 100_000
_ROUND_GROWTH = 8
_BATCH_NODES = 20_000
_CELL_NODES = 10
_PAIRS_PER_NODE = 128
"""Planting a tree in the table of pairs costs about one node for this many of its entries."""


def tree_values(forest: Forest, budget: Budget) -> Iterator[list[CellValue]]:
    planter = _Planter(forest, budget)
    hard: dict[Cell, int] = {}  # the best lengths only: thousands of long routes would fill the memory
    batch: list[CellValue] = []
    sent = 0
    for cell in cells_by_nearness(forest):
        if not budget.spend(_CELL_NODES):
            break
        route = planter.first_route(cell)
        batch.append(CellValue(cell, route.result, route.proven))
        if route.result is not None and not route.proven:
            hard[cell] = route.result
        if budget.spent - sent >= _BATCH_NODES:
            yield batch
            batch, sent = [], budget.spent
    if batch:
        yield batch
    # The hard cells take turns with growing shares, so that none starves the others.
    nodes = planter.first_nodes
    while hard:
        nodes *= _ROUND_GROWTH
        waiting, hard = hard, {}
        for cell, length in waiting.items():
            if not budget.spend(0):
                return
            share = budget.share(nodes)
            route = best_route(planter.planted(cell), share)
            best = min(length, len(route.moves))
            yield [CellValue(cell, best, best == route.lower_bound)]
            if share.exhausted and best != route.lower_bound:
                hard[cell] = best


class _Planter:
    """Gives each cell its first value, with what the cells can share."""

    def __init__(self, forest: Forest, budget: Budget) -> None:
        self.forest, self.budget = forest, budget
        self.trees = coordinates(forest.trees)
        self.ground = Ground(self.trees, forest.shadow) if forest.trees else None
        size = self.ground.size if self.ground else 0
        self.first_nodes = _FIRST_NODES + size
        share = budget.share(_ROUND_GROWTH * self.first_nodes)
        self.par = best_route(forest.opening(), share)
        self.trodden = set(_cells_trodden(forest.opening(), self.par))
        self.gap = _steps_between(forest.princess, forest.shadow)
        self.plant_nodes = max(self.ground.region**2 // _PAIRS_PER_NODE, 500) if self.ground else 500
        self.plant_at_once = share.spent > 2 * self.plant_nodes + size
        self.pairs: Pairs | None = None
        self.wants_pairs = self.plant_nodes < _FIRST_NODES // 2

    def planted(self, cell: Cell) -> Chase:
        return self.forest._replace(trees=self.forest.trees | {cell}).opening()

    def first_route(self, cell: Cell) -> Route:
        if self.par.proven and self._changes_nothing(cell):
            return self.par
        ground = Ground(self.trees + array("i", cell), self.forest.shadow)
        self.budget.spend(ground.size // 8)
        if not ground.reaches_shadow(self.forest.princess):
            return IMPOSSIBLE
        moves = () if cell in self.trodden else self.par.moves
        lower_bound = 0
        for search, nodes in self._searches(ground, cell):
            search.run(self.budget.share(nodes), len(moves))
            moves = tuple(search.moves) or moves
            lower_bound = max(lower_bound, search.lower_bound)
            if lower_bound == len(moves) or self.budget.exhausted:
                break
        moves = moves or tuple(pursue(ground, self.planted(cell)))
        return Route(moves, len(moves), lower_bound)

    def _changes_nothing(self, cell: Cell) -> bool:
        if self.ground is None:
            return False
        if self.par.result is None or not self.ground.reaches_shadow(cell):
            return True
        soonest = self.gap + _steps_between(self.forest.shadow, cell) - 1
        return soonest >= self.par.result and cell not in self.trodden

    def _searches(self, ground: Ground, cell: Cell) -> Iterator[tuple[Search, int]]:
        """The searches to try for one cell, each with its nodes."""
        princess, shadow = self.forest.princess, self.forest.shadow
        if self.ground and self.wants_pairs:
            if not self.plant_at_once:
                yield Search(ground, princess, shadow), self.plant_nodes
            self.pairs = self.pairs or solve_pairs(self.ground, self.forest.trees, self.budget)
            self.wants_pairs = self.pairs is not None
        pairs = self.pairs if self.pairs and self.pairs.plant(cell, self.budget) else None
        yield Search(ground, princess, shadow, pairs), self.first_nodes


def _steps_between(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _cells_trodden(chase: Chase, route: Route) -> Iterator[Cell]:
    for move in route.moves:
        chase = chase.play(move)
        yield from (chase.princess, chase.shadow)


def cells_by_nearness(forest: Forest) -> Iterator[Cell]:
    """The free cells of the overlay, in growing diamonds around the two figures."""
    (low_x, low_y), (high_x, high_y) = forest.bounds()
    figures = forest.princess, forest.shadow
    for radius in range(1, high_x - low_x + high_y - low_y + 4 * FOREST_MARGIN + 1):
        for turn, (x, y) in enumerate(figures):
            right, up, left, down = (
                room + FOREST_MARGIN for room in (high_x - x, high_y - y, x - low_x, y - low_y)
            )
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
    """The part of a diamond's edge that is within the overlay, in steps from the corner it starts at."""
    return range(max(0, radius - room_ahead), min(radius - 1, room_aside) + 1)
