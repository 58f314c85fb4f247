"""What stands on the cells of a board. A thing's name finds its sprite, and its words in `board.toml`."""

from collections.abc import Sequence
from typing import TypeVar

from engine.grid import Cell
from game.window.boards.motion import Spot

Choice = TypeVar("Choice")


class Things(dict[Cell, str]):
    def __init__(self) -> None:
        self._cells: dict[str, frozenset[Cell]] = {}

    def replace(self, cells: dict[str, frozenset[Cell]]) -> set[Cell]:
        """Takes the cells of each thing, and gives those that changed."""
        changed: set[Cell] = set()
        for name, old in self._cells.items():
            for cell in old - cells.get(name, frozenset()):
                self.pop(cell, None)
                changed.add(cell)
        for name, new in cells.items():
            added = new - self._cells.get(name, frozenset())
            self.update(dict.fromkeys(added, name))
            changed |= added
        self._cells = cells
        return changed


def scattered(choices: Sequence[Choice], spot: Spot) -> Choice:
    """One of the choices, as if by chance, and always the same one for a spot."""
    mixed = (spot[0] * 73_856_093 ^ spot[1] * 19_349_663) + 12_345
    return choices[(mixed * mixed >> 20) % 65_521 % len(choices)]
