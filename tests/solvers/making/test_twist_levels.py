from datetime import date
from itertools import count

import pytest

from benchmarks.levels import twist_mixes
from engine.errors import InputError
from engine.formats import read_level
from engine.formats.picture import draw_picture
from engine.formats.writing import level_text
from game.levels.generated import daily_requests
from solvers.budget import Budget
from solvers.making import DIFFICULTIES, checked_twists
from solvers.making.difficulty import rate
from solvers.making.generate import generate
from solvers.making.recipe import OBSTACLE_GAIN
from solvers.making.twists import needless_twists, twists_of
from solvers.solver import solver_for
from tests.engine.refusals import refused
from tests.solvers.making.test_generate import digest

# Daily puzzles come from seeds, so a change here gives players on different versions different dailies.
DIGESTS = {
    ("shadow", False): "43d2cf39b803",
    ("shadow", True): "6f4e33e40911",
    ("snake", False): "47cc7194bf86",
    ("snake", True): "c3f214482d12",
}


def par_of(board):
    return solver_for(board.kind).best_route(board.opening(), Budget()).result


@pytest.mark.large
@pytest.mark.parametrize(("kind", "places_obstacle"), DIGESTS)
def test_every_mix_gives_a_level_that_needs_its_twists_and_never_another(kind, places_obstacle):
    levels = []
    for index, twists in enumerate(twist_mixes(kind)):
        difficulty = DIFFICULTIES[index % 4]
        levels.append(generate(kind, difficulty, 1, places_obstacle, None, twists))
        level, rating = levels[-1]
        board = level.board
        assert read_level(level_text(level)) == level
        assert "origin" not in level_text(level)
        assert (twists_of(board), board.places_obstacle) == (twists, places_obstacle)
        assert needless_twists(board, Budget()) == ()
        assert (rating, rating.tier, rating.par) == (rate(board, Budget()), difficulty, par_of(board))
        if places_obstacle:
            without = par_of(board.with_placing(False))
            assert without is None or without >= rating.par + OBSTACLE_GAIN
    assert digest(levels) == DIGESTS[kind, places_obstacle]


@pytest.mark.parametrize(
    ("asked", "picture"),
    [
        (("shadow", "easy", 1, True, None, []), "S.. ..T .T. .P."),
        (
            ("shadow", "easy", 1, False, None, ["water"]),
            "~~~~~~~~ ~~..P.~~ ~~....S~ ~..T...~ ~....T~~ ~~T..T~~ ~~~~~~~~",
        ),
        (
            ("snake", "easy", 1, False, None, ["start", "burrow"]),
            "######## #.....1# #..@@H.# #1.@@..# #..@@..# #......# #......# ########",
        ),
    ],
    ids=range(3),
)
def test_a_seed_gives_the_same_level_compiled_or_not(asked, picture):
    assert draw_picture(generate(*asked).level.board).rows == picture.split()


@pytest.mark.parametrize(
    ("day", "expected"),
    [
        (4, "37882456677b"),
        (5, "1e951bd1b0f2"),
        (6, "d361359dd1d0"),
        (7, "c97c19a5015d"),
        (8, "c8587c278952"),
        pytest.param(9, "90c1e24ab698", marks=pytest.mark.large),
        pytest.param(10, "18fb27158511", marks=pytest.mark.large),
    ],
)
def test_the_twist_dailies_of_one_week_never_change(day, expected):
    (kind, places_obstacle, twists), difficulty, seed, *_ = daily_requests(date(2027, 1, day))["twist"]
    assert digest([generate(kind, difficulty, seed, places_obstacle, None, twists)]) == expected


def test_the_order_of_twists_and_those_that_are_implied_make_no_difference():
    assert checked_twists("shadow", ["mirror", "lantern", "mirror"]) == ("water", "lantern", "mirror")
    assert checked_twists("shadow", []) == checked_twists("snake", []) == ()
    assert generate("snake", "easy", 1, twists=["shadow", "start"]) == generate("snake", "easy", 1, twists=["shadow"])


def test_a_mix_that_no_level_can_have_is_refused():
    with refused(InputError, "only one shadow"):
        generate("snake", "easy", 1, twists=["mirror", "shadow"])
    with refused(InputError, "'melon' is no twist of this puzzle, which has water, lantern, mirror, shadows"):
        generate("shadow", "easy", 1, twists=["melon"])


@pytest.mark.parametrize(("kind", "twist"), [("shadow", "water"), ("snake", "shadow")])
def test_cancelling_at_any_moment_gives_nothing_and_never_another_level(kind, twist):
    polls = count()
    whole = generate(kind, "easy", 1, False, Budget(stop=lambda: next(polls) < 0), [twist])
    total = next(polls)
    for last in {0, total // 3, total // 2, total - 1, total}:
        answers = iter([False] * last)
        made = generate(kind, "easy", 1, False, Budget(stop=lambda left=answers: next(left, True)), [twist])
        assert made == (whole if last == total else None)
