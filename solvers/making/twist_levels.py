"""Levels with twists. Good ones are too rare to draw at random, so a candidate is improved one cell at a time."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.light_typing import NamedTuple
from engine.puzzle import Board
from solvers.budget import Budget
from solvers.making.dice import Dice
from solvers.making.difficulty import rate, rate_at_par
from solvers.making.par_routes import par_routes, proven_par
from solvers.making.recipe import OBSTACLE_GAIN, Candidates, Maker, Recipe
from solvers.making.sketches import OBSTACLE, Sketch, garden_sketch, island_sketch
from solvers.making.twists import is_needed, twists_of
from solvers.worlds.space import NEVER

_PATIENCE = 60
"""A candidate is given up after this many changes in a row that bring it no nearer."""
_BLIND_ROCK_BITS = 5


class _Miss(NamedTuple):
    """How far a candidate is from its recipe. The first field counts most."""

    par: int
    tenths: int = NEVER
    needless_twists: int = NEVER


_FITS = _Miss(0, 0, 0)


def _outside(value: int, low: int, high: int) -> int:
    return max(low - value, value - high, 0)


def _miss(board: Board, recipe: Recipe, to_beat: _Miss, budget: Budget) -> _Miss:
    """Measures no further than it takes to see that the board is worse than `to_beat`."""
    ceiling = recipe.par[1] + to_beat.par + 1
    if board.places_obstacle and (without := proven_par(board.with_placing(False), budget)) is not None:
        ceiling = min(ceiling, without - OBSTACLE_GAIN + 1)
    par = proven_par(board, budget, min(ceiling, NEVER)) if ceiling > recipe.par[0] - to_beat.par else None
    if par is None:
        return _Miss(NEVER)
    if not recipe.allows(par) or (rating := rate_at_par(board, par, budget)) is None:
        return _Miss(_outside(par, *recipe.par))
    if tenths := _outside(round(10 * rating.score), 10 * recipe.score[0], 10 * recipe.score[1] - 1):
        return _Miss(0, tenths)
    first, needless = par_routes(board, par, budget), 0
    for name in reversed(twists_of(board)):  # water, the dearest to take away, comes last
        if _Miss(0, 0, needless) <= to_beat and not (first and is_needed(name, board, par, first, budget)):
            needless += 1
    return _Miss(0, 0, needless)


def _improved(
    sketch: Sketch | None, dice: Dice, recipe: Recipe, places_obstacle: bool, budget: Budget
) -> Iterator[Sketch]:
    """Keeps each change that is no worse, and yields the sketches that fit."""
    if sketch is None or not sketch.looks_good():
        return
    best, tries_left = _Miss(NEVER), _PATIENCE
    candidate, seen = sketch, set()
    while tries_left and budget.spend(1):
        tries_left -= 1
        board = candidate.board().with_placing(places_obstacle)
        miss = None if board in seen else _miss(board, recipe, best, budget)
        seen.add(board)
        if miss and miss <= best and candidate.looks_good():
            tries_left = _PATIENCE if miss < best else tries_left
            sketch, best = candidate, miss
            if miss == _FITS:
                yield sketch
        candidate = sketch.changed(dice)


def _levels(
    sketch_of: Callable[[Dice, Recipe], Sketch | None],
    places_obstacle: bool,
    dice: Dice,
    recipe: Recipe,
    budget: Budget,
) -> Candidates:
    for sketch in _improved(sketch_of(dice, recipe), dice, recipe, places_obstacle, budget):
        board = sketch.board().with_placing(places_obstacle)
        yield board, rate(board, budget)


def _rock_levels(
    sketch_of: Callable[[Dice, Recipe], Sketch | None], dice: Dice, recipe: Recipe, budget: Budget
) -> Candidates:
    """A good garden with one of its rocks taken out, which is quicker than trying every rock at each change."""
    low, high = recipe.score
    finished = recipe._replace(score=(low - _BLIND_ROCK_BITS, high - _BLIND_ROCK_BITS))
    for sketch in _improved(sketch_of(dice, recipe), dice, finished, False, budget):
        for cell in sketch.cells_with(OBSTACLE):
            board = sketch.without(cell).board().with_placing(True)
            if _miss(board, recipe, _FITS, budget) == _FITS:
                yield board, rate(board, budget)


_ISLANDS = (
    Recipe(sides=(5, 6), shapes=(1, 1), par=(5, 11), score=(2, 5)),
    Recipe(sides=(5, 7), shapes=(1, 2), par=(9, 17), score=(6, 9)),
    Recipe(sides=(6, 8), shapes=(1, 2), par=(13, 24), score=(10, 14), has_room_for_more=True),
    Recipe(sides=(7, 9), shapes=(2, 3), par=(17, 36), score=(15, 40), has_room_for_more=True),
)
_PLANTED_ISLANDS = (
    Recipe(sides=(4, 5), shapes=(0, 1), par=(4, 9), score=(5, 8)),
    Recipe(sides=(5, 6), shapes=(0, 1), par=(6, 14), score=(8, 11)),
    Recipe(sides=(5, 7), shapes=(1, 1), par=(8, 20), score=(11, 14)),
    Recipe(sides=(6, 7), shapes=(1, 2), par=(10, 30), score=(14, 40)),
)
_GARDENS = (
    Recipe(sides=(5, 6), shapes=(1, 2), par=(0, 0), score=(2, 4)),
    Recipe(sides=(5, 7), shapes=(1, 2), par=(0, 0), score=(5, 7)),
    Recipe(sides=(6, 7), shapes=(2, 3), par=(0, 0), score=(7, 10), has_room_for_more=True),
    Recipe(sides=(7, 8), shapes=(2, 3), par=(0, 2), score=(10, 40), has_room_for_more=True),
)
_SCORES = {
    (False, False): ((2, 4), (5, 7), (7, 10), (10, 40)),
    (False, True): ((6, 9), (9, 11), (11, 13), (13, 40)),
    (True, False): ((1, 2), (2, 3), (3, 5), (5, 40)),
    (True, True): ((5, 7), (7, 8), (8, 10), (10, 40)),
}
"""Those of gardens, by whether a snake on its own has a fixed start, and whether a rock is placed."""


def _island_maker(tier: int, places_obstacle: bool, twists: tuple[str, ...]) -> tuple[Maker, Recipe]:
    recipe = (_PLANTED_ISLANDS if places_obstacle else _ISLANDS)[tier]
    return partial(_levels, partial(island_sketch, twists=twists), places_obstacle), recipe


def _garden_maker(tier: int, places_obstacle: bool, twists: tuple[str, ...]) -> tuple[Maker, Recipe]:
    sketch_of = partial(garden_sketch, twists=twists)
    recipe = _GARDENS[tier]._replace(score=_SCORES["start" in twists, places_obstacle][tier])
    if twists == ("start", "golden"):
        # With both ends of the route given, hardly any garden that can be cleared needs them both.
        recipe = recipe._replace(par=(0, 2 + tier))
    # An easy garden can nearly always be cleared with a rock less too, so it is improved with the rock in hand.
    if places_obstacle and tier:
        return partial(_rock_levels, sketch_of), recipe
    return partial(_levels, sketch_of, places_obstacle), recipe


TWIST_MAKERS = {"shadow": _island_maker, "snake": _garden_maker}
"""Each takes a tier, which counts from 0 for easy, whether an obstacle is placed, and the twists."""
