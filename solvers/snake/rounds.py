"""For a garden that is not settled quickly: three searches take turns, in rounds of rising length.

`Clearing` finds or refutes a route that leaves nothing, `Roaming` finds good routes, and the exact search
proves. Each better route also tightens the exact search's bound.
"""

from collections.abc import Callable, Iterator

from engine.grid import Cell, Move
from engine.puzzle import play_through
from engine.snake import Snake
from solvers.answers import Route
from solvers.budget import Budget
from solvers.snake.clearing import Clearing, find_clearing
from solvers.snake.pacing import advance, improved
from solvers.snake.roaming import Roaming
from solvers.snake.search import Search

FIRST_ROUND = 100_000
LONGEST_ROUND = 3_200_000
EXACT_SHARE_OF_SET_UP = 4


def take_turns(
    position: Snake, search: Search, route: Route, budget: Budget, report: Callable[[Route], None] | None
) -> Route:
    if report is not None:
        report(route)
    for found in _turns(position, search, budget):
        earlier = route
        if found is not None and (found.result or 0) < (route.result or 0):
            route = found
            search.learn(route)
        route = improved(route, search)
        if route.proven or budget.exhausted:
            break
        if report is not None and route.result != earlier.result:
            report(route)
    return route


def clearing_starts(opening: Snake, search: Search, budget: Budget) -> tuple[list[Cell], bool]:
    """Starts that leave nothing, and whether they are all. Ends early if the exact search completes."""
    starts: list[Cell] = []
    unsettled = opening.fruit()
    set_up_nodes = opening.score
    nodes = FIRST_ROUND
    while unsettled:
        waiting, unsettled = unsettled, []
        for cell in waiting:
            if search.done or not budget.spend(set_up_nodes):
                return starts, False
            part = budget.share(nodes)
            answer = find_clearing(opening.play(cell), part)
            if answer is True:
                unsettled.append(cell)
            elif answer is not False:
                starts.append(cell)
            advance(search, budget.share(part.spent + EXACT_SHARE_OF_SET_UP * set_up_nodes))
        nodes *= 4
    return starts, True


def _turns(position: Snake, search: Search, budget: Budget) -> Iterator[Route | None]:
    """After each turn, the route that it gave, unless that is the exact search's own."""
    plain = position._replace(board=position.board._replace(places_obstacle=False))
    clearing = Clearing(plain) if search.floor == 0 else None
    roaming = None
    nodes = FIRST_ROUND
    while True:
        if clearing is not None:
            answer = clearing.search(budget.share(nodes))
            if answer is False:
                clearing = None
                # With a rock to place, nothing may be left all the same.
                search.raise_floor(0 if position.board.places_obstacle else 1)
            yield None if isinstance(answer, bool) else _for_position(position, plain, answer, 0)
        roaming = roaming or Roaming(plain)
        if not roaming.done:
            found = roaming.search(budget.share(nodes))
            yield _for_position(position, plain, found.moves, found.result or 0)
        advance(search, budget.share(nodes))
        yield None
        nodes = min(2 * nodes, LONGEST_ROUND)


def _for_position(position: Snake, plain: Snake, moves: tuple[Move, ...], left: int) -> Route:
    """A route without the rock, given one if it is in hand: on fruit that is left, or else on the last."""
    if not position.board.places_obstacle:
        return Route(moves, left, 0)
    before_last = play_through(plain, moves[:-1])
    end = before_last.play(moves[-1])
    if left:
        return Route((end.fruit()[0], *moves), left - 1, 0)
    assert end.head is not None
    return Route((end.head, *(moves if before_last.score > 1 else moves[:-1])), 0, 0)
