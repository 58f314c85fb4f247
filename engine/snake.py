"""Greedy Snake: the snake slides until it is blocked, and should leave the least fruit."""

from typing import NamedTuple

from engine.errors import IllegalMoveError, LevelError
from engine.grid import Cell, Move, step

OFFSETS: dict[str, Cell] = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}
FIRST = 2
"""The first row and column inside the wall, as the contest counts them."""
MAX_SIDE = 128


def check_size(height: int, width: int, line: int | None = None) -> None:
    if min(height, width) < 1:
        raise LevelError("the garden has no cell inside its wall", line)
    if max(height, width) > MAX_SIDE:
        raise LevelError(f"{width}×{height} cells inside the wall are past the limit of {MAX_SIDE}×{MAX_SIDE}", line)


class Garden(NamedTuple):
    height: int
    width: int
    rocks: frozenset[Cell]
    place_rock: bool = False
    """The player places one more rock before choosing the start."""

    @property
    def kind(self) -> str:
        return "snake"

    @property
    def fruit_count(self) -> int:
        return self.height * self.width - len(self.rocks)

    def opening(self) -> "Snake":
        return Snake(self, None, 0)

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] - FIRST < self.height and 0 <= cell[1] - FIRST < self.width

    def index_of(self, cell: Cell) -> int:
        """The cell's place in reading order."""
        return (cell[0] - FIRST) * self.width + cell[1] - FIRST

    def cell_at(self, index: int) -> Cell:
        return index // self.width + FIRST, index % self.width + FIRST

    def cells(self) -> list[Cell]:
        """Every cell inside the wall, in reading order."""
        columns = range(FIRST, FIRST + self.width)
        return [(row, column) for row in range(FIRST, FIRST + self.height) for column in columns]

    def check(self) -> None:
        check_size(self.height, self.width)
        if not all(map(self.contains, self.rocks)):
            raise LevelError("a rock lies outside the garden")
        if self.fruit_count < 1:
            raise LevelError("the garden has no fruit")
        if self.place_rock and self.fruit_count < 2:
            raise LevelError("placing a rock takes a garden with at least two fruit")

    def require_fruit(self, cell: Cell) -> None:
        if not self.contains(cell):
            raise IllegalMoveError("that cell is outside the garden")
        if cell in self.rocks:
            raise IllegalMoveError("there is a rock on that cell")

    def with_obstacle(self, cell: Cell) -> "Garden":
        self.require_fruit(cell)
        if self.fruit_count == 1:
            raise IllegalMoveError("the snake needs that last fruit to start on")
        return Garden(self.height, self.width, self.rocks | {cell})

    def star_limits(self, par: int) -> tuple[int, int, int | None]:
        def allowance(percent: int) -> int:
            return -(-self.fruit_count * percent // 100)

        return par, par + allowance(5), par + allowance(15)


class Snake(NamedTuple):
    board: Garden
    """With the player's rock in it, once that is placed."""
    head: Cell | None
    eaten: int
    """One bit for each cell under the body, by `Garden.index_of`."""

    @property
    def score(self) -> int:
        """Fruit left."""
        return self.board.fruit_count - self.eaten.bit_count()

    @property
    def finished(self) -> bool:
        return self.head is not None and not self.open_directions()

    @property
    def next_pick(self) -> str | None:
        if self.board.place_rock:
            return "obstacle"
        return "start" if self.head is None else None

    @property
    def forced_move(self) -> str | None:
        directions = self.open_directions()
        return directions[0] if len(directions) == 1 else None

    def is_win(self, par: int) -> bool:
        return self.finished and self.score <= par

    def has_fruit(self, cell: Cell) -> bool:
        garden = self.board
        return garden.contains(cell) and cell not in garden.rocks and not self.eaten >> garden.index_of(cell) & 1

    def fruit(self) -> list[Cell]:
        return [cell for cell in self.board.cells() if self.has_fruit(cell)]

    def open_directions(self) -> list[str]:
        head = self.head
        if head is None:
            return []
        return [move for move, offset in OFFSETS.items() if step(head, offset, self.has_fruit) != head]

    def slide(self, direction: str) -> list[Cell]:
        """The cells that a move would eat, in order."""
        cells: list[Cell] = []
        cell = self.head
        while cell is not None and (ahead := step(cell, OFFSETS[direction], self.has_fruit)) != cell:
            cells.append(ahead)
            cell = ahead
        return cells

    def play(self, move: Move) -> "Snake":
        if not isinstance(move, str):
            return self._pick(move)
        if self.head is None:
            raise IllegalMoveError("place the rock first" if self.board.place_rock else "choose a start first")
        cells = self.slide(move)
        if not cells:
            raise IllegalMoveError("there is no fruit that way")
        return self._eat(cells)

    def _pick(self, cell: Cell) -> "Snake":
        if self.board.place_rock:
            return self.board.with_obstacle(cell).opening()
        if self.head is not None:
            raise IllegalMoveError("the snake has started already")
        self.board.require_fruit(cell)
        return self._eat([cell])

    def _eat(self, cells: list[Cell]) -> "Snake":
        bits = sum(1 << self.board.index_of(cell) for cell in cells)
        return Snake(self.board, cells[-1], self.eaten | bits)
