from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.forests import make, maze, placed
from engine.shadow import MAX_TREES, Forest
from solvers.answers import IMPOSSIBLE
from solvers.budget import Budget
from solvers.overlay import obstacle_overlay
from solvers.shadow import best_route, cell_batches, extra_tree
from tests.solvers.shadow.brute import best_score
from tests.solvers.shadow.positions import check_replay, forest_of, forests

FAR_BEST_CELL = forest_of("TTTTTTT / T....PT / T.TTT.T / T.T...T / TTT.T.T / ....T.T / TTTTTTT / S......")


def planting(forest, budget=None, known=None):
    chase = forest.with_placing(True).opening()
    route = best_route(chase, budget or Budget(), known)
    if route.result is not None:
        check_replay(chase, route)
    return route


def best_within(forest, reach, par_of):
    """A tree farther from the shadow than a route is long is out of its way, so `reach` may be any route's length."""
    x, y = forest.shadow
    cells = {(x + i, y + j) for i, j in product(range(-reach, reach + 1), repeat=2) if abs(i) + abs(j) <= reach}
    cells = (cells | {(x + reach + 20, y)}) - forest.trees - {forest.princess, forest.shadow}
    return min(filter(None, (par_of(forest.with_obstacle(cell).opening()) for cell in cells)), default=None)


def plain_par(chase):
    return best_route(chase, Budget()).result


@settings(max_examples=25)
@given(forests(largest=3, spacings=st.just((1,))))
def test_the_best_planting_agrees_with_the_brute_force(forest):
    route = planting(forest)
    most = route.result or 3
    assert route.result == route.lower_bound == best_within(forest, most, lambda chase: best_score(chase, most))


@pytest.mark.large
@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("first_nodes", [1, extra_tree._FIRST_NODES])
def test_the_best_planting_in_a_maze_is_the_best_of_separate_searches(seed, first_nodes, monkeypatch):
    monkeypatch.setattr(extra_tree, "_FIRST_NODES", first_nodes)
    chance = Random(seed)
    forest = placed(chance, maze(chance, 3 + seed % 2), (0, 7), (-1, 7))
    route = planting(forest)
    assert route.result == route.lower_bound == best_within(forest, route.result, plain_par)


@pytest.mark.parametrize("seed", range(8))
def test_the_best_planting_far_from_the_wood_is_the_best_of_separate_searches(seed):
    forest = placed(Random(seed), {(0, 0), (2, 1)}, (20, 23), (20, 23))
    route = planting(forest)
    assert route.result == route.lower_bound == best_within(forest, min(route.result, 12), plain_par)


@pytest.mark.large
@pytest.mark.parametrize("seed", range(6))
def test_more_cores_plant_as_well_and_report_only_true_bounds(seed, monkeypatch):
    forest = make("small-maze", seed)
    best = planting(forest)
    monkeypatch.setattr(cell_batches, "_SOLO_NODES", 0)
    monkeypatch.setattr(cell_batches, "_DEAR_CELL_NODES", 0)
    chase, reports = forest.with_placing(True).opening(), []
    route = best_route(chase, Budget(cores=3), None, reports.append)
    check_replay(chase, route)
    assert route[1:] == best[1:]
    assert max(each.lower_bound for each in reports) <= best.result


@settings(max_examples=40)
@given(forests(largest=6), st.integers(0, 200))
def test_a_small_budget_gives_a_legal_planting_and_a_true_bound(forest, nodes):
    best, hurried = planting(forest), planting(forest, Budget(nodes))
    if best == IMPOSSIBLE:
        assert hurried == IMPOSSIBLE
    else:
        assert hurried.lower_bound <= best.result <= hurried.result
        assert planting(forest, known=hurried)[1:] == best[1:]


@pytest.mark.parametrize(("text", "par"), [("0 0 5 0 0", 5), ("0 0 5 3 0", 10), ("-1000 -1000 1000 1000 0", 4004)])
def test_a_forest_with_no_tree_has_a_par(text, par):
    assert planting(forest_of(text))[1:] == (par, par)


def test_no_tree_opens_a_fence_or_goes_past_the_limit():
    assert planting(forest_of("5 0 0 0 4 / 0 1 / 0 -1 / -1 0 / 1 0")) == IMPOSSIBLE
    full = frozenset(product(range(100), range(MAX_TREES // 100)))
    assert planting(Forest.plain((-2, 0), (-1, 0), full)) == IMPOSSIBLE


def test_the_overlay_holds_the_best_cell_even_beyond_its_margin():
    route = planting(FAR_BEST_CELL)
    bare, whole = (obstacle_overlay(FAR_BEST_CELL.with_placing(placing), Budget()) for placing in (False, True))
    assert bare.best > whole.best == route.result
    assert whole.proven
    assert whole.values == bare.values | {route.moves[0]: (route.moves[0], route.result, True)}


@settings(max_examples=15)
@given(forests(largest=4, spacings=st.just((1,))))
def test_the_overlay_of_a_planting_level_is_complete_and_has_its_par(forest):
    whole = obstacle_overlay(forest.with_placing(True), Budget())
    assert whole.proven
    assert whole.best == planting(forest).result


@pytest.mark.parametrize("name", ["glade", "meadow"])
def test_a_forest_of_campaign_size_takes_few_nodes(name):
    assert all(planting(make(name, seed), Budget(5000)).proven for seed in range(5))
