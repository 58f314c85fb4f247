"""A position as one row of bytes, for the large-garden searches."""

from collections.abc import Iterable

from engine.grid import DIRECTIONS, Move
from engine.snake import FIRST, Snake


class Grid:
    """The rows end to end, with the wall all round them.

    The head's cell is marked as fruit, so a game in progress is a garden with only one allowed start.
    """

    def __init__(self, snake: Snake) -> None:
        garden = snake.board
        self.pitch = garden.width + 2
        self.steps = [-1, 1, -self.pitch, self.pitch]
        """In the order of `DIRECTIONS`, so `way ^ 1` is the opposite of `way`."""
        wall = bytes(self.pitch)
        self.fruit = bytearray(wall + (b"\0" + b"\1" * garden.width + b"\0") * garden.height + wall)
        for cell in garden.rocks:
            self.fruit[self._index(*cell)] = 0
        for index, bit in enumerate(reversed(f"{snake.eaten:b}")):
            if bit == "1":
                self.fruit[self._index(*garden.cell_at(index))] = 0
        self.head = None if snake.head is None else self._index(*snake.head)
        if self.head is not None:
            self.fruit[self.head] = 1
        self.cells = [cell for cell, fruit in enumerate(self.fruit) if fruit]

    def by_colour(self, cells: list[int]) -> tuple[list[int], list[int]]:
        """The cells on each colour of a checkerboard."""
        pitch = self.pitch
        colours: tuple[list[int], list[int]] = ([], [])
        for cell in cells:
            colours[(cell // pitch + cell % pitch) & 1].append(cell)
        return colours

    def moves(self, start: int, ways: Iterable[int]) -> tuple[Move, ...]:
        letters = tuple([DIRECTIONS[way] for way in ways])
        if self.head is not None:
            return letters
        return ((start // self.pitch + FIRST - 1, start % self.pitch + FIRST - 1), *letters)

    def _index(self, row: int, column: int) -> int:
        return (row - FIRST + 1) * self.pitch + column - FIRST + 1
