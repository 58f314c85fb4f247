"""All the par routes of a level as one graph, for the measures that must not depend on a solver's choice of route."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from engine.errors import IllegalMoveError
from engine.grid import DIRECTIONS, Cell, Move, picks_of
from engine.light_typing import TypeVar
from engine.puzzle import AnyPosition, Board, Pick, Position
from solvers.budget import Budget
from solvers.making.measures import measures_for
from solvers.making.odds import NO_WAY, Odds
from solvers.solver import solver_for
from solvers.worlds import beam_search
from solvers.worlds.branches import branches_of, improve
from solvers.worlds.queries import best_score
from solvers.worlds.space import NEVER, World

State = TypeVar("State")

MOST_FORKS = 100_000
"""A level with more on its par routes is not measured."""
COMPARISON_NODES = 2_000_000
"""For comparing a level with a changed copy. No search fills its memory so soon, so "no route" is then a proof."""

_KNOWN_BYTES = 48 << 20
"""For the positions that are kept while a puzzle's own solver runs."""


class Fork:
    """A position on a par route, once its forced moves are made. One with no legal move is the end of play."""

    __slots__ = ("legal", "onward", "plausible")

    def __init__(self, legal: int = 0, plausible: int = 0) -> None:
        self.onward: dict[Move, Fork] = {}
        """The moves that keep par."""
        self.legal = legal
        self.plausible = plausible
        """How many of the legal moves are not seen to lose par by the search's bound."""

    @property
    def is_end(self) -> bool:
        return not self.legal

    @property
    def makes_par(self) -> bool:
        return self.is_end or bool(self.onward)


def after_forced_moves(position: AnyPosition) -> AnyPosition:
    while (move := position.forced_move) is not None:
        position = position.play(move)
    return position


def sum_over_routes(
    first: State, amount: int, steps: Callable[[State, int], Iterable[tuple[State, int]] | None], budget: Budget
) -> int | None:
    """Passes an amount along every route, and adds up what arrives.

    `steps` says how much each following state gets, or gives None where a route ends.
    """
    total, layer = 0, {first: amount}
    while layer:
        onward: dict[State, int] = {}
        for state, amount in layer.items():
            if not budget.spend(20):
                return None
            if (following := steps(state, amount)) is None:
                total += amount
            for after, part in following or ():
                onward[after] = onward.get(after, 0) + part
        layer = onward
    return total


def count_routes(first: Fork, budget: Budget) -> int | None:
    def steps(fork: Fork, routes: int) -> list[tuple[Fork, int]] | None:
        return None if fork.is_end else [(after, routes) for after in fork.onward.values()]

    return sum_over_routes(first, 1, steps, budget)


def odds_along_forks(
    board: Board, par: int, chance_from: Callable[[Fork], Fraction | None], budget: Budget
) -> Odds | None:
    """For a model player whose chance is worked out from the first fork."""
    if (first := first_fork(board, par, budget)) is None:
        return None
    if not first.makes_par:
        return NO_WAY
    chance, routes = chance_from(first), count_routes(first, budget)
    return Odds(chance, routes) if chance and routes else None


def world_of(board: Board) -> World | None:
    return measures_for(board.kind).world_of(board)


def proven_par(board: Board, budget: Budget, ceiling: int = NEVER) -> int | None:
    """None if no route scores less than `ceiling`, or par is not proven within the budget."""
    if not board.is_plain and (world := world_of(board)):
        return best_score(world, board.opening(), ceiling, budget)
    route = solver_for(board.kind).best_route(board.opening(), budget)
    return route.result if route.proven and route.result is not None and route.result < ceiling else None


def can_score_below(board: Board, ceiling: int, budget: Budget) -> bool:
    """Quicker than `proven_par`, as the first such route will do. False also if the budget ends."""
    if world := world_of(board):
        return any(improve(branches_of(world, board.opening()), budget, ceiling))
    return proven_par(board, budget, ceiling) is not None


def has_par(board: Board, par: int, budget: Budget) -> bool:
    return not can_score_below(board, par, budget) and can_score_below(board, par + 1, budget)


def par_routes(board: Board, par: int, budget: Budget) -> Fork | None:
    """The first fork. `par` may be too low, never too high. None if no route makes it, or the budget ends."""
    if not board.places_obstacle:
        first = first_fork(board, par, budget)
        return first if first and first.makes_par else None
    world = world_of(board)
    cells = world.obstacle_cells(board) if world else best_obstacle_cells(board, par, budget)
    choices = solver_for(board.kind).overlay_size(board)
    first = Fork(choices, choices)
    for cell in cells:
        if (fork := first_fork(board.with_obstacle(cell), par, budget)) is None:
            return None
        if fork.makes_par:
            first.onward[cell] = fork
    return first if first.onward else None


def first_fork(board: Board, par: int, budget: Budget) -> Fork | None:
    """For a board with no obstacle in hand. It may lead nowhere. None if the budget ends."""
    world = world_of(board)
    return _by_search(world, board.opening(), par, budget) if world else _by_solver(board.opening(), par, budget)


def best_obstacle_cells(board: Board, par: int, budget: Budget) -> list[Cell]:
    """The cells of the overlay where an obstacle gives `par`. Empty unless the overlay is proven."""
    solver, bare = solver_for(board.kind), board.with_placing(False)
    size = solver.overlay_size(bare)
    if size > MOST_FORKS:
        return []
    values = {value.cell: value for batch in solver.obstacle_values(bare, budget) for value in batch}
    if len(values) < size or not all(value.proven for value in values.values()):
        return []
    cells = sorted(cell for cell, value in values.items() if value.par == par)
    if not cells and (route := solver.best_route(board.opening(), budget)).result == par:
        cells = picks_of(route.moves)[:1]  # a forest goes on beyond its overlay
    return cells


def _by_search(world: World, position: Position, par: int, budget: Budget) -> Fork | None:
    """From the links of one pass that drops nothing. If par cannot be made, the fork leads nowhere."""
    space = world.space_of(position)
    if not (budget.spend(200) and space.prepare(par + 1, budget)):
        return None
    search = beam_search.BeamSearch(space, 0, par + 1, beam_search.ROOM, with_links=True)
    if not search.run(NEVER, budget):
        return None
    if not search.found:
        return Fork(1)
    if (found := search.links(len(space.starts) or 1, MOST_FORKS)) is None:
        return None
    del search  # the forks need its memory
    roots, links = found
    forks = {node: Fork() for node in (*links, beam_search.TO_THE_END)}

    def fill(fork: Fork, moves: Iterable[Move], row: list[int]) -> Fork:
        fork.onward = {move: forks[link] for move, link in zip(moves, row, strict=True) if link in forks}
        fork.legal = len(row) - row.count(beam_search.NO_MOVE)
        fork.plausible = fork.legal - row.count(beam_search.FAILS_AT_ONCE)
        return fork

    for node, row in links.items():
        fill(forks[node], DIRECTIONS, row)
    return fill(Fork(), space.starts, roots) if space.starts else forks[roots[0]]


def _by_solver(position: Position, par: int, budget: Budget) -> Fork | None:
    """For forests and large gardens: ask the puzzle's own solver about each move."""
    best_route = solver_for(position.board.kind).best_route
    position = after_forced_moves(position)
    if position.finished:
        return Fork(int(position.score != par))
    first = Fork()
    most_known = _KNOWN_BYTES // measures_for(position.board.kind).position_bytes(position.board)
    known: dict[Position, Fork | None] = {}
    waiting = [(position, first)]
    while waiting:
        position, fork = waiting.pop()
        for move in _moves_to_try(position):
            try:
                after = after_forced_moves(position.play(move))
            except IllegalMoveError:
                continue
            fork.legal = fork.plausible = fork.legal + 1
            if after not in known:
                route = best_route(after, budget)
                if not (budget.spend(200) and route.proven) or len(known) > most_known:
                    return None
                known[after] = kept = Fork() if route.result == par else None
                if kept and not after.finished:
                    waiting.append((after, kept))
            if kept := known[after]:
                fork.onward[move] = kept
    return first


def _moves_to_try(position: Position) -> Iterable[Move]:
    if position.next_pick is Pick.START:
        return measures_for(position.board.kind).start_cells(position.board)
    return DIRECTIONS
