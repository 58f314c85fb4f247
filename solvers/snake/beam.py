# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""A beam search for a long route: many snakes move in step, and the least promising are dropped.

A snake's promise is the fruit that it ate and the fruit that it can still reach, less two costs that keep it
from cutting the garden up: a long border between its body and that fruit, and eating far from one chosen
corner. The best snake in each small zone survives ahead of all others, since close snakes tend to share a trap.
"""

from array import array

import cython  # type: ignore[import-untyped, unused-ignore]

from engine.light_typing import NamedTuple
from solvers.arrays import filled
from solvers.snake.fruit_grid import FruitGrid

# A snake is one row of numbers: these, then a bit for each fruit and each island touched, then its moves.
# The head's cell counts as fruit until the snake leaves it.
START = cython.declare(cython.int, 0)
HEAD = cython.declare(cython.int, 1)
EATEN = cython.declare(cython.int, 2)
IN_REACH = cython.declare(cython.int, 3)  # not exact where an island encloses fruit of its own
DISTANCES = cython.declare(cython.int, 4)  # from the chosen corner, summed over the fruit eaten
BORDER = cython.declare(cython.int, 5)  # the sides of fruit in reach that touch the body
BITS = cython.declare(cython.int, 6)

WORTH_EATEN = cython.declare(cython.int, 100)
NOISE = cython.declare(cython.int, 50)
ZONE_SIDE = cython.declare(cython.int, 2)
LEADER_BONUS = cython.declare(cython.int, 1 << 28)  # more than any two promises differ

WORK_PER_NODE = cython.declare(cython.int, 16)  # a step along an edge is one unit of work
STRETCH = cython.declare(cython.int, 4096)


class Style(NamedTuple):
    """The weights of a promise, where a fruit eaten is worth 100."""

    in_reach: int
    border: int
    distance: int
    """For each fruit eaten and each step that it lies from the corner."""
    corner: int = 0


@cython.final
@cython.cclass
class Beam:
    most_eaten = cython.declare(cython.int, visibility="readonly")  # the head's cell included
    running = cython.declare(cython.bint, visibility="readonly")
    rows = cython.declare(cython.uint[::1])
    blank = cython.declare(cython.uint[::1])
    best = cython.declare(cython.uint[::1])
    steps = cython.declare(cython.int[::1])
    ring = cython.declare(cython.int[::1])  # to the eight cells around, clockwise from the left
    gaps = cython.declare(cython.int[::1])
    islands = cython.declare(cython.int[::1])
    fruit_up_to = cython.declare(cython.int[::1])
    distances = cython.declare(cython.int[::1])
    zones = cython.declare(cython.int[::1])
    leaders = cython.declare(cython.int[::1])
    parents = cython.declare(cython.int[::1])
    children = cython.declare(cython.int[::1])
    promises = cython.declare(cython.int[::1])
    unused = cython.declare(cython.int[::1])
    size: cython.int
    moves_at: cython.int
    width: cython.int
    parent_count: cython.int
    child_count: cython.int
    unused_count: cython.int
    depth: cython.int
    best_depth: cython.int
    usual_distance: cython.int
    reach_worth: cython.int
    border_cost: cython.int
    distance_cost: cython.int
    random: cython.longlong
    work: cython.int

    def __init__(self, grid: FruitGrid, seed: int) -> None:
        cell: cython.int
        pitch: cython.int = grid.pitch
        fruit: cython.uchar[::1] = grid.fruit
        self.size = len(fruit)
        self.steps, self.gaps = array("i", grid.steps), array("i", [0]) * 4
        self.ring = array("i", [-1, -1 - pitch, -pitch, 1 - pitch, 1, 1 + pitch, pitch, pitch - 1])
        zeros = array("i", [0]) * self.size
        self.islands, self.fruit_up_to, self.distances, self.zones = zeros[:], zeros[:], zeros[:], zeros[:]
        self.leaders = array("i", [-1]) * self.size
        self.work = self.most_eaten = self.best_depth = 0
        self.random = seed + 1
        self.running = False
        self.moves_at = BITS + (self.size + self._number_islands(fruit, zeros)) // 32 + 1
        self.best = array("I", [0]) * (self.moves_at + len(grid.cells) // 16 + 1)
        self.rows = self.blank = array("I", [0]) * self.moves_at
        for cell in range(1, self.size):
            self.zones[cell] = cell // pitch // ZONE_SIDE * pitch + cell % pitch // ZONE_SIDE
            self.fruit_up_to[cell] = self.fruit_up_to[cell - 1] + fruit[cell]
            if fruit[cell]:
                self._flip(0, cell)

    @cython.cfunc
    def _number_islands(self, fruit: cython.uchar[::1], stack: cython.int[::1]) -> cython.int:
        """An island is blocked cells that touch, if only at a corner. Numbers start at 1; 0 is the body."""
        count: cython.int = 0
        first: cython.int
        side: cython.int
        for first in range(self.size):
            if fruit[first] or self.islands[first]:
                continue
            count += 1
            self.islands[first], stack[0] = count, first
            waiting: cython.int = 1
            while waiting:
                waiting -= 1
                cell: cython.int = stack[waiting]
                for side in range(8):
                    other: cython.int = cell + self.ring[side]
                    if 0 <= other < self.size and not fruit[other] and not self.islands[other]:
                        self.islands[other], stack[waiting] = count, other
                        waiting += 1
        return count

    def begin(self, starts: list[tuple[int, int]], opening: list[int], width: cython.int, style: Style) -> None:
        """Put a snake on each start (a cell and the size of its region) and play `opening`."""
        index: cython.int
        start: cython.int
        corner: cython.int
        self.reach_worth, self.border_cost, self.distance_cost, corner = style
        self.most_eaten = 0
        pitch: cython.int = self.steps[3]
        for index in range(self.size):
            down: cython.int = (self.size - 1 - index if corner & 1 else index) // pitch
            self.distances[index] = down + (pitch - 1 - index % pitch if corner & 2 else index % pitch)
        self.work += self.size // 4
        room = max(2 * width, 4 * len(starts))  # only a first move has more than two ways to go
        if len(self.rows) < room * len(self.best):
            self.rows = filled("I", 0, room * len(self.best))
        self.unused = array("i", range(0, room * len(self.best), len(self.best)))
        self.parents, self.children, self.promises = [array("i", [0]) * room for _ in range(3)]
        self.unused_count, self.parent_count, self.child_count, self.width = room, 0, 0, width
        for start, fruit in starts:
            row: cython.int = self._new_row()
            for index in range(self.moves_at):
                self.rows[row + index] = self.blank[index]
            self.rows[row + START] = self.rows[row + HEAD] = start
            self.rows[row + IN_REACH] = fruit
            self.depth = self.usual_distance = 0
            for way in opening:
                self._slide(row, way)
                self.depth += 1
            self._admit(row, self.depth)
        self._select()

    def run(self) -> int:
        """Search for a stretch, and give the nodes that it took."""
        with cython.nogil:
            while self.running and self.work < STRETCH * WORK_PER_NODE:
                self.parent_count -= 1
                self._branch(self.parents[self.parent_count])
                if self.parent_count == 0:
                    self.depth += 1
                    self._select()
        nodes: cython.int = 1 + self.work // WORK_PER_NODE
        self.work = 0
        return int(nodes)

    def best_route(self) -> tuple[int, list[int]]:
        """The start, and the way of each move."""
        words = list(self.best[self.moves_at :])
        return self.best[START], [words[move // 16] >> 2 * (move % 16) & 3 for move in range(self.best_depth)]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _branch(self, row: cython.int) -> cython.void:
        """The last child takes over its parent's row, so a forced move copies nothing."""
        head: cython.int = self.rows[row + HEAD]
        way: cython.int
        index: cython.int
        choices: cython.int = self._choices(row)
        for way in range(4):
            if choices and self._has(row, head + self.steps[way]):
                choices -= 1
                child: cython.int = row
                if choices:
                    child = self._new_row()
                    length: cython.int = self.moves_at + self.depth // 16 + 1
                    for index in range(length):
                        self.rows[child + index] = self.rows[row + index]
                    self.work += length // 16
                self._slide(child, way)
                self._admit(child, self.depth + 1)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _admit(self, row: cython.int, depth: cython.int) -> cython.void:
        """Make a snake a child, unless it is stuck or cannot beat the best."""
        index: cython.int
        eaten: cython.int = self.rows[row + EATEN]
        in_reach: cython.int = self.rows[row + IN_REACH]
        distances: cython.int = self.rows[row + DISTANCES]
        if not self._choices(row):
            if eaten >= self.most_eaten:
                self.most_eaten, self.best_depth = eaten + 1, depth
                for index in range(len(self.best)):
                    self.best[index] = self.rows[row + index]
            self._release(row)
        elif eaten + in_reach <= self.most_eaten:
            self._release(row)
        else:
            self.random = self.random * 48271 % 2147483647
            # Distance counts from where the snakes are now, or far out they would shun long slides.
            border: cython.int = self.rows[row + BORDER]
            cost: cython.int = (
                self.distance_cost * (distances - self.usual_distance * eaten) + self.border_cost * border
            )
            self.children[self.child_count] = row
            self.promises[self.child_count] = (
                WORTH_EATEN * eaten + self.reach_worth * in_reach - cost + self.random % NOISE
            )
            self.child_count += 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _favour_leaders(self) -> cython.void:
        index: cython.int
        for index in range(self.child_count):
            zone: cython.int = self.zones[self.rows[self.children[index] + HEAD]]
            if self.leaders[zone] < 0 or self.promises[index] > self.promises[self.leaders[zone]]:
                self.leaders[zone] = index
        for index in range(self.child_count):
            zone = self.zones[self.rows[self.children[index] + HEAD]]
            if self.leaders[zone] == index:
                self.leaders[zone] = -1
                self.promises[index] += LEADER_BONUS

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _select(self) -> cython.void:
        """The best children become the parents."""
        index: cython.int
        self._favour_leaders()
        # Bisect for the least promise that fewer than `width` children beat. Ties with it fill the rest.
        low: cython.int = -LEADER_BONUS
        high: cython.int = 2 * LEADER_BONUS
        ties: cython.int = self.width
        while self.child_count > self.width and low < high:
            middle: cython.int = low + (high - low) // 2
            better: cython.int = 0
            for index in range(self.child_count):
                better += self.promises[index] > middle
            if better < self.width:
                high, ties = middle, self.width - better
            else:
                low = middle + 1
        distances: cython.int = 0
        for index in range(self.child_count):
            row: cython.int = self.children[index]
            ties -= self.promises[index] == low
            if self.promises[index] > low or (self.promises[index] == low and ties >= 0):
                distances += self.distances[self.rows[row + HEAD]]
                self.parents[self.parent_count] = row
                self.parent_count += 1
            else:
                self._release(row)
        self.usual_distance = distances // max(1, self.parent_count)
        self.work += 8 * self.child_count
        self.child_count = 0
        self.running = self.parent_count > 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _slide(self, row: cython.int, way: cython.int) -> cython.void:
        head: cython.int = self.rows[row + HEAD]
        step: cython.int = self.steps[way]
        ahead: cython.int = 0
        while self.ring[ahead] != step:
            ahead += 2
        while self._has(row, head + step):
            self._flip(row, head)
            self.rows[row + EATEN] += 1
            self._add(row, IN_REACH, -1)
            self.rows[row + DISTANCES] += self.distances[head]
            self._find_cuts(row, head, ahead)
            head += step
        self.rows[row + HEAD] = head
        word: cython.int = row + self.moves_at + self.depth // 16
        earlier: cython.uint = self.rows[word] if self.depth % 16 else 0
        move: cython.uint = way
        self.rows[word] = earlier | move << 2 * (self.depth % 16)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _find_cuts(self, row: cython.int, cell: cython.int, ahead: cython.int) -> cython.void:
        """An eaten cell cuts fruit off exactly when it joins an island, or the body, to itself."""
        turn: cython.int
        earlier: cython.int
        measured: cython.bint = False
        self.work += 4
        border: cython.int = 0
        for turn in range(4):
            near: cython.int = cell + self.steps[turn]
            border += 1 if self._has(row, near) else -(self.islands[near] == 0)
        self._add(row, BORDER, border)
        # Going round from the cell ahead, note what parts each neighbouring fruit from the next.
        for turn in range(4):
            side: cython.int = (ahead + 2 * turn) & 7
            self.gaps[turn] = -1
            other: cython.int = cell + self.ring[side + 1]
            if self._has(row, other):
                other = cell + self.ring[(side + 2) & 7]
            if self._has(row, cell + self.ring[side]) and not self._has(row, other):
                self.gaps[turn] = 0 if self._has(row, self.size + self.islands[other]) else self.islands[other]
                for earlier in range(turn):
                    if not measured and self.gaps[earlier] == self.gaps[turn]:
                        measured = self._write_off(row, self._facing(cell, ahead), self._facing(cell, side))
                        break
        for turn in range(4):
            if self.gaps[turn] > 0 and not self._has(row, self.size + self.gaps[turn]):
                self._flip(row, self.size + self.gaps[turn])

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _write_off(self, row: cython.int, kept: cython.int, lost: cython.int) -> cython.bint:
        """Walk round both sides of a cut in step until one is measured, and tell whether it is the kept one.

        An *edge* is 8 times a fruit's cell plus a side on which it is blocked. A walk that counts less
        than nothing went round a hole and not round its region, and tells nothing.
        """
        kept_edge: cython.int = kept
        lost_edge: cython.int = lost
        kept_fruit: cython.int = 0
        lost_fruit: cython.int = 0
        kept_border: cython.int = 0
        lost_border: cython.int = 0
        while True:
            self.work += 2
            if kept_edge:
                kept_fruit += self._fruit_behind(kept_edge)
                kept_border += self._is_on_body(kept_edge)
                kept_edge = self._next_edge(row, kept_edge)
                if kept_edge == kept:
                    if kept_fruit > 0:
                        self.rows[row + IN_REACH], self.rows[row + BORDER] = kept_fruit, kept_border
                        return True
                    kept_edge = 0
            if lost_edge:
                lost_fruit += self._fruit_behind(lost_edge)
                lost_border += self._is_on_body(lost_edge)
                lost_edge = self._next_edge(row, lost_edge)
                if lost_edge == lost:
                    if lost_fruit > 0:
                        self._add(row, IN_REACH, -lost_fruit)
                        self._add(row, BORDER, -lost_border)
                        return False
                    lost_edge = 0

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _add(self, row: cython.int, field: cython.int, amount: cython.int) -> cython.void:
        """The counts are not exact, but they stay positive."""
        count: cython.int = self.rows[row + field]
        self.rows[row + field] = max(1, count + amount)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _is_on_body(self, edge: cython.int) -> cython.bint:
        return self.islands[(edge >> 3) + self.ring[edge & 7]] == 0

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _facing(self, cell: cython.int, side: cython.int) -> cython.int:
        """The edge with which the neighbour on that side faces the cell."""
        return 8 * (cell + self.ring[side]) + (side ^ 4)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _next_edge(self, row: cython.int, edge: cython.int) -> cython.int:
        cell: cython.int = edge >> 3
        along: cython.int = (edge + 2) & 7
        if not self._has(row, cell + self.ring[along]):
            return 8 * cell + along
        if not self._has(row, cell + self.ring[(edge & 7) + 1]):
            return edge + 8 * self.ring[along]
        return 8 * (cell + self.ring[(edge & 7) + 1]) + (along ^ 4)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _fruit_behind(self, edge: cython.int) -> cython.int:
        """Summed over the edges round a region, this gives the fruit inside them."""
        if edge & 2:
            return 0
        return self.fruit_up_to[edge >> 3] if edge & 4 else 1 - self.fruit_up_to[edge >> 3]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _choices(self, row: cython.int) -> cython.int:
        head: cython.int = self.rows[row + HEAD]
        across: cython.int = self._has(row, head - 1) + self._has(row, head + 1)
        return across + self._has(row, head + self.steps[2]) + self._has(row, head + self.steps[3])

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _has(self, row: cython.int, bit: cython.int) -> cython.int:
        return self.rows[row + BITS + (bit >> 5)] >> (bit & 31) & 1

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _flip(self, row: cython.int, bit: cython.int) -> cython.void:
        one: cython.uint = 1
        self.rows[row + BITS + (bit >> 5)] ^= one << (bit & 31)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _new_row(self) -> cython.int:
        self.unused_count -= 1
        return self.unused[self.unused_count]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _release(self, row: cython.int) -> cython.void:
        self.unused[self.unused_count] = row
        self.unused_count += 1
