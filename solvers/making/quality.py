"""Facts that tell an author whether a level is good: its par routes, its real choices, its idle obstacles."""

from engine.errors import IllegalMoveError
from engine.grid import Cell, Move, picks_of
from engine.light_typing import NamedTuple
from engine.puzzle import Board, Position, play_through
from solvers.budget import Budget
from solvers.making.measures import measures_for
from solvers.making.par_routes import (
    COMPARISON_NODES,
    Fork,
    count_routes,
    has_par,
    par_routes,
    proven_par,
    sum_over_routes,
)

_Pair = tuple[Fork, Position, Position]
"""The same moves, played on two boards."""


class Survey(NamedTuple):
    par: int
    routes: int
    """How many ways there are to make par, each obstacle and start counting apart."""
    real_choices: int
    """Positions where a legal direction loses par, on the par route that has the fewest. Picks do not count."""


def survey(board: Board, budget: Budget) -> Survey | None:
    """None if the level is impossible, or cannot be measured within the budget."""
    par = proven_par(board, budget)
    first = None if par is None else par_routes(board, par, budget)
    routes = first and count_routes(first, budget)
    return None if par is None or not first or not routes else Survey(par, routes, _fewest_real_choices(first))


def _fewest_real_choices(first: Fork) -> int:
    ends, layer = [], {first: 0}
    while layer:
        onward: dict[Fork, int] = {}
        for fork, choices in layer.items():
            choices += len(fork.onward) < fork.legal and not picks_of(fork.onward)
            if fork.is_end:
                ends.append(choices)
            for after in fork.onward.values():
                onward[after] = min(choices, onward.get(after, choices))
        layer = onward
    return min(ends)


def idle_obstacles(board: Board, budget: Budget) -> list[Cell] | None:
    """The trees, lanterns and rocks that can each be taken away with no change to par or to the par routes.

    They are tried one at a time, so two that stand in for each other are both listed. None as for `survey`.
    """
    par = proven_par(board, budget)
    first = None if par is None else par_routes(board, par, budget)
    if par is None or first is None:
        return None
    routes, idle = count_routes(first, budget), []
    for cell, other in measures_for(board.kind).with_one_obstacle_less(board):
        part = budget.share(COMPARISON_NODES)
        if (
            has_par(other, par, part)
            and routes_at_par(other, par, part) == routes
            and shared_routes(board, first, other, par, part) == routes
        ):
            idle.append(cell)
        if part.exhausted:
            return None
    return None if budget.exhausted else idle


def routes_at_par(board: Board, par: int, budget: Budget) -> int | None:
    first = par_routes(board, par, budget)
    return count_routes(first, budget) if first else None


def shared_routes(board: Board, first: Fork, other: Board, par: int, budget: Budget) -> int | None:
    """How many of the board's par routes, which begin at `first`, also finish the other board with that score."""

    def follow(fork: Fork, own: Position, theirs: Position, moves: list[Move]) -> list[_Pair]:
        own = play_through(own, moves)
        while (forced := own.forced_move) is not None:
            own = own.play(forced)
            moves.append(forced)
        try:
            return [(fork, own, play_through(theirs, moves))]
        except IllegalMoveError:
            return []

    def steps(pair: _Pair, routes: int) -> list[tuple[_Pair, int]] | None:
        fork, own, theirs = pair
        if fork.is_end:
            return None if theirs.finished and theirs.score == par else []
        return [(to, routes) for move, after in fork.onward.items() for to in follow(after, own, theirs, [move])]

    openings = follow(first, board.opening(), other.opening(), [])
    return sum_over_routes(openings[0], 1, steps, budget) if openings else 0
