"""The exact search's cuts on gardens beyond the engine's brute force, and its strength."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.snake import Garden
from solvers.budget import Budget
from solvers.snake import best_route, obstacle_values, routes, search, solve_tasks, start_values
from solvers.snake.search import ExactSearch
from tests.solvers.snake import brute
from tests.solvers.snake.brute import garden_of, gardens, latest, positions, scattered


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
    exact = ExactSearch(snake)
    assert exact.floor <= par
    exact.demand(par)
    exact.advance(Budget())
    assert exact.result == par


def test_the_bound_stays_tight():
    """A looser bound gives the same answers, so only the node count shows it, compiled or not."""
    budget = Budget()
    solve_tasks(Garden(8, 8, frozenset({(2, 8), (5, 8)})), budget)
    assert budget.spent == 5181


@pytest.fixture
def eager(monkeypatch):
    """Makes small gardens use the table and the cores as large ones do, with entries that often share a slot."""
    monkeypatch.setattr(routes, "SOLO_NODES", 30)
    monkeypatch.setattr(search, "NODES_BEFORE_GROWING", 30)
    monkeypatch.setattr(search, "SMALL_TABLE", 2)
    monkeypatch.setattr(search, "LARGE_TABLE", 256)


def all_answers(garden, cores=1):
    tasks = solve_tasks(garden, Budget(cores=cores))
    overlays = [pars_of(values(garden, Budget(cores=cores))) for values in (start_values, obstacle_values)]
    return tasks.route.result, tasks[1:], overlays


@pytest.mark.usefixtures("eager")
@settings(max_examples=20)
@given(gardens(), st.sampled_from([1, 3]))
def test_the_table_and_more_cores_lose_no_route(garden, cores):
    par, _, overlays = all_answers(garden, cores)
    assert overlays == [brute.start_pars(garden), brute.obstacle_pars(garden)]
    assert par == brute.par(garden.opening())


@pytest.mark.large
@pytest.mark.usefixtures("eager")
@pytest.mark.parametrize("seed", range(12))
def test_the_table_and_more_cores_change_no_answer_in_gardens_where_lines_often_meet(seed, monkeypatch):
    garden = scattered(10 + seed % 3, 12, 3 + 2 * seed, seed)
    with_table = [all_answers(garden, cores) for cores in (1, 2, 5)]
    monkeypatch.setattr(search, "SMALL_TABLE", 1)
    monkeypatch.setattr(search, "LARGE_TABLE", 1)
    assert with_table == [all_answers(garden)] * 3


@pytest.mark.large
@pytest.mark.usefixtures("eager")
@pytest.mark.parametrize("places_obstacle", [False, True])
@pytest.mark.parametrize("seed", range(6))
def test_a_proven_route_is_the_same_on_any_number_of_cores(seed, places_obstacle, monkeypatch):
    """The garden is its own mirror image, so the parts find equal routes."""
    half = scattered(14, 7, 4 + 2 * seed, seed)
    rocks = half.rocks | {(row, 17 - column) for row, column in half.rocks}
    opening = Garden(14, 14, rocks).with_placing(places_obstacle).opening()
    assert len({best_route(opening, Budget(cores=cores)) for cores in (1, 2, 3, 16)}) == 1

    # Real threads seldom overtake each other, so here the parts take turns of very unequal length.
    rng = random.Random(seed)

    def unequal_turns(jobs, budget):
        return [job(budget.share(100_000 if rng.random() < 0.02 else 1)) for job in jobs]

    monkeypatch.setattr("solvers.cores.side_by_side", unequal_turns)
    results = set()
    for cores in (1, 3, 16, 16):
        exact = ExactSearch(opening)
        first = exact.first_route(Budget())
        while not exact.advance(Budget(cores=cores)):
            pass
        results.add(exact.improved(first))
    assert len(results) == 1
