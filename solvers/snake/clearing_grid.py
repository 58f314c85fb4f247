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

    def by_colour(self, cells: Iterable[int]) -> tuple[list[int], list[int]]:
        """The cells on each colour of a checkerboard."""
        pitch = self.pitch
        colours: tuple[list[int], list[int]] = ([], [])
        for cell in cells:
            colours[(cell // pitch + cell % pitch) & 1].append(cell)
        return colours

    def regions(self) -> list[dict[int, int]]:
        """Each connected patch that the snake can get to: its cells, with how many neighbours each has."""
        fruit, pitch = self.fruit, self.pitch
        unseen = fruit[:]
        regions = []
        for first in self.cells if self.head is None else [self.head]:
            if unseen[first]:
                unseen[first] = 0
                cells = [first]
                for cell in cells:
                    for other in (cell - 1, cell + 1, cell - pitch, cell + pitch):
                        if unseen[other]:
                            unseen[other] = 0
                            cells.append(other)
                regions.append(
                    {
                        at: fruit[at - 1] + fruit[at + 1] + fruit[at - pitch] + fruit[at + pitch]
                        for at in cells
                    }
                )
        return regions

    def moves(self, start: int, ways: Iterable[int]) -> tuple[Move, ...]:
        letters = tuple([DIRECTIONS[way] for way in ways])
        if self.head is not None:
            return letters
        return ((start // self.pitch + FIRST - 1, start % self.pitch + FIRST - 1), *letters)

    def _index(self, row: int, column: int) -> int:
        return (row - FIRST + 1) * self.pitch + column - FIRST + 1
