"""Gathers a solver's values for each cell into one overlay, and finds the best cells."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.grid import Cell
from engine.puzzle import Board
from engine.shadow import Forest
from engine.snake import Garden
from solvers.answers import CellValue, Route
from solvers.budget import Budget
from solvers.solver import solver_for

FOREST_MARGIN = 2
"""How far past a forest's bounding box its overlay reaches."""
MAX_CELLS = 250_000
"""A wider overlay stops at about this many, the nearest: a forest's four million would take gigabytes."""

_QUICK_PAR_NODES = 1_000_000


class Overlay(NamedTuple):
    par: Route
    """Of the board as it is, with no further obstacle."""
    values: dict[Cell, CellValue]
    size: int
    """How many cells it has when it is complete."""

    @property
    def proven(self) -> bool:
        complete = len(self.values) == self.size
        return complete and self.par.proven and all(value.proven for value in self.values.values())

    @property
    def best(self) -> int | None:
        return min((value.par for value in self.values.values() if value.par is not None), default=None)

    def lowest_cells(self) -> set[Cell]:
        best = self.best
        return {cell for cell, value in self.values.items() if best is not None and value.par == best}

    def best_cells(self) -> set[Cell]:
        """The cells with the lowest value, if that beats the board as it is."""
        best, par = self.best, self.par.result
        return self.lowest_cells() if best is not None and (par is None or best < par) else set()


Report = Callable[[Overlay], None]
"""Hears overlays that hold only the cells that are new or changed."""


def obstacle_overlay(
    board: Board, budget: Budget, report: Report | None = None, most_cells: int | None = None
) -> Overlay:
    if isinstance(board, Garden):
        board, size = board._replace(places_obstacle=False), board.fruit_count
    else:
        assert isinstance(board, Forest)
        (left, bottom), (right, top) = board.bounds()
        size = (right - left + 1 + 2 * FOREST_MARGIN) * (top - bottom + 1 + 2 * FOREST_MARGIN) - len(board.trees) - 2
    return _gather(board, size, solver_for(board.kind).obstacle_values(board, budget), budget, report, most_cells)


def start_overlay(garden: Garden, budget: Budget, report: Report | None = None) -> Overlay:
    from solvers.snake import start_values  # a forest should not pay for this import

    return _gather(garden, garden.fruit_count, start_values(garden, budget), budget, report)


def _gather(
    board: Board,
    size: int,
    batches: Iterable[list[CellValue]],
    budget: Budget,
    report: Report | None,
    most_cells: int | None = None,
) -> Overlay:
    best_route = solver_for(board.kind).best_route
    # A par that is hard to prove waits until the cells have had their turn.
    par = best_route(board.opening(), budget.share(_QUICK_PAR_NODES))
    values: dict[Cell, CellValue] = {}
    for batch in batches:
        news = {value.cell: value for value in batch}
        values.update(news)
        if report:
            report(Overlay(par, news, size))
        if size > len(values) >= (most_cells or MAX_CELLS):
            break
    if not (par.proven or budget.exhausted):
        par = best_route(board.opening(), budget, par)
    return Overlay(par, values, size)
