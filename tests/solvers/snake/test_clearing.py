from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.gardens import carved_garden, random_garden
from engine.snake import Garden
from solvers.budget import Budget
from solvers.snake import clearing, clearing_links, clearing_starts
from solvers.snake.clearing import Clearing
from tests.solvers.snake.brute import garden_of, legal_moves, par, positions, quick_start_pars


@pytest.fixture(params=["as shipped", "eager"])
def effort(request, monkeypatch):
    """`eager` makes small gardens use the flow, the parts and the rounds as large ones do."""
    if request.param == "eager":
        monkeypatch.setattr(clearing_links, "FLOWS_APART", 0)
        monkeypatch.setattr(clearing_starts, "STARTS_WORTH_A_FLOW", 1)
        monkeypatch.setattr(clearing_starts, "FIRST_PATIENCE", 1)
        monkeypatch.setattr(clearing, "STARTS_WORTH_PARTS", 2)
        monkeypatch.setattr(clearing, "TURN_NODES", 50)


def find_clearing(snake, budget):
    return Clearing(snake).search(budget)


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


@pytest.mark.usefixtures("effort")
@settings(max_examples=200)
@given(positions().filter(lambda snake: not snake.board.places_obstacle))
def test_any_position_matches_brute_force(snake):
    assert_matches_brute_force(snake)


@pytest.mark.usefixtures("effort")
@settings(max_examples=25)
@given(st.integers(3, 7), st.integers(3, 7), st.integers(0, 10**6))
def test_every_way_off_a_clearing_route_matches_brute_force(height, width, seed):
    """Random positions can seldom be cleared, so they would seldom catch a cut that goes too far."""
    snake = carved_garden(height, width, seed, rock_share=0.2).opening()
    for move in find_clearing(snake, Budget()):
        for other in legal_moves(snake):
            assert_matches_brute_force(snake.play(other))
        snake = snake.play(move)
    assert snake.score == 0


@pytest.mark.usefixtures("effort")
@pytest.mark.parametrize("seed", [*range(6), *(pytest.param(seed, marks=pytest.mark.large) for seed in range(6, 30))])
def test_all_clearing_starts_match_brute_force(seed):
    random = Random(seed)
    height, width = random.randint(4, 8), random.randint(4, 8)
    for garden in (carved_garden(height, width, seed, 0.15), random_garden(height, width, 0.05, seed)):
        starts, is_complete = Clearing(garden.opening()).all_starts(Budget(cores=1 + seed % 3))
        assert is_complete
        assert sorted(starts) == [cell for cell, left in quick_start_pars(garden).items() if left == 0]


@pytest.mark.large
@pytest.mark.parametrize("seed", range(3))
def test_the_route_is_the_same_on_any_number_of_cores(seed, monkeypatch):
    monkeypatch.setattr(clearing, "STARTS_WORTH_PARTS", 2)
    monkeypatch.setattr(clearing, "TURN_NODES", 500)
    snake = carved_garden(24, 24, seed, 0.2).opening()
    assert len({find_clearing(snake, Budget(cores=cores)) for cores in (1, 2, 5)}) == 1


def test_the_deepest_line_of_a_refuted_garden_is_legal():
    lengths = []
    for seed in range(40):
        snake = random_garden(7, 7, 0.05, seed).opening()
        search = Clearing(snake)
        if search.search(Budget()) is False:
            assert played(snake, search.deepest_moves()).score > 0
            lengths.append(len(search.deepest_moves()))
    assert max(lengths) > 3


@pytest.mark.parametrize("picture", [".", ".....", ". . .", ".#.", ".# #.", "... #.#", "... .#. ..."])
def test_odd_shapes(picture):
    assert_matches_brute_force(garden_of(picture).opening())


def test_running_out_is_not_a_proof():
    snake = carved_garden(20, 20, 1).opening()
    assert find_clearing(snake, Budget(1)) is True
    assert find_clearing(snake, Budget(stop=lambda: True)) is True


def test_instalments_do_the_same_work_as_one_search(monkeypatch):
    monkeypatch.setattr(clearing, "STARTS_WORTH_PARTS", 2)
    snake = carved_garden(16, 16, 1).opening()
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
