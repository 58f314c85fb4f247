"""A bound that is 0 at the catch and falls by at most one in a move can never be too high."""

from itertools import product

import pytest
from hypothesis import assume, given, settings

from engine.grid import bounding_box
from engine.shadow import Chase
from solvers.budget import Budget
from solvers.shadow import best_route
from solvers.shadow.compressed_grid import CompressedGrid, coordinates
from solvers.shadow.extra_tree import cells_by_nearness
from solvers.shadow.pairs import solve_pairs
from solvers.shadow.search import Search
from tests.solvers.shadow.brute import best_score, next_positions
from tests.solvers.shadow.positions import CHANCES, chases, forests


def check_consistent(forest, pairs, chance):
    grid = CompressedGrid(coordinates(forest.trees), forest.shadow)
    search = Search(grid, forest.princess, forest.shadow, pairs)
    cells = [cell for cell in cells_around(forest) if grid.reaches_shadow(cell)]
    for _ in range(60):
        x, y = shadow = chance.choice(cells)
        beside = [cell for cell in cells if abs(cell[0] - x) + abs(cell[1] - y) <= 1]
        chase = Chase(forest, chance.choice(chance.choice([cells, beside])), (shadow,), 0)
        bound = search.estimate(chase.princess, chase.shadow)
        assert (bound == 0) == (chase.princess == shadow)
        for after in next_positions(chase):
            assert bound <= 1 + search.estimate(after.princess, after.shadow)


def cells_around(forest):
    (low_x, low_y), (high_x, high_y) = bounding_box(forest.trees)
    cells = product(range(low_x - 4, high_x + 5), range(low_y - 4, high_y + 5))
    return [cell for cell in cells if cell not in forest.trees]


def pairs_of(forest, margin):
    return solve_pairs(CompressedGrid(coordinates(forest.trees), forest.shadow), forest.trees, Budget(), margin)


@settings(max_examples=60)
@given(forests(largest=8).filter(lambda forest: forest.trees), CHANCES)
def test_pins_and_meeting(forest, chance):
    check_consistent(forest, None, chance)


@settings(max_examples=25)
@given(forests(largest=4).filter(lambda forest: forest.trees), CHANCES)
def test_pairs_before_and_after_planting(forest, chance):
    pairs = pairs_of(forest, chance.randint(1, 2))
    check_consistent(forest, pairs, chance)
    pairs.prepare_planting(forest.princess, forest.shadow)
    for cell in chance.sample([cell for cell in cells_around(forest) if cell != forest.shadow], 2):
        assert pairs.plant(cell, None, Budget())
        check_consistent(forest._replace(trees=forest.trees | {cell}), pairs, chance)


@settings(max_examples=20)
@given(chases(largest=4))
def test_a_search_with_pairs_finds_the_shortest_route(chase):
    best = best_score(chase)
    assume(best and not chase.finished)
    grid = CompressedGrid(coordinates(chase.board.trees), chase.shadow)
    search = Search(grid, chase.princess, chase.shadow, solve_pairs(grid, chase.board.trees, Budget()))
    search.run(Budget())
    assert len(search.moves) == search.lower_bound == best - chase.score


@pytest.mark.large
@settings(max_examples=60)
@given(forests(largest=9).filter(lambda forest: forest.trees), CHANCES)
def test_planting_under_a_limit_keeps_every_shorter_route(forest, chance):
    pairs = pairs_of(forest, chance.randint(1, 3))
    assume(best_route(forest.opening(), Budget()).result)
    pairs.prepare_planting(forest.princess, forest.shadow)
    for cell in cells_by_nearness(forest, 2):
        planted = forest.with_obstacle(cell)
        if par := best_route(planted.opening(), Budget()).result:
            assert pairs.plant(cell, par + 1, Budget())
            grid = CompressedGrid(coordinates(planted.trees), forest.shadow)
            search = Search(grid, forest.princess, forest.shadow, pairs)
            search.run(Budget(), par + 1)
            assert len(search.moves) == par
