# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
# cython: auto_pickle=False, binding=False
"""A bound that sees the trees in both figures' way: the solution of a smaller puzzle, pair by pair.

The smaller puzzle is played on a `BandMap`. A figure that moves across a wide band may stay in it or
leave it, as it likes. Every real route is a route there too.

That alone would forget how far off she is. So count only her moves away from a centre: a route that
makes `away` of them has the length

    2 * away + her distance from the centre at the start - that distance at the catch,

in which the start is known exactly. A backward search from all catches finds the least of the rest.

That search is A* toward the opening: it takes pairs in the order of the shortest route that could lead
through them. When it has come to `limit`, the table is a bound along every route shorter than that.
Most pairs lie on no such route, so the table keeps only the blocks that were written to.
"""

from array import array
from math import isqrt

import cython  # type: ignore[import-untyped, unused-ignore]

from engine.grid import DIRECTIONS, Cell
from engine.light_typing import Any
from engine.shadow import MAX_COORDINATE, OFFSETS
from solvers.arrays import filled
from solvers.budget import Budget
from solvers.shadow.bands import map_bands
from solvers.shadow.compressed_grid import grown

MAX_CELLS = 1 << 15
"""Two cell numbers have to fit one 32-bit word."""
UNREACHED = cython.declare(cython.int, 0xFFFF)
PAIRS_PER_POLL = cython.declare(cython.int, 1 << 13)
PAIRS_PER_NODE = cython.declare(cython.int, 4)
BLOCK_BITS = cython.declare(cython.int, 3)
"""A block holds 8 cells of the shadow by 8 of hers. `Search` reads the blocks too."""
BLOCK = cython.declare(cython.int, 64)
# The flags of a link: see `bands`.
WIDE = cython.declare(cython.int, 1)
HOLDS = cython.declare(cython.int, 2)
AWAY = cython.declare(cython.int, 4)
FLAG_BITS = cython.declare(cython.int, 3)
MOST_WRITES = cython.declare(cython.int, 16)
"""For one pair that is followed back: four directions, and each figure may have moved or stayed."""


def begin_pairs(
    trees: cython.int[::1], figures: tuple[Cell, Cell], margin: int, longest: int, room: int
) -> "PairTable | None":
    """For routes shorter than `longest`, from where the princess and the shadow are. None if it would not fit."""
    # The list of blocks takes 4 bytes for 64 pairs, and may have a quarter of the room.
    band_map = map_bands(trees, figures[0], figures[1], margin, min(MAX_CELLS, 2 * isqrt(max(0, room))))
    return None if band_map is None else PairTable(band_map, trees, longest, room)


@cython.final
@cython.cclass
class PairTable:
    """The bound for a pair is its value, less `offset`, plus her distance from the centre."""

    band_map = cython.declare(object, visibility="readonly")
    offset = cython.declare(cython.int, visibility="readonly")
    """More than any catch's distance from the centre, which keeps all values above 0."""
    limit = cython.declare(cython.int, visibility="readonly")
    """The table is a bound along every route from the opening that is shorter than this."""
    is_full = cython.declare(cython.bint, visibility="readonly")
    """It ran out of memory, and its limit can rise no further."""
    room = cython.declare(cython.longlong, visibility="public")
    """How many bytes it may take."""
    blocks_wide = cython.declare(cython.int, visibility="readonly")
    block_array = cython.declare(object, visibility="readonly")
    """Where each block starts among the values. All that were never written to share the first."""
    value_array = cython.declare(object, visibility="readonly")
    blocks: cython.int[::1]
    values: cython.ushort[::1]
    values_end: cython.int
    bare_end: cython.int
    """The values before this never change: a block there is copied when it is first written to."""
    originals: cython.int[::1]
    """Two numbers for each copy: its place in `blocks`, and what stood there before."""

    links: cython.int[::1]
    hers: cython.int[::1]
    its: cython.int[::1]
    centre_x: cython.int
    centre_y: cython.int
    gap_x: cython.int
    gap_y: cython.int
    opening_princess: cython.int
    opening_shadow: cython.int

    shift: cython.int
    """What a route's length is raised by to give a priority. At the opening, that is the pair's value."""
    priority: cython.int
    ceiling: cython.int
    """No pair with this priority or more is queued."""
    buckets: cython.int[::1]
    """For each priority, a stack of entries."""
    entries: cython.int[::1]
    """Three numbers each: a pair, its value, and the next entry. A catch that waits its turn has its value negated."""
    entries_end: cython.int
    free: cython.int
    bare_links: cython.int[::1]

    def __init__(self, band_map: Any, trees: cython.int[::1], longest: int, room: int) -> None:
        self.band_map, self.room, self.offset = band_map, room, 5 * MAX_COORDINATE
        self.links = grown(band_map.link_array, len(band_map.link_array))  # a copy, as trees are added to it
        self.hers, self.its = band_map.princess_array, band_map.shadow_array
        self.centre_x, self.centre_y = band_map.columns.centre, band_map.rows.centre
        (px, py), (sx, sy) = band_map.princess, band_map.shadow
        self.gap_x, self.gap_y = sx - px, sy - py
        self.opening_princess, self.opening_shadow = band_map.number(px, py), band_map.number(sx, sy)
        self.shift = self.offset - abs(px - self.centre_x) - abs(py - self.centre_y)
        self.blocks_wide = (band_map.count >> BLOCK_BITS) + 1
        self.blocks = self.block_array = filled("i", 0, self.blocks_wide * self.blocks_wide)
        self.values = self.value_array = array("H", (UNREACHED,)) * (256 * BLOCK)
        self.values_end = self.bare_end = BLOCK
        self.originals = array("i", (0,)) * (2 * 256)
        self.entries = array("i", (0,)) * 3072
        self.is_full = False
        self._empty_queue(longest)
        index: cython.int
        for index in range(0, len(trees), 2):
            self._add_tree(trees[index], trees[index + 1])

    @property
    def size_in_bytes(self) -> int:
        ints = len(self.blocks) + len(self.entries) + len(self.buckets) + len(self.band_map.number_array)
        return 4 * (ints + len(self.originals) + 5 * len(self.links)) + 2 * len(self.values)

    @property
    def lower_bound(self) -> cython.int:
        """On the routes from the opening."""
        return min(self.limit, self._value(self.opening_shadow, self.opening_princess) - self.shift)

    def extend(self, limit: int, budget: Budget) -> None:
        """Raise the limit to this, and further until it is past the bound at the opening, if the budget allows."""
        if self.is_full:
            return  # some catches may not even be queued
        least: cython.int = min(limit + self.shift, self.ceiling)
        done: cython.int
        while True:
            with cython.nogil:
                done = self._advance(least)
            if not budget.spend(done // PAIRS_PER_NODE) or done < PAIRS_PER_POLL:
                break
        self.limit = max(self.limit, self.priority - self.shift)

    def keep_as_bare(self) -> None:
        """Let each `plant` start from the table as it is now."""
        self.bare_end, self.bare_links = self.values_end, grown(self.links, len(self.links))

    def plant(self, tree: Cell, limit: int, budget: Budget) -> None:
        """Make the table a bound with this one more tree, up to a `limit` that the bare table had reached.

        The new tree may hold the shadow but is in nobody's way. That only adds moves to the smaller
        puzzle, so values only fall, and the search visits none but the pairs that gain.
        """
        self._restore()
        self._empty_queue(limit)
        self._add_tree(tree[0], tree[1])
        direction: cython.int
        princess: cython.int
        for direction in range(4):
            step_x, step_y = OFFSETS[DIRECTIONS[direction]]
            pin: cython.int = self.band_map.number(tree[0] - step_x, tree[1] - step_y)
            for princess in range(1, len(self.links) // 4):
                after: cython.int = self._value(pin, princess)
                if after != UNREACHED and self._has_room():
                    self._step_back(pin, self.links[4 * princess + direction], princess, after)
        self.extend(limit, budget)

    @cython.nogil
    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def _advance(self, least: cython.int) -> cython.int:
        """Take up to `PAIRS_PER_POLL` pairs from the queue, and tell how many."""
        done: cython.int = 0
        while done < PAIRS_PER_POLL and self.priority < self.ceiling and self._has_room():
            entry: cython.int = self.buckets[self.priority]
            if not entry:
                self.priority += 1
                if self.priority >= least and self.priority > self._value(self.opening_shadow, self.opening_princess):
                    break
                continue
            self.buckets[self.priority] = self.entries[entry + 2]
            self.entries[entry + 2] = self.free
            self.free = entry
            pair: cython.int = self.entries[entry]
            value: cython.int = self.entries[entry + 1]
            if value < 0:
                self._lower(pair >> 16, pair & 0xFFFF, -value)
            else:
                self._follow_back(pair >> 16, pair & 0xFFFF, value)
            done += 1
        return done

    @cython.cfunc
    def _restore(self) -> None:
        while self.values_end > self.bare_end:
            self.values_end -= BLOCK
            copy: cython.int = 2 * (self.values_end // BLOCK)
            self.blocks[self.originals[copy]] = self.originals[copy + 1]
        self.links[:] = self.bare_links
        self.is_full = False

    @cython.cfunc
    def _empty_queue(self, longest: cython.int) -> None:
        self.priority = self.ceiling = min(longest + self.shift, UNREACHED - 2)
        self.buckets = array("i", (0,)) * self.ceiling
        self.entries_end = 3
        self.free = self.limit = 0

    @cython.cfunc
    def _add_tree(self, x: cython.int, y: cython.int) -> None:
        """Let a tree hold the shadow on each of its sides, and queue the catches there."""
        direction: cython.int
        for direction in range(4):
            step_x, step_y = OFFSETS[DIRECTIONS[direction]]
            pin: cython.int = self.band_map.number(x - step_x, y - step_y)
            self.links[4 * pin + direction] |= HOLDS
            if pin and self._has_room():
                self._queue_catch(pin, x - step_x, y - step_y, (x - 2 * step_x, y - 2 * step_y))

    @cython.cfunc
    def _queue_catch(self, pin: cython.int, x: cython.int, y: cython.int, princess: Cell) -> None:
        """Its turn comes by the shadow's walk to the very point x, y, which may lie deep in a wide band."""
        walk: cython.int = self.its[3 * pin] + abs(x - self.its[3 * pin + 1]) + abs(y - self.its[3 * pin + 2])
        priority: cython.int = walk + abs(self.gap_x) + abs(self.gap_y) + self.shift
        value: cython.int = self.offset + 1 - abs(princess[0] - self.centre_x) - abs(princess[1] - self.centre_y)
        if priority < self.ceiling:
            self._queue(pin << 16 | self.band_map.number(princess[0], princess[1]), -value, priority)

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _follow_back(self, shadow: cython.int, princess: cython.int, value: cython.int) -> cython.void:
        """Each figure came from the cell behind, or else stayed: in a wide band, or held."""
        if self._value(shadow, princess) < value:
            return
        direction: cython.int
        for direction in range(4):
            hers: cython.int = self.links[4 * princess + direction]
            its: cython.int = self.links[4 * shadow + direction]
            if its >> FLAG_BITS:
                self._step_back(its >> FLAG_BITS, hers, princess, value)
            if its & (WIDE | HOLDS):
                self._step_back(shadow, hers, princess, value)

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _step_back(self, shadow: cython.int, link: cython.int, princess: cython.int, value: cython.int) -> cython.void:
        """Take back the step by which she entered her cell, with the shadow where it was before that."""
        if link & AWAY:
            value += 2
        self._lower(shadow, link >> FLAG_BITS, value)
        if link & WIDE:
            self._lower(shadow, princess, value)

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _lower(self, shadow: cython.int, princess: cython.int, value: cython.int) -> cython.void:
        if not (shadow and princess) or self._value(shadow, princess) <= value:
            return
        priority: cython.int = value + self._way_there(shadow, princess)
        if priority >= self.ceiling:
            return
        block: cython.int = (shadow >> BLOCK_BITS) * self.blocks_wide + (princess >> BLOCK_BITS)
        if self.blocks[block] < self.bare_end:
            self._copy_block(block)
        self.values[self.blocks[block] + ((shadow & 7) << BLOCK_BITS | princess & 7)] = value
        self._queue(shadow << 16 | princess, value, priority)

    @cython.nogil
    @cython.cfunc
    @cython.exceptval(check=False)
    def _copy_block(self, block: cython.int) -> cython.void:
        original: cython.int = self.blocks[block]
        copy: cython.int = self.values_end
        index: cython.int
        for index in range(BLOCK):
            self.values[copy + index] = self.values[original + index]
        self.originals[2 * (copy // BLOCK)], self.originals[2 * (copy // BLOCK) + 1] = block, original
        self.blocks[block] = copy
        self.values_end += BLOCK

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _queue(self, pair: cython.int, value: cython.int, priority: cython.int) -> cython.void:
        entry: cython.int = self.free
        if entry:
            self.free = self.entries[entry + 2]
        else:
            entry = self.entries_end
            self.entries_end += 3
        self.entries[entry] = pair
        self.entries[entry + 1] = value
        self.entries[entry + 2] = self.buckets[priority]
        self.buckets[priority] = entry
        self.priority = min(self.priority, priority)

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _value(self, shadow: cython.int, princess: cython.int) -> cython.int:
        block: cython.int = self.blocks[(shadow >> BLOCK_BITS) * self.blocks_wide + (princess >> BLOCK_BITS)]
        return self.values[block + ((shadow & 7) << BLOCK_BITS | princess & 7)]

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _way_there(self, shadow: cython.int, princess: cython.int) -> cython.int:
        """The least moves from the opening to this pair, plus how much farther from the centre she is there.

        She has walked there. So has the shadow, and it was also held once for each cell that the gap
        has changed by. No other points of the two cells give a lower sum, and no planted tree does.
        """
        px: cython.int = self.hers[3 * princess + 1]
        py: cython.int = self.hers[3 * princess + 2]
        held: cython.int = abs(self.its[3 * shadow + 1] - px - self.gap_x)
        held += abs(self.its[3 * shadow + 2] - py - self.gap_y)
        moves: cython.int = max(self.hers[3 * princess], self.its[3 * shadow] + held)
        return moves + abs(px - self.centre_x) + abs(py - self.centre_y) + self.shift - self.offset

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(-1, check=False)
    def _has_room(self) -> cython.int:
        """Make sure that one more pair can be followed back."""
        return (self.values_end + MOST_WRITES * BLOCK <= len(self.values) or self._grow_values()) and (
            self.entries_end + MOST_WRITES * 3 <= len(self.entries) or self._grow_entries()
        )

    @cython.with_gil
    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def _grow_values(self) -> cython.int:
        # The old array lives until the new one is filled, so the last step takes most of what is left.
        spare: cython.longlong = (self.room - self.size_in_bytes) // 2
        length: cython.longlong = 3 * len(self.values) if 9 * len(self.values) < spare else spare * 9 // 10
        if length < len(self.values) + MOST_WRITES * BLOCK:
            self.is_full = True
            return False
        self.value_array = filled("H", 0, length)
        values: cython.ushort[::1] = self.value_array
        values[: self.values_end] = self.values[: self.values_end]
        self.values, self.originals = values, grown(self.originals, 2 * (length // BLOCK))
        return True

    @cython.with_gil
    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def _grow_entries(self) -> cython.int:
        if self.size_in_bytes + 8 * len(self.entries) > self.room:
            self.is_full = True
            return False
        self.entries = grown(self.entries, 2 * len(self.entries))
        return True
