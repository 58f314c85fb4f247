"""The par that one more tree gives on each cell near the level.

A route that the new tree never holds the shadow on is a route of the old forest too. So where the
shadow cannot get to the tree in time, and the old best route does not touch it, par stays as it is.
Every other cell has its own search, which looks only for something shorter if the old route is
still open.
"""

from collections.abc import Callable, Iterator
from functools import partial

from engine.grid import Cell
from engine.shadow import Forest
from solvers.answers import CellValue, Route
from solvers.budget import Budget
from solvers.overlay import FOREST_MARGIN
from solvers.shadow.extra_tree import ROUND_GROWTH, ExtraTreeSolver, cells_by_nearness, cells_trodden

_BATCH_NODES = 20_000
_THREAD_BATCH_NODES = 200_000
_CELL_NODES = 10
_SOLO_NODES = 500_000
_DEAR_CELL_NODES = 500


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
    for batch in _first_values(solver, budget):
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


def _first_values(solver: ExtraTreeSolver, budget: Budget) -> Iterator[list[CellValue]]:
    """On one core, until the overlay has proved long and its cells dear enough for threads to gain."""
    cells = cells_by_nearness(solver.forest, FOREST_MARGIN)
    began, done = budget.spent, 0
    while (spent := budget.spent - began) < _SOLO_NODES or spent < done * _DEAR_CELL_NODES or budget.cores == 1:
        if not (batch := _try_cells(solver, cells, _BATCH_NODES, budget)):
            return
        done += len(batch)
        yield batch

    from threading import Lock

    from solvers.cores import side_by_side

    lock = Lock()

    def next_cell() -> Cell | None:
        with lock:
            return next(cells, None)

    jobs = [
        partial(_try_cells, each, iter(next_cell, None), _THREAD_BATCH_NODES) for each in solver.split(budget.cores)
    ]
    while batch := [value for values in side_by_side(jobs, budget) for value in values]:
        yield batch


def _try_cells(solver: ExtraTreeSolver, cells: Iterator[Cell], nodes: int, budget: Budget) -> list[CellValue]:
    """The next cells' first values, for about that many nodes."""
    values = []
    end = budget.spent + nodes
    while budget.spent < end and budget.spend(_CELL_NODES) and (cell := next(cells, None)):
        route = solver.first_route(cell, budget)
        values.append(CellValue(cell, route.result, route.proven))
    return values
