"""The best route from any position."""

from collections.abc import Callable

from engine.snake import Snake
from solvers.answers import Route
from solvers.budget import Budget
from solvers.snake.pacing import SHORTEST_STRETCH, advance
from solvers.snake.search import Search

FIRST_ROUND = 100_000


def best_route(
    position: Snake,
    budget: Budget,
    known: Route | None = None,
    report: Callable[[Route], None] | None = None,
) -> Route:
    if known is not None and known.proven:
        return known
    search = Search(position)
    if known is None:
        while search.result is None:
            budget.spend(search.run(SHORTEST_STRETCH))
        known = Route(search.moves(), search.result, 0)
    reported = None
    while not known.proven and not budget.exhausted:
        assert known.result is not None
        search.demand(known.result - 1)
        advance(search, budget.share(FIRST_ROUND))
        if search.result is not None and search.result < known.result:
            known = Route(search.moves(), search.result, known.lower_bound)
        if search.done:
            return known._replace(lower_bound=known.result)
        if report is not None and known != reported:
            report(reported := known)
    return known
