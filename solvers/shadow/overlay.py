"""The par that one more tree gives on each cell near the level.

A route that the new tree never holds the shadow on is a route of the old forest too. So where the
shadow cannot get to the tree in time, and the old best route does not touch it, par stays as it is.
Every other cell has its own search, which looks only for something shorter if the old route is
still open.
"""

from collections.abc import Callable, Iterator

from engine.grid import Cell
from engine.shadow import Forest
from solvers.answers import CellValue, Route
from solvers.budget import Budget
from solvers.overlay import FOREST_MARGIN
from solvers.shadow.cell_batches import cell_batches
from solvers.shadow.extra_tree import ROUND_GROWTH, ExtraTreeSolver, cells_by_nearness, cells_trodden

_BATCH_NODES = 20_000


def overlay_size(forest: Forest) -> int:
    (left, bottom), (right, top) = forest.bounds()
    return (right - left + 1 + 2 * FOREST_MARGIN) * (top - bottom + 1 + 2 * FOREST_MARGIN) - len(forest.trees) - 2


def results_along(forest: Forest, route: Route) -> Callable[[Cell], int | None]:
    """A tree changes nothing for a route on which no figure steps on its cell."""
    trodden = cells_trodden(forest, route)
    return lambda cell: None if cell in trodden else route.result


def tree_values(forest: Forest, budget: Budget) -> Iterator[list[CellValue]]:
    solver = ExtraTreeSolver(forest, budget)
    hard: dict[Cell, int] = {}  # the best lengths only: thousands of long routes would fill the memory
    for batch in cell_batches(solver, cells_by_nearness(forest, FOREST_MARGIN), _first_value, _BATCH_NODES, budget):
        hard.update((cell, par) for cell, par, proven in batch if par is not None and not proven)
        yield batch
    # The hard cells take turns with growing shares, so that none starves the others.
    nodes = solver.first_nodes
    while hard:
        nodes *= ROUND_GROWTH
        waiting, hard = hard, {}
        for cell, length in waiting.items():
            if not budget.spend(0):
                return
            share = budget.share(nodes)
            route = solver.long_search(cell, share)
            best = min(length, len(route.moves))
            yield [CellValue(cell, best, best == route.lower_bound)]
            if share.exhausted and best != route.lower_bound:
                hard[cell] = best


def _first_value(solver: ExtraTreeSolver, cell: Cell, budget: Budget) -> CellValue:
    route = solver.first_route(cell, budget)
    return CellValue(cell, route.result, route.proven)
