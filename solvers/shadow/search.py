# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
# cython: auto_pickle=False, binding=False
"""A* over (princess, shadow) on the unbounded plane.

The gap between the two changes only when a tree holds the shadow, by one cell each time. Two lower
bounds on the moves that are left follow, and the search uses the larger:

- *Pins.* At least |dx| + |dy| moves are held. In all others the shadow walks, and it must pass a
  pin for each axis that is still open.
- *Meeting.* The two walks end on one cell, so together they are as long as the way between the
  two. She walks on every move, and the shadow on all but the held ones: twice the moves are at
  least that way plus |dx| + |dy|.

Neither falls by more than one in a move, so a state is first taken from the queue by a shortest route.
"""

from array import array

import cython  # type: ignore[import-untyped, unused-ignore]

from engine.grid import Cell
from solvers.budget import Budget
from solvers.shadow.ground import Ground

# A state is four coordinates of 15 bits, above three bits for the move that led to it.
REACH = cython.declare(cython.int, 16_000)
BIAS = cython.declare(cython.int, 1 << 14)
FIELD = cython.declare(cython.int, (1 << 15) - 1)
HELD = cython.declare(cython.int, 4)
NO_LIMIT = cython.declare(cython.int, 1 << 30)
TO_SHADOW = cython.declare(cython.int, 4)
NODES_PER_POLL = cython.declare(cython.int, 2048)
MAX_SLOTS = cython.declare(cython.int, 1 << 25)
MAX_QUEUE = cython.declare(cython.int, 1 << 24)


@cython.final
@cython.cclass
class Search:
    """One search, which can be paused. A `greed` above 0 adds that many eighths to the bound's weight."""

    moves = cython.declare(object, visibility="readonly")
    """The route as letters, once it is found."""
    lower_bound = cython.declare(cython.int, visibility="readonly")
    ground: Ground
    budget: Budget
    built: cython.int
    greed: cython.int
    limit: cython.int
    dropped: cython.int
    start: cython.longlong

    low_x: cython.int
    low_y: cython.int
    high_x: cython.int
    high_y: cython.int
    width: cython.int
    size: cython.int
    column: cython.int[::1]
    row: cython.int[::1]
    column_x: cython.int[::1]
    row_y: cython.int[::1]
    sides: cython.uchar[::1]
    tables: cython.ushort[::1]

    seen: cython.longlong[::1]
    seen_count: cython.int
    buckets: cython.int[::1]
    """For each priority, a stack of entries: the newest first, which breaks ties toward depth."""
    entries: cython.longlong[::1]
    """Pairs of a state, and its depth above the link to the next entry."""
    entries_end: cython.int
    free: cython.int
    queued: cython.int
    priority: cython.int

    def __init__(self, ground: Ground, princess: Cell, shadow: Cell, greed: int = 0) -> None:
        self.ground = ground
        columns, rows = ground.columns, ground.rows
        self.low_x, self.high_x, self.low_y, self.high_y = columns.low, columns.high, rows.low, rows.high
        self.column, self.column_x = columns.line_array, columns.place_array
        self.row, self.row_y = rows.line_array, rows.place_array
        self.width, self.size = columns.count, ground.size
        self.sides, self.tables, self.built = ground.side_array, ground.table_array, ground.built
        self.greed = greed
        self.moves = None
        self.lower_bound = abs(princess[0] - shadow[0]) + abs(princess[1] - shadow[1])
        self.dropped = NO_LIMIT
        self.seen = array("q", (0,)) * 256
        self.buckets = array("i", (0,)) * 128
        self.entries = array("q", (0,)) * 512
        self.entries_end = 2
        self.seen_count = self.free = self.queued = self.priority = self.start = 0
        if max(map(abs, princess + shadow)) < REACH:
            self.start = _pack(princess[0], princess[1], shadow[0], shadow[1])
            self._push(self.start, 0, 0)
        else:
            self.dropped = self.lower_bound

    def run(self, budget: Budget, limit: int | None = None) -> cython.bint:
        """Look for a route shorter than `limit`. False if the budget ran out and there is more to do."""
        self.budget = budget
        self.limit = NO_LIMIT if limit is None else limit
        nodes: cython.int = 0
        poll: cython.int = 16
        over: cython.bint = True
        while self.queued:
            while not self.buckets[self.priority]:
                self.priority += 1
            if not self.greed and self.priority >= self.limit:
                break
            if nodes >= poll:
                if not budget.spend(nodes):
                    self._conclude(self.priority)
                    return False
                nodes, poll = 0, min(2 * poll, NODES_PER_POLL)
            if not self._make_room():
                self.dropped = min(self.dropped, self.priority)
                break
            entry: cython.int = self.buckets[self.priority]
            state: cython.longlong = self.entries[entry]
            if not self._has_tables(state):
                self._conclude(self.priority)
                return False
            depth: cython.int = self.entries[entry + 1] >> 32
            self.buckets[self.priority] = self.entries[entry + 1] & 0x7FFFFFFF
            self.entries[entry + 1] = self.free
            self.free = entry
            self.queued -= 1
            slot: cython.int = self._slot(state)
            if self.seen[slot]:
                continue
            self.seen[slot] = state
            self.seen_count += 1
            nodes += 1
            if state >> 33 == state >> 3 & 0x3FFFFFFF:
                self.moves = self._route_to(state)
                self.limit = depth
                break
            self._expand(state, depth + 1)
        budget.spend(nodes)
        self._conclude(self.limit)
        return over

    def estimate(self, princess: Cell, shadow: Cell, budget: Budget) -> cython.int:
        """The lower bound on the moves that are left, for any position in the shadow's region."""
        self.budget = budget
        self._need(_table_for(shadow[0] - princess[0], shadow[1] - princess[1]))
        return self._estimate(princess[0], princess[1], shadow[0], shadow[1])

    @cython.cfunc
    def _conclude(self, bound: cython.int) -> None:
        if not self.greed:
            self.lower_bound = max(self.lower_bound, min(bound, self.dropped))

    @cython.cfunc
    @cython.inline
    def _need(self, table: cython.int) -> cython.bint:
        if not self.built >> table & 1:
            self.ground.build(table, self.budget)
            self.built = self.ground.built
        return self.built >> table & 1

    @cython.cfunc
    @cython.inline
    def _has_tables(self, state: cython.longlong) -> cython.bint:
        dx: cython.int = (state >> 18 & FIELD) - (state >> 48)
        dy: cython.int = (state >> 3 & FIELD) - (state >> 33 & FIELD)
        return self._need(_table_for(dx, dy))

    @cython.cfunc
    def _expand(self, state: cython.longlong, depth: cython.int) -> cython.int:
        px: cython.int = (state >> 48) - BIAS
        py: cython.int = (state >> 33 & FIELD) - BIAS
        sx: cython.int = (state >> 18 & FIELD) - BIAS
        sy: cython.int = (state >> 3 & FIELD) - BIAS
        barred: cython.int = self._trees_beside(px, py)
        holding: cython.int = self._trees_beside(sx, sy)
        if depth > 1 and not state & HELD:
            barred |= 1 << ((state & 3) ^ 1)
        if max(abs(px), abs(py), abs(sx), abs(sy)) >= REACH:
            self.dropped = min(self.dropped, self.priority)
            return 0
        side: cython.int
        for side in range(4):
            if barred >> side & 1:
                continue
            step_x: cython.int = _step_x(side)
            step_y: cython.int = _step_y(side)
            held: cython.int = holding >> side & 1
            x: cython.int = sx if held else sx + step_x
            y: cython.int = sy if held else sy + step_y
            if held:
                self._need(_table_for(x - px - step_x, y - py - step_y))
            left: cython.int = self._estimate(px + step_x, py + step_y, x, y)
            if depth + left < self.limit:
                after: cython.longlong = _pack(px + step_x, py + step_y, x, y) | held * HELD | side
                self._push(after, depth, depth + left + (left * self.greed >> 3))
        return 0

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _estimate(self, px: cython.int, py: cython.int, sx: cython.int, sy: cython.int) -> cython.int:
        gap: cython.int = abs(sx - px) + abs(sy - py)
        if not gap:
            return 0
        table: cython.int = _table_for(sx - px, sy - py)
        pins: cython.int = self._distance(table, sx, sy) if self.built >> table & 1 else 0
        way: cython.int = abs(self._distance(TO_SHADOW, px, py) - self._distance(TO_SHADOW, sx, sy))
        return max(gap + pins, (gap + way + 1) >> 1)

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _distance(self, table: cython.int, x: cython.int, y: cython.int) -> cython.int:
        """A table's value on any free cell, from the kept cells around it."""
        near_x: cython.int = max(self.low_x, min(self.high_x, x))
        near_y: cython.int = max(self.low_y, min(self.high_y, y))
        column: cython.int = self.column[near_x - self.low_x]
        row: cython.int = self.row[near_y - self.low_y]
        at: cython.int = table * self.size + row * self.width + column
        left: cython.int = near_x - self.column_x[column]
        below: cython.int = near_y - self.row_y[row]
        best: cython.int = self.tables[at] + left + below
        if left or below:
            right: cython.int = self.column_x[column + 1] - near_x
            above: cython.int = self.row_y[row + 1] - near_y
            if left:
                best = min(best, self.tables[at + 1] + right + below)
            if below:
                best = min(best, self.tables[at + self.width] + left + above)
            if left and below:
                best = min(best, self.tables[at + self.width + 1] + right + above)
        return best + abs(x - near_x) + abs(y - near_y)

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _trees_beside(self, x: cython.int, y: cython.int) -> cython.int:
        if x < self.low_x or x > self.high_x or y < self.low_y or y > self.high_y:
            return 0
        column: cython.int = self.column[x - self.low_x]
        row: cython.int = self.row[y - self.low_y]
        if self.column_x[column] != x or self.row_y[row] != y:
            return 0
        return self.sides[row * self.width + column] & 15

    @cython.cfunc
    @cython.inline
    def _push(self, state: cython.longlong, depth: cython.longlong, priority: cython.int) -> cython.int:
        if priority >= len(self.buckets):
            buckets: cython.int[::1] = array("i", (0,)) * (2 * priority)
            buckets[: len(self.buckets)] = self.buckets
            self.buckets = buckets
        entry: cython.int = self.free
        if entry:
            self.free = self.entries[entry + 1]
        else:
            entry = self.entries_end
            self.entries_end += 2
        self.entries[entry] = state
        self.entries[entry + 1] = depth << 32 | self.buckets[priority]
        self.buckets[priority] = entry
        self.priority = min(self.priority, priority)
        self.queued += 1
        return 0

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _slot(self, state: cython.longlong) -> cython.int:
        """Where the state is in `seen`, or the empty slot where it belongs."""
        mixed: cython.longlong = (state >> 33) * 0x9E3779B1 + (state >> 3 & 0x3FFFFFFF) * 0x85EBCA6B
        mask: cython.int = len(self.seen) - 1
        slot: cython.int = (mixed ^ mixed >> 27) & mask
        while self.seen[slot] and self.seen[slot] >> 3 != state >> 3:
            slot = (slot + 1) & mask
        return slot

    @cython.cfunc
    @cython.inline
    def _make_room(self) -> cython.bint:
        """Make sure that one more state can be expanded. False at the memory limit."""
        if self.entries_end + 8 > len(self.entries) or 8 * self.seen_count > 5 * len(self.seen):
            return self._grow()
        return True

    @cython.cfunc
    def _grow(self) -> cython.bint:
        old: cython.longlong[::1]
        index: cython.int
        if self.entries_end + 8 > len(self.entries):
            if len(self.entries) >= MAX_QUEUE:
                return False
            old = self.entries
            self.entries = array("q", (0,)) * (2 * len(old))
            self.entries[: len(old)] = old
        if 8 * self.seen_count > 5 * len(self.seen):
            if len(self.seen) >= MAX_SLOTS:
                return False
            old = self.seen
            self.seen = array("q", (0,)) * (2 * len(old))
            for index in range(len(old)):
                if old[index]:
                    self.seen[self._slot(old[index])] = old[index]
        return True

    @cython.cfunc
    def _route_to(self, state: cython.longlong) -> str:
        letters = []
        while state >> 3 != self.start >> 3:
            side: cython.int = state & 3
            letters.append("LRUD"[side])
            step: cython.longlong = _step_x(side) * (1 << 15) + _step_y(side)
            state -= step * (1 << 30) * 8 + (0 if state & HELD else step * 8)
            state = self.seen[self._slot(state)]
        return "".join(reversed(letters))


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _pack(
    px: cython.longlong, py: cython.longlong, sx: cython.longlong, sy: cython.longlong
) -> cython.longlong:
    return (px + BIAS) << 48 | (py + BIAS) << 33 | (sx + BIAS) << 18 | (sy + BIAS) << 3


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _table_for(dx: cython.int, dy: cython.int) -> cython.int:
    return 3 * ((dx > 0) + (dx >= 0)) + (dy > 0) + (dy >= 0)


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _step_x(side: cython.int) -> cython.int:
    return (side == 1) - (side == 0)


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _step_y(side: cython.int) -> cython.int:
    return (side == 2) - (side == 3)
