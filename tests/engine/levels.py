"""Hypothesis strategies for levels of every shape, and random legal play on them."""

import contextlib
from random import Random

from hypothesis import strategies as st

from engine.errors import IllegalMoveError, LevelError
from engine.grid import DIRECTIONS, Figure
from engine.puzzle import Level
from engine.shadow import Forest
from engine.snake import Garden

CHANCES = st.integers(0, 1 << 32).map(Random)
TYPED_NAMES = st.one_of(
    st.text(st.characters(codec="utf-8", exclude_characters="\r\n\0")).map(str.strip),
    st.sampled_from(["../x", "CON", "Лес", "1 2", "mode: place", "a,\u00a0−b,", "SS1-AAAA", "x=1", "a\u2028b\x0cc"]),
)


def _cells_to_pick(board):
    if board.kind == "snake":
        return board.cells()
    return [(board.princess[0] + x, board.princess[1] + y) for x in range(-2, 3) for y in range(-2, 3)]


def random_moves(position, chance, most):
    moves = []
    for _ in range(chance.randint(0, most)):
        move = chance.choice(_cells_to_pick(position.board) if position.next_pick else DIRECTIONS)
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


def _some(chance, cells, most):
    """Takes up to `most` cells out of the list."""
    return [cells.pop() for _ in range(min(chance.randint(0, most), len(cells)))]


def _figures(chance, cells, most):
    return tuple(sorted(Figure(cell, chance.random() < 0.3) for cell in _some(chance, cells, most)))


def forest_draft(chance):
    """Any forest or island in which each cell holds one thing, whether or not it is a valid level."""
    left, bottom = chance.randint(-9, 9), chance.randint(-9, 9)
    width, height = chance.choice([1, 3, 6, 6, 6, 26]), chance.randint(1, 6)
    cells = [(left + x, bottom + y) for x in range(width) for y in range(height)]
    chance.shuffle(cells)
    princess, is_island = cells.pop(), chance.random() < 0.7
    _some(chance, cells, 5)
    land = frozenset([princess, *cells]) if is_island else None
    shadows = _figures(chance, cells, 4)
    trees, lanterns = frozenset(_some(chance, cells, 5)), frozenset(_some(chance, cells, 3 if is_island else 1))
    far = [(900, -900)] * (not is_island and chance.random() < 0.3)
    return Forest(princess, shadows, trees.union(far), land, lanterns, chance.random() < 0.3)


def garden_draft(chance):
    garden = Garden(chance.randint(1, 5), chance.choice([1, 3, 5, 5, 5, 18]), frozenset(), chance.random() < 0.3)
    cells = garden.cells()
    chance.shuffle(cells)
    pairs = [[*_some(chance, cells, 1), *_some(chance, cells, 9)[:1]] for _ in range(chance.randint(0, 2))]
    return garden._replace(
        starts=_figures(chance, cells, 3),
        burrows=tuple(sorted((min(pair), max(pair)) for pair in pairs if pair)),
        melons=frozenset(_some(chance, cells, 3)),
        golden_apples=frozenset(_some(chance, cells, 1)),
        rocks=frozenset(_some(chance, cells, 4)),
    )


def playable_board(chance):
    while True:
        board = chance.choice([forest_draft, garden_draft])(chance)
        with contextlib.suppress(LevelError):
            board.check()
            return board


@st.composite
def world_levels(draw):
    chance = draw(CHANCES)
    board = playable_board(chance)
    note = draw(st.just("") | TYPED_NAMES)
    return Level(board, draw(TYPED_NAMES), random_moves(board.opening(), chance, 20), note)
