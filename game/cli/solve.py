"""`shadow-snake solve`: each contest's own output."""

from typing import TYPE_CHECKING

from engine.grid import letters_of
from engine.puzzle import Board
from engine.snake import Garden
from game.cli.status import UNPROVEN
from game.cli.terminal import DEFAULT_SECONDS, TimeLimit, print_json, warn
from game.levels.files import load_level
from solvers.solver import solver_for

if TYPE_CHECKING:
    from argparse import Namespace


def run(options: "Namespace") -> int:
    return solve(options.level, options.time_limit, options.json)


def solve(source: str, seconds: float = DEFAULT_SECONDS, as_json: bool = False) -> int:
    board = load_level(source).board
    if isinstance(board, Garden):
        return _solve_garden(board, seconds, as_json)
    return _solve_forest(board, seconds, as_json)


def _solve_forest(forest: Board, seconds: float, as_json: bool) -> int:
    with TimeLimit(seconds) as budget:
        route = solver_for(forest.kind).best_route(forest.opening(), budget)
    moves = None if route.result is None else letters_of(route.moves)
    if as_json:
        return print_json(par=route.result, moves=moves, proven=route.proven, lower_bound=route.lower_bound)
    print(moves or -1)
    if not route.proven:
        warn(f"this route of {route.result} moves is not proven shortest; par is at least {route.lower_bound}")
    return 0


def _solve_garden(garden: Garden, seconds: float, as_json: bool) -> int:
    from solvers.snake import solve_tasks  # a forest should not pay for this import

    with TimeLimit(seconds) as budget:
        tasks = solve_tasks(garden, budget)
    route, improves = tasks.route, tasks.obstacle_par is not None
    if as_json:
        return print_json(
            par=route.result,
            starts=tasks.starts,
            start=route.moves[0],
            moves=letters_of(route.moves),
            proven=tasks.proven,
            lower_bound=route.lower_bound,
            obstacle={"par": tasks.obstacle_par, "cells": tasks.obstacle_cells} if improves else None,
        )
    if not tasks.proven:
        warn(
            f"not proven within {seconds:g} s; the best route found leaves {route.result} fruit. "
            "Raise --time-limit, or see that route with --json"
        )
        return UNPROVEN
    print(route.result, len(tasks.starts))
    print(f"{tasks.obstacle_par} {len(tasks.obstacle_cells)}" if improves else -1)
    return 0
