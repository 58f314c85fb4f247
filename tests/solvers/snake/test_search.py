"""The exact search's cuts on gardens beyond the engine's brute force, and its strength."""

import random

import pytest
from hypothesis import given, settings

from engine.snake import Garden
from solvers.budget import Budget
from solvers.snake import obstacle_values, solve_tasks, start_values
from solvers.snake.search import ExactSearch
from tests.solvers.snake import brute
from tests.solvers.snake.brute import garden_of, latest, positions, scattered


def pars_of(batches):
    return {cell: value.par for cell, value in latest(batches).items()}


@pytest.mark.large
@pytest.mark.parametrize("seed", range(8))
def test_middling_gardens_with_many_islands(seed):
    rng = random.Random(seed)
    garden = scattered(rng.randint(6, 8), rng.randint(6, 8), rng.randint(2, 12), seed)
    starts = brute.quick_start_pars(garden)
    obstacles = {cell: min(brute.quick_start_pars(garden.with_obstacle(cell)).values()) for cell in starts}
    assert pars_of(start_values(garden, Budget())) == starts
    assert pars_of(obstacle_values(garden, Budget())) == obstacles
    tasks = solve_tasks(garden, Budget())
    assert (tasks.route.result, tasks.starts) == brute.lowest(starts)
    assert (tasks.obstacle_par, tasks.obstacle_cells) == (brute.lowest(obstacles) if tasks.route.result else (None, []))


@pytest.mark.parametrize(
    "picture",
    [
        "....... .#####. .#...#. .#...#. .#####. .......",  # a region inside an island
        "....... ...#... ..#.#.. ...#... ....... .......",  # a fruit walled in by diagonals
        "...... .#..#. ..##.. .#..#. ......",
    ],
)
def test_islands_of_odd_shapes(picture):
    garden = garden_of(picture)
    assert pars_of(start_values(garden, Budget())) == brute.start_pars(garden)


@settings(max_examples=100)
@given(positions())
def test_the_bound_keeps_a_route_that_only_just_meets_the_demand(snake):
    par = brute.par(snake)
    search = ExactSearch(snake)
    assert search.floor <= par
    search.demand(par)
    search.run(10**9)
    assert search.result == par


def test_the_bound_stays_tight():
    """A looser bound gives the same answers, so only the node count shows it, compiled or not."""
    budget = Budget()
    solve_tasks(Garden(8, 8, frozenset({(2, 8), (5, 8)})), budget)
    assert budget.spent == 5450
