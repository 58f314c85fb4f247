from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.formats import read_level
from engine.shadow import Forest
from engine.snake import OFFSETS, Garden
from solvers.budget import Budget
from solvers.making.difficulty import Rating, rate, rate_at_par
from solvers.making.forest_player import forest_odds
from solvers.making.garden_player import garden_odds
from tools.twins import likeness


def forest(picture):
    return read_level("\n".join(picture.split())).board


@st.composite
def gardens(draw, side=5):
    empty = Garden(draw(st.integers(1, side)), draw(st.integers(2, side)), frozenset())
    most = min(5, empty.fruit_count - 2)
    return empty._replace(rocks=draw(st.frozensets(st.sampled_from(empty.cells()), max_size=most)))


@st.composite
def forests(draw):
    cell = st.tuples(st.integers(0, 3), st.integers(0, 3))
    princess, shadow, *trees = draw(st.lists(cell, min_size=3, max_size=9, unique=True))
    return Forest.plain(princess, shadow, frozenset(trees))


def moves_of(snake):
    return snake.fruit() if snake.next_pick else snake.open_directions()


def endings(snake):
    """How many ways of playing leave each amount of fruit."""
    if snake.finished:
        return Counter([snake.score])
    return sum((endings(snake.play(move)) for move in moves_of(snake)), Counter())


def beside(cell):
    return {(cell[0] + down, cell[1] + across) for down, across in OFFSETS.values()}


def visible_loss(snake):
    fruit, most = set(snake.fruit()), 0
    for first in beside(snake.head) & fruit:
        patch = {first}
        while more := set().union(*map(beside, patch)) & fruit - patch:
            patch |= more
        dead_ends = sum(len(beside(cell) & (fruit | {snake.head})) == 1 for cell in patch)
        most = max(most, len(patch) - max(dead_ends - 1, 0))
    return snake.score - most


def plain_chance(snake, par):
    if snake.finished:
        return Fraction(snake.score == par)
    options = [then for then in map(snake.play, moves_of(snake)) if visible_loss(then) <= par]
    appeals = [2 ** (4 - len(then.open_directions())) if snake.next_pick else 1 for then in options]
    return sum(
        Fraction(appeal, sum(appeals)) * plain_chance(then, par) for then, appeal in zip(options, appeals, strict=True)
    )


def shortest_catches(board, par):
    """Breadth first with no bound: the moves of the first catch, and how many routes make it."""
    layer, seen = Counter([board.opening()]), set()
    for moves in range(1, par + 1):
        seen.update((chase.princess, chase.shadow) for chase in layer)
        onward = Counter()
        for chase, routes in layer.items():
            x, y = chase.princess
            for move, ahead in zip("LRUD", [(x - 1, y), (x + 1, y), (x, y + 1), (x, y - 1)], strict=True):
                if board.admits_princess(ahead) and (ahead, (then := chase.play(move)).shadow) not in seen:
                    onward[then] += routes
        layer = onward
        if catches := sum(routes for chase, routes in layer.items() if chase.finished):
            return moves, catches
    return None


@given(gardens())
def test_garden_odds_match_a_plain_player(garden):
    par, routes = min(endings(garden.opening()).items())
    assert garden_odds(garden, par, Budget()) == (plain_chance(garden.opening(), par), routes)
    assert rate(garden, Budget()).par == par


@settings(max_examples=30)
@given(gardens(side=4))
def test_placing_counts_every_rock_and_route(garden):
    placing = garden._replace(places_obstacle=True)
    par, routes = min(endings(placing.opening()).items())
    fruit = garden.opening().fruit()
    chance = sum(plain_chance(garden.with_obstacle(cell).opening(), par) for cell in fruit) / len(fruit)
    rating = rate(placing, Budget())
    assert (rating.par, rating.routes) == (par, routes)
    assert 2 ** (rating.score - 1e-9) <= 1 / chance < 2 ** (rating.score + 0.1)


@settings(max_examples=40)
@given(forests())
def test_forest_routes_match_a_plain_search(board):
    rating = rate(board, Budget())
    if rating is None:
        assert shortest_catches(board, 10) is None
    else:
        assert shortest_catches(board, rating.par) == (rating.par, rating.routes)


@settings(max_examples=40)
@given(forests())
def test_a_forest_rates_the_same_turned_or_mirrored(board):
    for change in (lambda x, y: (y + 7, -x), lambda x, y: (-x, y - 900)):
        trees = frozenset(change(*tree) for tree in board.trees)
        twin = Forest.plain(change(*board.princess), change(*board.shadow), trees)
        assert rate(twin, Budget()) == rate(board, Budget())
        assert likeness(twin) == likeness(board)


def test_forest_chance_on_a_straight_walk():
    # Each step right is obvious. The second has two rivals only, as a step left would undo the first.
    odds = forest_odds(forest("P.S.T"), 3, Budget())
    assert odds.chance == pytest.approx(16 / 19 * 16 / 18 * 16 / 19)


def test_walking_round_a_hedge_to_the_shadow_is_obvious():
    winding = forest("TTTTTTT T.....T T.TTT.T TPTTTST TTTTTTT")
    assert rate(winding, Budget()).score < 1


def test_forced_slides_add_nothing():
    corridor = Garden(3, 9, frozenset((3, column) for column in range(2, 10)))
    assert rate(corridor, Budget()) == Rating(par=0, score=0.0, tier="easy", routes=2)


@pytest.mark.parametrize("picture", ["P.S", "..T. PTST ..T."])
def test_an_impossible_forest_has_no_rating(picture):
    assert rate(forest(picture), Budget()) is None


def test_a_par_that_cannot_be_made_has_no_rating():
    assert rate_at_par(forest("T. PS"), 3, Budget()) is None
    assert rate_at_par(Garden(2, 2, frozenset({(2, 2), (3, 3)})), 0, Budget()) is None


@pytest.mark.parametrize(
    ("board", "par"),
    [(Garden(128, 128, frozenset()), 0), (Forest.plain((0, 0), (90, 90), frozenset({(120, 120)})), 242)],
    ids=["garden", "forest"],
)
def test_measuring_stops_with_the_budget(board, par):
    budget = Budget(nodes=1000)
    assert rate_at_par(board, par, budget) is None
    assert 1000 <= budget.spent < 3000


def test_a_forest_too_wide_to_hold_is_not_measured():
    assert rate_at_par(Forest.plain((-900, 0), (900, 0), frozenset({(901, 0)})), 1800, Budget()) is None
