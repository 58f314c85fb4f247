"""The best route from any position."""

from collections.abc import Callable

from engine.snake import Snake
from solvers.answers import Route
from solvers.budget import Budget
from solvers.snake.pacing import SHORTEST_STRETCH, advance, improved
from solvers.snake.search import Search

SOLO_NODES = 400_000
"""What the exact search gets before the other searches are even imported."""


def best_route(
    position: Snake,
    budget: Budget,
    known: Route | None = None,
    report: Callable[[Route], None] | None = None,
) -> Route:
    if known is not None and known.proven:
        return known
    return settle(position, Search(position), budget, known, report)


def settle(
    position: Snake,
    search: Search,
    budget: Budget,
    known: Route | None = None,
    report: Callable[[Route], None] | None = None,
) -> Route:
    """`best_route` by a search of the caller's, which is left unfinished if par is proven without it."""
    if known is None:
        while search.result is None:
            budget.spend(search.run(SHORTEST_STRETCH))
        known = Route(search.moves(), search.result, search.floor)
    search.learn(known)
    advance(search, budget.share(SOLO_NODES))
    route = improved(known, search)
    if route.proven or budget.exhausted:
        return route

    from solvers.snake.rounds import take_turns

    return take_turns(position, search, route, budget, report)
