from itertools import product
from random import Random

from benchmarks.plain_search import options, random_garden, random_island
from engine.errors import LevelError
from engine.puzzle import play_through

SHADOWS = [[False], [True], [False, False], [False, True], [True, True], [False, False, True], [False] * 3]
STARTS = [[], [False], [False, False], [False, True]]


def islands(seed):
    """One small island for every mix of marks."""
    rng = Random(seed)
    for mirrors, trees, lanterns, ponds in product(SHADOWS, (0, 2), (0, 2), (0, 1)):
        width, height = rng.choice([(4, 3), (3, 4)] if len(mirrors) > 1 else [(5, 4), (3, 6), (8, 1)])
        yield random_island(rng, width, height, mirrors, trees, lanterns, ponds)


def wild_gardens(seed):
    """One small garden for every mix of marks. The long ones reach the last row and column that there can be."""
    rng = Random(seed)
    for mirrors, melons, golden, burrows in product(STARTS, (0, 3), (0, 1, 2), (0, 2)):
        width, height = rng.choice([(4, 4), (3, 6), (5, 5), (2, 16), (16, 2)] if mirrors else [(4, 4), (3, 5), (2, 9)])
        garden = random_garden(rng, width, height, mirrors, rng.randrange(3), melons, golden, burrows)
        if garden.is_wild:
            yield garden


def placing(boards):
    for board in boards:
        try:
            board.with_placing(True).check()
        except LevelError:
            continue
        yield board.with_placing(True)


def wander(position, rng, moves):
    for _ in range(moves):
        if onward := list(options(position)):
            position = rng.choice(onward)[1]
    return position


def check_replay(position, route):
    if route.result is None:
        assert route.moves == ()
    else:
        end = play_through(position, route.moves)
        assert (end.finished, end.score) == (True, route.result)
