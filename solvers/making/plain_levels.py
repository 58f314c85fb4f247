"""Forests and gardens with no twist: random layouts, of which most are thrown away."""

from engine.grid import Cell
from engine.light_typing import NamedTuple
from engine.shadow import Forest
from engine.snake import FIRST, Garden
from solvers.budget import Budget
from solvers.making.dice import Dice
from solvers.making.difficulty import rate_at_par, rate_placing
from solvers.making.par_routes import proven_par
from solvers.making.patterns import ROCK_SHAPES, TREE_SHAPES, is_one_patch, pattern
from solvers.making.recipe import OBSTACLE_GAIN, Candidates, Maker, Recipe
from solvers.snake.tasks import best_rocks

_MOST_TO_REPAIR = 3
"""A garden gets a second try, with a best rock in, if that leaves it no further from its par than this."""


def _random_forest(dice: Dice, recipe: Recipe) -> Forest | None:
    """None if the figures are in line, or on one cell."""
    height, width = recipe.size(dice)
    cells = pattern(dice, height, width, TREE_SHAPES, dice.between(*recipe.shapes))
    trees = frozenset((column, row) for row, column in cells)
    free = [(x, y) for x in range(width) for y in range(height) if (x, y) not in trees]
    forest = Forest.plain(dice.pick(free), dice.pick(free), trees)
    if forest.princess[0] == forest.shadow[0] or forest.princess[1] == forest.shadow[1]:
        return None
    # A picture's origin is its bottom-left cell, so this spares the level an `origin` line.
    (left, bottom), _ = forest.bounds()
    princess, its_shadow, *moved = [(x - left, y - bottom) for x, y in (forest.princess, forest.shadow, *trees)]
    return Forest.plain(princess, its_shadow, frozenset(moved))


def _forests(dice: Dice, recipe: Recipe, budget: Budget) -> Candidates:
    forest = _random_forest(dice, recipe)
    if forest and (par := proven_par(forest, budget)) and recipe.allows(par):
        yield forest, rate_at_par(forest, par, budget)


def _plantings(dice: Dice, recipe: Recipe, budget: Budget) -> Candidates:
    forest = _random_forest(dice, recipe)
    if forest and (without := proven_par(forest, budget)) and without - OBSTACLE_GAIN >= recipe.par[0]:
        planting = forest.with_placing(True)
        if (par := proven_par(planting, budget, without - OBSTACLE_GAIN + 1)) and recipe.allows(par):
            yield planting, rate_at_par(planting, par, budget)


def _random_garden(dice: Dice, recipe: Recipe) -> Garden | None:
    """A symmetric garden, but for its stray rocks. None if it is not worth solving."""
    height, width = recipe.size(dice)
    cells = pattern(dice, height, width, ROCK_SHAPES, dice.between(*recipe.shapes))
    for _ in range(dice.between(*recipe.strays)):
        cells.add((dice.below(height), dice.below(width)))
    # The body covers the two colours of a checkerboard in turn, and a rock can mend one cell of difference.
    surplus = height * width % 2 - sum([-1 if (row + column) % 2 else 1 for row, column in cells])
    if abs(surplus) > recipe.par[1] + 2 or 4 * len(cells) > height * width:
        return None
    return Garden(height, width, frozenset((row + FIRST, column + FIRST) for row, column in cells))


def _is_open_lawn(garden: Garden) -> bool:
    fruit = {(row - FIRST, column - FIRST) for row, column in garden.cells() if (row, column) not in garden.rocks}
    return is_one_patch(fruit, garden.height, garden.width, most_dead_ends=2)


class _Try(NamedTuple):
    """A garden where one more rock gives a par that the recipe allows."""

    garden: Garden
    without: int
    """Its par with no further rock."""
    par: int
    cells: list[Cell]
    """Where that rock goes. Empty if the garden can be cleared as it is."""


def _garden_try(dice: Dice, recipe: Recipe, budget: Budget) -> _Try | None:
    """A garden, or else the same with a best rock in. Few random gardens can be cleared, but more come close."""
    garden = _random_garden(dice, recipe)
    if garden is None or not _is_open_lawn(garden):
        return None
    most = recipe.par[1]
    rocks = best_rocks(garden, most + _MOST_TO_REPAIR, budget)
    if rocks.par is None or not rocks.is_complete:
        return None
    if rocks.par <= most:
        without = proven_par(garden, budget)
    else:
        garden, without = garden.with_obstacle(dice.pick(rocks.cells)), rocks.par
        if not _is_open_lawn(garden):
            return None
        rocks = best_rocks(garden, most, budget)
        if rocks.par is None:
            dice.below(1)  # every seed's level depends on a throw being spent here
    if without is None or rocks.par is None or not rocks.is_complete:
        return None
    return _Try(garden, without, rocks.par, rocks.cells if without else [])


def _gardens(dice: Dice, recipe: Recipe, budget: Budget) -> Candidates:
    if found := _garden_try(dice, recipe, budget):
        garden, without, with_rock, cells = found
        for choice, par in [(garden, without), *[(garden.with_obstacle(cell), with_rock) for cell in cells]]:
            if recipe.allows(par) and _is_open_lawn(choice):
                yield choice, rate_at_par(choice, par, budget)


def _placings(dice: Dice, recipe: Recipe, budget: Budget) -> Candidates:
    found = _garden_try(dice, recipe, budget)
    if found and recipe.allows(found.par) and found.without - found.par >= OBSTACLE_GAIN:
        placing = found.garden.with_placing(True)
        yield placing, rate_placing(placing, found.par, found.cells, budget)


PLAIN_MAKERS: dict[tuple[str, bool], tuple[Maker, tuple[Recipe, ...]]] = {
    ("shadow", False): (
        _forests,
        (
            Recipe(sides=(5, 7), shapes=(1, 2), par=(6, 11), score=(3, 5)),
            Recipe(sides=(7, 9), shapes=(2, 4), par=(10, 17), score=(6, 9)),
            Recipe(sides=(8, 11), shapes=(3, 6), par=(14, 24), score=(10, 14)),
            Recipe(sides=(10, 13), shapes=(5, 9), par=(18, 36), score=(15, 40)),
        ),
    ),
    ("shadow", True): (
        _plantings,
        (
            Recipe(sides=(4, 6), shapes=(1, 2), par=(4, 8), score=(5, 8)),
            Recipe(sides=(6, 8), shapes=(2, 3), par=(7, 12), score=(8, 11)),
            Recipe(sides=(7, 9), shapes=(2, 4), par=(10, 18), score=(11, 14)),
            Recipe(sides=(8, 11), shapes=(3, 6), par=(13, 26), score=(14, 40)),
        ),
    ),
    ("snake", False): (
        _gardens,
        (
            Recipe(sides=(5, 7), shapes=(2, 3), par=(0, 0), score=(2, 4), strays=(1, 2)),
            Recipe(sides=(6, 8), shapes=(2, 3), par=(0, 0), score=(5, 7), strays=(1, 1)),
            Recipe(sides=(7, 9), shapes=(2, 3), par=(0, 0), score=(8, 10), strays=(0, 1)),
            Recipe(sides=(8, 10), shapes=(2, 4), par=(0, 2), score=(10, 40), strays=(0, 1)),
        ),
    ),
    ("snake", True): (
        _placings,
        (
            Recipe(sides=(5, 7), shapes=(2, 3), par=(0, 0), score=(4, 9), strays=(2, 2)),
            Recipe(sides=(6, 8), shapes=(2, 3), par=(0, 0), score=(9, 11), strays=(1, 2)),
            Recipe(sides=(7, 8), shapes=(2, 3), par=(0, 1), score=(11, 13), strays=(0, 1)),
            Recipe(sides=(8, 9), shapes=(2, 4), par=(0, 1), score=(14, 40), strays=(0, 1)),
        ),
    ),
}
