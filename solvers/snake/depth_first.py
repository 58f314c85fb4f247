# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""One core's part of the exact search: depth first over slides, with two choices put off until they matter.

The start. A search begins at the *anchor*, where the first slide ends. The cells behind it are the *tail*,
whose length is only known to lie from `low` to `high`. A slide that meets one of the undecided cells
either stops there, which raises `low`, or eats it, which lowers `high`.

The rock. While it is in hand, any slide may stop early by dropping it just ahead.

The bound. A turn is dropped when the region that it leads into is too small. Every island that the body
touches is given a *level*: the running total of the flow (see `flat_garden`) along the body's side. The levels
on the two sides of the head then differ by the weight of the region ahead, which gives its size and its hash.

The table. Different lines often lead into the same region at the same cell. A turn is *open* while the lines that
follow it are searched. When it closes, the table keeps by that hash how much of the region is wasted at least.
"""

from array import array

import cython  # type: ignore[import-untyped, unused-ignore]
from cython import Py_ssize_t as Int
from cython import longlong as Long  # noqa: N812

from solvers.arrays import filled
from solvers.snake import flat_garden
from solvers.snake.flat_garden import FlatGarden

ZERO = array("i", [0])
LONG_ZERO = array("q", [0])

FRAME = cython.declare(cython.const[Int], 8)
OFF_TAIL = cython.declare(cython.const[cython.int], 1 << 30)
ROOT_WAYS = cython.declare(cython.int[4], [1, 3, 0, 2])  # the order in which first slides are tried
FIRST_LEVEL = cython.declare(cython.const[Long], 1)  # all weights are even, so no level is 0, which means none
TAIL_WEIGHT = cython.declare(cython.const[Long], 2)  # flows into the tail's end, so a sum tells if that is inside
HASH_SHIFT = cython.declare(cython.int, flat_garden.HASH_SHIFT)
SUM_MASK = cython.declare(Long, flat_garden.SUM_MASK)


@cython.final
@cython.cclass
class DepthFirst:
    """Searches the first slides, or *roots*, from `next_root` up to `end_root`. Results count the fruit eaten."""

    next_root = cython.declare(Int, visibility="public")
    end_root = cython.declare(Int, visibility="public")
    need = cython.declare(Int, visibility="readonly")  # a route that eats less is of no interest
    longest = cython.declare(Int, visibility="public")  # no route eats more
    best = cython.declare(Int, visibility="readonly")
    best_root = cython.declare(Int, visibility="readonly")  # `next_root` when it was found
    value = cython.declare(cython.int[::1], visibility="readonly")  # for each cell of the next pick; -1 if none
    ties: cython.bint
    each: cython.bint
    placing: cython.bint
    patience: Int

    size: Int
    head: Int
    steps = cython.declare(cython.int[4])
    room = cython.declare(cython.int[::1])
    outflow = cython.declare(Long[::1])
    island = cython.declare(cython.int[::1])

    state = cython.declare(Long[::1])  # whether each cell is blocked, then each island's level
    trail = cython.declare(cython.int[::1])  # the entries of `state` that undoing clears
    depth: Int
    stack = cython.declare(Long[::1])  # the turns still to try, and the open ones, whose spin is 0
    top: Int
    work: Int
    most: Int  # a bound on all the routes met or dropped since the latest open turn
    table = cython.declare(Long[::1])
    table_mask: Int

    # The line that is being played.
    eaten: Int  # without the tail
    low: Int
    high: Int
    rock: Int  # 0 unless it was dropped
    line_need: Int

    root_began: Int
    region: Int
    anchor: Int
    backward: Int  # the way that the tail runs from the anchor
    span: Int
    rank = cython.declare(cython.int[::1])  # how far along the tail a cell is

    best_start: Int
    best_rock: Int
    best_length: Int
    best_cells = cython.declare(cython.int[::1])

    def __init__(self, flat: FlatGarden, placing: bool, ties: bool, each: bool, patience: int, table_size: int) -> None:
        self.placing, self.ties, self.each, self.patience = placing, ties, each, patience
        self.size, self.head, self.steps = flat.size, flat.head, flat.steps
        self.room, self.outflow, self.island = flat.room, flat.outflow, flat.island
        self.longest = flat.longest
        self.state = LONG_ZERO * (2 * self.size)
        blocked: cython.int[::1] = flat.blocked
        cell: Int
        for cell in range(self.size):
            self.state[cell] = blocked[cell]
        self.trail = ZERO * (2 * self.size + 1)
        # Each cell of the body leaves at most two frames behind, and two more if it lies before the tail.
        self.stack = filled("q", 0, 2 * FRAME * (self.size + max(flat.pitch, self.size // flat.pitch)))
        self.rank = array("i", [OFF_TAIL]) * self.size
        self.value = array("i", [-1]) * self.size
        self.best_cells = ZERO * self.size
        self.depth = self.top = self.work = self.most = self.next_root = self.end_root = self.root_began = 0
        self.anchor = self.backward = self.span = self.need = self.best_length = self.best_root = 0
        self.eaten = self.low = self.high = self.rock = 0
        self.best = -1
        self.resize_table(table_size)
        if self.head:
            # The routes with no slide: the head has no exit, or the rock closes its only one.
            exits = [self.head + step for step in flat.steps if not flat.blocked[self.head + step]]
            if placing and not exits:
                self._spend_rock()
            elif len(exits) == placing:
                self._record(0, sum(exits))

    @property
    def is_idle(self) -> bool:
        return not self.top and self.next_root == self.end_root

    def resize_table(self, size: int) -> None:
        """To a power of two, never smaller. The few turns with the rock in hand save most, and get as much again."""
        self.table, self.table_mask = LONG_ZERO * (size << self.placing), size - 1

    def raise_need(self, need: Int) -> None:
        self.need = max(self.need, need)

    def adopt_values(self, other: cython.int[::1]) -> None:
        cell: Int
        for cell in range(self.size):
            self.value[cell] = max(self.value[cell], other[cell])

    def best_path(self) -> tuple[int, int, list[int]]:
        """The rock, the start, and the cells that the best route eats from the anchor on."""
        return self.best_rock, self.best_start, [self.best_cells[index] for index in range(self.best_length)]

    def run(self, nodes: Int) -> int:
        """Search for about so many nodes more, and tell how many it took."""
        began: Int = self.work
        with cython.nogil:
            while self.work - began < nodes and self.need <= self.longest:
                if 0 < self.patience < self.work - self.root_began:
                    self.top = 0
                if self.top:
                    self._play_line()
                    self._close_turns()
                elif self.next_root < self.end_root:
                    self._open_root()
                else:
                    break
        return int(self.work - began)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _open_root(self) -> cython.void:
        """Begin on the next first slide: one from the head, or one that ends on the next anchor."""
        self._undo(0)
        self.work += 1
        self.root_began = self.work
        while self.span:
            self.rank[self._tail_cell(self.span)] = OFF_TAIL
            self.span -= 1
        cell: Int = self.head if self.head else self.next_root >> 2
        way: Int = ROOT_WAYS[self.next_root & 3]
        self.next_root += 1
        self.eaten = self.low = self.high = self.rock = 0
        self.line_need = self.need
        if self.head:
            self.region = self.room[cell + self.steps[way]]
            if self.region:
                self._touch(cell, way, FIRST_LEVEL)
                self._stop_for_later(self._slide(cell, way), way)
            return

        if self.state[cell]:
            return
        rock: Int = 0 if self.state[cell + self.steps[way]] else cell + self.steps[way]
        if rock and not self.placing:
            return
        self.region, self.anchor, self.backward = self.room[cell], cell, way ^ 1
        while not self.state[self._tail_cell(self.span + 1)]:
            self.span += 1
            self.rank[self._tail_cell(self.span)] = self.span
        side: Int = self.steps[_turned(way, 1)]
        # With no room for a tail this is no slide, and matters only if the snake cannot move at all.
        if not self.span and not (self.state[cell + side] and self.state[cell - side]):
            return
        low: Int = min(1, self.span)
        start: Int = self._tail_cell(low)
        self._block(start)
        left: Long = self._follow(start, way ^ 1, 1, self._touch(start, way ^ 1, FIRST_LEVEL) - TAIL_WEIGHT)
        if low:
            self._follow(start, _turned(way, -1), 1, left)
            self._follow(start, _turned(way, 1), -1, FIRST_LEVEL)
            self._block(cell)
        self.eaten, self.low, self.high, self.rock = 1, low, self.span, rock
        self._stop_for_later(cell, way)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _play_line(self) -> cython.void:
        """Take up the latest turn on the stack, and play on until the line ends or is dropped."""
        self.top -= FRAME
        cell: Int = self.stack[self.top]
        way: Int = self.stack[self.top + 1]
        spin: Int = self.stack[self.top + 2]
        self.eaten = self.stack[self.top + 3]
        self.low = self.stack[self.top + 4]
        self.high = self.stack[self.top + 5]
        self.rock = self.stack[self.top + 6]
        self._undo(self.stack[self.top + 7])
        if not self.state[cell + self.steps[way]]:
            self._lay_obstacle(cell, way, spin)
        while spin:
            self.work += 1
            self._round_corner(cell, way, spin)
            way = _turned(way, spin)
            if not self._open_turn(cell, way):
                break
            cell = self._slide(cell, way)
            spin = self._stop(cell, way)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _round_corner(self, cell: Int, way: Int, spin: Int) -> Long:
        """Carry the level along the outside of a turn, up to the cell ahead."""
        return self._follow(cell, _turned(way, -spin), spin, self._level(cell, _far_corner(way ^ 1, spin)))

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _open_turn(self, cell: Int, way: Int) -> cython.bint:
        """Unless the region, less what the table knows to be wasted in it, is too small."""
        self.line_need = self._need_of_each() if self.each else self.need
        weight: Long = self._weight_ahead(cell, way)
        reach: Int = self._reach(weight)
        in_hand: Int = self._has_rock_in_hand()
        place: Long = 8 * cell + 2 * way + in_hand
        tail: Long = (4 * self._tail_cell(self.low) + self.backward) * 128 + self.high - self.low
        meets_tail: Long = (self.low < self.high) & (weight & TAIL_WEIGHT != 0)
        key: Long = weight >> HASH_SHIFT ^ place ^ (tail << 18) * meets_tail
        mixed: Long = key + ((weight >> 2 & 0xFFFF) * 40503 + place) * 40503
        slot: Long = (mixed & self.table_mask) + (self.table_mask + 1) * in_hand
        entry: Long = self.table[slot]
        bound: Int = reach - (entry & 0xFFFF) * (entry >> 16 == key)
        if bound < self.line_need:
            self.most = max(self.most, bound)
            return False
        self.stack[self.top] = slot
        self.stack[self.top + 1] = key
        self.stack[self.top + 2] = 0
        self.stack[self.top + 3] = reach
        self.stack[self.top + 4] = self.most
        self.top += FRAME
        self.most = 0
        return True

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _close_turns(self) -> cython.void:
        """Write down the waste of each turn whose search has just ended."""
        while self.top and not self.stack[self.top - FRAME + 2]:
            self.top -= FRAME
            waste: Long = max(0, self.stack[self.top + 3] - self.most)
            self.table[self.stack[self.top]] = self.stack[self.top + 1] << 16 | waste
            self.most = max(self.most, self.stack[self.top + 4])

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _lay_obstacle(self, cell: Int, way: Int, spin: Int) -> cython.void:
        """Put the tail or the rock in front of the head, and carry the level around it."""
        rock: Int = self.rock
        if cell + self.steps[way] != rock:
            self._grow_tail(self.low, way ^ 1)
            return
        inside: Int = _turned(way, spin)
        outer: Long = self._round_corner(cell, way, spin)
        self._block(rock)
        outer = self._follow(rock, inside ^ 1, spin, outer)
        outer = self._follow(rock, way, spin, outer)
        self._follow(rock, inside, spin, outer)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _weight_ahead(self, cell: Int, way: Int) -> Long:
        return (self._level(cell, _turned(way, 1)) - self._level(cell, way) - self.outflow[4 * cell + way]) & SUM_MASK

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _reach(self, weight: Long) -> Int:
        """The most that a route can eat if it goes on into a region of this weight."""
        room: Int = ((weight >> 2 & 0xFFFF) ^ 0x8000) - 0x8000
        tail: Int = self.high - (self.high - self.low) * (weight & TAIL_WEIGHT != 0)
        return self.eaten + tail + room + self.region * (room <= 0)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _slide(self, cell: Int, way: Int) -> Int:
        """Slide to the end, and stack the turns wherever the tail or the rock could stop it sooner."""
        step: Int = self.steps[way]
        self.high = min(self.high, self.rank[cell + step] - 1)
        while True:
            cell = self._advance(cell, way)
            if self.state[cell + step]:
                return cell
            self._stop_early(cell, way)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _advance(self, cell: Int, way: Int) -> Int:
        """Eat up to the next cell on which the slide can stop."""
        step: Int = self.steps[way]
        left: Long = self._level(cell, way)
        right: Long = self._level(cell, _turned(way, 1))
        stopping_rank: Int = OFF_TAIL if self._has_rock_in_hand() else self.high
        eaten: Int = self.eaten
        while True:
            cell += step
            self._block(cell)
            eaten += 1
            if self.state[cell + step] or self.rank[cell + step] <= stopping_rank:
                self.eaten = eaten
                return cell
            left = self._follow(cell, _turned(way, -1), 1, left)
            right = self._follow(cell, _turned(way, 1), -1, right)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _stop_early(self, cell: Int, way: Int) -> cython.void:
        """Stop at the tail and at the rock, where they can be, and get ready to slide on."""
        ahead: Int = cell + self.steps[way]
        low: Int = self.low
        if self.rank[ahead] <= self.high:
            self.low = self.rank[ahead]
            self._stop_for_later(cell, way)
            self.low, self.high = low, self.rank[ahead] - 1
        if self._has_rock_in_hand():
            self.rock = ahead
            self._stop_for_later(cell, way)
            self.rock = 0
        self._follow(cell, _turned(way, -1), 1, self._level(cell, _turned(way, -1)))
        self._follow(cell, _turned(way, 1), -1, self._level(cell, way ^ 1))

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _stop_for_later(self, cell: Int, way: Int) -> cython.void:
        spin: Int = self._stop(cell, way)
        if spin:
            self._stack_turn(cell, way, spin)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _stop(self, cell: Int, way: Int) -> Int:
        """A slide ends here. Gives the spin of the turn to try first, or 0, and stacks the other."""
        side: Int = self.steps[_turned(way, 1)]
        left: Int = not self.state[cell - side]
        right: Int = not self.state[cell + side]
        if left & right:
            left = self._is_worth_turning(cell, way, -1)
            right = self._is_worth_turning(cell, way, 1)
            if left & right:
                self._stack_turn(cell, way, -1)
        self.most = max(self.most, self.eaten + self.high)
        if self.eaten + self.high >= self.line_need:
            self._try_ending(cell, side)
        return right - (left > right)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _is_worth_turning(self, cell: Int, way: Int, spin: Int) -> cython.bint:
        """If the corner ahead has its level already, the turn can be judged without making it."""
        reach: Int = self._reach(self._weight_ahead(cell, _turned(way, spin)))
        is_short: Int = (self._level(cell, _far_corner(way, spin)) != 0) & (reach < self.line_need)
        self.most = max(self.most, reach * is_short)
        return not is_short

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _stack_turn(self, cell: Int, way: Int, spin: Int) -> cython.void:
        self.stack[self.top] = cell
        self.stack[self.top + 1] = way
        self.stack[self.top + 2] = spin
        self.stack[self.top + 3] = self.eaten
        self.stack[self.top + 4] = self.low
        self.stack[self.top + 5] = self.high
        self.stack[self.top + 6] = self.rock
        self.stack[self.top + 7] = self.depth
        self.top += FRAME

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _try_ending(self, cell: Int, side: Int) -> cython.void:
        """Record the routes that can end here, with the tail at its longest or the rock in the last exit."""
        one: cython.bint = self._is_spare(cell + side)
        other: cython.bint = self._is_spare(cell - side)
        tail: Int
        if not self._has_rock_in_hand():
            if not one and not other:
                for tail in range(self.high, (self.high if self.placing or not self.each else self.low) - 1, -1):
                    self._record(tail, self.rock)
        elif one != other:
            self._record(self.high, cell + side if one else cell - side)
        elif not one:
            self._spend_rock()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _spend_rock(self) -> cython.void:
        """The route ended with the rock in hand, so it can lie on any fruit that is left."""
        cell: Int
        tail: Int
        worst: Int = self.size
        for cell in range(self.size):
            if self._is_spare(cell):
                self._record(self.high, cell)
            if self.room[cell] or not self.state[cell]:
                worst = min(worst, self.value[cell])
        for tail in range(self.high, self.low, -1):
            self._record(tail - 1, self._tail_cell(tail))
        if self.each and worst >= self.need:
            self.need = worst + 1
        self.work += self.size >> 3

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _record(self, tail: Int, rock: Int) -> cython.void:
        eaten: Int = self.eaten + tail
        if eaten < self.need:
            return
        start: Int = self.head if self.head else self._tail_cell(tail)
        pick: Int = rock if self.placing else start
        self.value[pick] = max(self.value[pick], eaten)
        if self.each or eaten <= self.best:
            return
        self.need = eaten + (not self.ties)
        self.best, self.best_start, self.best_rock, self.best_length = eaten, start, rock, 0
        self.best_root = self.next_root
        index: Int
        for index in range(self.depth):
            cell: Int = self.trail[index]
            if cell < self.size and cell != rock and self.rank[cell] > tail:
                self.best_cells[self.best_length] = cell
                self.best_length += 1
        self.work += self.depth >> 4

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _need_of_each(self) -> Int:
        """What a route must eat to improve any value that it could count for."""
        if self.placing:
            return max(self.value[self.rock] + 1, self.need) if self.rock else self.need
        worst: Int = self.size
        tail: Int
        for tail in range(self.low, self.high + 1):
            worst = min(worst, self.value[self._tail_cell(tail)])
        return worst + 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _grow_tail(self, length: Int, to_head: Int) -> cython.void:
        """Lay the tail out to the cell that stops the head, with levels as if it slid there and turned."""
        way: Int = self.backward
        cell: Int = self._tail_cell(length)
        end: Int = cell
        while not self.state[cell - self.steps[way]]:
            cell -= self.steps[way]
        left: Long = self._level(cell, _turned(way, -1))
        right: Long = self._level(cell, way ^ 1)
        while True:
            self._block(cell)
            if cell == end and to_head != way:
                break
            left = self._follow(cell, _turned(way, -1), 1, left)
            right = self._follow(cell, _turned(way, 1), -1, right)
            if cell == end:
                return
            cell += self.steps[way]
        spin: Int = 1 if to_head == _turned(way, 1) else -1
        outer: Long = self._follow(cell, to_head ^ 1, spin, left if spin > 0 else right)
        self._follow(cell, way, spin, outer - spin * TAIL_WEIGHT)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _follow(self, cell: Int, side: Int, spin: Int, level: Long) -> Long:
        """Carry a level along one side of a cell, clockwise if `spin` is 1, and give the level at its end."""
        return self._touch(cell, _far_corner(side, spin), level + spin * self.outflow[4 * cell + side])

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _touch(self, cell: Int, corner: Int, level: Long) -> Long:
        """An island keeps its first level: to meet it again closes a loop, and drops what is inside."""
        island: Int = self.island[4 * cell + corner]
        known: Long = self.state[island]
        is_new: Long = not known  # not a cast, which is very slow uncompiled
        level = level & SUM_MASK if is_new else known
        self.state[island] = level
        self.trail[self.depth] = island
        self.depth += is_new
        return level

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _level(self, cell: Int, corner: Int) -> Long:
        return self.state[self.island[4 * cell + corner]]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _block(self, cell: Int) -> cython.void:
        self.state[cell] = 1
        self.trail[self.depth] = cell
        self.depth += 1

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _undo(self, depth: Int) -> cython.void:
        index: Int
        for index in range(depth, self.depth):
            self.state[self.trail[index]] = 0
        self.depth = depth

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _tail_cell(self, rank: Int) -> Int:
        return self.anchor + rank * self.steps[self.backward]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _has_rock_in_hand(self) -> cython.bint:
        return self.placing & (self.rock == 0)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _is_spare(self, cell: Int) -> cython.bint:
        """Whether this is fruit however long the tail is."""
        return not self.state[cell] and self.rank[cell] > self.high


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _turned(way: Int, spin: Int) -> Int:
    """A quarter turn: clockwise if `spin` is 1, and back if it is -1."""
    return way ^ 2 ^ (way >> 1) ^ (spin < 0)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _far_corner(side: Int, spin: Int) -> Int:
    """Where a cell's side ends when it is followed with this spin."""
    return _turned(side, 1) if spin > 0 else side
