"""A position as the large-garden searches see it."""

from collections.abc import Iterable

from engine.grid import DIRECTIONS, Move
from engine.snake import Snake
from solvers.snake.ground import Ground


class Grid:
    """The cells of a `Ground`, where the head's cell still counts as fruit.

    A game in progress is then a garden with only one allowed start.
    """

    def __init__(self, snake: Snake) -> None:
        ground = Ground(snake)
        self.head: int = ground.head
        """0 before the start."""
        self.least_left: int = snake.score - ground.longest
        if snake.head is not None:
            ground = Ground(Snake(snake.board, (), snake.eaten ^ (1 << snake.board.index_of(snake.head))))
        self._cell_at = ground.cell_at
        self.pitch: int = ground.pitch
        self.steps = [-1, 1, -self.pitch, self.pitch]
        """In the order of `DIRECTIONS`, so `way ^ 1` is the opposite of `way`."""
        self.region_sizes: list[int] = memoryview(ground.room).tolist()
        self.fruit = bytearray(map(bool, self.region_sizes))
        self.cells = [cell for cell, fruit in enumerate(self.fruit) if fruit]
        self.starts = [self.head] if self.head else self.cells

    def moves(self, start: int, ways: Iterable[int]) -> tuple[Move, ...]:
        letters = tuple([DIRECTIONS[way] for way in ways])
        return letters if self.head else (self._cell_at(start), *letters)
