"""Hypothesis strategies for levels of every shape, and random legal play on them."""

import contextlib
from random import Random

from hypothesis import strategies as st

from engine.errors import IllegalMoveError
from engine.grid import DIRECTIONS
from engine.puzzle import Level
from engine.shadow import Forest
from engine.snake import Garden

CHANCES = st.integers(0, 1 << 32).map(Random)
TYPED_NAMES = st.one_of(
    st.text(st.characters(codec="utf-8", exclude_characters="\r\n\0")).map(str.strip),
    st.sampled_from(["../x", "CON", "Лес", "1 2", "mode: place", "a,\u00a0−b,", "SS1-AAAA", "x=1", "a\u2028b\x0cc"]),
)


def random_moves(position, chance, most):
    moves = []
    for _ in range(chance.randint(0, most)):
        move = chance.choice(position.fruit() if position.next_pick else DIRECTIONS)
        with contextlib.suppress(IllegalMoveError):
            position = position.play(move)
            moves.append(move)
    return tuple(moves)


def _forest(chance):
    span = chance.choice([2, 9, 40, 2000])
    left, bottom = (chance.choice([-1000, -span // 2, 1000 - span]) for _ in range(2))
    indices = chance.sample(range((span + 1) ** 2), chance.randint(2, 9))
    princess, shadow, *trees = ((left + index % (span + 1), bottom + index // (span + 1)) for index in indices)
    return Forest.plain(princess, shadow, frozenset(trees))


def _garden(chance):
    height = chance.choice([1, 2, 3, 7, 7, 128])
    width = chance.choice([1, 4, 128] if height < 7 else [1, 7])
    cells = Garden(height, width, frozenset()).cells()
    rocks = frozenset(chance.sample(cells, chance.randrange(len(cells))))
    return Garden(height, width, rocks, len(cells) - len(rocks) > 1 and chance.random() < 0.5)


@st.composite
def levels(draw):
    chance = draw(CHANCES)
    board = chance.choice([_forest, _garden])(chance)
    return Level(board, draw(TYPED_NAMES), random_moves(board.opening(), chance, 20))
