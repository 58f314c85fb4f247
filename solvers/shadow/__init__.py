"""Princess and Her Shadow: shortest routes and the worth of one more tree. Islands go to `solvers.worlds`.

Each search is imported on first use, which keeps the others out of the start-up of `solve`.
"""

from collections.abc import Callable, Iterator

from engine.grid import Cell
from engine.shadow import Chase, Forest
from solvers.answers import CellValue, Route
from solvers.budget import Budget


def best_route(
    chase: Chase, budget: Budget, known: Route | None = None, report: Callable[[Route], None] | None = None
) -> Route:
    if chase.board.is_island:
        from solvers.worlds import island_space, queries

        return queries.best_route(island_space.ISLANDS, chase, budget, known, report)
    from solvers.shadow import routes

    return routes.best_route(chase, budget, known, report)


def obstacle_values(forest: Forest, budget: Budget) -> Iterator[list[CellValue]]:
    if forest.is_island:
        from solvers.worlds import island_space, queries

        return queries.obstacle_values(island_space.ISLANDS, forest, budget)
    from solvers.shadow.overlay import tree_values

    return tree_values(forest, budget)


def start_values(forest: Forest, budget: Budget) -> Iterator[list[CellValue]]:
    """The princess's start is always given."""
    return iter([])


def overlay_size(forest: Forest) -> int:
    if forest.is_island:
        from solvers.worlds.island_space import empty_grass

        return len(empty_grass(forest))
    from solvers.shadow import overlay

    return overlay.overlay_size(forest)


def results_along(forest: Forest, route: Route) -> Callable[[Cell], int | None]:
    from solvers.shadow import overlay

    return overlay.results_along(forest, route)
