"""The plain rules that bound the fruit left. A set of cells is an integer, with the bits of `Snake.eaten`."""

from collections.abc import Iterable
from functools import lru_cache

from engine.grid import Cell
from engine.light_typing import NamedTuple
from engine.snake import Garden, Snake
from solvers.reasons.snake.facts import Breach, Rule


class CellSets:
    """One garden's sets of cells, and the operations on them."""

    def __init__(self, garden: Garden) -> None:
        self.garden = garden
        width, height = garden.width, garden.height
        whole = (1 << width * height) - 1
        first_column = whole // ((1 << width) - 1)
        self._not_first_column = whole & ~first_column
        self._not_last_column = whole & ~(first_column << width - 1)
        self.ground = whole & ~self.of(garden.rocks)
        self.apples = self.of(garden.golden_apples)
        self._burrow_pairs = [self.of(pair) for pair in garden.burrows]
        self.burrows = sum(self._burrow_pairs)
        stripes = int("01" * width, 2)
        self._even = sum((stripes >> row % 2 & (1 << width) - 1) << row * width for row in range(height))

    def of(self, cells: Iterable[Cell]) -> int:
        return sum(1 << self.garden.index_of(cell) for cell in cells)

    def cells(self, bits: int) -> tuple[Cell, ...]:
        return tuple([self.garden.cell_at(index) for index, bit in enumerate(reversed(f"{bits:b}")) if bit == "1"])

    def _shifts(self, bits: int) -> tuple[int, int, int, int]:
        width = self.garden.width
        return bits << 1 & self._not_first_column, bits >> 1 & self._not_last_column, bits << width, bits >> width

    def beside(self, bits: int) -> int:
        left, right, above, below = self._shifts(bits)
        return (left | right | above | below) & self.ground

    def reach(self, heads: int, free: int, passes_apples: bool = False) -> int:
        """The free cells that are joined to the heads: through burrows, and by default not past a golden apple."""
        unreached, fresh = free, heads
        while fresh := self.beside(fresh) & unreached:
            for pair in self._burrow_pairs:
                if fresh & pair:
                    fresh |= pair
            unreached ^= fresh
            if not passes_apples:
                fresh &= ~self.apples
        return free ^ unreached

    def dead_ends(self, region: int, free: int, heads: int) -> int:
        """The region's fruit from which a snake cannot go on. A golden apple is one."""
        left, right, above, below = self._shifts(free)
        two_free = (left & right) | (above & below) | ((left | right) & (above | below))
        passable = two_free | (self.beside(free) & self.beside(heads))
        return region & ~self.burrows & (~passable | self.apples)

    def surplus(self, fruit: int, cell: Cell) -> int:
        """How many more of the fruit are on the cell's colour of a checkerboard than on the other."""
        colour = self._even if self.of([cell]) & self._even else ~self._even
        return 2 * (fruit & colour).bit_count() - fruit.bit_count()


cell_sets = lru_cache(maxsize=8)(CellSets)


def alternates_colours(garden: Garden) -> bool:
    """Whether all that is eaten is one chain of neighbours."""
    return not garden.burrows and len(garden.starts) < 2


class Outlook(NamedTuple):
    """What the rules see in a position whose snake has started."""

    snake: Snake
    region: int
    """The cells in reach."""
    cut_off: int
    dead_ends: int
    movers: int
    """The snakes that are not walled in."""

    @property
    def least_left(self) -> int:
        return self.cut_off.bit_count() + max(self.dead_ends.bit_count() - self.movers, 0)

    def breach(self, best: int) -> Breach:
        """For a position whose `least_left` is more than `best`."""
        snake, sets = self.snake, cell_sets(self.snake.board)
        free = sets.ground & ~snake.eaten
        heads = sorted(snake.heads, key=lambda head: head != snake.head)
        walled_in = tuple(not sets.beside(sets.of([head])) & free for head in heads)
        if self.cut_off.bit_count() <= best:
            return Breach(Rule.DEAD_ENDS, sets.cells(self.dead_ends), self.least_left, walled_in)
        rule = Rule.GOLDEN_APPLE if snake.eaten & sets.apples else Rule.CUTS_OFF
        return Breach(rule, sets.cells(self.cut_off), self.cut_off.bit_count(), walled_in)


def outlook(snake: Snake) -> Outlook:
    sets = cell_sets(snake.board)
    free = sets.ground & ~snake.eaten
    each_head = [] if snake.eaten & sets.apples else [sets.of([head]) for head in snake.heads]
    heads = sum(each_head)
    region = sets.reach(heads, free)
    movers = sum(bool(sets.beside(head) & free) for head in each_head)
    return Outlook(snake, region, free & ~sets.burrows & ~region, sets.dead_ends(region, free, heads), movers)
