"""The best route from any position."""

from collections.abc import Callable

from engine.puzzle import play_through
from engine.snake import Snake
from solvers.answers import Route
from solvers.budget import Budget
from solvers.snake.pacing import SHORTEST_STRETCH, advance, improved
from solvers.snake.search import ExactSearch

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
    if position.board.places_obstacle:
        return _best_with_rock(position, budget, known, report)
    return settle(position, ExactSearch(position), budget, known, report)


def settle(
    position: Snake,
    search: ExactSearch,
    budget: Budget,
    known: Route | None = None,
    report: Callable[[Route], None] | None = None,
) -> Route:
    """`best_route` with no rock in hand, by the caller's search. That is left unfinished if another proves par."""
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


def _best_with_rock(
    opening: Snake, budget: Budget, known: Route | None, report: Callable[[Route], None] | None
) -> Route:
    """The garden without the rock is far cheaper to solve, so it comes first and sets the result to beat."""
    plain = opening.board.with_placing(False).opening()
    search = ExactSearch(opening)
    best = known

    def offer(route: Route) -> Route:
        nonlocal best
        if best is None or (route.result or 0) < (best.result or 0):
            best = route._replace(lower_bound=search.floor)
            if report is not None:
                report(best)
        return best

    def offer_with_rock(route: Route) -> None:
        offer(with_rock(plain, route))

    without = best_route(plain, budget.share(SOLO_NODES))
    first = with_rock(plain, without)
    best = first if known is None or (first.result or 0) < (known.result or 0) else known
    search.demand(best.result or 0)
    search.raise_floor(known.lower_bound or 0 if known else 0)
    advance(search, budget.share(SOLO_NODES))
    best = improved(best, search)
    if not (best.proven or budget.exhausted):
        if report is not None:
            report(best)
        without = best_route(plain, budget, without, offer_with_rock)
        search.learn(offer(with_rock(plain, without)))
    while not (best.proven or budget.exhausted):
        advance(search, budget.share(SOLO_NODES))
        best = offer(improved(best, search))._replace(lower_bound=improved(best, search).lower_bound)
    return improved(best, search)


def with_rock(plain: Snake, route: Route) -> Route:
    """The same route with a rock placed first: on a fruit that it leaves, or else on the last that it eats."""
    end = play_through(plain, route.moves)
    if end.score:
        return Route((end.fruit()[0], *route.moves), end.score - 1, 0)
    assert end.head is not None
    is_last_move_needed = play_through(plain, route.moves[:-1]).score > 1
    return Route((end.head, *(route.moves if is_last_move_needed else route.moves[:-1])), 0, 0)
