"""Aids that give nothing away. Each puzzle has its own."""

from typing import Any, Protocol

from engine.grid import Cell, Move


class Aids(Protocol):
    def readout(self, position: Any) -> str:
        """One line about the position, or ""."""

    def walk_to(self, position: Any, cell: Cell) -> tuple[Move, ...]:
        """The moves that a click on the cell makes; none if a click only gives a direction."""
