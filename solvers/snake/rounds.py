"""For a garden that is not settled quickly: three searches take turns, in rounds of rising length.

`Clearing` finds or refutes a route that leaves nothing, `LongRouteSearch` finds good routes, and the exact search
proves. Each better route also tightens the exact search's bound.
"""

from collections.abc import Callable, Iterator

from engine.grid import Cell
from engine.snake import Snake
from solvers.answers import Route
from solvers.budget import Budget
from solvers.snake.clearing import Clearing, find_clearing
from solvers.snake.long_routes import LongRouteSearch
from solvers.snake.search import ExactSearch

FIRST_ROUND = 100_000
LONGEST_ROUND = 3_200_000
EXACT_SHARE_OF_SET_UP = 4


def take_turns(
    position: Snake, search: ExactSearch, route: Route, budget: Budget, report: Callable[[Route], None] | None
) -> Route:
    if report is not None:
        report(route)
    for found in _turns(position, search, budget):
        earlier = route
        if found is not None and (found.result or 0) < (route.result or 0):
            route = found
            search.learn(route)
        route = search.improved(route)
        if route.proven or budget.exhausted:
            break
        if report is not None and route.result != earlier.result:
            report(route)
    return route


def clearing_starts(opening: Snake, search: ExactSearch, budget: Budget) -> tuple[list[Cell], bool]:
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
            search.advance(budget.share(part.spent + EXACT_SHARE_OF_SET_UP * set_up_nodes))
        nodes *= 4
    return starts, True


def _turns(position: Snake, search: ExactSearch, budget: Budget) -> Iterator[Route | None]:
    """After each turn, the route that it gave, unless that is the exact search's own."""
    clearing = Clearing(position) if search.floor == 0 else None
    long_routes = None
    nodes = FIRST_ROUND
    while True:
        if clearing is not None:
            answer = clearing.search(budget.share(nodes))
            if answer is False:
                clearing = None
                search.raise_floor(1)
            yield None if isinstance(answer, bool) else Route(answer, 0, 0)
        long_routes = long_routes or LongRouteSearch(position)
        if not long_routes.done:
            yield long_routes.search(budget.share(nodes))
        search.advance(budget.share(nodes))
        yield None
        nodes = min(2 * nodes, LONGEST_ROUND)
