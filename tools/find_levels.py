"""Finds candidates for the campaign by improving boards a cell at a time, and prints them with their par routes.

python -m tools.find_levels HOOG --sides 5 7 --choices 7 --bits 4 9
python -m tools.find_levels PSLT --shape "~...~/...../..~../...../~...~" --par 10 16

Rocks and water change only together with their mirror images, so a board keeps the symmetry that it began with.
"""

import argparse
import math
import time
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from engine.formats.picture import draw_picture
from engine.grid import Cell, letters_of, picks_of
from engine.puzzle import Board, play_through
from engine.shadow import Chase
from engine.snake import Snake
from solvers.budget import Budget
from solvers.making.dice import Dice
from solvers.making.difficulty import rate, rate_at_par
from solvers.making.par_routes import proven_par
from solvers.making.patterns import is_one_patch
from solvers.making.quality import idle_obstacles, survey
from solvers.making.recipe import OBSTACLE_GAIN, Recipe
from solvers.making.sketches import OBSTACLE, WATER, Sketch, garden_sketch, island_sketch
from tools.level_facts import can_be_failed, holds, idle_twists, par_lines, slides_drawn

_TRIES = 1500
"""Changes to one candidate, before a new one is drawn."""
_NODES = 300_000
_LENIENCE = 0.6
"""A change that misses by this much more is kept one time in e, so that the search can leave a dead end."""


class Goal(NamedTuple):
    marks: str
    """The things to arrange, as in a level's picture. With a `P` the board is an island."""
    shape: str = ""
    """Rows parted by `/`. This ground is never changed, but an `@` among the marks is a rock that may be moved."""
    sides: tuple[int, int] = (5, 7)
    par: tuple[int, int] = (0, 0)
    bits: tuple[float, float] = (0, 99)
    choices: int = 0
    routes: int = 1
    place: bool = False
    cannot_fail: bool = False

    @property
    def is_island(self) -> bool:
        return "P" in self.marks

    @property
    def ground_mark(self) -> str:
        return WATER if self.is_island else OBSTACLE

    @property
    def shape_ground(self) -> set[Cell]:
        rows = self.shape.split("/")[:: -1 if self.is_island else 1]  # an island's rows count upward
        return {(row, column) for row, marks in enumerate(rows) for column, mark in enumerate(marks) if mark != "."}


def _outside(value: float, limits: tuple[float, float]) -> float:
    return max(limits[0] - value, value - limits[1], 0)


def _shortfalls(board: Board, goal: Goal, allowance: float) -> Iterator[float]:
    """The cheapest measures come first, so that the caller can stop once the board is too far off."""
    budget = Budget(_NODES)
    weight = 0.5 if goal.is_island else 2
    par = proven_par(board, budget, goal.par[1] + 1 + int(allowance / weight))
    if par is None:
        yield math.inf
        return
    yield weight * _outside(par, goal.par)
    if goal.place:
        yield 2 * max(0, par + OBSTACLE_GAIN - (proven_par(board.with_placing(False), budget) or math.inf))
    facts = survey(board, budget)
    yield (
        max(0, goal.choices - facts.real_choices) + max(0, math.log2(facts.routes / goal.routes)) if facts else math.inf
    )
    if _outside(par, goal.par):
        yield 1
        return
    rating = rate_at_par(board, par, budget)
    yield _outside(rating.score, goal.bits) / 2 if rating else math.inf
    needless = idle_twists(board, budget)
    yield math.inf if needless is None else len(needless) / 2
    if goal.cannot_fail:
        yield can_be_failed(board, par)
    elif goal.is_island:
        idle = idle_obstacles(board, budget)
        yield math.inf if idle is None else len(idle) / 2


def _miss(board: Board, goal: Goal, allowance: float) -> float:
    total = 0.0
    for shortfall in _shortfalls(board, goal, allowance):
        total += shortfall
        if total > allowance:
            break
    return total


def _images(sketch: Sketch, ground: set[Cell], cell: Cell) -> set[Cell]:
    """The cell, and where each symmetry of the ground takes it."""
    bottom, right = sketch.height - 1, sketch.width - 1

    def turned(row: int, column: int) -> list[Cell]:
        flips = [(row, column), (bottom - row, column), (row, right - column), (bottom - row, right - column)]
        return flips + [(second, first) for first, second in flips if bottom == right]

    views = [turned(*each) for each in ground]
    return {image for way, image in enumerate(turned(*cell)) if all(view[way] in ground for view in views)}


def _first_sketch(goal: Goal, dice: Dice) -> Sketch | None:
    recipe = Recipe(sides=goal.sides, shapes=(1, 2), par=goal.par, score=(0, 0))
    sketch = (island_sketch if goal.is_island else garden_sketch)(dice, recipe, ())
    if sketch is None:
        return None
    if goal.shape:
        rows = goal.shape.split("/")
        sketch = sketch._replace(height=len(rows), width=len(rows[0]))
    sketch = sketch._replace(
        marks=dict.fromkeys(goal.shape_ground if goal.shape else sketch.cells_with(OBSTACLE), goal.ground_mark)
    )
    return sketch.scattered(dice, goal.marks.replace("T", OBSTACLE).replace("@", OBSTACLE))


def _changed(sketch: Sketch, goal: Goal, dice: Dice) -> Sketch | None:
    """With one thing moved, or the ground changed at one cell and its images."""
    marks = dict(sketch.marks)
    ground = goal.shape_ground if goal.shape else set(sketch.cells_with(goal.ground_mark))
    target = dice.below(sketch.height), dice.below(sketch.width)
    if goal.shape or dice.below(3):
        if target in marks:
            return None
        marks[target] = marks.pop(dice.pick(sorted(marks.keys() - ground)))
        return sketch._replace(marks=marks)
    images = _images(sketch, ground, target)
    if images & (marks.keys() - ground):
        return None
    ground ^= images
    things = {cell: mark for cell, mark in marks.items() if mark != goal.ground_mark}
    return sketch._replace(marks=things | dict.fromkeys(ground, goal.ground_mark))


def _looks_good(sketch: Sketch, goal: Goal) -> bool:
    ground = set(sketch.cells_without(goal.ground_mark))
    is_roomy = 0.65 <= len(ground) / (sketch.height * sketch.width) < 1
    return is_roomy and is_one_patch(ground, sketch.height, sketch.width, most_dead_ends=2)


def improved(goal: Goal, dice: Dice) -> Board | None:
    """Draws one candidate and improves it until it meets the goal. None if it never does."""
    sketch, miss = _first_sketch(goal, dice), 40.0
    if sketch is None:
        return None
    for _ in range(_TRIES):
        candidate = _changed(sketch, goal, dice)
        if candidate is None or not (goal.shape or _looks_good(candidate, goal)):
            continue
        board = candidate.board().with_placing(goal.place)
        allowance = miss - _LENIENCE * math.log((1 + dice.below(1000)) / 1000)
        if (new_miss := _miss(board, goal, allowance)) == 0:
            return board
        if new_miss <= allowance:
            sketch, miss = candidate, new_miss
    return None


def _steps_told(chase: Chase, moves: str) -> str:
    """Each step that holds a shadow is followed by that shadow's number and the holder; a catch by `!`."""
    told = ""
    for move in moves:
        after = chase.play(move)
        told += move + "".join(f"[{index}:{x},{y}]" for index, (x, y) in holds(chase, move))
        told += "".join(f"!{index}" for index, cell in enumerate(chase.shadows) if cell and not after.shadows[index])
        chase = after
    return told


def report(board: Board, most_routes: int = 3) -> str:
    facts, rating = survey(board, Budget()), rate(board, Budget())
    assert facts
    assert rating
    rows, notes = list(draw_picture(board).rows), []
    for line in islice(par_lines(board, facts.par), most_routes):
        picks, moves = picks_of(line), letters_of(line)
        position = play_through(board.opening(), picks)
        if isinstance(position, Snake):
            drawn = ["", *slides_drawn(position, moves), ""]
            rows = [f"{row}  {slides:{position.board.width}}" for row, slides in zip(rows, drawn, strict=True)]
        notes.append(f"{picks or ''} {_steps_told(position, moves) if isinstance(position, Chase) else moves}")
    figures = f"par {facts.par}, {rating.score} bits, {facts.real_choices} real choices, {facts.routes} routes"
    return "\n".join([figures, *rows, *notes])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("marks", help="the things to arrange, such as HOOG or PSMLT")
    parser.add_argument("--shape", help="rows parted by /, with . for open ground")
    for name, kind in (("sides", int), ("par", int), ("bits", float)):
        parser.add_argument(f"--{name}", nargs=2, type=kind, metavar=("LEAST", "MOST"))
    parser.add_argument("--choices", type=int, help="the fewest real choices")
    parser.add_argument("--routes", type=int, help="the most par routes")
    parser.add_argument("--place", action="store_true", help="the player places a tree or a rock first")
    parser.add_argument("--cannot-fail", action="store_true", help="no line of play may lose")
    parser.add_argument("--seed", default="0")
    parser.add_argument("--seconds", type=float, default=20)
    options = vars(parser.parse_args())
    goal = Goal(**{name: options[name] for name in Goal._fields if options[name] is not None})
    dice, end = Dice(options["seed"]), time.monotonic() + options["seconds"]
    while time.monotonic() < end:
        if board := improved(goal, dice):
            print(report(board), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
