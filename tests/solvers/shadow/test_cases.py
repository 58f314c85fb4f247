import json
import tracemalloc
from pathlib import Path

import pytest

from benchmarks import forests
from solvers.answers import IMPOSSIBLE
from solvers.budget import Budget
from solvers.shadow import best_route
from solvers.shadow.finder import shortest_route
from tests.solvers.shadow.positions import check_replay, forest_of

LINES = (Path(__file__).parents[2] / "cases/shadow.jsonl").read_text().splitlines()
SAMPLES = [
    ("0 0 1 0 1 / 0 1", 4),
    ("5 0 3 0 8 / 2 -1 / 2 0 / 2 1 / 3 -1 / 4 1 / 4 0 / 3 1 / 4 -1", None),
    ("3 2 1 1 3 / 0 1 / 1 0 / 0 0", 3),
    ("0 0 1 0 0", None),
    # The gap is 168 + 73, and the shadow walks 179 + 118 to one pin and 2 to the other.
    ("81 22 -87 -51 1 / 91 67", 540),
]


def as_parameter(case):
    marks = [] if case["name"].startswith(("small", "one-tree", "few-trees")) else [pytest.mark.large]
    return pytest.param(case["input"], case["shortest"], id=case["name"], marks=marks)


@pytest.mark.parametrize(("text", "par"), [*SAMPLES, *(as_parameter(json.loads(line)) for line in LINES)])
def test_every_case_is_proven_quickly(text, par):
    chase = forest_of(text).opening()
    route = best_route(chase, Budget(60_000))
    if par is None:
        assert route == IMPOSSIBLE
    else:
        check_replay(chase, route)
        assert route.result == route.lower_bound == par


@pytest.mark.large
@pytest.mark.parametrize(
    ("name", "seed", "nodes"),
    [
        ("spiral", 1, 1_000_000),
        ("spiral-far", 2, 200_000),
        ("comb", 4, 60_000),
        ("corridor", 6, 200_000),
        ("nested-pens", 1, 100_000),
        ("wide-pens", 7, 200_000),
        ("two-mazes", 3, 200_000),
        ("maze-and-strays", 1, 200_000),
        ("wide-maze-far", 1, 200_000),
        ("huge-maze", 102, 500_000),
        ("two-trees", 1, 10_000),
        ("wide-few", 0, 10_000),
    ],
)
def test_forests_that_hurt_are_proven(name, seed, nodes):
    chase = forests.make(name, seed).opening()
    route = best_route(chase, Budget(nodes))
    check_replay(chase, route)
    assert route.proven


@pytest.mark.large
@pytest.mark.parametrize("name", forests.CONTEST | forests.LIMITS)
def test_every_family_gets_a_legal_route_from_a_tiny_budget(name):
    chase = forests.make(name, 1).opening()
    budget = Budget(100)
    route = best_route(chase, budget)
    assert budget.spent < 20_000
    if name == "penned-apart":
        assert route == IMPOSSIBLE
    else:
        check_replay(chase, route)
        assert route.lower_bound <= route.result < 10**6


@pytest.mark.large
def test_the_huge_spiral_is_bounded_closely():
    chase = forests.make("huge-spiral", 1).opening()
    route = best_route(chase, Budget(5_000_000))
    check_replay(chase, route)
    assert route.result <= 1.1 * route.lower_bound


@pytest.mark.large
@pytest.mark.parametrize(("name", "megabytes"), [("huge-spiral", 24), ("huge-spiral", 4), ("two-mazes", 1)])
def test_a_search_that_runs_out_of_room_ends_inside_it_with_an_honest_answer(name, megabytes, monkeypatch):
    monkeypatch.setattr("solvers.arrays.MAPPED_BYTES", 1 << 40)  # tracemalloc does not see mapped memory
    chase = forests.make(name, 6).opening()
    known = shortest_route(chase, Budget(1))
    tracemalloc.start()
    route = shortest_route(chase, Budget(), known, room=megabytes << 20)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < (megabytes + 1) << 20  # the routes and the list of trees lie outside the room
    check_replay(chase, route)
    assert known.lower_bound < route.lower_bound < route.result
