"""Runs the exact search in short stretches, so that the budget and Ctrl+C are heard between them."""

from solvers.answers import Route
from solvers.budget import Budget
from solvers.snake.search import ExactSearch

SHORTEST_STRETCH = 16
LONGEST_STRETCH = 4096


def advance(search: ExactSearch, budget: Budget) -> bool:
    """Search until the end or the budget's end, and tell whether the search is complete."""
    stretch = SHORTEST_STRETCH
    while not search.done and not budget.exhausted:
        budget.spend(search.run(stretch))
        stretch = min(4 * stretch, LONGEST_STRETCH)
    return bool(search.done)


def improved(route: Route, search: ExactSearch) -> Route:
    """The route with what the search has found since it learnt of it."""
    assert route.result is not None
    if search.result is not None and search.result < route.result:
        route = Route(search.moves(), search.result, None)
    return Route(route.moves, route.result, route.result if search.done else search.floor)
