"""The Greedy Snake solver. It offers `solvers.solver.Solver`, the best starts and the contest's two tasks."""

from collections.abc import Callable

from engine.grid import Cell
from engine.puzzle import play_through
from engine.snake import Garden
from solvers.answers import Route
from solvers.snake.overlays import obstacle_values, start_values
from solvers.snake.routes import best_route
from solvers.snake.search import COMPILED
from solvers.snake.tasks import Tasks, solve_tasks

__all__ = [
    "COMPILED",
    "Tasks",
    "best_route",
    "explain",
    "obstacle_values",
    "overlay_size",
    "results_along",
    "solve_tasks",
    "start_values",
]


def overlay_size(garden: Garden) -> int:
    return garden.plain_fruit_count


def results_along(garden: Garden, route: Route) -> Callable[[Cell], int | None]:
    """A rock on a fruit that the route leaves is in the way of no slide, and leaves one fruit less."""
    end = play_through(garden.opening(), route.moves)
    return dict.fromkeys(end.fruit(), end.score - 1).get
