"""A position as the large-garden searches see it."""

from collections.abc import Iterable

from engine.grid import DIRECTIONS, Move
from engine.snake import Snake
from solvers.snake.flat_garden import FlatGarden


class FruitGrid:
    """The cells of a `FlatGarden`, where the head's cell still counts as fruit.

    A game in progress is then a garden with only one allowed start.
    """

    def __init__(self, snake: Snake) -> None:
        flat = FlatGarden(snake)
        self.head: int = flat.head
        """0 before the start."""
        self.least_left: int = snake.score - flat.longest
        if snake.head is not None:
            flat = FlatGarden(Snake(snake.board, (), snake.eaten ^ (1 << snake.board.index_of(snake.head))))
        self.cell_at = flat.cell_at
        self.pitch: int = flat.pitch
        self.steps = list(flat.steps)
        """In the order of `DIRECTIONS`, so `way ^ 1` is the opposite of `way`."""
        self.region_sizes: list[int] = memoryview(flat.room).tolist()
        self.fruit = bytearray(map(bool, self.region_sizes))
        self.cells = [cell for cell, fruit in enumerate(self.fruit) if fruit]
        self.starts = [self.head] if self.head else self.cells

    def moves(self, start: int, ways: Iterable[int]) -> tuple[Move, ...]:
        letters = tuple([DIRECTIONS[way] for way in ways])
        return letters if self.head else (self.cell_at(start), *letters)
