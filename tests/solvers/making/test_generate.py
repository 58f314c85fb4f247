from hashlib import sha256
from itertools import count

import pytest

from engine.formats import read_level
from engine.formats.picture import draw_picture
from engine.formats.writing import level_text
from engine.puzzle import play_through
from solvers.budget import Budget
from solvers.making import DIFFICULTIES
from solvers.making.difficulty import rate
from solvers.making.generate import generate
from solvers.making.recipe import OBSTACLE_GAIN
from solvers.solver import solver_for

MODES = [("shadow", False), ("shadow", True), ("snake", False), ("snake", True)]

# Daily puzzles come from seeds, so a change here gives players on different versions different dailies.
PINNED = [
    (("shadow", "easy", 1, False), "Ashen Trail", ".T..P ST... .T..."),
    (
        ("shadow", "medium", 20270102, False),
        "Drowsy Vale",
        "....T.P .T..TT. TT..... .T..T.. ...STT. TT..T.. .T.....",
    ),
    pytest.param(
        ("shadow", "hard", 20270102, False),
        "Ashen Ridge",
        ".....T..... ..T.TTT.T.. ..T..T..TS. TTT.....TTT ..P........ "
        "........... ........... ........... ........... ...T...T...",
        marks=pytest.mark.large,
    ),
    pytest.param(
        ("shadow", "expert", 20270102, False),
        "Drowsy Glen",
        "..T.....T.. ........... ........... TTTT.T.TTTT .....T..P.. "
        "STTT.T.TTT. ........... .....T..... .TT.....TT. .T.......T.",
        marks=pytest.mark.large,
    ),
    (
        ("snake", "easy", 1, False),
        "Lemon Rockery",
        "######## #..@@@@# #......# #.@....# #......# #..@@@@# ########",
    ),
    (
        ("snake", "medium", 20270102, False),
        "Sweet Court",
        "########## #..@@@...# #......@.# #.@....@.# #......@.# #..@...@.# #......@.# #..@@@...# ##########",
    ),
    pytest.param(
        ("snake", "hard", 20270102, False),
        "Breezy Rockery",
        "########### #.........# #.@@@.....# #.@@@...@@# #..@......# "
        "#....@....# #@@...@@@.# #.....@@@.# #.........# ###########",
        marks=pytest.mark.large,
    ),
    pytest.param(
        ("snake", "expert", 20270102, False),
        "Morning Rows",
        "############ #...@@@....# #...@@@..@.# #.......@@.# #@@..@.....# #@@....@...# "
        "#@@........# #..........# #..@.......# #.@@.......# #..........# ############",
        marks=pytest.mark.large,
    ),
    (
        ("snake", "easy", 1, True),
        "Breezy Paddock",
        "######## #@@....# #@@....# #......# #......# #....@@# #....@@# ########",
    ),
    pytest.param(
        ("snake", "medium", 20270102, True),
        "Clover Plot",
        "########## #.....@..# #..@@.@..# #..@..@..# #........# #........# #...@@...# #........# ##########",
        marks=pytest.mark.large,
    ),
    pytest.param(
        ("snake", "hard", 20270102, True),
        "Mellow Yard",
        "########## #...@@...# #.@....@.# #........# #........# #..@@@@..# #........# #........# #........# ##########",
        marks=pytest.mark.large,
    ),
    pytest.param(
        ("snake", "expert", 20270102, True),
        "Amber Rows",
        "########### #.........# #.@.....@.# #.@.......# #.........# "
        "#.........# #.........# #.........# #.@@...@@@# ###########",
        marks=pytest.mark.large,
    ),
]


@pytest.mark.parametrize(("asked", "name", "picture"), PINNED, ids=lambda value: str(value)[:20])
def test_a_seed_always_gives_the_same_level(asked, name, picture):
    level = generate(*asked).level
    assert level.name == name
    assert draw_picture(level.board).rows == picture.split()


@pytest.mark.large
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize(("kind", "places_obstacle"), MODES)
def test_levels_are_what_they_claim(kind, places_obstacle, difficulty):
    levels = [generate(kind, difficulty, seed, places_obstacle) for seed in range(6)]
    assert len({level.board for level, _ in levels}) == len(levels)
    for level, rating in levels:
        board, best_route = level.board, solver_for(kind).best_route
        assert read_level(level_text(level)) == level
        assert len(level.name) <= 20
        assert (board.opening().next_pick == "obstacle") == places_obstacle
        assert rating == rate(board, Budget())
        assert rating.tier == difficulty
        end = play_through(board.opening(), best_route(board.opening(), Budget()).moves)
        assert end.finished
        assert end.score == rating.par
        if places_obstacle:
            without = best_route(board._replace(places_obstacle=False).opening(), Budget())
            assert without.lower_bound >= rating.par + OBSTACLE_GAIN


# The first twelve digits of the SHA-256 of the levels of seeds 0 to 4, as version 1.0.0 printed them.
RELEASED = {
    ("shadow", False): "7f25243f01fe 9df528d54ea2 f8f4de2add23 4fd9e747ce01",
    ("snake", False): "203034d1678d 7efa8df55de5 c52d25d84983 2a58a8470a93",
    ("snake", True): "57f6660279b6 19bb93047822 45cd588320fe b7da6c265ad9",
}


def digest(levels):
    return sha256("".join(level_text(made.level) for made in levels).encode()).hexdigest()[:12]


@pytest.mark.large
@pytest.mark.parametrize(("kind", "places_obstacle"), RELEASED)
def test_seeds_give_the_levels_of_the_first_release(kind, places_obstacle):
    digests = [digest(generate(kind, tier, seed, places_obstacle) for seed in range(5)) for tier in DIFFICULTIES]
    assert digests == RELEASED[kind, places_obstacle].split()


def test_any_integer_is_a_seed():
    seeds = [0, 1, -1, 2**64, 2**64 + 1, 10**5000]
    assert len({generate("shadow", "easy", seed).level for seed in seeds}) == len(seeds)


@pytest.mark.parametrize(("kind", "places_obstacle"), MODES)
def test_cancelling_at_any_moment_gives_nothing_and_never_another_level(kind, places_obstacle):
    polls = count()
    whole = generate(kind, "easy", 1, places_obstacle, Budget(stop=lambda: next(polls) < 0))
    total = next(polls)
    for last in {0, total // 2, total - 2, total - 1, total}:
        answers = iter([False] * last)
        made = generate(kind, "easy", 1, places_obstacle, Budget(stop=lambda left=answers: next(left, True)))
        assert made == (whole if last == total else None)
