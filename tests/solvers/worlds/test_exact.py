import json
from pathlib import Path
from random import Random

import pytest

from benchmarks.plain_search import options, plain_result
from engine.formats import read_level
from solvers.budget import Budget
from solvers.overlay import obstacle_overlay, start_overlay
from solvers.snake import solve_tasks
from solvers.solver import solver_for
from solvers.worlds import branches
from tests.solvers.worlds.boards import check_replay, islands, placing, wander, wild_gardens

CASES = [json.loads(line) for line in (Path(__file__).parents[2] / "cases/worlds.jsonl").read_text().splitlines()]


def solve(position):
    route = solver_for(position.board.kind).best_route(position, Budget())
    check_replay(position, route)
    assert route.proven
    assert route.is_impossible == (route.result is None)
    return route.result


def values_by_pick(position):
    return {cell: plain_result(after) for cell, after in options(position)}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_every_case_is_proven(case):
    assert solve(read_level(case["input"]).board.opening()) == case["par"]


@pytest.mark.parametrize("first_width", [1, branches.FIRST_WIDTH])
@pytest.mark.parametrize("boards", [islands, wild_gardens])
def test_any_position_agrees_with_a_plain_search(boards, first_width, monkeypatch):
    monkeypatch.setattr(branches, "FIRST_WIDTH", first_width)
    rng = Random(first_width)
    for board in boards(first_width):
        for moves in (0, rng.randrange(1, 9)):
            position = wander(board.opening(), rng, moves)
            assert solve(position) == plain_result(position), position


@pytest.mark.parametrize("boards", [islands, wild_gardens])
def test_an_obstacle_on_each_cell_agrees_with_a_plain_search(boards):
    for board in list(placing(boards(2)))[::5]:
        expected = values_by_pick(board.opening())
        overlay = obstacle_overlay(board, Budget())
        assert overlay.proven
        assert {cell: value.par for cell, value in overlay.values.items()} == expected
        assert solve(board.opening()) == min((par for par in expected.values() if par is not None), default=None)


def test_starts_and_tasks_agree_with_a_plain_search():
    for garden in list(wild_gardens(3))[::3]:
        tasks, par = solve_tasks(garden, Budget()), plain_result(garden.opening())
        assert (tasks.proven, tasks.route.proven, tasks.obstacle_par_proven) == (True, True, True)
        assert tasks.route.result == par
        check_replay(garden.opening(), tasks.route)
        if garden.starts:
            assert tasks.starts == [garden.opening().head]
        else:
            starts = values_by_pick(garden.opening())
            assert tasks.starts == [cell for cell in starts if starts[cell] == par]
            assert {cell: value.par for cell, value in start_overlay(garden, Budget()).values.items()} == starts
        rocks = values_by_pick(garden.with_placing(True).opening())
        best = min(rocks.values())
        expected = (best, [cell for cell in rocks if rocks[cell] == best]) if best < par else (None, [])
        assert (tasks.obstacle_par, tasks.obstacle_cells) == expected
