"""The par that one more tree gives on each cell near the level."""

from collections.abc import Iterator

from engine.grid import Cell
from engine.shadow import Forest
from solvers.answers import CellValue, Route
from solvers.budget import Budget
from solvers.shadow.routes import best_route

MARGIN = 2
_FIRST_NODES = 50_000


def tree_values(forest: Forest, budget: Budget) -> Iterator[list[CellValue]]:
    hard: list[tuple[Cell, Route]] = []
    for cell in cells_by_nearness(forest):
        if not budget.spend(1):
            return
        route = best_route(forest._replace(trees=forest.trees | {cell}).opening(), budget.share(_FIRST_NODES))
        if not route.proven:
            hard.append((cell, route))
        yield [CellValue(cell, route.result, route.proven)]
    for cell, known in hard:
        if not budget.spend(1):
            return
        route = best_route(forest._replace(trees=forest.trees | {cell}).opening(), budget, known)
        yield [CellValue(cell, route.result, route.proven)]


def cells_by_nearness(forest: Forest) -> Iterator[Cell]:
    """The free cells of the overlay, in growing diamonds around the two figures."""
    (low_x, low_y), (high_x, high_y) = forest.bounds()
    low_x, low_y, high_x, high_y = low_x - MARGIN, low_y - MARGIN, high_x + MARGIN, high_y + MARGIN
    figures = forest.princess, forest.shadow
    for radius in range(1, high_x - low_x + high_y - low_y + 1):
        for turn in (0, 1):
            (from_x, from_y), (other_x, other_y) = figures[turn], figures[1 - turn]
            for x in range(max(low_x, from_x - radius), min(high_x, from_x + radius) + 1):
                rise = radius - abs(x - from_x)
                for y in (from_y - rise, from_y + rise) if rise else (from_y,):
                    if (
                        low_y <= y <= high_y
                        and abs(x - other_x) + abs(y - other_y) >= radius + turn
                        and (x, y) not in forest.trees
                    ):
                        yield x, y
