"""Obstacles that look laid out on purpose: a few small shapes, repeated by a symmetry."""

from collections.abc import Callable, Iterable, Sequence

from engine.grid import Cell, bounding_box
from solvers.making.dice import Dice

Shape = tuple[Cell, ...]
Symmetry = Callable[[int, int, int, int], tuple[Cell, ...]]
"""From a row and a column, and the last row and column, to the other cells that must match."""


def shape(picture: str) -> Shape:
    """From rows of `#` and `.`, with spaces between them."""
    rows = enumerate(picture.split())
    return tuple((row, column) for row, marks in rows for column, mark in enumerate(marks) if mark == "#")


ROCK_SHAPES = [shape(each) for each in ("#", "#", "##", "##", "## #.", "###", "## ##", "## ##", "### ###")]
TREE_SHAPES = [
    shape(each) for each in ("#", "#", "##", "## #.", "###", "####", "#.# ###", "### #.. #..", ".#. ###", "#.# #.# ###")
]

_OF_ANY_BOX: tuple[Symmetry, ...] = (
    lambda row, column, bottom, right: ((row, right - column),),
    lambda row, column, bottom, right: ((bottom - row, column),),
    lambda row, column, bottom, right: ((bottom - row, right - column),),
)
_OF_A_SQUARE: tuple[Symmetry, ...] = (
    *_OF_ANY_BOX,
    lambda row, column, bottom, right: ((column, row),),
    lambda row, column, bottom, right: ((right - column, bottom - row),),
    lambda row, column, last, _: ((column, last - row), (last - row, last - column), (last - column, row)),
)
_AROUND = tuple((down, across) for down in (-1, 0, 1) for across in (-1, 0, 1))
_TRIES = 8
_LARGEST_JOINED = 6


def _placed(dice: Dice, cells: Shape, height: int, width: int) -> list[Cell]:
    """The shape turned at random, somewhere in the box. Empty if it does not fit."""
    turn = dice.below(8)
    if turn & 4:
        cells = tuple((column, row) for row, column in cells)
    bottom, right = max(row for row, _ in cells), max(column for _, column in cells)
    if bottom >= height or right >= width:
        return []
    top, left = dice.below(height - bottom), dice.below(width - right)
    return [
        (top + (bottom - row if turn & 1 else row), left + (right - column if turn & 2 else column))
        for row, column in cells
    ]


def _touches(cells: Iterable[Cell], others: set[Cell]) -> bool:
    return any((row + down, column + across) in others for row, column in cells for down, across in _AROUND)


def pattern(dice: Dice, height: int, width: int, shapes: Sequence[Shape], count: int) -> set[Cell]:
    """Up to `count` shapes and their images, from (0, 0) on. Only small ones may join their images."""
    symmetry = dice.pick(_OF_A_SQUARE if height == width else _OF_ANY_BOX)
    taken: set[Cell] = set()
    for _ in range(count):
        for _ in range(_TRIES):
            cells = _placed(dice, dice.pick(shapes), height, width)
            if not cells or _touches(cells, taken):
                continue
            images = {image for row, column in cells for image in symmetry(row, column, height - 1, width - 1)}
            if len(images.union(cells)) <= _LARGEST_JOINED or not _touches(cells, images):
                taken.update(cells, images)
                break
    return taken


def is_one_patch(cells: set[Cell], height: int, width: int, most_dead_ends: int) -> bool:
    """The cells are connected, reach all four sides of the box, and have no more dead ends than that."""
    reached = [min(cells)]
    unreached = cells.difference(reached)
    dead_ends = 0
    for row, column in reached:
        beside = cells & {(row, column - 1), (row, column + 1), (row - 1, column), (row + 1, column)}
        dead_ends += len(beside) == 1
        reached += beside & unreached
        unreached -= beside
    return not unreached and dead_ends <= most_dead_ends and bounding_box(cells) == ((0, 0), (height - 1, width - 1))
