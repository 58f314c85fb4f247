"""Hypothesis strategies for small forests and positions in them, and a replay through the engine."""

from itertools import accumulate, product
from random import Random

from hypothesis import strategies as st

from engine.formats import read_level
from engine.puzzle import play_through
from engine.shadow import Forest
from tests.solvers.shadow.brute import next_positions


def forest_of(text):
    return read_level(text.replace(" / ", "\n")).board


def check_replay(chase, route):
    end = play_through(chase, route.moves)
    assert end.finished
    assert end.score == route.result


def random_forest(chance, largest, spacings):
    """From bare to crowded. `spacings` above 1 pull rows and columns apart, leaving open country between."""
    xs, ys = (
        list(accumulate((chance.choice(spacings) for _ in range(chance.randint(least, largest) - 1)), initial=-3))
        for least in (2, 1)
    )
    cells = list(product(xs, ys))
    chance.shuffle(cells)
    princess, shadow, *rest = cells
    count = chance.choice([0, 1, 2, 3, len(rest) // 4, len(rest) // 3, len(rest) // 2, len(rest) * 2 // 3])
    return Forest.plain(princess, shadow, frozenset(rest[:count]))


def random_chase(chance, largest, spacings):
    """Some way into a game. Runs of one move take the figures out of the trees, and far apart."""
    chase = random_forest(chance, largest, spacings).opening()
    for _ in range(chance.randint(0, 4)):
        choice = chance.randrange(4)
        for _ in range(chance.randint(1, 4)):
            if options := list(next_positions(chase)):
                chase = options[choice % len(options)]
    return chase


SPACINGS = st.sampled_from([(1,), (1,), (1, 1, 1, 5)])
CHANCES = st.integers(0, 1 << 32).map(Random)


def forests(largest=6, spacings=SPACINGS):
    return st.builds(random_forest, CHANCES, st.just(largest), spacings)


def chases(largest=6, spacings=SPACINGS):
    return st.builds(random_chase, CHANCES, st.just(largest), spacings)
