from random import Random

import pytest
from hypothesis import given, settings

from benchmarks.gardens import random_garden
from engine.grid import DIRECTIONS
from solvers.answers import Route
from solvers.budget import Budget
from solvers.snake.beam import Beam
from solvers.snake.detours import Detours
from solvers.snake.fruit_grid import FruitGrid
from solvers.snake.long_routes import STYLES, LongRouteSearch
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
def test_a_beam_that_holds_every_snake_finds_par(seed):
    """Only a wrong count of the fruit in reach could lose the best."""
    snake = random_garden(6, 7, 0.12, seed).opening()
    grid = FruitGrid(snake)
    beam = Beam(grid, seed)
    beam.begin([(cell, grid.region_sizes[cell]) for cell in grid.cells], [], 2048, STYLES[0])
    while beam.running:
        beam.run()
    assert played(snake, grid.moves(*beam.best_route())).score == snake.score - beam.most_eaten == par(snake)


@pytest.mark.parametrize("seed", [*range(4), *(pytest.param(seed, marks=pytest.mark.large) for seed in range(4, 40))])
def test_detours_keep_the_opening_and_give_a_legal_route_that_is_no_shorter(seed):
    random = Random(seed)
    snake = random_garden(8 + seed, 14, random.choice([0.03, 0.1, 0.2]), seed).opening()
    grid = FruitGrid(snake)
    detours = Detours(grid, seed)
    gains = []
    for start in random.sample(grid.cells, 8):
        end, ways = snake.play(grid.cell_at(start)), []
        while not end.finished:
            ways.append(DIRECTIONS.index(random.choice(end.open_directions())))
            end = end.play(DIRECTIONS[ways[-1]])
        kept = random.randrange(1 + len(ways) // 2)
        detours.begin(start, ways, kept, 3)
        while detours.tries_left:
            detours.run()
        assert_legal(snake, Route(grid.moves(*detours.best_route()), snake.score - detours.most_eaten, 0))
        assert detours.best_route()[1][:kept] == ways[:kept]
        gains.append(detours.most_eaten - (snake.score - end.score))
    assert min(gains) >= 0 < max(gains)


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


@pytest.mark.parametrize("cores", [1, 3])
def test_routes_get_better_with_more_budget(cores):
    snake = random_garden(24, 24, 0.1, 2).opening()
    search = LongRouteSearch(snake)
    routes = [search.search(Budget(nodes, cores=cores)) for nodes in (1, 10_000, 30_000)]
    assert routes[0].result > routes[2].result <= routes[1].result
    for route in routes:
        assert_legal(snake, route)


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
