"""What happens once the exact search does not settle a garden at once: turns, reports and stopping."""

import threading
from itertools import pairwise

import pytest
from hypothesis import given, settings

from engine.snake import Garden
from solvers.budget import Budget
from solvers.overlay import obstacle_overlay
from solvers.snake import best_route, obstacle_values, overlays, rounds, routes, solve_tasks, start_values
from tests.solvers.snake import brute
from tests.solvers.snake.brute import assert_legal, gardens, latest, positions, scattered

HUGE = scattered(128, 128, 1600, seed=1)


@pytest.fixture
def short_turns(monkeypatch):
    """Makes small gardens take the path of hard ones."""
    monkeypatch.setattr(routes, "SOLO_NODES", 1)
    monkeypatch.setattr(rounds, "FIRST_ROUND", 4)
    monkeypatch.setattr(rounds, "CLEARING_HEAD_START", 0)
    monkeypatch.setattr(overlays, "BATCH_NODES", 20)
    monkeypatch.setattr(overlays, "SAMPLING_PATIENCE", 3)


@pytest.mark.usefixtures("short_turns")
@settings(max_examples=150)
@given(positions())
def test_searches_in_turn_reach_par_and_report_ever_better_routes(snake):
    heard = []
    route = best_route(snake, Budget(), report=heard.append)
    assert route.result == route.lower_bound == brute.par(snake)
    for each in (*heard, route):
        assert_legal(snake, each)
        assert each.lower_bound <= route.result
    assert all(earlier.result > later.result for earlier, later in pairwise(heard))


@pytest.mark.usefixtures("short_turns")
@settings(max_examples=25)
@given(gardens())
def test_tasks_and_overlays_in_turns(garden):
    starts, obstacles = brute.start_pars(garden), brute.obstacle_pars(garden)
    tasks = solve_tasks(garden, Budget())
    assert (tasks.route.result, tasks.starts, tasks.proven) == (*brute.lowest(starts), True)
    for values, pars in ((start_values, starts), (obstacle_values, obstacles)):
        batches = list(values(garden, Budget()))
        assert latest(batches) == {cell: (cell, par, True) for cell, par in pars.items()}
        assert all(par == pars[cell] for batch in batches for cell, par, proven in batch if proven)


def test_the_deepest_route_needs_no_call_stack():
    """A corridor that turns at every cell, on a thread with a small stack."""
    garden = Garden(128, 128, frozenset())
    stairs = {(row, row + shift) for row in range(2, 130) for shift in (0, 1)}
    openings = [garden._replace(rocks=frozenset(garden.cells()) - stairs).opening(), HUGE.opening()]
    found = []
    usual = threading.stack_size(256 * 1024)
    try:
        thread = threading.Thread(target=lambda: found.extend(best_route(o, Budget(5000)) for o in openings))
        thread.start()
    finally:
        threading.stack_size(usual)
    thread.join()
    assert found[0].result == 0
    for opening, route in zip(openings, found, strict=True):
        assert_legal(opening, route)


@pytest.mark.large
@pytest.mark.parametrize("places_obstacle", [False, True])
def test_a_huge_garden_is_reported_early_and_marked_unproven(places_obstacle):
    opening = HUGE._replace(places_obstacle=places_obstacle).opening()
    budget = Budget(3_000_000)
    heard = []
    route = best_route(opening, budget, report=lambda route: heard.append((budget.spent, route)))
    assert_legal(opening, route)
    assert not route.proven
    assert heard[0][0] < 900_000
    assert route.result < heard[0][1].result


@pytest.mark.large
@pytest.mark.parametrize("values", [start_values, obstacle_values])
def test_a_huge_overlay_fills_in_batch_by_batch(values):
    batches = list(values(HUGE, Budget(9_000_000)))
    assert len(batches) > 1
    assert len(latest(batches)) > 500
    assert not any(value.proven for value in latest(batches).values())


@pytest.mark.large
@pytest.mark.parametrize(
    "job",
    [
        lambda budget: best_route(HUGE.opening(), budget),
        lambda budget: solve_tasks(HUGE, budget),
        lambda budget: list(obstacle_values(HUGE, budget)),
    ],
)
def test_stop_is_asked_often_and_obeyed(job):
    asked = [0]

    def stop():
        asked.append(budget.spent)
        return budget.spent > 1_500_000

    budget = Budget(stop=stop)
    job(budget)
    assert max(later - earlier for earlier, later in pairwise(asked)) < 50_000
    assert 1_500_000 < budget.spent < 1_550_000


@pytest.mark.large
@pytest.mark.parametrize("seed", range(3))
def test_no_answer_with_a_rock_is_worse_than_the_garden_without_one_proves_as_quickly(seed):
    garden = scattered(28, 28, 60, seed)
    cheap = Budget()
    par = best_route(garden.opening(), cheap).result
    assert best_route(garden.with_placing(True).opening(), Budget(cheap.spent + 1_000_000)).result < par
    values = obstacle_overlay(garden, Budget(2 * cheap.spent + 6_000_000)).values
    assert min(value.par for value in values.values()) < par
    assert solve_tasks(garden, Budget(2 * cheap.spent)).route.proven
