"""Aids that give nothing away. Each puzzle has its own."""

from typing import Any, Protocol

from engine.grid import Cell, Move


class Aids(Protocol):
    SPECIAL_THINGS: tuple[str, ...]
    """What the contest does not know, by the names of their tools and their sentences in `board.thing`."""

    def things_to_explain(self, board: Any) -> list[str]:
        """The sentences in `board.thing` that tell how this board differs from a plain one."""

    def goal(self, board: Any) -> str:
        """The card's title while the player moves: its key in the puzzle's `stage.move`."""

    def ending(self, position: Any) -> str:
        """Why a line that is no win has ended: its title in the puzzle's `result`."""

    def readout(self, position: Any) -> str:
        """One line about the position, or ""."""

    def walk_to(self, position: Any, cell: Cell) -> tuple[Move, ...]:
        """The moves that a click on the cell makes; none if a click only gives a direction."""
