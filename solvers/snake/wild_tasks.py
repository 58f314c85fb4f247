"""The contest's two tasks, and the par from each start, for a wild garden."""

from collections.abc import Iterator

from engine.grid import picks_of
from engine.snake import Garden
from solvers.answers import CellValue, Route
from solvers.budget import Budget
from solvers.snake.tasks import FirstTask, Tasks
from solvers.worlds import queries
from solvers.worlds.garden_space import WILD_GARDENS, plain_fruit


def start_values(garden: Garden, budget: Budget) -> Iterator[list[CellValue]]:
    return queries.pick_values(WILD_GARDENS, garden.with_placing(False).opening(), plain_fruit(garden), budget)


def best_starts(garden: Garden, budget: Budget, known: Route | None = None) -> FirstTask:
    opening = garden.opening()
    route = queries.best_route(WILD_GARDENS, opening, budget, known)
    if opening.head is not None:
        return FirstTask(route, [opening.head], route.proven)
    best = queries.best_picks(WILD_GARDENS, opening, plain_fruit(garden), route, budget)
    return FirstTask(best.route, best.cells, best.is_complete)


def solve_tasks(garden: Garden, budget: Budget) -> Tasks:
    garden = garden.with_placing(False)
    first = best_starts(garden, budget)
    par, cells = first.route.result, WILD_GARDENS.obstacle_cells(garden)
    if not par or not cells:
        return Tasks(*first, None, True, [], True)
    # A rock on a plain fruit that the route leaves gains one. If it leaves only others, no cell need gain.
    left = WILD_GARDENS.spare_cells(garden, first.route.moves)
    known = Route((left[0], *first.route.moves) if left else (), par - 1, 0)
    best = queries.best_picks(WILD_GARDENS, garden.with_placing(True).opening(), cells, known, budget)
    if not picks_of(best.route.moves):
        is_proven = best.is_complete and first.route.proven
        return Tasks(*first, None, is_proven, [], is_proven)
    cells = sorted({*best.cells, *left}) if best.route.result == par - 1 else best.cells
    return Tasks(*first, best.route.result, best.route.proven, cells, best.is_complete)
