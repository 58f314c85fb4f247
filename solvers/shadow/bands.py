# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
# cython: auto_pickle=False, binding=False
"""The map of the smaller puzzle that `pairs` solves.

Lines up to a *margin* from a tree stay single. Each stretch of other lines, and all that lies beyond
the outermost, is one wide *band*. A cell of this map is where two bands cross.
"""

from array import array
from collections import Counter
from itertools import chain

import cython  # type: ignore[import-untyped, unused-ignore]

from engine.grid import Cell

AREA_PER_CELL = 16
"""A map may be this much larger than the most cells that the figures' region may have."""

UNREACHED = cython.declare(cython.int, 1 << 30)
# A link tells how a cell is entered in one direction: these flags, below the number of the cell behind.
WIDE = cython.declare(cython.int, 1)
AWAY = cython.declare(cython.int, 4)
FLAG_BITS = cython.declare(cython.int, 3)


def map_bands(trees: cython.int[::1], princess: Cell, shadow: Cell, margin: int, most_cells: int) -> "BandMap | None":
    """`trees` holds x, y, x, y, ... and the two figures share a region.

    If that has too many cells, the trees on the emptiest lines are left out, and are then in nobody's way.
    None if that leaves no tree.
    """
    least = 1
    while len(trees):
        centre: cython.int = _nearest_tree(trees, shadow[0], shadow[1])
        columns, rows = Bands(trees, 0, trees[centre], margin), Bands(trees, 1, trees[centre + 1], margin)
        band_map: BandMap = BandMap(columns, rows, princess, shadow)
        if columns.count * rows.count <= AREA_PER_CELL * most_cells and band_map.lay_out(trees, most_cells):
            return band_map
        least *= 3
        trees = _on_full_lines(trees, least)
    return None


@cython.cfunc
def _on_full_lines(trees: cython.int[::1], least: int) -> object:
    """The trees whose row and column each hold at least that many."""
    xs, ys = list(trees[::2]), list(trees[1::2])
    in_column, in_row = Counter(xs), Counter(ys)
    kept = [(x, y) for x, y in zip(xs, ys, strict=True) if min(in_column[x], in_row[y]) >= least]
    return array("i", chain.from_iterable(kept))


@cython.cfunc
def _nearest_tree(trees: cython.int[::1], x: cython.longlong, y: cython.longlong) -> cython.int:
    best: cython.int = 0
    index: cython.int
    for index in range(0, len(trees), 2):
        if abs(trees[index] - x) + abs(trees[index + 1] - y) < abs(trees[best] - x) + abs(trees[best + 1] - y):
            best = index
    return best


@cython.final
@cython.cclass
class Bands:
    """One axis of the map."""

    centre = cython.declare(cython.int, visibility="readonly")
    count = cython.declare(cython.int, visibility="readonly")
    low = cython.declare(cython.int, visibility="readonly")
    band_array = cython.declare(object, visibility="readonly")
    """The band of each coordinate from `low` on. The first and the last go on without end."""
    band: cython.int[::1]
    starts: cython.int[::1]

    def __init__(self, trees: cython.int[::1], axis: cython.int, centre: int, margin: cython.int) -> None:
        index: cython.int
        shift: cython.int
        low: cython.int = trees[axis]
        high: cython.int = low
        for index in range(axis, len(trees), 2):
            low = min(low, trees[index])
            high = max(high, trees[index])
        self.centre, self.low = centre, low - margin - 1
        self.band = self.band_array = array("i", (0,)) * (high - low + 2 * margin + 3)
        self.starts = array("i", (0,)) * len(self.band)
        for index in range(axis, len(trees), 2):
            for shift in range(1, 2 * margin + 3):
                self.band[trees[index] - low + shift] = 1
        self.count = 0
        for index in range(len(self.band)):
            if self.band[index] or not index:
                self.starts[self.count] = self.low + index
                self.count += 1
            self.band[index] = self.count - 1

    @cython.ccall
    def band_of(self, at: cython.int) -> cython.int:
        return self.band[max(0, min(len(self.band) - 1, at - self.low))]

    @cython.cfunc
    def nearest(self, band: cython.int, to: cython.int) -> cython.int:
        """The band's coordinate that is nearest to `to`."""
        if band > 0:
            to = max(to, self.starts[band])
        return min(to, self.starts[band + 1] - 1) if band < self.count - 1 else to

    @cython.cfunc
    def flags(self, band: cython.int, sign: cython.int) -> cython.int:
        """For a move with that sign that ends in the band."""
        is_wide: cython.bint = band in (0, self.count - 1) or self.starts[band + 1] - self.starts[band] > 1
        return (WIDE if is_wide else 0) | (AWAY if (self.starts[band] - self.centre) * sign > 0 else 0)


@cython.final
@cython.cclass
class BandMap:
    """The cells of the figures' region, numbered from 1, with how soon play can get to each."""

    columns = cython.declare(Bands, visibility="readonly")
    rows = cython.declare(Bands, visibility="readonly")
    princess = cython.declare(tuple, visibility="readonly")
    shadow = cython.declare(tuple, visibility="readonly")
    count = cython.declare(cython.int, visibility="readonly")
    """One more than the cells: number 0 stands for none."""
    number_array = cython.declare(object, visibility="readonly")
    """The number of each cell, row band by row band."""
    link_array = cython.declare(object, visibility="readonly")
    """A link for each cell and direction."""
    princess_array = cython.declare(object, visibility="readonly")
    """For each cell, her least walk to the point in it that is nearest the centre, and that point's x and y."""
    shadow_array = cython.declare(object, visibility="readonly")
    """The same for the shadow, and the point that is nearest its start."""
    numbers: cython.int[::1]
    places: cython.int[::1]
    """For each cell, its index in `numbers`."""
    links: cython.int[::1]

    def __init__(self, columns: Bands, rows: Bands, princess: Cell, shadow: Cell) -> None:
        self.columns, self.rows, self.princess, self.shadow = columns, rows, princess, shadow

    @cython.ccall
    def number(self, x: cython.int, y: cython.int) -> cython.int:
        return self.numbers[self._place(x, y)]

    @cython.cfunc
    def lay_out(self, trees: cython.int[::1], most_cells: int) -> cython.bint:
        """False if there are too many cells."""
        if not self._number_cells(trees, most_cells):
            return False
        self._link_cells()
        self.princess_array = self._walks(self.princess, (self.columns.centre, self.rows.centre))
        self.shadow_array = self._walks(self.shadow, self.shadow)
        return True

    @cython.cfunc
    def _place(self, x: cython.int, y: cython.int) -> cython.int:
        return self.rows.band_of(y) * self.columns.count + self.columns.band_of(x)

    @cython.cfunc
    def _behind(self, place: cython.int, direction: cython.int) -> cython.int:
        """The place that a move in that direction comes from, or -1 if it is off the map."""
        sign: cython.int = _sign(direction)
        width: cython.int = self.columns.count
        if direction < 2:
            return place - sign if 0 <= place % width - sign < width else -1
        return place - sign * width if 0 <= place // width - sign < self.rows.count else -1

    @cython.cfunc
    def _number_cells(self, trees: cython.int[::1], most_cells: int) -> cython.bint:
        """Depth first, so that cells along a corridor have close numbers and share the table's blocks."""
        self.numbers = self.number_array = array("i", (0,)) * (self.columns.count * self.rows.count)
        self.places = array("i", (0,)) * min(len(self.numbers) + 1, most_cells)
        is_taken: cython.uchar[::1] = bytearray(len(self.numbers))
        index: cython.int
        for index in range(0, len(trees), 2):
            is_taken[self._place(trees[index], trees[index + 1])] = True
        stack: cython.int[::1] = array("i", (0,)) * (4 * len(self.places))
        stack[0] = self._place(self.shadow[0], self.shadow[1])
        height: cython.int = 1
        self.count = 1
        while height:
            height -= 1
            place: cython.int = stack[height]
            if is_taken[place]:
                continue
            if self.count == len(self.places):
                return False
            is_taken[place] = True
            self.numbers[place], self.places[self.count] = self.count, place
            self.count += 1
            for index in range(4):
                stack[height] = self._behind(place, index)
                height += stack[height] >= 0
        return True

    @cython.cfunc
    def _link_cells(self) -> None:
        self.links = self.link_array = array("i", (0,)) * (4 * self.count)
        cell: cython.int
        direction: cython.int
        for cell in range(1, self.count):
            place: cython.int = self.places[cell]
            for direction in range(4):
                behind: cython.int = self._behind(place, direction)
                flags: cython.int = (
                    self.columns.flags(place % self.columns.count, _sign(direction))
                    if direction < 2
                    else self.rows.flags(place // self.columns.count, _sign(direction))
                )
                self.links[4 * cell + direction] = (0 if behind < 0 else self.numbers[behind]) << FLAG_BITS | flags

    @cython.cfunc
    def _walks(self, start: Cell, toward: Cell) -> object:
        """For each cell, the least walk from `start` to its point that is nearest `toward`, then that point."""
        result = array("i", (0,)) * (3 * self.count)
        walks: cython.int[::1] = result
        start_x: cython.int = start[0]
        start_y: cython.int = start[1]
        detours: cython.int[::1] = self._detours(self._place(start_x, start_y))
        cell: cython.int
        for cell in range(1, self.count):
            x: cython.int = self.columns.nearest(self.places[cell] % self.columns.count, toward[0])
            y: cython.int = self.rows.nearest(self.places[cell] // self.columns.count, toward[1])
            walks[3 * cell] = abs(x - start_x) + abs(y - start_y) + detours[cell]
            walks[3 * cell + 1], walks[3 * cell + 2] = x, y
        return result

    @cython.cfunc
    def _detours(self, home: cython.int) -> cython.int[::1]:
        """How much longer than a straight one the walk to each cell is: two for each step back toward home."""
        width: cython.int = self.columns.count
        detours: cython.int[::1] = array("i", (UNREACHED,)) * self.count
        detours[0] = detours[self.numbers[home]] = 0
        # A double-ended queue: a step that costs nothing joins at the head. No cell joins more than twice.
        queue: cython.int[::1] = array("i", (0,)) * (4 * self.count)
        head: cython.int = 2 * self.count
        tail: cython.int = head + 1
        queue[head] = self.numbers[home]
        direction: cython.int
        while head < tail:
            cell: cython.int = queue[head]
            head += 1
            place: cython.int = self.places[cell]
            for direction in range(4):
                beside: cython.int = self.links[4 * cell + direction] >> FLAG_BITS
                off_home: cython.int = place % width - home % width if direction < 2 else place // width - home // width
                is_back: cython.bint = off_home * _sign(direction) > 0
                if detours[cell] + 2 * is_back < detours[beside]:
                    detours[beside] = detours[cell] + 2 * is_back
                    if is_back:
                        queue[tail] = beside
                        tail += 1
                    else:
                        head -= 1
                        queue[head] = beside
        return detours


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _sign(direction: cython.int) -> cython.int:
    return 1 if direction in (1, 2) else -1
