from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.gardens import carved_garden, random_garden
from engine.snake import Garden
from solvers.budget import Budget
from solvers.snake import clearing
from solvers.snake.clearing import Clearing, find_clearing
from tests.solvers.snake.brute import garden_of, legal_moves, par, positions


def played(snake, moves):
    for move in moves:
        snake = snake.play(move)
    return snake


def assert_matches_brute_force(snake):
    answer = find_clearing(snake, Budget())
    if par(snake) == 0:
        assert played(snake, answer).score == 0
    else:
        assert answer is False


@settings(max_examples=300)
@given(positions().filter(lambda snake: not snake.board.places_obstacle))
def test_any_position_matches_brute_force(snake):
    assert_matches_brute_force(snake)


@settings(max_examples=40)
@given(st.integers(3, 7), st.integers(3, 7), st.integers(0, 10**6))
def test_every_way_off_a_clearing_route_matches_brute_force(height, width, seed):
    """Random positions can seldom be cleared, so they would seldom catch a cut that goes too far."""
    snake = carved_garden(height, width, seed, rock_share=0.2).opening()
    for move in find_clearing(snake, Budget()):
        for other in legal_moves(snake):
            assert_matches_brute_force(snake.play(other))
        snake = snake.play(move)
    assert snake.score == 0


def test_impatient_rounds_lose_no_start(monkeypatch):
    monkeypatch.setattr(clearing, "FIRST_PATIENCE", 1)
    for seed in range(60):
        assert_matches_brute_force(random_garden(5, 6, Random(seed).choice([0.04, 0.1]), seed).opening())


@pytest.mark.parametrize("picture", [".", ".....", ". . .", ".#.", ".# #.", "... #.#", "... .#. ..."])
def test_odd_shapes(picture):
    assert_matches_brute_force(garden_of(picture).opening())


def test_running_out_is_not_a_proof():
    snake = carved_garden(20, 20, 1).opening()
    assert find_clearing(snake, Budget(1)) is True
    assert find_clearing(snake, Budget(stop=lambda: True)) is True


def test_instalments_do_the_same_work_as_one_search():
    snake = carved_garden(24, 24, 1).opening()
    whole, parts = Budget(), Budget()
    search = Clearing(snake)
    answers = [search.search(parts.share(1))]
    while answers[-1] is True:
        answers.append(search.search(parts.share(1)))
    assert len(answers) > 1
    assert answers[-1] == find_clearing(snake, whole) == search.search(Budget(1))
    assert parts.spent == whole.spent


@pytest.mark.large
@pytest.mark.parametrize("seed", range(4))
def test_large_carved_gardens_are_cleared(seed):
    snake = carved_garden(40, 40, seed).opening()
    assert played(snake, find_clearing(snake, Budget(2_000_000))).score == 0


@pytest.mark.large
def test_the_largest_garden_is_cleared():
    snake = Garden(128, 128, frozenset()).opening()
    assert played(snake, find_clearing(snake, Budget(2_000_000))).score == 0
