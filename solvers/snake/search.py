# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""The exact search: depth first over slides, with two choices put off until they matter.

The start. A search begins at the *anchor*, where the first slide ends. The cells behind it are the *tail*,
whose length is only known to lie from `low` to `high`. A slide that meets one of the undecided cells
either stops there, which raises `low`, or eats it, which lowers `high`.

The rock. While it is in hand, any slide may stop early by dropping it just ahead.

The bound. A turn is dropped when the region that it leads into is too small. Every island that the body
touches is given a *level*: the running total of the flow (see `flat_garden`) along the body's side. The levels on
the two sides of the head then differ by the flow out of the region ahead, which is its size.
"""

from array import array

import cython  # type: ignore[import-untyped, unused-ignore]
from cython import Py_ssize_t as Int

from engine.grid import Cell, Move
from engine.snake import Snake
from solvers.answers import Route
from solvers.snake.flat_garden import FlatGarden

COMPILED: bool = cython.compiled
ZERO = array("i", [0])

FRAME = cython.declare(cython.int, 8)
FIRST_LEVEL = cython.declare(cython.int, 1 << 30)  # so far from 0, which means no level, that none gets there
OFF_TAIL = cython.declare(cython.int, 1 << 30)


@cython.final
@cython.cclass
class ExactSearch:
    """Finds one best route. With `ties` or `each` it also finds `values`, for the cells of the next pick.

    `ties` makes the best values exact, and `each` all of them. With `patience` it gives up on an anchor
    after so many nodes, which samples the whole garden and proves nothing.
    """

    done = cython.declare(cython.bint, visibility="readonly")
    ties: cython.bint
    each: cython.bint
    placing: cython.bint
    patience: Int

    flat: FlatGarden
    size: Int
    head: Int
    fruit: Int
    longest: Int
    steps = cython.declare(cython.int[4])
    room = cython.declare(cython.int[::1])
    outflow = cython.declare(cython.int[::1])
    island = cython.declare(cython.int[::1])

    state = cython.declare(cython.int[::1])  # whether each cell is blocked, then each island's level
    trail = cython.declare(cython.int[::1])  # the entries of `state` that undoing clears
    depth: Int
    stack = cython.declare(cython.int[::1])  # the turns still to try
    top: Int
    work: Int

    next_root: Int
    root_began: Int
    region: Int
    anchor: Int
    backward: Int  # the way that the tail runs from the anchor
    span: Int
    rank = cython.declare(cython.int[::1])  # how far along the tail a cell is

    need: Int  # a route that eats less is of no interest
    value = cython.declare(cython.int[::1])
    best: Int
    best_start: Int
    best_rock: Int
    best_length: Int
    best_cells = cython.declare(cython.int[::1])

    def __init__(self, snake: Snake, ties: bool = False, each: bool = False, patience: int = 0) -> None:
        self.ties, self.each, self.patience = ties, each, patience
        self.placing = snake.board.places_obstacle
        self.fruit = snake.score - self.placing
        self.flat = flat = FlatGarden(snake)
        self.size, self.head, self.steps = flat.size, flat.head, flat.steps
        self.room, self.outflow, self.island = flat.room, flat.outflow, flat.island
        self.longest = min(flat.longest, self.fruit)
        self.state = flat.state
        self.trail = ZERO * (2 * self.size + 1)
        # Each cell of the body leaves at most two turns behind, and two more if it lies before the tail.
        self.stack = ZERO * (2 * FRAME * (self.size + max(snake.board.height, snake.board.width)))
        self.rank = array("i", [OFF_TAIL]) * self.size
        self.value = array("i", [-1]) * self.size
        self.best_cells = ZERO * self.size
        self.depth = self.top = self.work = self.next_root = self.root_began = 0
        self.anchor = self.backward = self.span = self.need = self.best_length = 0
        self.best_start = self.head
        self.done, self.best = False, -1
        if self.head:
            self._try_staying()

    @property
    def result(self) -> int | None:
        """The least fruit left by a route found so far."""
        return None if self.best < 0 else self.fruit - self.best

    @property
    def floor(self) -> int:
        """No route leaves less."""
        return int(self.fruit - self.longest)

    def demand(self, left: int) -> None:
        """From now on, ignore the routes that leave more than this."""
        self.need = max(self.need, self.fruit - left)

    def learn(self, route: Route) -> None:
        """Ignore what is worse than this route (or as good, without `ties`), and trust its lower bound."""
        self.demand((route.result or 0) - (not self.ties))
        self.raise_floor(route.lower_bound or 0)

    def raise_floor(self, left: int) -> None:
        """Trust that no route leaves less than this, and so end as soon as one leaves just that."""
        self.longest = min(self.longest, self.fruit - left)

    def moves(self) -> tuple[Move, ...]:
        """The route that gives `result`."""
        moves: list[Move] = [self.flat.cell_at(self.best_rock)] if self.placing else []
        if not self.head:
            moves.append(self.flat.cell_at(self.best_start))
        return (*moves, *self.flat.slides(self.best_start, self.best_cells, self.best_length))

    def values(self) -> dict[Cell, int]:
        """The least fruit left so far with the rock on a cell, or if there is none to place, the start."""
        cell: Int
        values = {}
        for cell in range(self.size):
            if self.value[cell] >= 0:
                values[self.flat.cell_at(cell)] = self.fruit - self.value[cell]
        return values

    def run(self, nodes: Int) -> int:
        """Search for about so many nodes more, and tell how many it took."""
        began: Int = self.work
        while self.work - began < nodes and not self.done:
            self.work += 1
            if self.need > self.longest:
                self.done = True
            elif self.top and not 0 < self.patience < self.work - self.root_began:
                self._try_turn()
            else:
                self._open_root()
        return int(self.work - began)

    def _try_staying(self) -> None:
        """Record the routes with no slide: the head has no exit, or the rock closes its only one."""
        exits = [self.head + step for step in self.flat.steps if not self.state[self.head + step]]
        if not exits and self.placing:
            self._spend_rock(0, 0, 0)
        elif len(exits) == self.placing:
            self._record(0, 0, sum(exits))

    @cython.cfunc
    @cython.exceptval(check=False)
    def _open_root(self) -> cython.void:
        """Begin on the next first slide: one from the head, or one that ends on the next anchor."""
        self._undo(0)
        self.top = 0
        self.root_began = self.work
        while self.span:
            self.rank[self._tail_cell(self.span)] = OFF_TAIL
            self.span -= 1
        if self.next_root == (4 if self.head else 4 * self.size):
            self.done = True
            return
        cell: Int = self.head if self.head else self.next_root >> 2
        way: Int = self.next_root & 3
        self.next_root += 1
        if self.head:
            self.region = self.room[cell + self.steps[way]]
            if self.region:
                self._touch(cell, way, FIRST_LEVEL)
                self._slide(cell, way, 0, 0, 0, 0, self.need)
            return

        if self.state[cell]:
            return
        rock: Int = 0 if self.state[cell + self.steps[way]] else cell + self.steps[way]
        if rock and not self.placing:
            return
        self.region, self.anchor, self.backward = self.room[cell], cell, way ^ 2
        while not self.state[self._tail_cell(self.span + 1)]:
            self.span += 1
            self.rank[self._tail_cell(self.span)] = self.span
        side: Int = self.steps[(way + 1) & 3]
        # With no room for a tail this is no slide, and matters only if the snake cannot move at all.
        if not self.span and not (self.state[cell + side] and self.state[cell - side]):
            return
        low: Int = min(1, self.span)
        start: Int = self._tail_cell(low)
        self._block(start)
        left: Int = self._follow(start, way + 2, 1, self._touch(start, way + 2, FIRST_LEVEL))
        if low:
            self._follow(start, way - 1, 1, left)
            self._follow(start, way + 1, -1, FIRST_LEVEL)
            self._block(cell)
        self._stop(cell, way, 1, low, self.span, rock, self.need)

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _try_turn(self) -> cython.void:
        self.top -= FRAME
        cell: Int = self.stack[self.top]
        way: Int = self.stack[self.top + 1]
        spin: Int = self.stack[self.top + 2]
        eaten: Int = self.stack[self.top + 3]
        low: Int = self.stack[self.top + 4]
        high: Int = self.stack[self.top + 5]
        rock: Int = self.stack[self.top + 6]
        self._undo(self.stack[self.top + 7])

        # Carry the level around the outside of the turn, and around whatever stopped the slide.
        ahead: Int = cell + self.steps[way]
        if ahead != rock and not self.state[ahead]:
            self._grow_tail(low, way ^ 2)
        outer: Int = self._follow(cell, way - spin, spin, self._level(cell, way + 2 + (spin > 0)))
        if self.state[ahead]:
            self._follow(cell, way, spin, outer)
        else:
            self._block(rock)
            outer = self._follow(rock, way - spin, spin, outer)
            outer = self._follow(rock, way, spin, outer)
            self._follow(rock, way + spin, spin, outer)

        way = (way + spin) & 3
        need: Int = self._need_of_each(low, high, rock) if self.each else self.need
        if self._reach(cell, way, eaten, low, high) >= need:
            self._slide(cell, way, eaten, low, high, rock, need)

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _reach(self, cell: Int, way: Int, eaten: Int, low: Int, high: Int) -> Int:
        """The most that a route can eat if it leaves the cell this way."""
        room: Int = self._level(cell, way + 1) - self._level(cell, way) - self.outflow[4 * cell + (way & 3)]
        reach: Int = eaten + low + (room if room > 0 else room + self.region)
        # The undecided tail is all in that room, or all among the fruit that is cut off.
        return reach + high - low if reach + high - low <= self.region else reach

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _slide(self, cell: Int, way: Int, eaten: Int, low: Int, high: Int, rock: Int, need: Int) -> cython.void:
        """Slide to the end, and note every place where the tail or the rock could stop it sooner."""
        step: Int = self.steps[way]
        left: Int = self._level(cell, way)
        right: Int = self._level(cell, way + 1)
        in_hand: cython.bint = self.placing and not rock
        cell += step
        if self.rank[cell] <= high:
            high = self.rank[cell] - 1
        while True:
            self._block(cell)
            eaten += 1
            if self.state[cell + step]:
                break
            rank: Int = self.rank[cell + step]
            if rank <= high:
                self._stop(cell, way, eaten, rank, high, rock, need)
                high = rank - 1
            if in_hand:
                self._stop(cell, way, eaten, low, high, cell + step, need)
            left = self._follow(cell, way - 1, 1, left)
            right = self._follow(cell, way + 1, -1, right)
            cell += step
        self._stop(cell, way, eaten, low, high, rock, need)

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _stop(self, cell: Int, way: Int, eaten: Int, low: Int, high: Int, rock: Int, need: Int) -> cython.void:
        """A slide ends here. Stack the turns that are open."""
        side: Int = self.steps[(way + 1) & 3]
        spin: Int
        for spin in range(-1, 2, 2):
            if self.state[cell + spin * side]:
                continue
            # If the corner ahead has its level already, the turn can be judged without making it.
            if self._level(cell, way + (spin > 0)) and self._reach(cell, way + spin, eaten, low, high) < need:
                continue
            self.stack[self.top] = cell
            self.stack[self.top + 1] = way
            self.stack[self.top + 2] = spin
            self.stack[self.top + 3] = eaten
            self.stack[self.top + 4] = low
            self.stack[self.top + 5] = high
            self.stack[self.top + 6] = rock
            self.stack[self.top + 7] = self.depth
            self.top += FRAME
        if eaten + high >= need:
            self._try_ending(cell, side, eaten, low, high, rock)

    @cython.cfunc
    @cython.exceptval(check=False)
    def _try_ending(self, cell: Int, side: Int, eaten: Int, low: Int, high: Int, rock: Int) -> cython.void:
        """Record the routes that can end here, with the tail at its longest or the rock in the last exit."""
        one: cython.bint = self._is_spare(cell + side, high)
        other: cython.bint = self._is_spare(cell - side, high)
        tail: Int
        if rock or not self.placing:
            if not one and not other:
                for tail in range(high, (high if self.placing or not self.each else low) - 1, -1):
                    self._record(eaten, tail, rock)
        elif one != other:
            self._record(eaten, high, cell + side if one else cell - side)
        elif not one:
            self._spend_rock(eaten, low, high)

    @cython.cfunc
    @cython.exceptval(check=False)
    def _spend_rock(self, eaten: Int, low: Int, high: Int) -> cython.void:
        """The route ended with the rock in hand, so it can lie on any fruit that is left."""
        cell: Int
        tail: Int
        worst: Int = self.fruit
        for cell in range(self.size):
            if self._is_spare(cell, high):
                self._record(eaten, high, cell)
            if self.room[cell] or not self.state[cell]:
                worst = min(worst, self.value[cell])
        for tail in range(high, low, -1):
            self._record(eaten, tail - 1, self._tail_cell(tail))
        if self.each:
            self.need = worst + 1
        self.work += self.size >> 3

    @cython.cfunc
    @cython.exceptval(check=False)
    def _record(self, eaten: Int, tail: Int, rock: Int) -> cython.void:
        eaten += tail
        if eaten < self.need:
            return
        start: Int = self.head if self.head else self._tail_cell(tail)
        pick: Int = rock if self.placing else start
        self.value[pick] = max(self.value[pick], eaten)
        if self.each or eaten <= self.best:
            return
        self.need = eaten + (not self.ties)
        self.best, self.best_start, self.best_rock, self.best_length = eaten, start, rock, 0
        index: Int
        for index in range(self.depth):
            cell: Int = self.trail[index]
            if cell < self.size and cell != rock and self.rank[cell] > tail:
                self.best_cells[self.best_length] = cell
                self.best_length += 1
        self.work += self.depth >> 4

    @cython.cfunc
    @cython.exceptval(check=False)
    def _need_of_each(self, low: Int, high: Int, rock: Int) -> Int:
        """What a route must eat to improve any value that it could count for."""
        if self.placing:
            return self.value[rock] + 1 if rock else self.need
        worst: Int = self.fruit
        tail: Int
        for tail in range(low, high + 1):
            worst = min(worst, self.value[self._tail_cell(tail)])
        return worst + 1

    @cython.cfunc
    @cython.exceptval(check=False)
    def _grow_tail(self, length: Int, to_head: Int) -> cython.void:
        """Lay the tail out to the cell that stops the head, with levels as if it slid there and turned."""
        way: Int = self.backward
        cell: Int = self._tail_cell(length)
        end: Int = cell
        while not self.state[cell - self.steps[way]]:
            cell -= self.steps[way]
        left: Int = self._level(cell, way - 1)
        right: Int = self._level(cell, way + 2)
        while True:
            self._block(cell)
            if cell == end and to_head != way:
                break
            left = self._follow(cell, way - 1, 1, left)
            right = self._follow(cell, way + 1, -1, right)
            if cell == end:
                return
            cell += self.steps[way]
        spin: Int = 1 if to_head == (way + 1) & 3 else -1
        self._follow(cell, way, spin, self._follow(cell, way - spin, spin, left if spin > 0 else right))

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _follow(self, cell: Int, side: Int, spin: Int, level: Int) -> Int:
        """Carry a level along one side of a cell, clockwise if `spin` is 1, and give the level at its end."""
        return self._touch(cell, side + (spin > 0), level + spin * self.outflow[4 * cell + (side & 3)])

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _touch(self, cell: Int, corner: Int, level: Int) -> Int:
        """An island keeps its first level: to meet it again closes a loop, and drops what is inside."""
        island: Int = self.island[4 * cell + (corner & 3)]
        known: Int = self.state[island]
        level = known | (level & -cython.cast(Int, known == 0))  # `known or level`, without a branch
        self.state[island] = level
        self.trail[self.depth] = island
        self.depth += not known
        return level

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _level(self, cell: Int, corner: Int) -> Int:
        return self.state[self.island[4 * cell + (corner & 3)]]

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _block(self, cell: Int) -> cython.void:
        self.state[cell] = 1
        self.trail[self.depth] = cell
        self.depth += 1

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _undo(self, depth: Int) -> cython.void:
        index: Int
        for index in range(depth, self.depth):
            self.state[self.trail[index]] = 0
        self.depth = depth

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _tail_cell(self, rank: Int) -> Int:
        return self.anchor + rank * self.steps[self.backward]

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _is_spare(self, cell: Int, high: Int) -> cython.bint:
        """Whether this is fruit however long the tail is."""
        return not self.state[cell] and self.rank[cell] > high
