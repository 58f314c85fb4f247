"""What each puzzle's solver package offers, and how to find it."""

from collections.abc import Callable, Iterator
from importlib import import_module

from engine.grid import Cell
from engine.light_typing import Protocol, cast
from engine.puzzle import Board, Position
from solvers.answers import CellValue, Route
from solvers.budget import Budget


class Solver(Protocol):
    def best_route(
        self,
        position: Position,
        budget: Budget,
        known: Route | None = None,
        report: Callable[[Route], None] | None = None,
    ) -> Route:
        """A legal route, never a worse one than `known`. Only on an island can a small budget leave none.

        `known` is an earlier answer for this position, whose lower bound may be trusted. `report`
        hears of a first route early in a long search, and then of better ones.
        """

    def obstacle_values(self, board: Board, budget: Budget) -> Iterator[list[CellValue]]:
        """The par with one more obstacle on each cell, in batches. A later value replaces an earlier one."""

    def start_values(self, board: Board, budget: Budget) -> Iterator[list[CellValue]]:
        """Likewise for the par from each start. There are none where the player picks no start."""

    def overlay_size(self, board: Board) -> int:
        """How many cells `obstacle_values` covers, and `start_values` if it covers any."""

    def results_along(self, board: Board, route: Route) -> Callable[[Cell], int | None]:
        """What a route from the opening scores with one more obstacle on a cell; None if that is in its way."""


def solver_for(kind: str) -> Solver:
    # Imported on demand, so that a command starts with one puzzle's compiled modules only.
    return cast(Solver, import_module(f"solvers.{kind}"))


def all_compiled() -> bool:
    """Imports every solver. The compiler takes out `import cython`, so only an interpreted module has that name."""
    from pkgutil import walk_packages

    package = import_module("solvers")
    modules = [import_module(found.name) for found in walk_packages(package.__path__, "solvers.")]
    return bool(modules) and not any(hasattr(module, "cython") for module in modules)
