"""Why there is no catch from a position."""

from engine.grid import Cell
from engine.shadow import OFFSETS, Chase
from solvers.budget import Budget
from solvers.reasons.shadow.facts import Fence, NoRoute, Plain, Uncatchable
from solvers.shadow import best_route
from solvers.shadow.compressed_grid import CompressedGrid, coordinates


def why_no_catch(chase: Chase, budget: Budget) -> NoRoute:
    """For a position that is proven to have none."""
    if chase.board.is_island:
        return Plain.NO_CATCH if chase.next_pick else _on_island(chase, budget)
    return _fence(chase) if chase.board.trees else Plain.NO_TREES


def _on_island(chase: Chase, budget: Budget) -> NoRoute:
    alone = {
        shadow: chase._replace(shadows=tuple(cell if index == shadow else None for index in range(len(chase.shadows))))
        for shadow, cell in enumerate(chase.shadows)
        if cell
    }
    for shadow, position in alone.items():
        if _drifts_for_ever(position, shadow):
            return Uncatchable(_cell_of(position), can_be_held=False)
    if len(alone) == 1:
        return Uncatchable(_cell_of(chase), can_be_held=True)
    catchable = 0
    for position in alone.values():
        if not budget.exhausted:
            route = best_route(position, budget)
            if route.is_impossible:
                return Uncatchable(_cell_of(position), can_be_held=True)
            catchable += route.result is not None
    return Plain.NOT_ALL if catchable == len(alone) else Plain.NO_CATCH


def _cell_of(alone: Chase) -> Cell:
    return next(filter(None, alone.shadows))


def _drifts_for_ever(chase: Chase, shadow: int) -> bool:
    """Whether no walk gets the shadow held or caught. Until then, her cell fixes the shadow's."""
    seen, positions = {chase.princess}, [chase]
    for position in positions:
        x, y = position.princess
        for letter, (step_x, step_y) in OFFSETS.items():
            if chase.board.admits_princess((x + step_x, y + step_y)):
                after = position.play(letter)
                if after.shadows[shadow] in (None, position.shadows[shadow]):
                    return False
                if after.princess not in seen:
                    seen.add(after.princess)
                    positions.append(after)
    return True


def _fence(chase: Chase) -> Fence:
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
    return Fence(tuple(sorted(_border(outside, border))), shadow_is_penned)


def _border(grid: CompressedGrid, trees: frozenset[Cell]) -> frozenset[Cell]:
    """The trees beside the region that the grid was laid out for."""
    return frozenset(
        (x, y)
        for x, y in trees
        for step_x, step_y in OFFSETS.values()
        if (beside := (x + step_x, y + step_y)) not in trees and grid.reaches_shadow(beside)
    )
