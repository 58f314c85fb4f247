import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.forests import make
from engine.puzzle import play_through
from engine.shadow import Chase, Forest
from solvers.answers import IMPOSSIBLE, Route
from solvers.budget import Budget
from solvers.shadow import best_route
from solvers.shadow.compressed_grid import CompressedGrid, coordinates
from solvers.shadow.pursuit import pursue
from tests.solvers.shadow.brute import best_score, connected
from tests.solvers.shadow.positions import chases, check_replay, forest_of

ONE_PINE = forest_of("0 0 1 0 1 / 0 1")


def spent_budget():
    budget = Budget(0)
    budget.spend(0)
    return budget


@settings(max_examples=120)
@given(chases(largest=5), st.integers(0, 40))
def test_routes_are_shortest_and_small_budgets_are_honest(chase, nodes):
    best = best_score(chase)
    route = best_route(chase, Budget())
    hurried = best_route(chase, Budget(nodes) if nodes else spent_budget())
    if best is None:
        assert route == hurried == IMPOSSIBLE
        return
    check_replay(chase, route)
    check_replay(chase, hurried)
    assert route.result == route.lower_bound == best
    assert hurried.lower_bound <= best <= hurried.result
    resumed = best_route(chase, Budget(), known=hurried)
    check_replay(chase, resumed)
    assert resumed.result == resumed.lower_bound == best


@settings(max_examples=300)
@given(chases(largest=14))
def test_the_pursuit_always_ends_in_a_catch(chase):
    trees = chase.board.trees
    if trees and not chase.finished:
        grid = CompressedGrid(coordinates(trees), chase.shadow)
        assert grid.reaches_shadow(chase.princess) == connected(trees, chase.princess, chase.shadow)
        if grid.reaches_shadow(chase.princess):
            assert play_through(chase, pursue(grid, chase)).finished


def test_the_pursuit_does_not_drift_slowly_along_a_long_wall():
    trees = frozenset({(0, y) for y in range(-999, 999)} | {(-1000, -1000), (1000, 1000)})
    chase = Forest.plain((2, 228), (-2, 226), trees).opening()
    route = best_route(chase, spent_budget())
    check_replay(chase, route)
    assert route.result < 20_000


def test_a_finished_chase_has_an_empty_route():
    assert best_route(play_through(ONE_PINE.opening(), "LLUR"), Budget()) == Route((), 4, 4)


@pytest.mark.parametrize(("x", "y"), [(3000, 2), (-20_000, 17_000)])
def test_figures_that_wandered_off_together_are_still_proven(x, y):
    chase = Chase(ONE_PINE, (x, y), ((x + 1, y),), 7)
    route = best_route(chase, Budget())
    check_replay(chase, route)
    assert route.proven


def test_a_gap_too_wide_to_search_still_gets_a_route():
    chase = Chase(ONE_PINE, (-40_000, 3), ((2, 1),), 0)
    route = best_route(chase, Budget())
    check_replay(chase, route)
    assert 40_004 <= route.lower_bound < route.result


def test_a_known_route_is_never_made_worse():
    chase = make("clump-far", 1).opening()
    best = best_route(chase, Budget())
    known = best._replace(lower_bound=best.result - 1)
    assert best_route(chase, spent_budget(), known) == known


def test_the_stop_callback_ends_the_search_at_once():
    chase = make("two-mazes", 0).opening()
    calls = []
    route = best_route(chase, Budget(stop=lambda: calls.append(None) or len(calls) >= 3))
    check_replay(chase, route)
    assert not route.proven
    assert len(calls) <= 4


@pytest.mark.large
def test_a_long_search_reports_legal_routes_that_only_get_better():
    chase = make("wide-pens", 1).opening()
    reports = []
    reports.append(best_route(chase, Budget(1_000_000), report=reports.append))
    for route in reports:
        check_replay(chase, route)
    results = [route.result for route in reports]
    assert results == sorted(results, reverse=True)
    assert results[0] > results[-1]
