from itertools import islice, product
from threading import get_ident

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.forests import make
from solvers.budget import Budget
from solvers.shadow import best_route, cell_batches, extra_tree, obstacle_values
from tests.solvers.shadow.brute import best_score
from tests.solvers.shadow.positions import forest_of, forests


def values_of(forest, budget):
    return [value for batch in obstacle_values(forest, budget) for value in batch]


def final_pars(forest):
    final = {value.cell: value for value in values_of(forest, Budget())}
    assert all(value.proven for value in final.values())
    return {cell: value.par for cell, value in final.items()}


def free_cells(forest):
    (low_x, low_y), (high_x, high_y) = forest.bounds()
    cells = set(product(range(low_x - 2, high_x + 3), range(low_y - 2, high_y + 3)))
    return cells - forest.trees - {forest.princess, forest.shadow}


def pars_one_by_one(forest):
    return {cell: best_route(forest.with_obstacle(cell).opening(), Budget()).result for cell in free_cells(forest)}


@settings(max_examples=15)
@given(forests(largest=4, spacings=st.just((1,))))
def test_every_cell_agrees_with_the_brute_force(forest):
    expected = {cell: best_score(forest.with_obstacle(cell).opening()) for cell in free_cells(forest)}
    assert final_pars(forest) == expected


@pytest.mark.large
@pytest.mark.parametrize(
    ("name", "seed"),
    [("small-pens", 7), ("maze-outside", 10), ("thicket", 3), ("large-maze", 3), ("meadow", 0)],
)
def test_shared_work_gives_what_separate_searches_give(name, seed):
    forest = make(name, seed)
    assert final_pars(forest) == pars_one_by_one(forest)


@given(forests(largest=9))
def test_each_cell_comes_once_and_the_nearest_first(forest):
    cells = list(extra_tree.cells_by_nearness(forest, 2))
    assert sorted(cells) == sorted(free_cells(forest))
    figures = forest.princess, forest.shadow
    nearness = [min(abs(x - to_x) + abs(y - to_y) for to_x, to_y in figures) for x, y in cells]
    assert nearness == sorted(nearness)


def test_a_tree_can_make_the_catch_possible_or_impossible():
    assert final_pars(forest_of("0 0 1 0 0"))[2, 0] == 1
    assert final_pars(forest_of("5 0 0 0 3 / 0 1 / 0 -1 / -1 0"))[1, 0] is None


@pytest.mark.large
def test_hard_cells_wait_until_all_have_a_value(monkeypatch):
    monkeypatch.setattr(extra_tree, "_FIRST_NODES", 1)
    monkeypatch.setattr(extra_tree, "_PAIR_MARGINS", ())
    forest = make("small-pens", 7)
    values, expected = values_of(forest, Budget()), pars_one_by_one(forest)
    first, later = values[: len(expected)], values[len(expected) :]
    assert {value.cell for value in first} == set(expected)
    assert {value.cell for value in later} == {value.cell for value in first if not value.proven} != set()
    assert {value.cell: value.par for value in values} == expected


@pytest.mark.parametrize("nodes", [0, 300, 3000])
def test_a_small_budget_gives_fewer_cells_and_no_wrong_ones(nodes):
    forest = make("glade", 0)
    values = values_of(forest, Budget(nodes))
    assert len(values) < len(free_cells(forest))
    for value in values:
        par = best_route(forest.with_obstacle(value.cell).opening(), Budget()).result
        assert value.par == par if value.proven else value.par >= par


@pytest.mark.large
def test_the_first_cells_of_a_huge_forest_come_without_the_rest():
    budget = Budget()
    batches = list(islice(obstacle_values(make("two-trees", 0), budget), 2))
    assert len(batches) == 2
    assert budget.spent < 200_000


@pytest.mark.large
@pytest.mark.parametrize("cores", [2, 8])
def test_more_cores_give_the_same_values(cores, monkeypatch):
    for name, nodes in (("_SOLO_NODES", 1), ("_DEAR_CELL_NODES", 0), ("_THREAD_BATCH_NODES", 3000)):
        monkeypatch.setattr(cell_batches, name, nodes)
    forest = make("small-pens", 1)
    threads = set()
    first_route = extra_tree.ExtraTreeSolver.first_route
    monkeypatch.setattr(
        extra_tree.ExtraTreeSolver,
        "first_route",
        lambda *arguments: threads.add(get_ident()) or first_route(*arguments),
    )
    assert {value.cell: value.par for value in values_of(forest, Budget(cores=cores))} == final_pars(forest)
    assert len(threads) > 1
