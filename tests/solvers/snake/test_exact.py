"""Routes, tasks and overlays against the brute force and the listed cases."""

import json
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from engine.snake import Garden
from solvers.budget import Budget
from solvers.snake import best_route, obstacle_values, solve_tasks, start_values
from tests.solvers.snake import brute
from tests.solvers.snake.brute import assert_legal, fixed_start_gardens, garden_of, gardens, latest, positions

CASES = [json.loads(line) for line in (Path(__file__).parents[2] / "cases/snake.jsonl").read_text().splitlines()]
CASES += [
    {"name": "sample-1", "input": "6 1\n2 5\n", "output": "0 4\n-1\n"},
    {"name": "sample-2", "input": "6 2\n2 2\n3 3\n", "output": "2 1\n0 2\n"},
]
ODD_GARDENS = [
    ".",
    "#. ##",
    "..",
    ". .",
    ".# #.",
    ".#. #.# .#.",
    "......",
    "..#...",
    ". . . # .",
    "..#.. ..#.. ###..",
]


def with_odd_gardens(test):
    for picture in ODD_GARDENS:
        test = example(garden_of(picture))(test)
    return test


def case_param(case):
    large = int(case["input"].split()[0]) > 10
    return pytest.param(case, id=case["name"], marks=[pytest.mark.large] if large else [])


@pytest.mark.parametrize("case", [case_param(case) for case in CASES])
def test_listed_cases(case):
    side, _, *numbers = map(int, case["input"].split())
    garden = Garden(side - 2, side - 2, frozenset(zip(numbers[::2], numbers[1::2], strict=True)))
    tasks = solve_tasks(garden, Budget())
    second = "-1" if tasks.obstacle_par is None else f"{tasks.obstacle_par} {len(tasks.obstacle_cells)}"
    assert f"{tasks.route.result} {len(tasks.starts)}\n{second}\n" == case["output"]
    assert tasks.proven
    assert_legal(garden.opening(), tasks.route)


@settings(max_examples=150)
@given(positions())
def test_best_route_from_any_position(snake):
    route = best_route(snake, Budget())
    assert_legal(snake, route)
    assert route.result == route.lower_bound == brute.par(snake)


@given(positions(), st.integers(0, 150))
def test_small_budget_gives_a_legal_route_and_an_honest_bound(snake, nodes):
    route = best_route(snake, Budget(nodes))
    assert_legal(snake, route)
    assert route.lower_bound <= brute.par(snake) <= route.result
    again = best_route(snake, Budget(1), known=route)
    assert_legal(snake, again)
    assert route.lower_bound <= again.lower_bound <= brute.par(snake) <= again.result <= route.result
    assert best_route(snake, Budget(), known=route)[1:] == (brute.par(snake),) * 2


@settings(max_examples=30)
@with_odd_gardens
@given(gardens())
def test_tasks_and_every_overlay_cell(garden):
    starts, obstacles = brute.start_pars(garden), brute.obstacle_pars(garden)
    for values, pars in ((start_values, starts), (obstacle_values, obstacles)):
        assert latest(values(garden, Budget())) == {cell: (cell, par, True) for cell, par in pars.items()}

    tasks = solve_tasks(garden._replace(places_obstacle=True), Budget())
    assert tasks.proven
    assert_legal(garden.opening(), tasks.route)
    assert (tasks.route.result, tasks.starts) == brute.lowest(starts)
    second = brute.lowest(obstacles) if tasks.route.result else (None, [])
    assert (tasks.obstacle_par, tasks.obstacle_cells) == second


@settings(max_examples=25)
@given(gardens(), st.integers(0, 600))
def test_tasks_and_overlays_stay_honest_on_a_small_budget(garden, nodes):
    starts, obstacles = brute.start_pars(garden), brute.obstacle_pars(garden)
    for values, pars in ((start_values, starts), (obstacle_values, obstacles)):
        for batch in values(garden, Budget(nodes)):
            for cell, par, proven in batch:
                assert par == pars[cell] if proven else par >= pars[cell]

    tasks = solve_tasks(garden, Budget(nodes))
    assert_legal(garden.opening(), tasks.route)
    assert tasks.route.moves[0] in tasks.starts
    assert all(starts[cell] <= tasks.route.result for cell in tasks.starts)
    assert all(obstacles[cell] <= tasks.obstacle_par < tasks.route.result for cell in tasks.obstacle_cells)
    if tasks.proven:
        assert tasks[1:] == solve_tasks(garden, Budget())[1:]
    if tasks.route.proven:
        assert tasks.route.result == min(starts.values())
    if tasks.starts_proven:
        assert (tasks.route.result, tasks.starts) == brute.lowest(starts)
    if tasks.obstacle_par_proven and tasks.obstacle_par is not None:
        assert tasks.obstacle_par == min(obstacles.values())


@settings(max_examples=120)
@given(fixed_start_gardens(), st.integers(0, 40))
def test_a_fixed_start_in_routes_tasks_and_the_overlay(garden, nodes):
    obstacles = brute.obstacle_pars(garden)
    for opening in (garden.opening(), garden.with_placing(True).opening()):
        route, hurried = best_route(opening, Budget()), best_route(opening, Budget(nodes))
        assert_legal(opening, route)
        assert_legal(opening, hurried)
        assert hurried.lower_bound <= route.result == route.lower_bound == brute.par(opening)
    assert latest(obstacle_values(garden, Budget())) == {cell: (cell, par, True) for cell, par in obstacles.items()}

    tasks = solve_tasks(garden, Budget())
    assert tasks.proven
    assert (tasks.route.result, tasks.starts) == brute.lowest(brute.start_pars(garden))
    assert (tasks.obstacle_par, tasks.obstacle_cells) == (brute.lowest(obstacles) if tasks.route.result else (None, []))
