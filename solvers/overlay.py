"""Gathers a solver's values for each cell into one overlay, and finds the best cells."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from engine.grid import Cell, picks_of
from engine.light_typing import NamedTuple
from engine.puzzle import Board, Pick
from solvers.answers import CellValue, Route
from solvers.budget import Budget
from solvers.solver import solver_for

FOREST_MARGIN = 2
"""How far past a forest's bounding box its overlay reaches."""
MAX_CELLS = 250_000
"""A wider overlay stops at about this many, the nearest: a forest's four million would take gigabytes."""

_FIRST_PAR_NODES = 4_000_000
_PAR_GROWTH = 3
_MOST_CELLS_FOR_TURNS = 50_000
"""With more values than this, there is no room for the cells' searches and par's side by side."""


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
    """Where the player places the obstacle, this holds the best cell, even if it lies beyond the others."""
    solver, bare = solver_for(board.kind), board.with_placing(False)
    gatherer = _Gatherer(board, solver.overlay_size(bare), partial(solver.results_along, bare), budget, report)
    gatherer.gather(solver.obstacle_values(bare, budget), most_cells or MAX_CELLS)
    return gatherer.finish()


def start_overlay(board: Board, budget: Budget, report: Report | None = None) -> Overlay:
    """It has no cells where the player picks no start."""

    def results_along(route: Route) -> Callable[[Cell], int | None]:
        return dict.fromkeys(picks_of(route.moves), route.result).get

    solver, bare = solver_for(board.kind), board.with_placing(False)
    size = solver.overlay_size(bare) if bare.opening().next_pick is Pick.START else 0
    gatherer = _Gatherer(bare, size, results_along, budget, report)
    gatherer.gather(solver.start_values(bare, budget), MAX_CELLS)
    return gatherer.finish()


class _Gatherer:
    """Par is the cheaper question, so it comes first, and no cell is given a worse value than par's route shows.

    A par that is still unproven takes turns with the cells, so that neither starves the other.
    """

    def __init__(
        self,
        board: Board,
        size: int,
        results_along: Callable[[Route], Callable[[Cell], int | None]],
        budget: Budget,
        report: Report | None,
    ) -> None:
        self.board, self.size, self.budget, self.report = board, size, budget, report
        self.results_along = lru_cache(maxsize=1)(results_along)
        self.values: dict[Cell, CellValue] = {}
        self.extra_cells: set[Cell] = set()
        """Cells of the best placing that no batch has held. They do not count toward `size`."""
        self.par = self._route(board.with_placing(False), None, budget.share(_FIRST_PAR_NODES))
        self.placing: Route | None = None
        self._improve_placing(budget.share(_FIRST_PAR_NODES))

    def gather(self, batches: Iterable[list[CellValue]], most_cells: int) -> None:
        par_nodes = _FIRST_PAR_NODES
        next_turn = self.budget.spent + par_nodes
        for batch in batches:
            self.extra_cells.difference_update(value.cell for value in batch)
            self._take(batch)
            if self.size > len(self.values) >= most_cells:
                break
            if self.budget.spent >= next_turn and len(self.values) <= _MOST_CELLS_FOR_TURNS:
                par_nodes *= _PAR_GROWTH
                self._improve_par(self.budget.share(par_nodes))
                self._improve_placing(self.budget.share(par_nodes))
                next_turn = self.budget.spent + par_nodes

    def finish(self) -> Overlay:
        """Apart from `gather`, so that the cells' searches have given back their memory."""
        self._improve_par(self.budget)
        self._improve_placing(self.budget)
        return self._overlay(self.values)

    def _overlay(self, values: dict[Cell, CellValue]) -> Overlay:
        return Overlay(self.par, values, self.size + len(self.extra_cells))

    def _route(self, board: Board, known: Route | None, budget: Budget) -> Route:
        if known is not None and (known.proven or budget.exhausted):
            return known
        return solver_for(board.kind).best_route(board.opening(), budget, known)

    def _improve_par(self, budget: Budget) -> None:
        earlier, self.par = self.par, self._route(self.board.with_placing(False), self.par, budget)
        if self.par != earlier:
            self._take([value for value in self.values.values() if not value.proven])

    def _improve_placing(self, budget: Budget) -> None:
        if self.board.places_obstacle:
            self.placing = route = self._route(self.board, self.placing, budget)
            for cell in picks_of(route.moves[:1]):
                if cell not in self.values:
                    self.extra_cells.add(cell)
                self._take([CellValue(cell, route.result, route.proven)])

    def _take(self, batch: list[CellValue]) -> None:
        news = {value.cell: value if value.proven else self._lowered(value) for value in batch}
        self.values.update(news)
        if self.report:
            self.report(self._overlay(news))

    def _lowered(self, value: CellValue) -> CellValue:
        earlier = self.values.get(value.cell, value)
        if earlier.proven:
            return earlier
        pars = value.par, earlier.par, self.results_along(self.par)(value.cell)
        return value._replace(par=min((par for par in pars if par is not None), default=None))
