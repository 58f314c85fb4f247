"""Why a route's first move is right, or why there is no route."""

from engine.grid import Cell, letters_of
from engine.shadow import OFFSETS, Chase
from solvers.answers import Route
from solvers.budget import Budget
from solvers.reasons.facts import Reason
from solvers.shadow.compressed_grid import CompressedGrid, coordinates


def explain(chase: Chase, route: Route, budget: Budget) -> Reason:
    if chase.finished:
        return Reason("finished")
    if not chase.board.trees:
        return Reason("no_trees")
    if route.result is None:
        return _fence(chase)
    walked, tree, after = _first_hold(chase, route)
    if walked:
        return Reason("walk", walked, (tree,))
    if after.finished:
        return Reason("catch", 0, (tree,))
    return Reason("hold" if _gap(after) < _gap(chase) else "hold_away", _gap(after), (tree,))


def _gap(chase: Chase) -> int:
    return abs(chase.princess[0] - chase.shadow[0]) + abs(chase.princess[1] - chase.shadow[1])


def _first_hold(chase: Chase, route: Route) -> tuple[int, Cell, Chase]:
    """The moves before the first held one, the tree that holds, and the position after it."""
    for walked, letter in enumerate(letters_of(route.moves)):
        after = chase.play(letter)
        if after.shadow == chase.shadow:
            step_x, step_y = OFFSETS[letter]
            return walked, (chase.shadow[0] + step_x, chase.shadow[1] + step_y), after
        chase = after
    raise ValueError("the route does not catch the shadow")


def _fence(chase: Chase) -> Reason:
    """The trees that shut one figure in. Those that merely stand inside its pen are left out."""
    trees = chase.board.trees
    grid = CompressedGrid(coordinates(trees), chase.shadow)
    beyond = (grid.columns.low, grid.rows.low)
    princess_grid = CompressedGrid(coordinates(trees), chase.princess)
    shadow_is_penned = not grid.reaches_shadow(beyond)
    if shadow_is_penned and not princess_grid.reaches_shadow(beyond):
        # Both are penned. If her pen lies within the shadow's, hers is the one that parts them.
        border = _border(grid, trees)
        shadow_is_penned = CompressedGrid(coordinates(border), chase.princess).reaches_shadow(beyond)
    border = _border(grid if shadow_is_penned else princess_grid, trees)
    outside = CompressedGrid(coordinates(border), chase.princess if shadow_is_penned else chase.shadow)
    return Reason("fence", int(shadow_is_penned), tuple(sorted(_border(outside, border))))


def _border(grid: CompressedGrid, trees: frozenset[Cell]) -> frozenset[Cell]:
    """The trees beside the region that the grid was laid out for."""
    return frozenset(
        (x, y)
        for x, y in trees
        for step_x, step_y in OFFSETS.values()
        if (beside := (x + step_x, y + step_y)) not in trees and grid.reaches_shadow(beside)
    )
