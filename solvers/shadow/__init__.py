"""Princess and Her Shadow: shortest routes and the worth of one more tree."""

from collections.abc import Callable, Iterator

from engine.grid import Cell
from engine.shadow import Forest
from solvers.answers import CellValue, Route
from solvers.budget import Budget
from solvers.shadow.compressed_grid import COMPILED
from solvers.shadow.routes import best_route

__all__ = ["COMPILED", "best_route", "obstacle_values", "overlay_size", "results_along"]


# These import their modules on first use, which keeps them out of the start-up of `solve`.
def obstacle_values(forest: Forest, budget: Budget) -> Iterator[list[CellValue]]:
    from solvers.shadow.overlay import tree_values

    return tree_values(forest, budget)


def overlay_size(forest: Forest) -> int:
    from solvers.shadow import overlay

    return overlay.overlay_size(forest)


def results_along(forest: Forest, route: Route) -> Callable[[Cell], int | None]:
    from solvers.shadow import overlay

    return overlay.results_along(forest, route)
