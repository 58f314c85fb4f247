"""The Greedy Snake solver. It offers `solvers.solver.Solver`, the best starts and the contest's two tasks."""

from engine.snake import Snake
from solvers.answers import Reason, Route
from solvers.budget import Budget
from solvers.snake.overlays import obstacle_values, start_values
from solvers.snake.routes import best_route
from solvers.snake.search import COMPILED
from solvers.snake.tasks import Tasks, solve_tasks

__all__ = ["COMPILED", "Tasks", "best_route", "explain", "obstacle_values", "solve_tasks", "start_values"]


def explain(position: Snake, route: Route, budget: Budget) -> Reason:
    # Imported here because the commands that only solve should not pay for it.
    from solvers.snake.reasons import first_reason

    return first_reason(position, route, budget)
