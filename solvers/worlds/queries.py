"""Best routes and overlays, by ever wider passes of the search."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from engine.grid import DIRECTIONS, Cell, Move, picks_of
from engine.puzzle import Board, Pick, Position, play_through
from solvers.answers import IMPOSSIBLE, CellValue, Route
from solvers.budget import Budget
from solvers.worlds.beam_search import BeamSearch
from solvers.worlds.space import NEVER, World

FIRST_WIDTH = 16
WIDTH_GROWTH = 8
_SETUP_NODES = 1000
_BATCH_NODES = 200_000
_LAST_RESORT_NODES = 50_000
"""Enough for the narrowest pass to end in any garden."""


class Branch:
    """What is known of the play that follows some picks."""

    def __init__(self, world: World, position: Position, picks: tuple[Cell, ...] = (), floor: int = 0) -> None:
        self._world, self._position, self.picks = world, position, picks
        self.best = NEVER
        self.floor = floor
        self._width = FIRST_WIDTH
        self._is_full = False
        self._start: list[Cell] = []
        self._directions: list[int] = []

    def is_open(self, ceiling: int = NEVER) -> bool:
        """Whether more search could find a better score below `ceiling`."""
        return self.floor < min(self.best, ceiling) and not self._is_full

    def widen(self, budget: Budget, ceiling: int = NEVER) -> None:
        self.search(self._width, budget, ceiling)
        self._width *= WIDTH_GROWTH

    def search(self, width: int, budget: Budget, ceiling: int = NEVER) -> None:
        space = self._world.space_of(play_through(self._position, self.picks))
        budget.spend(_SETUP_NODES)
        if not space.prepare(budget):
            return
        search = BeamSearch(space, self.floor, min(self.best, ceiling))
        search.run(width, budget)
        self.floor, self._is_full = search.floor, search.is_full
        if search.found:
            root, *self._directions = search.choices()
            self.best, self._start = search.ceiling, space.starts[root : root + 1]

    def moves(self) -> tuple[Move, ...]:
        """The route that gives `best`, with its forced moves put back."""
        moves: list[Move] = [*self.picks]
        position = play_through(self._position, self.picks)
        choices: list[Move] = [*self._start, *[DIRECTIONS[way] for way in self._directions]]
        while not position.finished:
            moves.append(position.forced_move or choices.pop(0))
            position = position.play(moves[-1])
        return tuple(moves)

    def value(self) -> CellValue:
        return CellValue(self.picks[0], self.best if self.best < NEVER else None, self.floor >= self.best)


def branches_of(world: World, position: Position, floor: int = 0) -> list[Branch]:
    """One for each cell that an obstacle in hand can go on, since that changes the board. Else just one."""
    if position.next_pick is not Pick.OBSTACLE:
        return [Branch(world, position, (), floor)]
    return [Branch(world, position, (cell,), floor) for cell in world.obstacle_cells(position.board)]


def improve(branches: list[Branch], budget: Budget, ceiling: int = NEVER, ties: bool = False) -> Iterator[Branch]:
    """Search until the lowest score below `ceiling` is proven, yielding each branch that beats all before it.

    With `ties`, every branch that can reach that score does.
    """
    best = ceiling
    while waiting := [branch for branch in branches if branch.is_open(ceiling)]:
        for branch in sorted(waiting, key=lambda branch: (branch.best, branch.floor)):
            if not budget.spend(0):
                return
            if branch.is_open(ceiling):
                branch.widen(budget, ceiling)
            if branch.best < best:
                best = branch.best
                ceiling = best + ties
                yield branch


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
    branches = branches_of(world, position, route.lower_bound or 0)

    def floor() -> int:
        return min(branch.floor for branch in branches)

    for branch in improve(branches, budget, NEVER if route.result is None else route.result):
        route = Route(branch.moves(), branch.best, floor())
        if report and not route.proven:
            report(route)
    if route.result is None and branches[0].is_open():
        branch = branches[0]
        branch.search(1, Budget(_LAST_RESORT_NODES))
        if branch.best < NEVER:
            route = Route(branch.moves(), branch.best, 0)
    return IMPOSSIBLE if floor() >= NEVER else route._replace(lower_bound=floor())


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
    found = {branch.picks[0] for branch in branches if branch.best == result}.union(picks_of(route.moves)[:1])
    is_complete = all(branch.floor >= min(branch.best, result + 1) for branch in branches)
    floor = min(result, *[branch.floor for branch in branches])
    return BestPicks(route._replace(lower_bound=floor), sorted(found), is_complete)


def obstacle_values(world: World, board: Board, budget: Budget) -> Iterator[list[CellValue]]:
    return pick_values(world, board.with_placing(True).opening(), world.obstacle_cells(board), budget)


def pick_values(world: World, position: Position, cells: Iterable[Cell], budget: Budget) -> Iterator[list[CellValue]]:
    """The par after picking each cell. The cells take turns, so that none starves the others."""
    waiting = [Branch(world, position, (cell,)) for cell in cells]
    batch: list[CellValue] = []
    sent = budget.spent
    while waiting and not budget.exhausted:
        for branch in waiting:
            if not budget.spend(0):
                break
            branch.widen(budget)
            batch.append(branch.value())
            if budget.spent - sent >= _BATCH_NODES:
                yield batch
                batch, sent = [], budget.spent
        waiting = [branch for branch in waiting if branch.is_open()]
    if batch:
        yield batch
