"""What each puzzle supplies so that its levels can be measured, and how to find it."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module

from engine.grid import Cell
from engine.light_typing import Protocol, cast
from engine.puzzle import Board
from solvers.budget import Budget
from solvers.making.odds import Odds
from solvers.worlds.space import World


class Measures(Protocol):
    def mode_of(self, board: Board) -> str:
        """The key of the board's tiers in `TIER_FLOORS`."""

    def world_of(self, board: Board) -> World | None:
        """The general search's view of the board, if it can hold it."""

    def position_bytes(self, board: Board) -> int:
        """About what it takes to keep one position in a table."""

    def start_cells(self, board: Board) -> list[Cell]:
        """Where the player may start, if that is a choice."""

    def placing_cells(self, board: Board, par: int, budget: Budget) -> list[Cell]:
        """At least those cells of the overlay where an obstacle allows `par`. Empty if that was not settled."""

    def odds(self, board: Board, par: int, budget: Budget) -> Odds | None:
        """The model player's, with no obstacle in hand. `par` may be too low, never too high."""

    def with_one_obstacle_less(self, board: Board) -> Iterator[tuple[Cell, Board]]:
        """In order, and one at a time: all the copies of a large board would take gigabytes."""


@cache
def measures_for(kind: str) -> Measures:
    return cast(Measures, import_module(f"solvers.making.{kind}_measures"))
