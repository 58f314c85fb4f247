# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""A beam search for a long route: many snakes move in step, and the least promising are dropped.

A snake's promise is the fruit that it ate plus the fruit that it can still reach, where a fruit with few
neighbours counts for less, as it is harder to eat. So it keeps to the edges and leaves the rest in one piece.
"""

from array import array

import cython  # type: ignore[import-untyped, unused-ignore]

from solvers.snake.clearing_grid import Grid

# A snake is one row of numbers: these, then a bit for each fruit and each island, then its moves.
# The head's cell counts as fruit until the snake leaves it.
START = cython.declare(cython.int, 0)
HEAD = cython.declare(cython.int, 1)
EATEN = cython.declare(cython.int, 2)
IN_REACH = cython.declare(cython.int, 3)
WORTH = cython.declare(cython.int, 4)  # of the fruit in reach
BITS = cython.declare(cython.int, 5)

WORTH_BY_NEIGHBOURS = cython.declare(cython.int[5], [0, 0, 56, 62, 64])
WORTH_EATEN = cython.declare(cython.int, 64)
NOISE = cython.declare(cython.int, 4)
CELLS_PER_NODE = cython.declare(cython.int, 4)
STRETCH = cython.declare(cython.int, 4096)


@cython.final
@cython.cclass
class Beam:
    most_eaten = cython.declare(
        cython.int, visibility="readonly"
    )  # by the best snake, its head's cell included
    running = cython.declare(cython.bint, visibility="readonly")
    rows = cython.declare(cython.uint[::1])
    blank = cython.declare(cython.uint[::1])
    best = cython.declare(cython.uint[::1])
    islands = cython.declare(cython.int[::1])
    seen = cython.declare(cython.longlong[::1])
    queue = cython.declare(cython.int[::1])
    steps = cython.declare(cython.int[::1])
    ring = cython.declare(cython.int[::1])
    gaps = cython.declare(cython.int[::1])
    parents = cython.declare(cython.int[::1])
    children = cython.declare(cython.int[::1])
    scores = cython.declare(cython.int[::1])
    unused = cython.declare(cython.int[::1])
    size: cython.int
    moves_at: cython.int
    row_length: cython.int
    width: cython.int
    parent_count: cython.int
    child_count: cython.int
    unused_count: cython.int
    depth: cython.int
    best_depth: cython.int
    stamp: cython.longlong
    random: cython.longlong
    work: cython.int

    def __init__(self, grid: Grid) -> None:
        cell: cython.int
        pitch: cython.int = grid.pitch
        self.size = len(grid.fruit)
        self.steps = array("i", grid.steps)
        self.ring = array("i", [-1, -1 - pitch, -pitch, 1 - pitch, 1, 1 + pitch, pitch, pitch - 1])
        self.gaps = array("i", [0]) * 4
        self.seen = array("q", [0]) * self.size
        self.queue = array("i", [0]) * (2 * self.size)
        self.islands = array("i", [0]) * self.size
        self.stamp = self.work = self.most_eaten = self.best_depth = 0
        self.random = 1
        self.running = False
        self.moves_at = BITS + (self.size + self._number_islands(grid.fruit)) // 32 + 1
        self.row_length = self.moves_at + len(grid.cells) // 16 + 1
        self.best = array("I", [0]) * self.row_length
        self.rows = self.blank = array("I", [0]) * self.row_length
        for cell in grid.cells:
            self._flip(0, cell)

    @cython.cfunc
    def _number_islands(self, fruit: cython.uchar[::1]) -> cython.int:
        """An island is blocked cells that touch, if only at a corner. Numbers start at 1."""
        count: cython.int = 0
        first: cython.int
        side: cython.int
        for first in range(self.size):
            if fruit[first] or self.islands[first]:
                continue
            count += 1
            self.islands[first], self.queue[0] = count, first
            waiting: cython.int = 1
            while waiting:
                waiting -= 1
                cell: cython.int = self.queue[waiting]
                for side in range(8):
                    other: cython.int = cell + self.ring[side]
                    if 0 <= other < self.size and not fruit[other] and not self.islands[other]:
                        self.islands[other], self.queue[waiting] = count, other
                        waiting += 1
        return count

    def regions(self, cells: list[int]) -> list[tuple[list[int], list[int], int]]:
        """The regions that hold these cells: their fruit, the neighbours of each, and their worth."""
        found = []
        cell: cython.int
        index: cython.int
        self.rows = self.blank
        self.stamp += 1
        for cell in cells:
            if self.seen[cell] != self.stamp:
                end: cython.int = self._enqueue(cell, 0)
                index = 0
                neighbours = []
                while index < end:
                    neighbours.append(self._neighbours(0, self.queue[index]))
                    end = self._spread(0, self.queue[index], end)
                    index += 1
                found.append(
                    (
                        [self.queue[index] for index in range(end)],
                        neighbours,
                        sum([WORTH_BY_NEIGHBOURS[n] for n in neighbours]),
                    )
                )
        return found

    def begin(self, starts: list[tuple[int, int, int]], opening: list[int], width: cython.int) -> None:
        index: cython.int
        row: cython.int
        room: cython.int = 2 * width + 4
        if len(self.rows) < room * self.row_length:
            self.rows = array("I", [0]) * (room * self.row_length)
        self.unused = array("i", range(0, room * self.row_length, self.row_length))
        self.parents, self.children, self.scores = [array("i", [0]) * room for _ in range(3)]
        self.unused_count, self.parent_count, self.child_count, self.width = room, 0, 0, width
        for start, fruit, worth in starts:
            row = self._new_row()
            for index in range(self.moves_at):
                self.rows[row + index] = self.blank[index]
            self.rows[row + START] = self.rows[row + HEAD] = start
            self.rows[row + IN_REACH], self.rows[row + WORTH] = fruit, worth
            self.depth = 0
            for way in opening:
                self._slide(row, way)
                self.depth += 1
            self._admit(row, self.depth)
        self._select()

    def run(self) -> int:
        """Search for a stretch, and give the nodes that it took."""
        while self.running and self.work < STRETCH * CELLS_PER_NODE:
            self.parent_count -= 1
            self._branch(self.parents[self.parent_count])
            if self.parent_count == 0:
                self.depth += 1
                self._select()
        nodes: cython.int = 1 + self.work // CELLS_PER_NODE
        self.work = 0
        return int(nodes)

    def best_route(self) -> tuple[int, list[int]]:
        ways = [
            self.best[self.moves_at + depth // 16] >> 2 * (depth % 16) & 3 for depth in range(self.best_depth)
        ]
        return self.best[START], ways

    @cython.cfunc
    @cython.exceptval(check=False)
    def _branch(self, row: cython.int) -> cython.void:
        head: cython.int = self.rows[row + HEAD]
        way: cython.int
        index: cython.int
        choices: cython.int = self._neighbours(row, head)
        for way in range(4):
            if choices and self._has(row, head + self.steps[way]):
                choices -= 1
                child: cython.int = row
                if choices:
                    child = self._new_row()
                    for index in range(self.moves_at + self.depth // 16 + 1):
                        self.rows[child + index] = self.rows[row + index]
                    self.work += self.moves_at // 64
                self._slide(child, way)
                self._admit(child, self.depth + 1)

    @cython.cfunc
    @cython.exceptval(check=False)
    def _admit(self, row: cython.int, depth: cython.int) -> cython.void:
        index: cython.int
        eaten: cython.int = self.rows[row + EATEN]
        in_reach: cython.int = self.rows[row + IN_REACH]
        if eaten + in_reach <= self.most_eaten:
            self._release(row)
        elif self._neighbours(row, self.rows[row + HEAD]):
            self.random = self.random * 48271 % 2147483647
            self.children[self.child_count] = row
            self.scores[self.child_count] = self._promise(row) + self.random % NOISE
            self.child_count += 1
        else:
            if eaten >= self.most_eaten:
                self.most_eaten, self.best_depth = eaten + 1, depth
                for index in range(self.row_length):
                    self.best[index] = self.rows[row + index]
            self._release(row)

    @cython.cfunc
    @cython.exceptval(check=False)
    def _promise(self, row: cython.int) -> cython.int:
        return self.rows[row + WORTH] + WORTH_EATEN * self.rows[row + EATEN]

    @cython.cfunc
    @cython.exceptval(check=False)
    def _select(self) -> cython.void:
        """The best children become the parents."""
        index: cython.int
        low: cython.int = -(1 << 22)
        high: cython.int = 1 << 22
        # Find the least score that fewer than `width` children beat.
        ties: cython.int = self.width
        while self.child_count > self.width and low < high:
            middle: cython.int = low + (high - low) // 2
            better: cython.int = 0
            for index in range(self.child_count):
                better += self.scores[index] > middle
            if better < self.width:
                high, ties = middle, self.width - better
            else:
                low = middle + 1
        self.stamp += 1
        for index in range(self.child_count):
            row: cython.int = self.children[index]
            ties -= self.scores[index] == low
            mark: cython.longlong = -(self.stamp << 24) - self._promise(row)
            if (self.scores[index] > low or (self.scores[index] == low and ties >= 0)) and self.seen[
                self.rows[row + HEAD]
            ] != mark:
                self.seen[self.rows[row + HEAD]] = mark
                self.parents[self.parent_count] = row
                self.parent_count += 1
            else:
                self._release(row)
        self.work += self.child_count
        self.child_count = 0
        self.running = self.parent_count > 0

    @cython.cfunc
    @cython.exceptval(check=False)
    def _slide(self, row: cython.int, way: cython.int) -> cython.void:
        head: cython.int = self.rows[row + HEAD]
        while self._has(row, head + self.steps[way]):
            self._leave(row, head, self.steps[way])
            head += self.steps[way]
        self.rows[row + HEAD] = head
        word: cython.int = row + self.moves_at + self.depth // 16
        earlier: cython.uint = self.rows[word] if self.depth % 16 else 0
        self.rows[word] = earlier | cython.cast(cython.uint, way) << 2 * (self.depth % 16)

    @cython.cfunc
    @cython.exceptval(check=False)
    def _leave(self, row: cython.int, cell: cython.int, step: cython.int) -> cython.void:
        """Eat a cell. It cuts the fruit in two exactly when it joins an island, or the body, to itself."""
        turn: cython.int
        first: cython.int
        last: cython.int
        ahead: cython.int = 0
        while self.ring[ahead] != step:
            ahead += 2
        self.work += 2
        self.rows[row + EATEN] += 1
        self.rows[row + IN_REACH] -= 1
        self.rows[row + WORTH] -= WORTH_BY_NEIGHBOURS[self._neighbours(row, cell)]
        self._flip(row, cell)
        # Going round from the cell ahead, note what parts each neighbouring fruit from the next.
        for turn in range(4):
            side: cython.int = (ahead + 2 * turn) & 7
            self.gaps[turn] = -1
            if self._has(row, cell + self.ring[side]):
                count: cython.int = self._neighbours(row, cell + self.ring[side])
                self.rows[row + WORTH] += WORTH_BY_NEIGHBOURS[count] - WORTH_BY_NEIGHBOURS[count + 1]
                other: cython.int = cell + self.ring[side + 1]
                if self._has(row, other):
                    other = cell + self.ring[(side + 2) & 7]
                if not self._has(row, other):
                    self.gaps[turn] = (
                        0 if self._has(row, self.size + self.islands[other]) else self.islands[other]
                    )
        cut: cython.int = 0
        for first in range(4):
            if self.gaps[first] >= 0:
                for last in range(first + 1, 4):
                    if self.gaps[first] == self.gaps[last]:
                        cut |= (2 << last) - (2 << first)
                if not self._has(row, self.size + self.gaps[first]):
                    self._flip(row, self.size + self.gaps[first])
        if cut:
            self.stamp += 1
            end: cython.int = self.size
            for turn in range(1, 4):
                other = cell + self.ring[(ahead + 2 * turn) & 7]
                if cut >> turn & 1 and self._has(row, other):
                    end = self._enqueue(other, end)
            self._write_off(row, self._enqueue(cell + step, 0), end)

    @cython.cfunc
    @cython.exceptval(check=False)
    def _write_off(self, row: cython.int, kept_end: cython.int, lost_end: cython.int) -> cython.void:
        """Flood both sides of a cut in step, one in each half of the queue, until the smaller is measured."""
        count: cython.int = 0
        kept_worth: cython.int = 0
        lost_worth: cython.int = 0
        while count < kept_end and self.size + count < lost_end:
            kept: cython.int = self.queue[count]
            lost: cython.int = self.queue[self.size + count]
            kept_worth += WORTH_BY_NEIGHBOURS[self._neighbours(row, kept)]
            lost_worth += WORTH_BY_NEIGHBOURS[self._neighbours(row, lost)]
            kept_end, lost_end = self._spread(row, kept, kept_end), self._spread(row, lost, lost_end)
            count += 1
        if count == kept_end:
            self.rows[row + IN_REACH], self.rows[row + WORTH] = count, kept_worth
        else:
            self.rows[row + IN_REACH] -= count
            self.rows[row + WORTH] -= lost_worth
        self.work += count

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _spread(self, row: cython.int, cell: cython.int, end: cython.int) -> cython.int:
        way: cython.int
        for way in range(4):
            other: cython.int = cell + self.steps[way]
            if self._has(row, other) and self.seen[other] != self.stamp:
                end = self._enqueue(other, end)
        return end

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _enqueue(self, cell: cython.int, end: cython.int) -> cython.int:
        self.seen[cell] = self.stamp
        self.queue[end] = cell
        return end + 1

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _neighbours(self, row: cython.int, cell: cython.int) -> cython.int:
        pitch: cython.int = self.steps[3]
        across: cython.int = self._has(row, cell - 1) + self._has(row, cell + 1)
        return across + self._has(row, cell - pitch) + self._has(row, cell + pitch)

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _has(self, row: cython.int, bit: cython.int) -> cython.int:
        return self.rows[row + BITS + (bit >> 5)] >> (bit & 31) & 1

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _flip(self, row: cython.int, bit: cython.int) -> cython.void:
        self.rows[row + BITS + (bit >> 5)] ^= cython.cast(cython.uint, 1) << (bit & 31)

    @cython.cfunc
    @cython.exceptval(check=False)
    def _new_row(self) -> cython.int:
        self.unused_count -= 1
        return self.unused[self.unused_count]

    @cython.cfunc
    @cython.exceptval(check=False)
    def _release(self, row: cython.int) -> cython.void:
        self.unused[self.unused_count] = row
        self.unused_count += 1
