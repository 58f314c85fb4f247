"""Greedy Snake: each snake slides until it is blocked, and they should leave the least fruit."""

from engine.errors import IllegalMoveError, LevelError
from engine.grid import DIRECTIONS, Cell, Figure, Move, Offset, step
from engine.light_typing import NamedTuple
from engine.puzzle import Pick

OFFSETS: dict[str, Offset] = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}
FIRST = 2
"""The first row and column inside the wall, as the contest counts them."""
MAX_SIDE = 128
MAX_WILD_SIDE = 16
MAX_SNAKES = 2
MAX_BURROWS = 9


def check_size(height: int, width: int, line: int | None = None) -> None:
    if min(height, width) < 1:
        raise LevelError("garden_empty", line)
    if max(height, width) > MAX_SIDE:
        raise LevelError("garden_too_large", line, width=width, height=height, limit=MAX_SIDE)


class Garden(NamedTuple):
    """Cells are `(row, column)`. Any cell that no field names holds plain fruit."""

    height: int
    width: int
    rocks: frozenset[Cell]
    places_obstacle: bool = False
    starts: tuple[Figure, ...] = ()
    """The snake and its shadow, in reading order. With none, the player chooses the start."""
    melons: frozenset[Cell] = frozenset()
    golden_apples: frozenset[Cell] = frozenset()
    burrows: tuple[tuple[Cell, Cell], ...] = ()
    """Pairs of mates. Sorted inside and out, so that equal boards compare equal.

    In a draft, a burrow that has no mate yet is paired with itself.
    """

    @property
    def kind(self) -> str:
        return "snake"

    @property
    def is_plain(self) -> bool:
        return not self.marked_cells()

    @property
    def is_wild(self) -> bool:
        """It has a mark beyond one fixed start."""
        return bool(self.melons or self.golden_apples or self.burrows or self.starts[1:])

    @property
    def fruit_count(self) -> int:
        return self.height * self.width - len(self.rocks) - len(self.starts) - 2 * len(self.burrows)

    @property
    def plain_fruit_count(self) -> int:
        return self.fruit_count - len(self.melons) - len(self.golden_apples)

    def opening(self) -> "Snake":
        heads = tuple(start.cell for start in self.starts)
        return Snake(self, heads, sum(1 << self.index_of(head) for head in heads))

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

    def marked_cells(self) -> list[Cell]:
        """Those that hold neither a rock nor plain fruit."""
        burrows = [cell for pair in self.burrows for cell in pair]
        return [*(start.cell for start in self.starts), *self.melons, *self.golden_apples, *burrows]

    def mate_of(self, cell: Cell) -> Cell | None:
        for one, other in self.burrows:
            if cell in (one, other):
                return other if cell == one else one
        return None

    def check(self) -> None:
        check_size(self.height, self.width)
        if not all(map(self.contains, self.rocks)):
            raise LevelError("rock_outside")
        for one, other in self.burrows:
            if one == other:
                raise LevelError("burrow_alone", cell=one)
        marked = self.marked_cells()
        if len(set(filter(self.contains, marked)) - self.rocks) < len(marked):
            raise LevelError("shared_cell")
        if self.starts and all(start.is_mirror for start in self.starts):
            raise LevelError("mirror_needs_snake", cell=self.starts[0].cell)
        if self.starts[MAX_SNAKES:]:
            raise LevelError("too_many_snakes", cell=self.starts[MAX_SNAKES].cell)
        if len(self.burrows) > MAX_BURROWS:
            raise LevelError("too_many_burrows", limit=MAX_BURROWS)
        if self.is_wild and max(self.height, self.width) > MAX_WILD_SIDE:
            raise LevelError("wild_garden_too_large", width=self.width, height=self.height, limit=MAX_WILD_SIDE)
        if self.fruit_count < 1:
            raise LevelError("no_fruit")
        if not self.starts and self.plain_fruit_count < 1:
            raise LevelError("no_fruit_to_start")
        if self.places_obstacle and self.plain_fruit_count < (1 if self.starts else 2):
            raise LevelError("no_fruit_for_rock" if self.starts else "two_fruit_for_rock")

    def require_plain_fruit(self, cell: Cell) -> None:
        if not self.contains(cell):
            raise IllegalMoveError("outside_garden")
        if cell in self.rocks:
            raise IllegalMoveError("rock_there")
        if cell in self.marked_cells():
            raise IllegalMoveError("no_plain_fruit")

    def with_placing(self, places_obstacle: bool) -> "Garden":
        return self._replace(places_obstacle=places_obstacle)

    def with_obstacle(self, cell: Cell) -> "Garden":
        self.require_plain_fruit(cell)
        if self.plain_fruit_count == 1 and not self.starts:
            raise IllegalMoveError("last_fruit")
        return self._replace(rocks=self.rocks | {cell}, places_obstacle=False)

    def star_limits(self, par: int) -> tuple[int, int, int | None]:
        def allowance(percent: int) -> int:
            return -(-self.fruit_count * percent // 100)

        return par, par + allowance(5), par + allowance(15)


class Snake(NamedTuple):
    board: Garden
    """With the player's rock in it, once that is placed."""
    heads: tuple[Cell, ...]
    """In the order of the board's starts; none until a start is chosen."""
    eaten: int
    """One bit for each cell under a body, by `Garden.index_of`."""

    @property
    def head(self) -> Cell | None:
        """The head of the snake itself, and not of its shadow."""
        if not self.heads:
            return None
        starts = self.board.starts
        return self.heads[1] if starts[1:] and starts[0].is_mirror else self.heads[0]

    @property
    def score(self) -> int:
        """Fruit left."""
        garden = self.board
        unused_burrows = 2 * sum(self.is_free(one) for one, _ in garden.burrows) if garden.burrows else 0
        return garden.height * garden.width - len(garden.rocks) - self.eaten.bit_count() - unused_burrows

    @property
    def finished(self) -> bool:
        return self.next_pick is None and (self._has_no_turn or not any(map(self._is_open, DIRECTIONS)))

    @property
    def next_pick(self) -> Pick | None:
        if self.board.places_obstacle:
            return Pick.OBSTACLE
        return None if self.heads else Pick.START

    @property
    def forced_move(self) -> str | None:
        directions = self.open_directions()
        return directions[0] if len(directions) == 1 else None

    def is_win(self, par: int) -> bool:
        return self.finished and self.score <= par

    def is_free(self, cell: Cell) -> bool:
        """Whether a head may enter: the cell holds fruit or an unused burrow."""
        garden = self.board
        return garden.contains(cell) and cell not in garden.rocks and not self.eaten >> garden.index_of(cell) & 1

    def has_fruit(self, cell: Cell) -> bool:
        return self.is_free(cell) and self.board.mate_of(cell) is None

    def fruit(self) -> list[Cell]:
        return [cell for cell in self.board.cells() if self.has_fruit(cell)]

    def open_directions(self) -> list[str]:
        return [] if self._has_no_turn else [*filter(self._is_open, DIRECTIONS)]

    def paths(self, move: str) -> list[list[Cell]]:
        """For each snake, the cells that the move would cover, in order. A burrow is followed by its mate."""
        garden = self.board
        paths: list[list[Cell]] = [[] for _ in self.heads]
        covered: set[Cell] = set()

        def is_free(cell: Cell) -> bool:
            return cell not in covered and self.is_free(cell)

        # Taking turns from a queue gives the ticks: one step each, in the order of the starts.
        sliding = [] if self._has_no_turn else list(zip(paths, self._headings(move), strict=True))
        while sliding:
            path, (head, offset) = sliding.pop(0)
            if (ahead := step(head, offset, is_free)) == head:
                continue
            mate = garden.mate_of(ahead)
            path += [ahead, mate] if mate else [ahead]
            covered.update(path[-2:])
            if ahead in garden.golden_apples:
                break
            if ahead not in garden.melons:
                sliding.append((path, (path[-1], offset)))
        return paths

    def slide(self, move: str) -> list[Cell]:
        """All the cells that a move would cover."""
        return [cell for path in self.paths(move) for cell in path]

    def play(self, move: Move) -> "Snake":
        if not isinstance(move, str):
            return self._pick(move)
        if self.next_pick:
            raise IllegalMoveError("place_first" if self.board.places_obstacle else "start_first")
        paths = self.paths(move)
        if not any(paths):
            raise IllegalMoveError("play_over" if self._has_no_turn else "no_fruit_that_way")
        heads = tuple(path[-1] if path else head for path, head in zip(paths, self.heads, strict=True))
        bits = sum(1 << self.board.index_of(cell) for path in paths for cell in path)
        return Snake(self.board, heads, self.eaten | bits)

    @property
    def _has_no_turn(self) -> bool:
        """A pick is still to come, or the play has ended whatever is free."""
        return bool(self.next_pick) or not self.score or not self.board.golden_apples.isdisjoint(self.heads)

    def _is_open(self, move: str) -> bool:
        return any(step(head, offset, self.is_free) != head for head, offset in self._headings(move))

    def _headings(self, move: str) -> list[tuple[Cell, Offset]]:
        ways = [start.direction(move) for start in self.board.starts] or [move]
        return [(head, OFFSETS[way]) for head, way in zip(self.heads, ways, strict=True)]

    def _pick(self, cell: Cell) -> "Snake":
        if self.board.places_obstacle:
            return self.board.with_obstacle(cell).opening()
        if self.heads:
            raise IllegalMoveError("started_already")
        self.board.require_plain_fruit(cell)
        return Snake(self.board, (cell,), 1 << self.board.index_of(cell))
