"""The contest's two tasks: par with its starts, and the best par that one more rock gives."""

from engine.grid import Cell, picks_of
from engine.light_typing import NamedTuple
from engine.puzzle import play_through
from engine.snake import Garden
from solvers.answers import Route
from solvers.budget import Budget
from solvers.snake.routes import best_route, settle
from solvers.snake.search import ExactSearch


class FirstTask(NamedTuple):
    route: Route
    """Its start comes first, unless the garden fixes it. `route.proven` tells whether par is proven."""
    starts: list[Cell]
    """The starts that reach the route's result, sorted."""
    starts_proven: bool
    """Par is proven, and no other start reaches it."""


class Tasks(NamedTuple):
    """The fields of `FirstTask`, then task 2. A figure that is not proven is the best found."""

    route: Route
    starts: list[Cell]
    starts_proven: bool
    obstacle_par: int | None
    """None if no cell beats task 1, whose par is then 0."""
    obstacle_par_proven: bool
    obstacle_cells: list[Cell]
    obstacle_cells_proven: bool

    @property
    def proven(self) -> bool:
        """Every figure is."""
        return self.starts_proven and self.obstacle_cells_proven


class BestRocks(NamedTuple):
    par: int | None
    """None if no rock was seen to leave as little as was asked."""
    cells: list[Cell]
    floor: int
    is_complete: bool


def solve_tasks(garden: Garden, budget: Budget) -> Tasks:
    garden = garden.with_placing(False)
    first = best_starts(garden, budget)
    par = first.route.result
    if not par:
        return Tasks(*first, None, True, [], True)

    rocks = best_rocks(garden, par - 1, budget)
    best = par - 1 if rocks.par is None else rocks.par
    cells = set(rocks.cells)
    if best == par - 1:
        # A rock on any fruit that the route leaves gains one, even if the search had no time to see it.
        cells.update(play_through(garden.opening(), first.route.moves).fruit())
    return Tasks(*first, best, rocks.is_complete or best == rocks.floor, sorted(cells), rocks.is_complete)


def best_rocks(garden: Garden, most_left: int, budget: Budget) -> BestRocks:
    """Task 2 alone. The lower `most_left` is, the quicker."""
    search = ExactSearch(garden.with_placing(True).opening(), ties=True)
    search.demand(most_left)
    is_complete = search.advance(budget)
    par = search.result if search.result is not None and search.result <= most_left else None
    return BestRocks(par, sorted(_cells_worth(par, search)), search.floor, is_complete)


def best_starts(garden: Garden, budget: Budget, known: Route | None = None) -> FirstTask:
    """Task 1 alone, for a garden with no rock in hand."""
    opening = garden.opening()
    if opening.head is not None:
        route = best_route(opening, budget, known)
        return FirstTask(route, [opening.head], route.proven)
    search = ExactSearch(opening, ties=True)
    route = settle(opening, search, budget, known)
    starts: list[Cell] = []
    counted = False
    if route.result == 0 and not search.done and not budget.exhausted:
        from solvers.snake.rounds import clearing_starts

        starts, counted = clearing_starts(opening, search, budget)
    counted = counted or search.advance(budget)
    route = search.improved(route)
    return FirstTask(route, sorted({*starts, *_cells_worth(route.result, search), *picks_of(route.moves)}), counted)


def _cells_worth(left: int | None, search: ExactSearch) -> list[Cell]:
    return [cell for cell, value in search.values().items() if value == left]
