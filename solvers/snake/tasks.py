"""The contest's two tasks: par with its starts, and the best par that one more rock gives."""

from typing import NamedTuple

from engine.grid import Cell, picks_of
from engine.puzzle import play_through
from engine.snake import Garden
from solvers.answers import Route
from solvers.budget import Budget
from solvers.snake.pacing import advance, improved
from solvers.snake.routes import settle
from solvers.snake.search import Search


class Tasks(NamedTuple):
    route: Route
    """Task 1, its start first."""
    starts: list[Cell]
    """All the starts that reach the route's result, sorted."""
    obstacle_par: int | None
    """None if no cell beats task 1."""
    obstacle_cells: list[Cell]
    proven: bool
    """All of the above. Otherwise they are the best found."""


def solve_tasks(garden: Garden, budget: Budget) -> Tasks:
    garden = garden._replace(places_obstacle=False)
    route, starts, proven = best_starts(garden, budget)
    if not route.result:
        return Tasks(route, starts, None, [], proven)

    search = Search(garden._replace(places_obstacle=True).opening(), ties=True)
    search.demand(route.result - 1)
    proven = advance(search, budget) and proven
    if search.result is None:
        # Out of time, but a rock on any fruit that the route leaves gains one.
        return Tasks(route, starts, route.result - 1, play_through(garden.opening(), route.moves).fruit(), False)
    return Tasks(route, starts, search.result, sorted(_cells_worth(search.result, search)), proven)


def best_starts(garden: Garden, budget: Budget, known: Route | None = None) -> tuple[Route, list[Cell], bool]:
    """Task 1 for a garden with no rock in hand, and whether both its par and its starts are proven."""
    search = Search(garden.opening(), ties=True)
    route = settle(garden.opening(), search, budget, known)
    starts: list[Cell] = []
    counted = False
    if route.result == 0 and not search.done and not budget.exhausted:
        from solvers.snake.rounds import clearing_starts

        starts, counted = clearing_starts(garden.opening(), search, budget)
    counted = counted or advance(search, budget)
    route = improved(route, search)
    return route, sorted({*starts, *_cells_worth(route.result, search), *picks_of(route.moves)}), counted


def _cells_worth(left: int | None, search: Search) -> list[Cell]:
    return [cell for cell, value in search.values().items() if value == left]
