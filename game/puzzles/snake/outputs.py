"""What `solve` prints for a garden."""

from engine.errors import InputError
from engine.grid import letters_of, picks_of
from engine.snake import FIRST, Garden
from game.puzzles.output import Solution
from solvers.answers import Route
from solvers.budget import Budget
from solvers.snake import Tasks, best_route, solve_tasks


def figures_of(tasks: Tasks) -> dict[str, tuple[int | None, bool]]:
    """The contest's figures in its order, each with whether it is proven. With no rock to place there are three."""
    figures = {"par": (tasks.route.result, tasks.route.proven), "starts": (len(tasks.starts), tasks.starts_proven)}
    figures["obstacle_par"] = tasks.obstacle_par, tasks.obstacle_par_proven
    if tasks.obstacle_par is not None:
        figures["obstacle_cells"] = len(tasks.obstacle_cells), tasks.obstacle_cells_proven
    return figures


def contest_lines(tasks: Tasks) -> tuple[str, str]:
    second = "-1" if tasks.obstacle_par is None else f"{tasks.obstacle_par} {len(tasks.obstacle_cells)}"
    return f"{tasks.route.result} {len(tasks.starts)}", second


def solve(garden: Garden, budget: Budget) -> Solution:
    tasks = solve_tasks(garden, budget)
    route, figures = tasks.route, figures_of(tasks)
    unproven = [name for name, (_, is_proven) in figures.items() if not is_proven]
    obstacle = None if tasks.obstacle_par is None else {"par": tasks.obstacle_par, "cells": tasks.obstacle_cells}
    fields = _route_fields(route) | {"starts": tasks.starts, "obstacle": obstacle}
    fields |= {"proven": not unproven, "unproven": unproven}
    if not unproven:
        return Solution(fields, "\n".join(contest_lines(tasks)))
    solution = Solution(fields, None)
    for name, (value, is_proven) in figures.items():
        if value is not None:
            key = f"cli.solve.{'proven' if is_proven else 'unproven'}.{name}"
            solution.remark(key, n=value, floor=route.lower_bound)
    return solution


def solve_for_coil(garden: Garden, budget: Budget) -> Solution:
    route = _clearing_route(garden, budget)
    fields = _route_fields(route)
    if route.result == 0:
        ((row, column),) = picks_of(route.moves) or [garden.opening().head or (FIRST, FIRST)]
        return Solution(fields, f"x={column - FIRST}&y={row - FIRST}&path={letters_of(route.moves)}")
    solution = Solution(fields, "-1" if route.lower_bound else None)
    solution.remark("cli.solve.cannot_clear" if route.lower_bound else "cli.solve.not_cleared_yet", n=route.result)
    return solution


def _clearing_route(garden: Garden, budget: Budget) -> Route:
    """A route that leaves no fruit, or else one whose lower bound tells whether any can."""
    if garden.places_obstacle:
        raise InputError("coil_holds_no_mode")

    def stop_once_ruled_out(route: Route) -> None:
        budget.exhausted |= bool(route.lower_bound)

    return best_route(garden.opening(), budget, report=stop_once_ruled_out)


def _route_fields(route: Route) -> dict[str, object]:
    return {
        "par": route.result,
        "start": next(iter(picks_of(route.moves)), None),
        "moves": letters_of(route.moves),
        "proven": route.proven,
        "lower_bound": route.lower_bound,
    }
