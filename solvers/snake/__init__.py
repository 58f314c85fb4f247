"""The Greedy Snake solver. It offers `solvers.solver.Solver`, the best starts and the contest's two tasks.

Wild gardens go to `solvers.worlds`, which is imported on first use to keep it out of the start-up of `solve`.
"""

from collections.abc import Callable, Iterator

from engine.grid import Cell
from engine.puzzle import play_through
from engine.snake import Garden, Snake
from solvers.answers import CellValue, Route
from solvers.budget import Budget
from solvers.snake import overlays, routes, tasks
from solvers.snake.tasks import FirstTask, Tasks

__all__ = [
    "FirstTask",
    "Tasks",
    "best_route",
    "best_starts",
    "obstacle_values",
    "overlay_size",
    "results_along",
    "solve_tasks",
    "start_values",
]


def best_route(
    snake: Snake, budget: Budget, known: Route | None = None, report: Callable[[Route], None] | None = None
) -> Route:
    if snake.board.is_wild:
        from solvers.worlds import garden_space, queries

        return queries.best_route(garden_space.WILD_GARDENS, snake, budget, known, report)
    return routes.best_route(snake, budget, known, report)


def obstacle_values(garden: Garden, budget: Budget) -> Iterator[list[CellValue]]:
    if garden.is_wild:
        from solvers.worlds import garden_space, queries

        return queries.obstacle_values(garden_space.WILD_GARDENS, garden, budget)
    return overlays.obstacle_values(garden, budget)


def start_values(garden: Garden, budget: Budget) -> Iterator[list[CellValue]]:
    """The par from each start, in batches. There are none where the start is fixed."""
    if garden.starts:
        return iter([])
    if garden.is_wild:
        from solvers.snake import wild_tasks

        return wild_tasks.start_values(garden, budget)
    return overlays.start_values(garden, budget)


def best_starts(garden: Garden, budget: Budget, known: Route | None = None) -> FirstTask:
    """Task 1 alone, for a garden with no rock in hand."""
    if garden.is_wild:
        from solvers.snake import wild_tasks

        return wild_tasks.best_starts(garden, budget, known)
    return tasks.best_starts(garden, budget, known)


def solve_tasks(garden: Garden, budget: Budget) -> Tasks:
    if garden.is_wild:
        from solvers.snake import wild_tasks

        return wild_tasks.solve_tasks(garden, budget)
    return tasks.solve_tasks(garden, budget)


def overlay_size(garden: Garden) -> int:
    return garden.plain_fruit_count


def results_along(garden: Garden, route: Route) -> Callable[[Cell], int | None]:
    """A rock on a fruit that the route leaves is in the way of no slide, and leaves one fruit less."""
    end = play_through(garden.opening(), route.moves)
    return dict.fromkeys(set(end.fruit()).difference(garden.marked_cells()), end.score - 1).get
