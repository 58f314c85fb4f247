"""The best route from any position in a forest."""

from collections.abc import Callable

from engine.shadow import Chase
from solvers.answers import Route
from solvers.budget import Budget
from solvers.shadow.finder import shortest_route


def best_route(
    chase: Chase, budget: Budget, known: Route | None = None, report: Callable[[Route], None] | None = None
) -> Route:
    if chase.finished:
        return Route((), chase.score, chase.score)
    if known is not None and known.proven:
        return known
    if chase.board.places_obstacle:
        from solvers.shadow.planting import best_planting  # kept out of the start-up of a plain `solve`

        return best_planting(chase.board, budget, known, report)
    return shortest_route(chase, budget, known, report)
