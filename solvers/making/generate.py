"""New levels from a seed: lay out candidates until one is proven to be as hard as was asked.

Whether a candidate is kept rests on exact facts alone, never on time, node counts or a solver's choice
of route. Any change to a recipe changes the levels of past seeds, and with them the daily puzzles.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.grid import bounding_box
from engine.puzzle import Board, Level
from engine.shadow import Forest
from engine.snake import FIRST, Garden
from solvers import shadow, snake
from solvers.budget import Budget
from solvers.making import DIFFICULTIES
from solvers.making.dice import Dice
from solvers.making.difficulty import Rating, rate_at_par, rate_placing
from solvers.making.names import level_name
from solvers.making.patterns import pattern, shape

ROCK_GAIN = 2
"""The least that a placed rock must save. Covering a leftover fruit saves one."""

_WORTH_MENDING = 3
_ROCKS = [shape(each) for each in ("#", "#", "##", "##", "## #.", "###", "## ##", "## ##", "### ###")]
_TREES = [
    shape(each) for each in ("#", "#", "##", "## #.", "###", "####", "#.# ###", "### #.. #..", ".#. ###", "#.# #.# ###")
]


class Generated(NamedTuple):
    level: Level
    rating: Rating


class Recipe(NamedTuple):
    """Each entry is the least and the most."""

    sides: tuple[int, int]
    shapes: tuple[int, int]
    """Not counting their images."""
    par: tuple[int, int]
    score: tuple[int, int]
    """Inside the tier; the upper end is left out."""
    strays: tuple[int, int] = (0, 0)
    """Single rocks that break the symmetry, without which small gardens soon repeat."""

    def allows(self, par: int | None) -> bool:
        return par is not None and self.par[0] <= par <= self.par[1]


Candidates = Iterator[tuple[Board, Rating | None]]


def _forests(dice: Dice, recipe: Recipe, budget: Budget) -> Candidates:
    height, width = sorted([dice.between(*recipe.sides), dice.between(*recipe.sides)])
    cells = pattern(dice, height, width, _TREES, dice.between(*recipe.shapes))
    trees = frozenset((column, row) for row, column in cells)
    free = [(x, y) for x in range(width) for y in range(height) if (x, y) not in trees]
    forest = Forest.plain(dice.pick(free), dice.pick(free), trees)
    if forest.princess[0] == forest.shadow[0] or forest.princess[1] == forest.shadow[1]:
        return
    route = shadow.best_route(forest.opening(), budget)
    if route.result is None or not route.proven or not recipe.allows(route.result):
        return
    # A picture's origin is its bottom-left cell, so this spares the level an `origin` line.
    (left, bottom), _ = forest.bounds()
    princess, its_shadow, *moved = [(x - left, y - bottom) for x, y in (forest.princess, forest.shadow, *trees)]
    forest = Forest.plain(princess, its_shadow, frozenset(moved))
    yield forest, rate_at_par(forest, route.result, budget)


def _laid_out(dice: Dice, recipe: Recipe) -> Garden | None:
    """A symmetric garden, but for its stray rocks. None if it is not worth solving."""
    height, width = sorted([dice.between(*recipe.sides), dice.between(*recipe.sides)])
    cells = pattern(dice, height, width, _ROCKS, dice.between(*recipe.shapes))
    for _ in range(dice.between(*recipe.strays)):
        cells.add((dice.below(height), dice.below(width)))
    # The body covers the two colours of a checkerboard in turn, and a rock can mend one cell of difference.
    surplus = height * width % 2 - sum([-1 if (row + column) % 2 else 1 for row, column in cells])
    if abs(surplus) > recipe.par[1] + 2 or 4 * len(cells) > height * width:
        return None
    return Garden(height, width, frozenset((row + FIRST, column + FIRST) for row, column in cells))


def _is_roomy(garden: Garden) -> bool:
    """The fruit is one patch that reaches all four walls, and has no more than two dead ends."""
    fruit = set(garden.cells()) - garden.rocks
    reached = [min(fruit)]
    unreached = fruit.difference(reached)
    dead_ends = 0
    for row, column in reached:
        beside = fruit & {(row, column - 1), (row, column + 1), (row - 1, column), (row + 1, column)}
        dead_ends += len(beside) == 1
        reached += beside & unreached
        unreached -= beside
    far_corner = garden.cell_at(garden.height * garden.width - 1)
    return not unreached and dead_ends <= 2 and bounding_box(fruit) == ((FIRST, FIRST), far_corner)


def _mended(dice: Dice, recipe: Recipe, budget: Budget) -> Iterator[tuple[Garden, snake.Tasks]]:
    """A garden, then the same with a best rock in. Few can be cleared as they fall, but more come close."""
    garden = _laid_out(dice, recipe)
    for _ in range(2):
        if garden is None or not _is_roomy(garden):
            return
        tasks = snake.solve_tasks(garden, budget)
        if not tasks.proven:
            return
        yield garden, tasks
        if tasks.obstacle_par is None or not 0 < tasks.obstacle_par - recipe.par[1] <= _WORTH_MENDING:
            return
        garden = garden.with_obstacle(dice.pick(tasks.obstacle_cells))


def _gardens(dice: Dice, recipe: Recipe, budget: Budget) -> Candidates:
    for garden, tasks in _mended(dice, recipe, budget):
        choices = [(garden, tasks.route.result)]
        choices += [(garden.with_obstacle(cell), tasks.obstacle_par) for cell in tasks.obstacle_cells]
        for choice, par in choices:
            if par is not None and recipe.allows(par) and _is_roomy(choice):
                yield choice, rate_at_par(choice, par, budget)


def _placings(dice: Dice, recipe: Recipe, budget: Budget) -> Candidates:
    for garden, tasks in _mended(dice, recipe, budget):
        par, without = tasks.obstacle_par, tasks.route.result
        if par is not None and without is not None and recipe.allows(par) and without - par >= ROCK_GAIN:
            placing = garden._replace(places_obstacle=True)
            yield placing, rate_placing(placing, par, tasks.obstacle_cells, budget)


_MAKERS: dict[tuple[str, bool], tuple[Callable[[Dice, Recipe, Budget], Candidates], tuple[Recipe, ...]]] = {
    ("shadow", False): (
        _forests,
        (
            Recipe(sides=(5, 7), shapes=(1, 2), par=(6, 11), score=(3, 5)),
            Recipe(sides=(7, 9), shapes=(2, 4), par=(10, 17), score=(6, 9)),
            Recipe(sides=(8, 11), shapes=(3, 6), par=(14, 24), score=(10, 14)),
            Recipe(sides=(10, 13), shapes=(5, 9), par=(18, 36), score=(15, 40)),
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


def generate(
    kind: str, difficulty: str, seed: int, places_obstacle: bool = False, budget: Budget | None = None
) -> Generated | None:
    """None only if the budget ends first. A budget never changes which level a seed gives."""
    budget = budget or Budget()
    make, recipes = _MAKERS[kind, places_obstacle]
    recipe = recipes[DIFFICULTIES.index(difficulty)]
    # In hexadecimal, since Python refuses to print a very long number in decimal.
    dice = Dice(f"{kind} {difficulty} {places_obstacle} {seed:x}")
    while budget.spend(1):
        for board, rating in make(dice, recipe, budget):
            if rating and recipe.score[0] <= rating.score < recipe.score[1] and not budget.exhausted:
                return Generated(Level(board, level_name(dice, kind)), rating)
    return None
