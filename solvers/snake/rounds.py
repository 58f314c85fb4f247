"""For a garden that is not settled quickly: three searches take turns, in rounds of rising length.

`Clearing` finds or refutes a route that leaves nothing, `LongRouteSearch` finds good routes, and the exact search
proves. Each better route also tightens the exact search's bound.
"""

from collections.abc import Callable, Iterator

from engine.grid import Cell, Move
from engine.puzzle import play_through
from engine.snake import Snake
from solvers.answers import Route
from solvers.budget import Budget
from solvers.snake.best_so_far import BestSoFar
from solvers.snake.clearing import Clearing
from solvers.snake.search import ExactSearch, on_one_core

FIRST_ROUND = 100_000
LONGEST_ROUND = 3_200_000
CLEARING_HEAD_START = 4_000_000
CLEARING_SHARE = 6
"""In rounds. A large garden whose bound allows clearing was nearly always made to be cleared."""
EXACT_SHARE = 4
"""The exact search gets so many rounds while it may well end, and otherwise that part of one."""
SMALL_GARDEN = 1500


def take_turns(
    position: Snake, search: ExactSearch, route: Route, budget: Budget, report: Callable[[Route], None] | None
) -> Route:
    """`route` is one that `search` knows. If that completes, its own route wins a tie, whenever it was found."""
    so_far = BestSoFar(route, report)
    for found in _turns(position, search, budget):
        if found is not None:
            so_far.offer(found)
            search.demand(found.result or 0)
        route = search.improved(route)
        so_far.offer(route)
        if so_far.route.proven or budget.exhausted:
            break
    return route if route.proven else so_far.route


def clearing_starts(opening: Snake, search: ExactSearch, budget: Budget) -> tuple[list[Cell], bool]:
    """Starts that leave nothing, and whether they are all. Ends early if the exact search completes."""
    clearing = Clearing(opening)
    while True:
        starts, is_complete = clearing.all_starts(budget.share(CLEARING_SHARE * FIRST_ROUND))
        if is_complete or search.advance(budget.share(FIRST_ROUND)) or budget.exhausted:
            return starts, is_complete


def _turns(position: Snake, search: ExactSearch, budget: Budget) -> Iterator[Route | None]:
    """After each turn, the route that it gave, unless that is the exact search's own."""
    clearing = Clearing(position) if search.floor == 0 else None
    long_routes = None
    nodes, head_start = FIRST_ROUND, 0 if search.is_well_along else CLEARING_HEAD_START
    while True:
        if clearing is not None:
            answer = clearing.search(budget.share(head_start + CLEARING_SHARE * nodes))
            moves, head_start = clearing.deepest_moves(), 0
            if answer is False:
                clearing = None
                search.raise_floor(1)
            yield _played_out(position, moves) if isinstance(answer, bool) else Route(answer, 0, 0)
        if long_routes is None:
            from solvers.snake.long_routes import LongRouteSearch

            long_routes = LongRouteSearch(position)
        if not long_routes.done:
            yield long_routes.search(budget.share(nodes))
        may_end = search.is_well_along or (not clearing and position.score <= SMALL_GARDEN)
        share = nodes * EXACT_SHARE if may_end else nodes // EXACT_SHARE
        # While the two race for a clearing route, the winner must not depend on the cores.
        search.advance(on_one_core(budget, share) if clearing else budget.share(share))
        yield None
        nodes = min(2 * nodes, LONGEST_ROUND)


def _played_out(position: Snake, moves: tuple[Move, ...]) -> Route:
    """These moves, and then any that end the game."""
    rest = ExactSearch(play_through(position, moves)).first_route(Budget())
    return Route(moves + rest.moves, rest.result, 0)
