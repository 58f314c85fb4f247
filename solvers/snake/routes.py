"""The best route from any position."""

from collections.abc import Callable

from engine.puzzle import play_through
from engine.snake import Snake
from solvers.answers import Route
from solvers.budget import Budget
from solvers.snake.best_so_far import BestSoFar, better
from solvers.snake.search import ExactSearch, on_one_core

SOLO_NODES = 400_000
"""What the exact search gets on one core, before the other searches are even imported."""
NODES_BETWEEN_REPORTS = 4_000_000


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
    known = known or search.first_route(budget)
    search.learn(known)
    solo = on_one_core(budget, SOLO_NODES)
    search.advance(solo.share(SOLO_NODES // 4))
    # Where the bounds allow a route that leaves nothing, clearing is the better bet.
    if search.floor or search.is_well_along:
        search.advance(solo)
    route = search.improved(known)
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
    without = best_route(plain, on_one_core(budget, SOLO_NODES))
    best = better(known, with_rock(plain, without))
    search.demand(best.result or 0)
    search.raise_floor(best.lower_bound or 0)
    search.advance(on_one_core(budget, SOLO_NODES))
    best = search.improved(best)
    if best.proven or budget.exhausted:
        return best
    so_far = BestSoFar(best, report)
    if not without.proven:
        without = best_route(plain, budget, without, lambda route: so_far.offer(with_rock(plain, route)))
        so_far.offer(with_rock(plain, without))
    search.learn(so_far.route)
    while not (so_far.route.proven or budget.exhausted):
        search.advance(budget.share(NODES_BETWEEN_REPORTS))
        so_far.offer(search.improved(so_far.route))
    return so_far.route


def with_rock(plain: Snake, route: Route) -> Route:
    """The same route with a rock placed first: on a fruit that it leaves, or else on the last that it eats."""
    end = play_through(plain, route.moves)
    if end.score:
        return Route((end.fruit()[0], *route.moves), end.score - 1, 0)
    assert end.head is not None
    is_last_move_needed = play_through(plain, route.moves[:-1]).score > 1
    return Route((end.head, *(route.moves if is_last_move_needed else route.moves[:-1])), 0, 0)
