"""The questions that the search answers: best routes, best picks and overlays."""

from collections.abc import Callable, Iterable, Iterator

from engine.grid import Cell, picks_of
from engine.light_typing import NamedTuple
from engine.puzzle import Board, Pick, Position, play_through
from solvers.answers import IMPOSSIBLE, CellValue, Route
from solvers.budget import Budget
from solvers.worlds.branches import SOLO_NODES, Branch, branches_of, improve, take_turns
from solvers.worlds.space import NEVER, World

_BATCH_NODES = 200_000
_LAST_RESORT_NODES = 50_000
"""Enough for the narrowest pass to end in any garden."""


def best_route(
    world: World,
    position: Position,
    budget: Budget,
    known: Route | None = None,
    report: Callable[[Route], None] | None = None,
) -> Route:
    if position.finished:
        return Route((), position.score, position.score)
    if known is not None and known.proven:
        return known
    route = known or Route((), None, 0)
    if position.next_pick is Pick.OBSTACLE:
        route = _from_bare_board(world, position, route, budget, report)
    branches = branches_of(world, position, route.lower_bound or 0)

    def floor() -> int:
        return min([branch.floor for branch in branches], default=NEVER)

    for branch in improve(branches, budget, NEVER if route.result is None else route.result):
        route = Route(branch.moves(), branch.best, floor())
        if report and not route.proven:
            report(route)
    if route.result is None and branches and branches[0].is_open():
        branch = branches[0]
        branch.search(1, Budget(_LAST_RESORT_NODES))
        if branch.best < NEVER:
            route = Route(branch.moves(), branch.best, 0)
    return IMPOSSIBLE if floor() >= NEVER else route._replace(lower_bound=floor())


def _from_bare_board(
    world: World, position: Position, route: Route, budget: Budget, report: Callable[[Route], None] | None
) -> Route:
    """The far cheaper question comes first: its route, with the obstacle out of the way, is the one to beat."""
    bare = position.board.with_placing(False)

    def take(found: Route) -> None:
        nonlocal route
        if found.result is not None and (cells := world.spare_cells(bare, found.moves)):
            moves = (cells[0], *found.moves)
            result = play_through(position, moves).score
            if route.result is None or result < route.result:
                route = Route(moves, result, route.lower_bound)
                if report:
                    report(route)

    take(best_route(world, bare.opening(), budget, None, take if report else None))
    return route


def best_score(world: World, position: Position, ceiling: int, budget: Budget) -> int | None:
    """The best score, with no route. None if none is below `ceiling`, or the search could not be finished."""
    branches = branches_of(world, position)
    best = min([branch.best for branch in improve(branches, budget, ceiling)], default=ceiling)
    return best if best < ceiling and all(branch.floor >= best for branch in branches) else None


class BestPicks(NamedTuple):
    route: Route
    cells: list[Cell]
    """Those that were seen to reach the route's result, sorted."""
    is_complete: bool
    """No cell does better, and no other as well."""


def best_picks(world: World, position: Position, cells: list[Cell], known: Route, budget: Budget) -> BestPicks:
    """Among the picks that score no more than `known`. Its moves may be empty, to set only that limit."""
    assert known.result is not None
    branches = [Branch(world, position, (cell,), known.lower_bound or 0) for cell in cells]
    route, result = known, known.result
    for branch in improve(branches, budget, result + 1, ties=True):
        route, result = Route(branch.moves(), branch.best, None), branch.best
    found = {cell for cell, branch in zip(cells, branches, strict=True) if branch.best == result}
    found.update(picks_of(route.moves)[:1])
    is_complete = all(branch.floor >= min(branch.best, result + 1) for branch in branches)
    floor = min(result, *[branch.floor for branch in branches])
    return BestPicks(route._replace(lower_bound=floor), sorted(found), is_complete)


def obstacle_values(world: World, board: Board, budget: Budget) -> Iterator[list[CellValue]]:
    return pick_values(world, board.with_placing(True).opening(), world.obstacle_cells(board), budget)


def pick_values(world: World, position: Position, cells: Iterable[Cell], budget: Budget) -> Iterator[list[CellValue]]:
    """The par after picking each cell. The cells take turns, so that none starves the others."""
    cell_of = {Branch(world, position, (cell,)): cell for cell in cells}
    batch: list[CellValue] = []
    sent, solo_until = budget.spent, budget.spent + SOLO_NODES
    while not budget.exhausted and (waiting := [branch for branch in cell_of if branch.is_open()]):
        for group in take_turns(waiting, budget, lambda: NEVER, solo_until):
            for branch in group:
                par = branch.best if branch.best < NEVER else None
                batch.append(CellValue(cell_of[branch], par, branch.floor >= branch.best))
            if budget.spent - sent >= _BATCH_NODES:
                yield batch
                batch, sent = [], budget.spent
    if batch:
        yield batch
