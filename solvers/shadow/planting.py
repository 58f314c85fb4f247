"""The best cell for one more tree, over the whole plane, and the route from there.

If the new tree never holds the shadow on a route, that is a route of the bare forest. Otherwise the
shadow has walked to a cell beside the tree, and it is also held at least once for each cell of the
gap. So a tree `walk` steps from the shadow can only beat the bare forest by a route of at least
`gap + walk - 1` moves. Cells are tried in the order of that walk, until this reaches the best so far.

The shadow then walks on to the catch, and she walks there too, so together they cover her way to the
tree, less a step. Twice the route's moves are therefore at least `gap + walk + her way - 2`.
"""

from collections.abc import Callable, Iterator
from functools import cached_property

from engine.grid import Cell, Move
from engine.shadow import MAX_COORDINATE, MAX_TREES, OFFSETS, Forest, within_limits
from solvers.answers import IMPOSSIBLE, Route
from solvers.budget import Budget
from solvers.shadow.cell_batches import cell_batches
from solvers.shadow.compressed_grid import CompressedGrid
from solvers.shadow.extra_tree import ROUND_GROWTH, ExtraTreeSolver, cells_by_nearness, cells_trodden


def best_planting(forest: Forest, budget: Budget, known: Route | None, report: Callable[[Route], None] | None) -> Route:
    if len(forest.trees) >= MAX_TREES:
        return IMPOSSIBLE
    solver = ExtraTreeSolver(forest.with_placing(False), budget)
    if forest.trees and solver.par.result is None:
        return IMPOSSIBLE  # one more tree opens no fence
    return _Planting(solver, budget, known, report).finish()


def _cells_by_walk(forest: Forest) -> Iterator[tuple[Cell, int]]:
    """The cells that the shadow can walk to, nearest first, each with its distance. There may be no end."""
    behind: set[Cell] = set()
    wave, walk = {forest.shadow}, 0
    while wave:
        beside = {(x + step_x, y + step_y) for x, y in wave for step_x, step_y in OFFSETS.values()}
        behind, wave, walk = wave, beside - behind - forest.trees, walk + 1
        for cell in sorted(wave):
            yield cell, walk


class _Planting:
    """The best cell and route so far, and a lower bound for each choice that might still beat them."""

    def __init__(
        self, solver: ExtraTreeSolver, budget: Budget, known: Route | None, report: Callable[[Route], None] | None
    ) -> None:
        self.solver, self.forest, self.budget, self.report = solver, solver.forest, budget, report
        self.moves = known.moves if known else ()
        """The cell, and then the steps."""
        self.floor = (known and known.lower_bound) or solver.gap
        self.bare = solver.par
        self.open_cells: dict[Cell, int] = {}
        self.untried: int | None = solver.gap
        """The lower bound for the cells that have had no search yet; None when none of them matters."""

    @property
    def length(self) -> int:
        return len(self.moves) - 1

    def finish(self) -> Route:
        if self.forest.trees:
            self._offer_bare_route()
        elif not self.moves:
            cell = self._spare_cell(set())
            self._offer(cell, self.solver.long_search(cell, self.budget).moves)
        self._try_each_cell()
        nodes = self.solver.first_nodes
        # The hard choices take turns with growing shares, so that none starves the others.
        while not (self._route().proven or self.budget.exhausted):
            nodes *= ROUND_GROWTH
            if not self._take_turns(nodes):
                break
        return self._route()

    def _route(self) -> Route:
        bounds = self.length, self.bare.lower_bound, self.untried, *self.open_cells.values()
        return Route(self.moves, self.length, max(self.floor, min(bound for bound in bounds if bound is not None)))

    def _offer(self, cell: Cell, steps: tuple[Move, ...]) -> None:
        if steps and (not self.moves or len(steps) < self.length):
            self.moves = (cell, *steps)
            if self.report:
                self.report(self._route())

    def _offer_bare_route(self) -> None:
        self._offer(self._spare_cell(cells_trodden(self.forest, self.bare)), self.bare.moves)

    def _spare_cell(self, trodden: set[Cell]) -> Cell:
        cells = cells_by_nearness(self.forest, 2 * MAX_COORDINATE)
        return next(cell for cell in cells if within_limits(cell) and cell not in trodden)

    def _try_each_cell(self) -> None:
        for batch in cell_batches(self.solver, self._cells_in_reach(), self._first_try, 1, self.budget):
            # All the bounds come first, as an offer is reported with them.
            self.open_cells.update((cell, least) for cell, _, least in batch if least < self.length)
            for cell, steps, _ in batch:
                self._offer(cell, steps)

    def _cells_in_reach(self) -> Iterator[tuple[Cell, int]]:
        for cell, walk in _cells_by_walk(self.forest):
            self.untried = self.solver.gap + walk - 1
            if max(self.untried, self.floor) >= self.length:
                return
            yield cell, walk
        self.untried = None

    def _first_try(
        self, solver: ExtraTreeSolver, task: tuple[Cell, int], budget: Budget
    ) -> tuple[Cell, tuple[Move, ...], int]:
        """The cell, a route that beats the best so far if one is found, and a lower bound."""
        cell, walk = task
        if cell == self.forest.princess or not within_limits(cell) or self._is_too_far_from_her(cell, walk):
            return cell, (), self.length
        steps, lower_bound = solver.shorter_route(cell, self.length, budget)
        return cell, steps, max(lower_bound, solver.gap + walk - 1)

    def _is_too_far_from_her(self, cell: Cell, walk: int) -> bool:
        if not self.forest.trees:
            return False
        her_way: int = self._from_princess.least_walk(cell)
        return self.solver.gap + walk + her_way - 2 > 2 * (self.length - 1)

    @cached_property
    def _from_princess(self) -> CompressedGrid:
        return CompressedGrid(self.solver.trees, self.forest.princess)

    def _take_turns(self, nodes: int) -> bool:
        """False if more nodes would settle nothing more."""
        ran_out = False
        if self.bare.lower_bound is not None and self.bare.lower_bound < self.length:
            share = self.budget.share(nodes)
            self.bare = self.solver.long_search(None, share, self.length)
            self._offer_bare_route()
            ran_out = share.exhausted
        for cell, lower_bound in self.open_cells.items():
            if lower_bound < self.length and not self.budget.exhausted:
                share = self.budget.share(nodes)
                route = self.solver.long_search(cell, share, self.length)
                self._offer(cell, route.moves)
                self.open_cells[cell] = max(lower_bound, route.lower_bound or self.length)
                ran_out |= share.exhausted
        return ran_out
