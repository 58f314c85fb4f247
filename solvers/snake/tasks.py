"""The contest's two tasks: par with its starts, and the best par that one more rock gives."""

from typing import NamedTuple

from engine.grid import Cell, picks_of
from engine.snake import Garden
from solvers.answers import Route
from solvers.budget import Budget
from solvers.snake.pacing import advance
from solvers.snake.routes import best_route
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


def best_starts(garden: Garden, budget: Budget, route: Route) -> tuple[Route, list[Cell], bool]:
    assert route.result is not None
    search = Search(garden.opening(), ties=True)
    search.demand(route.result)
    proven = advance(search, budget) and route.proven
    found = search.values() | {picks_of(route.moves)[0]: route.result}
    return route, sorted(cell for cell, left in found.items() if left == route.result), proven


def solve_tasks(garden: Garden, budget: Budget) -> Tasks:
    garden = garden._replace(place_rock=False)
    route, starts, proven = best_starts(garden, budget, best_route(garden.opening(), budget))
    assert route.result is not None
    if route.result == 0:
        return Tasks(route, starts, None, [], proven)
    search = Search(garden._replace(place_rock=True).opening(), ties=True)
    search.demand(route.result - 1)
    proven = advance(search, budget) and proven
    cells = sorted(cell for cell, left in search.values().items() if left == search.result)
    return Tasks(route, starts, search.result, cells, proven)
