# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
# cython: auto_pickle=False, binding=False
"""A* over (princess, shadow) on the unbounded plane.

The gap between the two changes only when a tree holds the shadow, by one cell each time. The search
takes the largest of three lower bounds on the moves that are left:

- *Pins.* At least |dx| + |dy| moves are held. In all others the shadow walks, and it must pass a
  pin for each axis that is still open.
- *Meeting.* The two walks end on one cell, so together they are as long as the way between the
  two. She walks on every move, and the shadow on all but the held ones: twice the moves are at
  least that way plus |dx| + |dy|.
- *Pairs*, if that table was made: see `pairs`.

None falls by more than one along a route that matters, so a state first leaves the queue by a shortest route. Two
rules leave out routes that only make the same moves in another order:

- Between held moves the two travel as one body among the trees, and need to turn only where one of
  them is on a kept line. So a free move strides on to the next such line.
- While the gap is wider than the whole wood, no tree can be in her way. A held move that narrows it
  has to come at some time and may as well come now, so it is the only move tried.
"""

from array import array

import cython  # type: ignore[import-untyped, unused-ignore]

from engine.grid import DIRECTIONS, Cell
from engine.light_typing import Any
from solvers.arrays import filled
from solvers.budget import Budget
from solvers.shadow.compressed_grid import Axis, CompressedGrid, grown

# A state is px, py, sx, sy in 15 bits each, above `HELD` and the direction of the move that led to it.
REACH = cython.declare(cython.int, 16_000)
BIAS = cython.declare(cython.int, 1 << 14)
FIELD = cython.declare(cython.int, (1 << 15) - 1)
HELD = cython.declare(cython.int, 4)
NEVER = cython.declare(cython.int, 1 << 22)
FROM_SHADOW = cython.declare(cython.int, 0)
NODES_PER_POLL = cython.declare(cython.int, 4096)
MIX_GAP = cython.declare(cython.longlong, 0x9E3779B1)
MIX_BLOCK = cython.declare(cython.longlong, 0x85EBCA6B)
SLOT_BYTES = cython.declare(cython.int, 10)


@cython.final
@cython.cclass
class _Lines:
    """An `Axis`, and its `Bands` if there are any, in a form that this module's loops can inline."""

    low: cython.int
    high: cython.int
    span: cython.int
    line: cython.int[::1]
    place: cython.int[::1]
    centre: cython.int
    band_low: cython.int
    band: cython.int[::1]

    def __init__(self, axis: Axis, bands: Any) -> None:
        self.low, self.high, self.line, self.place = axis.low, axis.high, axis.line_array, axis.place_array
        self.span = self.high - self.low
        if bands:
            self.centre, self.band_low, self.band = bands.centre, bands.low, bands.band_array

    @cython.cfunc
    def way_back(self, one: cython.int, other: cython.int) -> cython.int:
        """The shift that brings the nearer of two coordinates to the kept lines, if both are past one end."""
        return max(0, self.low - max(one, other)) - max(0, min(one, other) - self.high)

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def line_on(self, at: cython.int) -> cython.int:
        """The kept line there, or else the border, which has no tree beside it."""
        if at < self.low or at > self.high:
            return 0
        line: cython.int = self.line[at - self.low]
        return line if self.place[line] == at else 0

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def stride(self, at: cython.int, sign: cython.int) -> cython.int:
        """How far it is to the next kept line that way."""
        if sign > 0:
            if at >= self.high:
                return NEVER
            return (self.low if at < self.low else self.place[self.line[at - self.low] + 1]) - at
        if at <= self.low:
            return NEVER
        return at - (self.high if at > self.high else self.place[self.line[at - 1 - self.low]])

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def band_of(self, at: cython.int) -> cython.int:
        return self.band[max(0, min(len(self.band) - 1, at - self.band_low))]


@cython.final
@cython.cclass
class _Seen:
    """A hash set of the states that were expanded, each with the move that led to it."""

    states: cython.longlong[::1]
    repeats: cython.ushort[::1]
    """How many more times than once that move was made."""
    count: cython.int

    def __init__(self, slots: int) -> None:
        self.states = filled("q", 0, slots)
        self.repeats = filled("H", 0, slots)
        self.count = 0

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def slot(self, state: cython.longlong) -> cython.int:
        """Where the state is, or where it belongs. One gap's states in a 4x4 block lie side by side."""
        shadow: cython.longlong = state >> 3 & 0x3FFFFFFF
        mixed: cython.longlong = ((state >> 33) - shadow) * MIX_GAP + (shadow & 0x3FFE7FFC) * MIX_BLOCK
        mask: cython.int = len(self.states) - 1
        slot: cython.int = ((mixed ^ mixed >> 27) + (shadow & 3) + (shadow >> 13 & 12)) & mask
        while self.states[slot] and self.states[slot] >> 3 != state >> 3:
            slot = (slot + 1) & mask
        return slot

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def add(self, state: cython.longlong, repeats: cython.int) -> cython.bint:
        slot: cython.int = self.slot(state)
        if self.states[slot]:
            return False
        self.states[slot] = state
        if repeats:
            self.repeats[slot] = repeats
        self.count += 1
        return True


@cython.final
@cython.cclass
class Search:
    """One search, which can be paused.

    With a `beam`, only that many states are expanded at each depth, those with the least bound. That
    proves nothing, but gets to the end of a long route that the full search would drown in.
    """

    moves = cython.declare(str, visibility="readonly")
    """The route, once it is found."""
    lower_bound = cython.declare(cython.int, visibility="readonly")
    """Rises only in a search without a beam."""
    grid: CompressedGrid
    budget: Budget
    beam: cython.int
    layers: cython.int[::1]
    """With a beam, how many states were expanded at each depth."""
    limit: cython.int
    room: cython.longlong
    dropped: cython.int
    """The least that a route could take through a state that there was no room for."""
    opening: str
    start: cython.longlong
    """The state after the moves of `opening`."""
    catch: cython.longlong
    """The state in which the route ends, once it is found."""

    columns: _Lines
    rows: _Lines
    width: cython.int
    size: cython.int
    built: cython.int
    tree_bits: cython.uchar[::1]
    tables: cython.ushort[::1]
    blocks_wide: cython.int
    """0 if there is no table of pairs."""
    pair_offset: cython.int
    pair_width: cython.int
    numbers: cython.int[::1]
    blocks: cython.int[::1]
    pair_values: cython.ushort[::1]

    seen: _Seen
    buckets: cython.int[::1]
    """For each priority, a stack of entries: the newest first, which breaks ties toward depth."""
    entries: cython.longlong[::1]
    """Two words each: a state; then its depth, its move's repeats and the next entry, at bits 40, 25, 0."""
    entries_end: cython.int
    free: cython.int
    queued: cython.int
    priority: cython.int

    def __init__(self, grid: CompressedGrid, princess: Cell, shadow: Cell, pairs: Any = None, beam: int = 0) -> None:
        self.grid, self.beam, self.moves = grid, beam, ""
        self.columns = _Lines(grid.columns, pairs and pairs.band_map.columns)
        self.rows = _Lines(grid.rows, pairs and pairs.band_map.rows)
        self.width, self.size, self.built = grid.columns.count, grid.size, grid.built
        self.tree_bits, self.tables = grid.tree_bit_array, grid.table_array
        self.blocks_wide = pairs.blocks_wide if pairs else 0
        if pairs:
            self.pair_width, self.numbers = pairs.band_map.columns.count, pairs.band_map.number_array
            self.blocks, self.pair_values, self.pair_offset = pairs.block_array, pairs.value_array, pairs.offset
        self.seen = _Seen(512)
        self.buckets = array("i", (0,)) * 256
        self.entries = array("q", (0,)) * 512
        self.entries_end = 2
        self.free = self.queued = self.priority = self.start = self.catch = 0
        self.lower_bound = self.dropped = abs(princess[0] - shadow[0]) + abs(princess[1] - shadow[1])
        # While both are beyond the trees on one side, nothing can happen until they have walked back.
        in_x = self.columns.way_back(princess[0], shadow[0])
        in_y = self.rows.way_back(princess[1], shadow[1])
        self.opening = "L" * -in_x + "R" * in_x + "D" * -in_y + "U" * in_y
        px, py, sx, sy = princess[0] + in_x, princess[1] + in_y, shadow[0] + in_x, shadow[1] + in_y
        if max(abs(px), abs(py), abs(sx), abs(sy)) <= REACH and len(self.opening) < NEVER // 2:
            self.dropped = NEVER
            self.start = _pack(px, py, sx, sy)
            self._push(self.start, len(self.opening) * (1 << 15), 0)

    @property
    def size_in_bytes(self) -> cython.longlong:
        return SLOT_BYTES * len(self.seen.states) + 8 * len(self.entries) + 4 * len(self.buckets)

    def run(self, budget: Budget, limit: int, room: int) -> None:
        """Go on looking for a route shorter than `limit`, if that is not 0, in at most `room` bytes."""
        self.budget, self.room = budget, room
        self.limit = min(limit or NEVER, NEVER)
        if self.beam:
            self.layers = array("i", (0,)) * self.limit
        poll: cython.int = 32
        nodes: cython.int
        while not self.moves:
            with cython.nogil:
                nodes = self._advance(poll)
            if self.catch:
                self.moves = self._route_to(self.catch)
            if not budget.spend(nodes) or nodes < poll:
                break
            poll = min(2 * poll, NODES_PER_POLL)
        if not self.beam:
            least: cython.int = min(self.priority if self.queued else NEVER, self.limit, self.dropped)
            self.lower_bound = max(self.lower_bound, least)

    def estimate(self, princess: Cell, shadow: Cell) -> cython.int:
        """The lower bound on the moves that are left, for any position in the shadow's region."""
        self.budget = Budget()
        self._has_table(_table_for(shadow[0] - princess[0], shadow[1] - princess[1]))
        return self._bound(princess[0], princess[1], shadow[0], shadow[1])

    @cython.nogil
    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def _advance(self, most: cython.int) -> cython.int:
        """Expand up to that many states, and tell how many. Fewer means that the search has to stop."""
        nodes: cython.int = 0
        while self.queued and nodes < most and not self.catch:
            while not self.buckets[self.priority]:
                self.priority += 1
            if self.priority >= self.limit:
                break
            entry: cython.int = self.buckets[self.priority]
            state: cython.longlong = self.entries[entry]
            px: cython.int = (state >> 48) - BIAS
            py: cython.int = (state >> 33 & FIELD) - BIAS
            sx: cython.int = (state >> 18 & FIELD) - BIAS
            sy: cython.int = (state >> 3 & FIELD) - BIAS
            if not (self._has_room() and self._has_table(_table_for(sx - px, sy - py))):
                break
            way: cython.longlong = self.entries[entry + 1] >> 25
            depth: cython.int = way >> 15
            self.buckets[self.priority] = self.entries[entry + 1] & 0x1FFFFFF
            self.entries[entry + 1] = self.free
            self.free = entry
            self.queued -= 1
            if state == self.start or (state & HELD and abs(sy - py if state & 2 else sx - px) == 1):
                # It may have been queued before its own table of pins was made.
                priority: cython.int = depth + self._bound(px, py, sx, sy)
                if priority > self.priority:
                    self._push(state, way, priority)
                    continue
            if px == sx and py == sy:
                self.seen.add(state, way & FIELD)
                self.catch, self.limit = state, depth
            elif self.beam and self.layers[depth] == self.beam:
                nodes += 1
            elif self.seen.add(state, way & FIELD):
                nodes += 1
                if self.beam:
                    self.layers[depth] += 1
                back: cython.int = 4 if state == self.start or state & HELD else (state & 3) ^ 1
                self._expand(px, py, sx, sy, depth, back)
        return nodes

    @cython.nogil
    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def _expand(
        self,
        px: cython.int,
        py: cython.int,
        sx: cython.int,
        sy: cython.int,
        depth: cython.int,
        back: cython.int,
    ) -> cython.int:
        """Queue the next states. `back` is the direction that would only undo the last move."""
        barred: cython.int = self._trees_beside(px, py) | 1 << back
        holding: cython.int = self._trees_beside(sx, sy)
        pushes: cython.int = 1
        direction: cython.int
        for direction in range(4):
            wood: cython.int = self.columns.span if direction < 2 else self.rows.span
            spare: cython.int = (sx - px if direction < 2 else sy - py) * _sign(direction) - wood
            if spare > 0 and holding >> direction & 1:
                pushes, barred = spare, ~(1 << direction)
        for direction in range(4):
            if barred >> direction & 1:
                continue
            sign: cython.int = _sign(direction)
            held: cython.bint = holding >> direction & 1
            stride: cython.int = pushes
            if not held and direction < 2:
                stride = min(self.columns.stride(px, sign), self.columns.stride(sx, sign))
            elif not held:
                stride = min(self.rows.stride(py, sign), self.rows.stride(sy, sign))
            if stride == NEVER:
                continue
            step_x: cython.int = sign * stride if direction < 2 else 0
            step_y: cython.int = 0 if direction < 2 else sign * stride
            x: cython.int = sx if held else sx + step_x
            y: cython.int = sy if held else sy + step_y
            if max(abs(px + step_x), abs(py + step_y), abs(x), abs(y)) > REACH:
                self.dropped = min(self.dropped, self.priority)
                continue
            left: cython.int = self._bound(px + step_x, py + step_y, x, y)
            if depth + stride + left < self.limit:
                way: cython.longlong = depth + stride
                after: cython.longlong = _pack(px + step_x, py + step_y, x, y) | (HELD if held else 0) | direction
                self._push(after, way << 15 | stride - 1, depth + stride + left)
        return 0

    @cython.nogil
    @cython.cfunc
    @cython.exceptval(check=False)
    def _bound(self, px: cython.int, py: cython.int, sx: cython.int, sy: cython.int) -> cython.int:
        gap: cython.int = abs(sx - px) + abs(sy - py)
        if not gap:
            return 0
        table: cython.int = _table_for(sx - px, sy - py)
        if not self.built >> table & 1:
            # Until the state is wanted, the table for the wider axis alone will do.
            table = _table_for(sx - px, 0) if abs(sx - px) > abs(sy - py) else _table_for(0, sy - py)
        pins: cython.int = self._distance(table, sx, sy) if self.built >> table & 1 else 0
        apart: cython.int = abs(self._distance(FROM_SHADOW, px, py) - self._distance(FROM_SHADOW, sx, sy))
        best: cython.int = max(gap + pins, (gap + apart + 1) >> 1)
        if self.blocks_wide:
            hers: cython.int = self.numbers[self.rows.band_of(py) * self.pair_width + self.columns.band_of(px)]
            its: cython.int = self.numbers[self.rows.band_of(sy) * self.pair_width + self.columns.band_of(sx)]
            block: cython.int = self.blocks[(its >> 3) * self.blocks_wide + (hers >> 3)]
            rest: cython.int = self.pair_values[block + ((its & 7) << 3 | hers & 7)] - self.pair_offset
            best = max(best, rest + abs(px - self.columns.centre) + abs(py - self.rows.centre))
        return best

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _distance(self, table: cython.int, x: cython.int, y: cython.int) -> cython.int:
        """A table's value on any free cell, from the kept cells around it."""
        near_x: cython.int = max(self.columns.low, min(self.columns.high, x))
        near_y: cython.int = max(self.rows.low, min(self.rows.high, y))
        column: cython.int = self.columns.line[near_x - self.columns.low]
        row: cython.int = self.rows.line[near_y - self.rows.low]
        at: cython.int = table * self.size + row * self.width + column
        left: cython.int = near_x - self.columns.place[column]
        below: cython.int = near_y - self.rows.place[row]
        best: cython.int = self.tables[at] + left + below
        if left or below:
            right: cython.int = self.columns.place[column + 1] - near_x
            above: cython.int = self.rows.place[row + 1] - near_y
            if left:
                best = min(best, self.tables[at + 1] + right + below)
            if below:
                best = min(best, self.tables[at + self.width] + left + above)
            if left and below:
                best = min(best, self.tables[at + self.width + 1] + right + above)
        return best + abs(x - near_x) + abs(y - near_y)

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _trees_beside(self, x: cython.int, y: cython.int) -> cython.int:
        return self.tree_bits[self.rows.line_on(y) * self.width + self.columns.line_on(x)] & 15

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(-1, check=False)
    def _has_table(self, table: cython.int) -> cython.int:
        return self.built >> table & 1 or self._build_table(table)

    @cython.with_gil
    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def _build_table(self, table: cython.int) -> cython.int:
        self.grid.build(table, self.budget)
        self.built, self.tables = self.grid.built, self.grid.table_array
        return self.built >> table & 1

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(-1, check=False)
    def _push(self, state: cython.longlong, way: cython.longlong, priority: cython.int) -> cython.int:
        if priority >= len(self.buckets):
            self._grow_buckets(2 * priority)
        entry: cython.int = self.free
        if entry:
            self.free = self.entries[entry + 1]
        else:
            entry = self.entries_end
            self.entries_end += 2
        self.entries[entry] = state
        self.entries[entry + 1] = way << 25 | self.buckets[priority]
        self.buckets[priority] = entry
        self.priority = min(self.priority, priority)
        self.queued += 1
        return 0

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(-1, check=False)
    def _has_room(self) -> cython.int:
        """Make sure that one more state can be expanded. False at the memory limit, or if stopped."""
        return (self.entries_end + 8 <= len(self.entries) or self._grow_queue()) and (
            8 * self.seen.count <= 5 * len(self.seen.states) or self._grow_seen()
        )

    @cython.with_gil
    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def _grow_buckets(self, length: cython.int) -> cython.int:
        self.buckets = grown(self.buckets, length)
        return 0

    @cython.with_gil
    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def _grow_queue(self) -> cython.int:
        if self.size_in_bytes + 16 * len(self.entries) > self.room:
            return False
        entries: cython.longlong[::1] = filled("q", 0, 2 * len(self.entries))
        entries[: len(self.entries)] = self.entries
        self.entries = entries
        return True

    @cython.with_gil
    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def _grow_seen(self) -> cython.int:
        slots: cython.int = len(self.seen.states)
        more_slots: cython.longlong = slots * (4 if slots < 1 << 16 else 2)
        if self.size_in_bytes + SLOT_BYTES * more_slots > self.room:
            return False
        seen: _Seen = _Seen(more_slots)
        slot: cython.int
        for slot in range(slots):
            if self.seen.states[slot]:
                seen.add(self.seen.states[slot], self.seen.repeats[slot])
            if slot & 0x3FFFF == 0x3FFFF and not self.budget.spend(0):
                return False
        self.seen = seen
        return True

    @cython.cfunc
    def _route_to(self, state: cython.longlong) -> str:
        runs = []
        while state >> 3 != self.start >> 3:
            direction: cython.int = state & 3
            stride: cython.longlong = self.seen.repeats[self.seen.slot(state)] + 1
            runs.append(DIRECTIONS[direction] * stride)
            shadow_step: cython.longlong = _sign(direction) * stride * (1 << 18 if direction < 2 else 1 << 3)
            state -= shadow_step * (1 << 30) + (0 if state & HELD else shadow_step)
            state = self.seen.states[self.seen.slot(state)]
        return self.opening + "".join(reversed(runs))


@cython.nogil
@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _pack(px: cython.longlong, py: cython.longlong, sx: cython.longlong, sy: cython.int) -> cython.longlong:
    return (px + BIAS) << 48 | (py + BIAS) << 33 | (sx + BIAS) << 18 | (sy + BIAS) << 3


@cython.nogil
@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _table_for(dx: cython.int, dy: cython.int) -> cython.int:
    return 3 * ((dx > 0) + 2 * (dx < 0)) + (dy > 0) + 2 * (dy < 0)


@cython.nogil
@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _sign(direction: cython.int) -> cython.int:
    return 1 if direction in (1, 2) else -1
