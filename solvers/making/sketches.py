"""Candidates for levels with twists, in a form that is easy to change one cell at a time."""

from collections import defaultdict
from collections.abc import Callable
from itertools import product

from engine.grid import Cell, Figure
from engine.light_typing import NamedTuple
from engine.puzzle import Board
from engine.shadow import Forest
from engine.snake import FIRST, Garden
from solvers.making.dice import Dice
from solvers.making.patterns import ROCK_SHAPES, TREE_SHAPES, is_one_patch, pattern, shape
from solvers.making.recipe import Recipe

OBSTACLE, WATER = "#", "~"
"""The other marks are those of a level's picture."""

_POND_SHAPES = [shape(each) for each in ("#", "##", "##", "## #.", "## ##", "###")]
_SMALL_TREE_SHAPES = TREE_SHAPES[:4]
_AROUND = tuple((down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across)


class Sketch(NamedTuple):
    height: int
    width: int
    marks: dict[Cell, str]
    """By row and column, from (0, 0). A cell with no mark is grass or plain fruit."""
    to_board: Callable[["Sketch"], Board]

    def cells_with(self, marks: str) -> list[Cell]:
        return sorted([cell for cell, mark in self.marks.items() if mark in marks])

    def cells_without(self, marks: str) -> list[Cell]:
        cells = [(row, column) for row in range(self.height) for column in range(self.width)]
        return [cell for cell in cells if self.marks.get(cell, ".") not in marks]

    def without(self, cell: Cell) -> "Sketch":
        return self._replace(marks={other: mark for other, mark in self.marks.items() if other != cell})

    def board(self) -> Board:
        return self.to_board(self)

    def looks_good(self) -> bool:
        """Few obstacles, round one patch of open ground with few dead ends."""
        ground = set(self.cells_without(OBSTACLE + WATER))
        is_sparse = 4 * len(self.cells_with(OBSTACLE)) <= self.height * self.width
        return is_sparse and is_one_patch(ground, self.height, self.width, most_dead_ends=3)

    def changed(self, dice: Dice) -> "Sketch":
        """With one thing moved, or one obstacle more or less. Water stays. It may be the same sketch."""
        marks = dict(self.marks)
        things = sorted([cell for cell, mark in marks.items() if mark not in OBSTACLE + WATER])
        obstacles = self.cells_with(OBSTACLE)
        anywhere = dice.below(self.height), dice.below(self.width)
        change = dice.below(8) if obstacles else 0
        if change == 0:
            marks.setdefault(anywhere, OBSTACLE)
        elif change == 1:
            del marks[dice.pick(obstacles)]
        else:
            cell = dice.pick(obstacles if change < 4 else things)
            down, across = dice.pick(_AROUND)
            target = anywhere if dice.below(2) else (cell[0] + down, cell[1] + across)
            if target not in marks and 0 <= target[0] < self.height and 0 <= target[1] < self.width:
                marks[target] = marks.pop(cell)
        return self._replace(marks=marks)

    def scattered(self, dice: Dice, things: str) -> "Sketch | None":
        """With these marks on empty cells. None if they would crowd it."""
        marks = dict(self.marks)
        empty = self.cells_without(OBSTACLE + WATER)
        if len(empty) < 2 * len(things) + 4:
            return None
        for mark in things:
            marks[empty.pop(dice.below(len(empty)))] = mark
        return self._replace(marks=marks)


def island_sketch(dice: Dice, recipe: Recipe, twists: tuple[str, ...]) -> Sketch | None:
    height, width = recipe.size(dice)
    marks = dict.fromkeys(pattern(dice, height, width, _SMALL_TREE_SHAPES, dice.between(*recipe.shapes)), OBSTACLE)
    corners = [(row, column) for row in (0, height - 1) for column in (0, width - 1) if dice.below(3)]
    marks |= dict.fromkeys([*corners, *pattern(dice, height, width, _POND_SHAPES, 1 + width // 7)], WATER)
    shadows = "M" if "mirror" in twists else "S"
    if "shadows" in twists:
        shadows += "S" * (1 + (recipe.has_room_for_more and dice.below(2)))
    lanterns = "L" * dice.between(2, 3 + recipe.has_room_for_more) if "lantern" in twists else ""
    return Sketch(height, width, marks, _island).scattered(dice, "P" + shadows + lanterns)


def garden_sketch(dice: Dice, recipe: Recipe, twists: tuple[str, ...]) -> Sketch | None:
    height, width = recipe.size(dice)
    marks = dict.fromkeys(pattern(dice, height, width, ROCK_SHAPES, dice.between(*recipe.shapes)), OBSTACLE)
    things = {
        "start": "H",
        "melon": "O" * dice.between(2, 3 + recipe.has_room_for_more),
        "golden": "G",
        "burrow": "1122"[: 2 + 2 * (recipe.has_room_for_more and dice.below(2))],
        "shadow": "HH",
        "mirror": "HM",
    }
    return Sketch(height, width, marks, _garden).scattered(dice, "".join([things[twist] for twist in twists]))


def _by_mark(sketch: Sketch, placed: Callable[[int, int], Cell]) -> defaultdict[str, list[Cell]]:
    cells = defaultdict(list)
    for (row, column), mark in sorted(sketch.marks.items()):
        cells[mark].append(placed(row, column))
    return cells


def _figures(cells: dict[str, list[Cell]], marks: str) -> tuple[Figure, ...]:
    return tuple(sorted([Figure(cell, mark == "M") for mark in marks for cell in cells[mark]]))


def _island(sketch: Sketch) -> Forest:
    """The land begins at (1, 1), so that the picture with its ring of water needs no `origin` line."""
    cells = _by_mark(sketch, lambda row, column: (column + 1, row + 1))
    land = frozenset(product(range(1, sketch.width + 1), range(1, sketch.height + 1))).difference(cells[WATER])
    return Forest(cells["P"][0], _figures(cells, "SM"), frozenset(cells[OBSTACLE]), land, frozenset(cells["L"]))


def _garden(sketch: Sketch) -> Garden:
    cells = _by_mark(sketch, lambda row, column: (row + FIRST, column + FIRST))
    return Garden(
        sketch.height,
        sketch.width,
        frozenset(cells[OBSTACLE]),
        starts=_figures(cells, "HM"),
        melons=frozenset(cells["O"]),
        golden_apples=frozenset(cells["G"]),
        burrows=tuple(sorted([(pair[0], pair[1]) for digit in "12" if (pair := cells[digit])])),
    )
