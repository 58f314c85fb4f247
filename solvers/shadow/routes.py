"""The best route from a position: the exact search, with quicker ones to fall back on."""

from collections.abc import Callable

from engine.shadow import Chase
from solvers.answers import IMPOSSIBLE, Route
from solvers.budget import Budget
from solvers.shadow.ground import Ground, coordinates
from solvers.shadow.search import Search

_FIRST_NODES = 200_000
_GREEDY_NODES = 500_000
_GREEDS = (16, 4, 1)


def best_route(
    chase: Chase, budget: Budget, known: Route | None = None, report: Callable[[Route], None] | None = None
) -> Route:
    if chase.finished:
        return Route((), chase.score, chase.score)
    if known is not None and known.proven:
        return known
    trees, princess, shadow = chase.board.trees, chase.princess, chase.shadow
    if not trees:
        return IMPOSSIBLE
    ground = Ground(coordinates(trees), shadow)
    if not ground.reaches_shadow(princess):
        return IMPOSSIBLE
    exact = Search(ground, princess, shadow)
    moves = known.moves if known else None
    floor = (known.lower_bound or 0) if known else 0

    def route() -> Route:
        assert moves is not None
        return Route(moves, chase.score + len(moves), max(floor, chase.score + exact.lower_bound))

    over = exact.run(budget.share(_FIRST_NODES), len(moves) if moves else None)
    if exact.moves:
        moves = tuple(exact.moves)
    if moves is None:
        from solvers.shadow.pursuit import pursue

        moves = tuple(pursue(ground, trees, princess, shadow))
    for greed in _GREEDS:
        if route().proven or budget.exhausted:
            return route()
        if report:
            report(route())
        greedy = Search(ground, princess, shadow, greed)
        greedy.run(budget.share(_GREEDY_NODES), len(moves))
        moves = tuple(greedy.moves or moves)
    if not over and not budget.exhausted:
        if report:
            report(route())
        exact.run(budget, len(moves))
        moves = tuple(exact.moves or moves)
    return route()
