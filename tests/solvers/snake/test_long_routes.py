from itertools import pairwise

import pytest
from hypothesis import given, settings

from benchmarks.gardens import random_garden
from solvers.budget import Budget
from solvers.snake.long_routes import LongRouteSearch
from tests.solvers.snake.brute import garden_of, par, positions
from tests.solvers.snake.test_clearing import played


def assert_legal(snake, route):
    end = played(snake, route.moves)
    assert end.finished
    assert end.score == route.result >= route.lower_bound


@settings(max_examples=150)
@given(positions().filter(lambda snake: not snake.board.places_obstacle))
def test_routes_are_legal_and_bounds_are_true(snake):
    route = LongRouteSearch(snake).search(Budget(2000))
    assert_legal(snake, route)
    assert route.lower_bound <= par(snake)


@pytest.mark.parametrize("seed", range(12))
def test_an_unlimited_budget_ends_and_finds_par_in_a_small_garden(seed):
    """The beam then holds every snake, so only a wrong count of the fruit in reach could lose the best."""
    snake = random_garden(6, 7, 0.12, seed).opening()
    assert LongRouteSearch(snake).search(Budget()).result == par(snake)


@pytest.mark.parametrize(
    ("picture", "bound"),
    [(".", 0), ("..#...", 2), ("#.# ... #.#", 2), ("#..## ..... ##..# ##.##", 1)],
    ids=["one fruit", "regions", "colours", "dead ends"],
)
def test_lower_bounds(picture, bound):
    assert LongRouteSearch(garden_of(picture).opening()).search(Budget(1)).lower_bound == bound


def test_an_exhausted_budget_still_gets_a_route():
    snake = random_garden(40, 30, 0.1, 1).opening()
    budget = Budget(stop=lambda: True)
    budget.spend(1)
    assert_legal(snake, LongRouteSearch(snake).search(budget))


def test_reports_get_better_and_end_with_the_answer():
    snake = random_garden(24, 24, 0.1, 2).opening()
    reports = []
    route = LongRouteSearch(snake).search(Budget(20_000), reports.append)
    assert len(reports) > 1
    assert reports[-1] == route
    assert all(earlier.result > later.result for earlier, later in pairwise(reports))
    for report in reports:
        assert_legal(snake, report)


def test_instalments_give_the_same_route_as_one_search():
    snake = random_garden(20, 20, 0.15, 3).opening()
    whole, parts = Budget(20_000), Budget(20_000)
    search = LongRouteSearch(snake)
    while not parts.exhausted:
        route = search.search(parts.share(1))
    assert route == LongRouteSearch(snake).search(whole)
    assert parts.spent == whole.spent


@pytest.mark.large
@pytest.mark.parametrize("rock_share", [0.002, 0.1, 0.3, 0.6])
def test_the_largest_gardens(rock_share):
    snake = random_garden(128, 128, rock_share, 4).opening()
    quick, slow = (LongRouteSearch(snake).search(Budget(nodes)) for nodes in (1, 2_000_000))
    assert_legal(snake, quick)
    assert_legal(snake, slow)
    assert slow.result < quick.result
