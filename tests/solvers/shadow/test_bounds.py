"""A bound that is 0 at the catch and falls by at most one in a move can never be too high."""

from itertools import product
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from benchmarks.forests import make, maze, placed, scatter, square
from engine.grid import bounding_box
from engine.shadow import OFFSETS, Chase, Forest
from solvers.answers import Route
from solvers.budget import Budget
from solvers.shadow import best_route, pair_search
from solvers.shadow.bands import map_bands
from solvers.shadow.compressed_grid import CompressedGrid, coordinates
from solvers.shadow.extra_tree import cells_by_nearness
from solvers.shadow.finder import ROOM
from solvers.shadow.pair_search import PairSearch
from solvers.shadow.pairs import PairTable, begin_pairs
from solvers.shadow.search import Search
from tests.solvers.shadow.brute import best_score, connected, moves_left_on_routes, next_positions
from tests.solvers.shadow.positions import CHANCES, chases, check_replay, forests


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


def pairs_of(forest, margin, longest):
    pairs = begin_pairs(coordinates(forest.trees), (forest.princess, forest.shadow), margin, longest, ROOM)
    pairs.extend(longest, Budget())
    assert pairs.limit == longest
    return pairs


def has_catch(forest):
    return forest.trees and connected(forest.trees, forest.princess, forest.shadow)


@settings(max_examples=60)
@given(forests(largest=8).filter(lambda forest: forest.trees), CHANCES)
def test_pins_and_meeting(forest, chance):
    check_consistent(forest, None, chance)


@settings(max_examples=40)
@given(forests(largest=5).filter(lambda forest: forest.trees), CHANCES)
def test_the_least_walk_is_never_more_than_the_walk(forest, chance):
    unreached = set(cells_around(forest))
    wave, walk = {chance.choice(sorted(unreached))}, 0
    grid = CompressedGrid(coordinates(forest.trees), *wave)
    while wave:
        assert max(map(grid.least_walk, wave)) <= walk
        unreached -= wave
        wave, walk = unreached & {(x + i, y + j) for x, y in wave for i, j in OFFSETS.values()}, walk + 1


@settings(max_examples=20)
@given(forests(largest=4).filter(has_catch), CHANCES)
def test_all_pairs_before_and_after_planting(forest, chance):
    pairs = pairs_of(forest, chance.randint(1, 2), 1000)
    check_consistent(forest, pairs, chance)
    pairs.keep_as_bare()
    for cell in chance.sample([cell for cell in cells_around(forest) if cell != forest.shadow], 2):
        pairs.plant(cell, 1000, Budget())
        check_consistent(forest._replace(trees=forest.trees | {cell}), pairs, chance)


@settings(max_examples=25)
@given(chases(largest=4, spacings=st.sampled_from([(1,), (1, 1, 4)])), st.integers(1, 2), st.integers(0, 2))
def test_a_table_made_up_to_a_limit_is_a_bound_along_every_shorter_route(chase, margin, slack):
    forest = Forest.plain(chase.princess, chase.shadow, chase.board.trees)
    assume(not chase.finished and has_catch(forest))
    best = best_score(forest.opening())
    pairs = pairs_of(forest, margin, best + slack + 1)
    assert pairs.lower_bound <= best
    search = Search(CompressedGrid(coordinates(forest.trees), forest.shadow), forest.princess, forest.shadow, pairs)
    for (princess, shadow), moves_left in moves_left_on_routes(forest.opening(), best + slack).items():
        assert search.estimate(princess, shadow) <= moves_left


@pytest.mark.large
@pytest.mark.parametrize("seed", range(12))
def test_a_table_that_leaves_out_stray_trees_still_gives_the_shortest_route(seed):
    chance = Random(seed)
    strays = scatter(chance, 14, 30) - set(square(-1, 9))
    forest = placed(chance, maze(chance, 4) | strays, (-14, 14), (-3, 8))
    trees, figures = coordinates(forest.trees), (forest.princess, forest.shadow)
    grid = CompressedGrid(trees, forest.shadow)
    whole, thinned = (map_bands(trees, *figures, 1, most_cells) for most_cells in (10_000, 400))
    assert thinned.count < whole.count
    if grid.reaches_shadow(forest.princess):
        (plain := Search(grid, *figures)).run(Budget(), 0, ROOM)
        pairs = PairTable(thinned, trees, longest := len(plain.moves) + 1, ROOM)
        pairs.extend(longest, Budget())
        (paired := Search(grid, *figures, pairs)).run(Budget(), longest, ROOM)
        assert len(paired.moves) == len(plain.moves)


@settings(max_examples=25)
@given(chases(largest=4), st.integers(1, 300))
def test_a_search_with_pairs_finds_the_shortest_route_however_it_is_paused(chase, nodes):
    best = best_score(chase)
    assume(best and not chase.finished)
    trees = coordinates(chase.board.trees)
    search = PairSearch(CompressedGrid(trees, chase.shadow), trees, chase.princess, chase.shadow)
    while not search.moves:
        search.run(Budget(nodes := nodes + 10), 1000, ROOM)
        assert search.lower_bound <= best - chase.score
    check_replay(chase, Route(tuple(search.moves), best, best))
    assert search.lower_bound == best - chase.score


@pytest.mark.large
@pytest.mark.parametrize("name", ["small-pens", "small-maze", "maze-outside", "maze-far", "maze-and-strays", "comb"])
@pytest.mark.parametrize("seed", [3, 5])
def test_pairs_give_what_the_plain_search_gives_where_the_first_table_is_too_blunt(name, seed, monkeypatch):
    monkeypatch.setattr(pair_search, "_FIRST_MARGIN", 1)
    monkeypatch.setattr(pair_search, "_FIRST_PATIENCE", 1)
    forest = make(name, seed)
    trees = coordinates(forest.trees)
    grid = CompressedGrid(trees, forest.shadow)
    plain, paired = (
        Search(grid, forest.princess, forest.shadow),
        PairSearch(grid, trees, forest.princess, forest.shadow),
    )
    for search in (plain, paired):
        search.run(Budget(), 1000, ROOM)
    assert len(paired.moves) == paired.lower_bound == len(plain.moves) > 0


@pytest.mark.large
@settings(max_examples=40)
@given(forests(largest=9).filter(has_catch), CHANCES)
def test_planting_under_a_limit_keeps_every_shorter_route(forest, chance):
    longest = best_route(forest.opening(), Budget()).result + 5
    pairs = pairs_of(forest, chance.randint(1, 3), longest)
    pairs.keep_as_bare()
    for cell in cells_by_nearness(forest, 4):
        planted = forest.with_obstacle(cell)
        if (par := best_route(planted.opening(), Budget()).result) and par < longest:
            pairs.plant(cell, par + 1, Budget())
            grid = CompressedGrid(coordinates(planted.trees), forest.shadow)
            search = Search(grid, forest.princess, forest.shadow, pairs)
            search.run(Budget(), par + 1, ROOM)
            assert len(search.moves) == par


@pytest.mark.large
@pytest.mark.parametrize("kilobytes", [0, 150, 300, 600])
def test_a_table_that_runs_out_of_room_claims_no_more_than_it_has(kilobytes):
    forest = make("two-mazes", 1)
    par = best_route(forest.opening(), Budget()).result
    trees = coordinates(forest.trees)
    pairs = PairTable(map_bands(trees, forest.princess, forest.shadow, 2, 10_000), trees, 1000, kilobytes << 10)
    pairs.extend(1000, Budget())
    assert pairs.is_full
    assert pairs.lower_bound <= pairs.limit <= par


@pytest.mark.large
def test_a_table_with_no_room_to_queue_every_catch_claims_nothing():
    forest = make("huge-maze", 1)
    trees = coordinates(forest.trees)
    pairs = PairTable(map_bands(trees, forest.princess, forest.shadow, 2, 20_000), trees, 10_000, 0)
    pairs.extend(10_000, Budget())
    assert pairs.limit == pairs.lower_bound == 0
