"""New levels from a seed: lay out candidates until one is proven to be as hard as was asked.

Whether a candidate is kept rests on exact facts alone, never on time, node counts or a solver's choice
of route. Any change to a recipe changes the levels of past seeds, and with them the daily puzzles.
"""

from collections.abc import Callable
from typing import NamedTuple

from engine.puzzle import Board, Level
from engine.shadow import Forest
from engine.snake import FIRST, Garden
from solvers import shadow, snake
from solvers.budget import Budget
from solvers.making.dice import Dice
from solvers.making.difficulty import DIFFICULTIES, Rating, rate_at_par, rate_placing
from solvers.making.names import level_name
from solvers.making.patterns import pattern, shape

ROCK_GAIN = 2
"""The least that a placed rock must save. Covering a leftover fruit saves one."""

_ROCKS = [shape(each) for each in ("#", "#", "##", "##", "## #.", "###", "## ##", "## ##", "### ###")]
_TREES = [
    shape(each)
    for each in ("#", "#", "##", "## #.", "###", "####", "#.# ###", "### #.. #..", ".#. ###", "#.# #.# ###")
]


class Generated(NamedTuple):
    level: Level
    rating: Rating


class Recipe(NamedTuple):
    """Each entry is the least and the most."""

    sides: tuple[int, int]
    obstacles: tuple[int, int]
    par: tuple[int, int]
    score: tuple[int, int]
    """Inside the tier; the upper end is left out."""

    def allows(self, par: int | None) -> bool:
        return par is not None and self.par[0] <= par <= self.par[1]


Candidate = tuple[Board, Rating | None] | None


def _forest(dice: Dice, recipe: Recipe, budget: Budget) -> Candidate:
    height, width = sorted([dice.between(*recipe.sides), dice.between(*recipe.sides)])
    cells = pattern(dice, height, width, _TREES, dice.between(*recipe.obstacles))
    trees = frozenset((column, row) for row, column in cells)
    free = [(x, y) for x in range(width) for y in range(height) if (x, y) not in trees]
    forest = Forest(dice.pick(free), dice.pick(free), trees)
    if forest.princess[0] == forest.shadow[0] or forest.princess[1] == forest.shadow[1]:
        return None
    route = shadow.best_route(forest.opening(), budget)
    if route.result is None or not route.proven or not recipe.allows(route.result):
        return None
    # A picture's origin is its bottom-left cell, so this spares the level an `origin` line.
    (left, bottom), _ = forest.bounds()
    princess, its_shadow, *moved = [
        (x - left, y - bottom) for x, y in (forest.princess, forest.shadow, *trees)
    ]
    forest = Forest(princess, its_shadow, frozenset(moved))
    return forest, rate_at_par(forest, route.result, budget)


def _laid_out(dice: Dice, recipe: Recipe) -> Garden | None:
    """A symmetric garden, as often as not with a stray rock. None if it is crowded or cut in two."""
    height, width = sorted([dice.between(*recipe.sides), dice.between(*recipe.sides)])
    cells = pattern(dice, height, width, _ROCKS, dice.between(*recipe.obstacles))
    if dice.below(2):
        cells.add((dice.below(height), dice.below(width)))
    garden = Garden(height, width, frozenset((row + FIRST, column + FIRST) for row, column in cells))
    return garden if 3 * len(cells) <= height * width and _is_one_patch(garden) else None


def _is_one_patch(garden: Garden) -> bool:
    unreached = set(garden.cells()) - garden.rocks
    frontier = [unreached.pop()]
    while frontier:
        row, column = frontier.pop()
        beside = unreached & {(row, column - 1), (row, column + 1), (row - 1, column), (row + 1, column)}
        unreached -= beside
        frontier += beside
    return not unreached


def _garden(dice: Dice, recipe: Recipe, budget: Budget) -> Candidate:
    garden = _laid_out(dice, recipe)
    if garden is None:
        return None
    tasks = snake.solve_tasks(garden, budget)
    if not tasks.proven:
        return None
    par = tasks.route.result
    if not recipe.allows(par) and recipe.allows(tasks.obstacle_par):
        # Few gardens can be cleared as they fall, but many can with one more rock in the right place.
        garden, par = garden.with_obstacle(dice.pick(tasks.obstacle_cells)), tasks.obstacle_par
    if par is None or not recipe.allows(par) or not _is_one_patch(garden):
        return None
    return garden, rate_at_par(garden, par, budget)


def _place(dice: Dice, recipe: Recipe, budget: Budget) -> Candidate:
    garden = _laid_out(dice, recipe)
    if garden is None:
        return None
    tasks = snake.solve_tasks(garden, budget)
    par, without = tasks.obstacle_par, tasks.route.result
    if (
        not tasks.proven
        or par is None
        or without is None
        or without - par < ROCK_GAIN
        or not recipe.allows(par)
    ):
        return None
    garden = garden._replace(place_rock=True)
    return garden, rate_placing(garden, par, tasks.obstacle_cells, budget)


_MAKERS: dict[tuple[str, bool], tuple[Callable[[Dice, Recipe, Budget], Candidate], tuple[Recipe, ...]]] = {
    ("shadow", False): (
        _forest,
        (
            Recipe(sides=(5, 7), obstacles=(3, 6), par=(6, 11), score=(3, 5)),
            Recipe(sides=(7, 9), obstacles=(7, 14), par=(10, 17), score=(6, 9)),
            Recipe(sides=(8, 11), obstacles=(14, 26), par=(14, 24), score=(10, 14)),
            Recipe(sides=(10, 13), obstacles=(26, 44), par=(19, 36), score=(16, 40)),
        ),
    ),
    ("snake", False): (
        _garden,
        (
            Recipe(sides=(5, 7), obstacles=(2, 6), par=(0, 0), score=(2, 5)),
            Recipe(sides=(6, 8), obstacles=(3, 8), par=(0, 0), score=(6, 8)),
            Recipe(sides=(7, 9), obstacles=(4, 9), par=(0, 0), score=(8, 11)),
            Recipe(sides=(8, 10), obstacles=(5, 11), par=(0, 3), score=(11, 40)),
        ),
    ),
    ("snake", True): (
        _place,
        (
            Recipe(sides=(4, 7), obstacles=(2, 6), par=(0, 0), score=(4, 8)),
            Recipe(sides=(5, 7), obstacles=(3, 7), par=(0, 0), score=(8, 11)),
            Recipe(sides=(6, 8), obstacles=(3, 8), par=(0, 0), score=(11, 13)),
            Recipe(sides=(7, 9), obstacles=(4, 9), par=(0, 1), score=(13, 40)),
        ),
    ),
}


def generate(
    kind: str, difficulty: str, seed: int, place_rock: bool = False, budget: Budget | None = None
) -> Generated | None:
    """None only if the budget ends first. A budget never changes which level a seed gives."""
    budget = budget or Budget()
    make, recipes = _MAKERS[kind, place_rock]
    recipe = recipes[DIFFICULTIES.index(difficulty)]
    # In hexadecimal, since Python refuses to print a very long number in decimal.
    dice = Dice(f"{kind} {difficulty} {place_rock} {seed:x}")
    while budget.spend(1):
        board, rating = make(dice, recipe, budget) or (None, None)
        if board and rating and recipe.score[0] <= rating.score < recipe.score[1]:
            return Generated(Level(board, level_name(dice, kind)), rating)
    return None
