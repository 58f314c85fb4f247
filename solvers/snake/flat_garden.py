# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""A position as flat tables, with what the exact search needs to size a region without visiting it.

Cells are indexes into the tables. Each fruit has a weight, which flows along a spanning tree to one cell of
its region, the drain. The flow across a closed line is then the weight inside it, less that of the whole
region if the drain is inside too. No flow crosses a rock, so the line may run along rocks for free: all that
the search must know of them is which grid points they join into one island.

A weight is `FRUIT_WEIGHT` plus a random number in the bits from `HASH_SHIFT` up, so a sum of weights tells
both how many fruit there are and, as a hash, which.

A `way` is an index into `DIRECTIONS`. A cell's side that faces `way`, and the corner where that side begins
when the cell is circled clockwise, are both found at `4 * cell + way`.
"""

from array import array

import cython  # type: ignore[import-untyped, unused-ignore]

from engine.grid import DIRECTIONS, Cell
from engine.snake import FIRST, Snake

ZERO = array("i", [0])
FRUIT_WEIGHT = 4
"""The two bits below it are the search's own."""
HASH_SHIFT = 18
SUM_MASK = (1 << 62) - 1
"""Sums wrap here, so that they are the same compiled or not."""


@cython.final
@cython.cclass
class FlatGarden:
    pitch = cython.declare(cython.int, visibility="readonly")
    size = cython.declare(cython.int, visibility="readonly")
    head = cython.declare(cython.int, visibility="readonly")  # 0 before the start
    longest = cython.declare(cython.int, visibility="readonly")  # no route eats more
    steps = cython.declare(cython.int[4], visibility="readonly")
    blocked = cython.declare(cython.int[::1], visibility="readonly")
    room = cython.declare(cython.int[::1], visibility="readonly")  # the fruit in a cell's region
    outflow = cython.declare(cython.longlong[::1], visibility="readonly")  # for each side
    island = cython.declare(cython.int[::1], visibility="readonly")  # for each corner, from `size` up

    def __init__(self, snake: Snake) -> None:
        # One column of wall serves both the row before it and the row after it.
        self.pitch = snake.board.width + 1
        self.size = (snake.board.height + 2) * self.pitch + 1
        self.steps = [-1, 1, -self.pitch, self.pitch]
        self.head = 0 if snake.head is None else self._index_of(snake.head)
        self.longest = 0
        self.blocked = array("i", [1]) * self.size
        self.room = ZERO * self.size
        self.outflow = array("q", [0]) * (4 * self.size)
        self.island = ZERO * (4 * self.size)
        self._plant(snake)
        self._join_islands()
        self._drain_regions()

    def cell_at(self, index: int) -> Cell:
        return index // self.pitch + FIRST - 1, index % self.pitch + FIRST - 1

    def slides(self, head: cython.int, path: list[int]) -> list[str]:
        """The moves along a path, which may leave out the cells of its first slide but the last."""
        moves = []
        heading = ""
        cell: cython.int
        for cell in path:
            gap: cython.int = cell - head
            head = cell
            letter = DIRECTIONS[2 * (abs(gap) >= self.pitch) + (gap > 0)]
            if gap and letter != heading:
                moves.append(heading := letter)
        return moves

    def _index_of(self, cell: Cell) -> int:
        return int((cell[0] - FIRST + 1) * self.pitch + cell[1] - FIRST + 1)

    def _plant(self, snake: Snake) -> None:
        width: cython.int = snake.board.width
        area: cython.int = width * snake.board.height
        eaten: bytes = snake.eaten.to_bytes(area // 8 + 1, "little")
        bit: cython.int
        for bit in range(area):
            byte: cython.int = eaten[bit >> 3]
            self.blocked[bit + bit // width + self.pitch + 1] = byte >> (bit & 7) & 1
        for rock in snake.board.rocks:
            cell: cython.int = self._index_of(rock)
            self.blocked[cell] = 1

    def _join_islands(self) -> None:
        """Union-find over the grid points, each named after the cell whose upper left corner it is."""
        corners: cython.int[4] = [self.pitch, 1, 0, self.pitch + 1]
        points: cython.int = self.size + self.pitch + 1
        leader: cython.int[::1] = ZERO * points
        cell: cython.int
        way: cython.int
        for cell in range(points):
            leader[cell] = cell
        for cell in range(self.size):
            if self.blocked[cell]:
                for way in range(4):
                    one: cython.int = _find(leader, cell)
                    other: cython.int = _find(leader, cell + corners[way])
                    leader[max(one, other)] = min(one, other)
        for cell in range(self.size - self.pitch - 1):
            for way in range(4):
                self.island[4 * cell + way] = self.size + _find(leader, cell + corners[way])

    def _drain_regions(self) -> None:
        order: cython.int[::1] = ZERO * self.size
        downhill: cython.int[::1] = ZERO * self.size
        weights: cython.longlong[::1] = random_numbers(self.size, SUM_MASK.bit_length() - HASH_SHIFT)
        shift: cython.int = HASH_SHIFT
        fruit_weight: cython.int = FRUIT_WEIGHT
        cell: cython.int
        for cell in range(self.size):
            weights[cell] = weights[cell] << shift | fruit_weight
        for cell in range(self.size):
            in_play: cython.bint = not self.head or abs(cell - self.head) in (1, self.pitch)
            if in_play and not self.blocked[cell] and not self.room[cell]:
                self._drain(cell, order, downhill, weights)

    @cython.cfunc
    def _drain(
        self, drain: cython.int, order: cython.int[::1], downhill: cython.int[::1], weights: cython.longlong[::1]
    ) -> cython.void:
        """Grow a tree over one region, then pass the flow down from its leaves."""
        count: cython.int = 1
        index: cython.int = 0
        dead_ends: cython.int = 0
        dark: cython.int = 0
        way: cython.int
        order[0] = drain
        self.room[drain] = 1
        while index < count:
            cell: cython.int = order[index]
            index += 1
            exits: cython.int = 0
            for way in range(4):
                near: cython.int = cell + self.steps[way]
                exits += not self.blocked[near]
                if not self.blocked[near] and not self.room[near]:
                    self.room[near] = 1
                    downhill[near] = way ^ 1
                    order[count] = near
                    count += 1
            dead_ends += exits == 1
            dark += (cell // self.pitch + cell % self.pitch) & 1

        # Until a cell's turn comes, its weight gathers the flow that reaches it.
        mask: cython.longlong = SUM_MASK
        self.room[drain] = count
        for index in range(count - 1, 0, -1):
            cell = order[index]
            way = downhill[cell]
            near = cell + self.steps[way]
            self.outflow[4 * cell + way] = weights[cell]
            self.outflow[4 * near + (way ^ 1)] = -weights[cell]
            weights[near] = (weights[near] + weights[cell]) & mask
            self.room[cell] = count

        # A path has only two ends, and it alternates between the colours of a checkerboard.
        self.longest = max(self.longest, min(count - max(0, dead_ends - 2), 2 * min(dark, count - dark) + 1))


def random_numbers(count: cython.int, bits: cython.int) -> cython.longlong[::1]:
    """The same on every machine. `bits` is even and at most 60."""
    numbers: cython.longlong[::1] = array("q", [0]) * count
    random: cython.longlong = 1
    index: cython.int
    for index in range(2 * count):
        random = random * 48271 % 2147483647
        numbers[index >> 1] = numbers[index >> 1] << (bits >> 1) | random >> (31 - (bits >> 1))
    return numbers


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _find(leader: cython.int[::1], point: cython.int) -> cython.int:
    while leader[point] != point:
        leader[point] = leader[leader[point]]
        point = leader[point]
    return point
