# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
# cython: auto_pickle=False, binding=False
"""A bound that sees the trees in both figures' way: the solution of a smaller puzzle, for every pair.

In the smaller puzzle each stretch of lines that are not on or beside a tree, and all that lies
beyond the outermost, is one wide *band*. A figure that moves across a band may stay in it or leave
it, as it likes. Every real route is a route there too.

That alone would forget how far off she is. So count only her moves away from a centre: a route that
makes `away` of them has the length

    2 * away + her distance from the centre at the start - that distance at the catch,

in which the start is known exactly. One backward search from all catches finds the least of the
rest. Among the trees this is the true number of moves, and far from them it nearly always is.
"""

from array import array

import cython  # type: ignore[import-untyped, unused-ignore]

from engine.grid import DIRECTIONS, Cell
from engine.shadow import MAX_COORDINATE, OFFSETS
from solvers.budget import Budget
from solvers.shadow.compressed_grid import CompressedGrid, grown

MAX_CELLS = 8192
"""The table for this many takes 128 MB."""
UNREACHED = cython.declare(cython.int, 0xFFFF)
PAIRS_PER_POLL = cython.declare(cython.int, 1 << 15)
PAIRS_PER_NODE = cython.declare(cython.int, 8)
# A link tells how a cell is entered in one direction: these flags, below the number of the cell behind.
WIDE = cython.declare(cython.int, 1)
HOLDS = cython.declare(cython.int, 2)
AWAY = cython.declare(cython.int, 4)
FLAG_BITS = cython.declare(cython.int, 3)


def solve_pairs(grid: CompressedGrid, trees: frozenset[Cell], budget: Budget, margin: int = 1) -> "PairTable | None":
    """Lines up to `margin` from a tree stay single. None if that is too large, or the budget ran out."""
    if grid.size > 4 * MAX_CELLS:
        return None
    pairs = PairTable(grid, trees, margin)
    return pairs if pairs.count <= MAX_CELLS and pairs.solve(trees, budget) else None


@cython.final
@cython.cclass
class Bands:
    """One axis of the smaller puzzle."""

    centre = cython.declare(cython.int, visibility="readonly")
    count = cython.declare(cython.int, visibility="readonly")
    starts = cython.declare(list, visibility="readonly")
    band_array = cython.declare(object, visibility="readonly")
    """The band of each coordinate from the first start to the last."""
    band: cython.int[::1]
    low: cython.int
    flags: cython.int[::1]
    """`WIDE` and `AWAY` for a falling move, then a rising one, that ends in each band."""

    def __init__(self, tree_places: tuple[int, ...], margin: int) -> None:
        self.centre = sorted(tree_places)[len(tree_places) // 2]
        self.low = min(tree_places) - margin - 1
        near = [at + shift for at in set(tree_places) for shift in range(-margin, margin + 2)]
        self.starts = sorted({self.low, *near})
        self.count = len(self.starts)
        self.band_array, flags = array("i"), array("i")
        for band, start in enumerate(self.starts):
            outermost = band in (0, self.count - 1)
            width = 1 if outermost else self.starts[band + 1] - start
            wide = WIDE if outermost or width > 1 else 0
            self.band_array.extend([band] * width)
            flags.extend((wide + AWAY * (start < self.centre), wide + AWAY * (start > self.centre)))
        self.band, self.flags = self.band_array, flags

    @cython.cfunc
    def from_centre(self, band: cython.int) -> cython.int:
        """The least distance in the band."""
        start: cython.int = self.starts[band]
        return start - self.centre if start >= self.centre else self.centre + 1 - self.starts[band + 1]

    @cython.cfunc
    def only_place(self, band: cython.int) -> cython.int:
        return UNREACHED if self.flags[2 * band] & WIDE else self.starts[band]

    @cython.cfunc
    def band_of(self, at: cython.int) -> cython.int:
        return self.band[max(0, min(len(self.band) - 1, at - self.low))]


@cython.final
@cython.cclass
class PairTable:
    """The bound is `table[shadow * count + princess] - offset`, plus her distance from the centre."""

    columns = cython.declare(Bands, visibility="readonly")
    rows = cython.declare(Bands, visibility="readonly")
    offset = cython.declare(cython.int, visibility="readonly")
    count = cython.declare(cython.int, visibility="readonly")
    """One more than the cells in the figures' region: number 0 stands for none."""
    number_array = cython.declare(object, visibility="readonly")
    """The number of each cell, row band by row band."""
    table_array = cython.declare(object, visibility="readonly")
    """Pairs that cannot occur hold 0, which no value improves on."""
    numbers: cython.int[::1]
    table: cython.ushort[::1]
    links: cython.int[::1]
    seeds: dict[int, list[int]]
    """Pairs to start the search from, by their value."""
    ceiling: cython.int
    """While planting, no pair is followed further that only routes this long pass through. Else 0."""
    earliest: cython.int[::1]
    """Five numbers for each cell: see `prepare_planting`."""
    gap_x: cython.int
    gap_y: cython.int
    bare_table: cython.ushort[::1]
    bare_links: cython.int[::1]
    changed: cython.uchar[::1]
    """For each cell of the shadow, whether its row of the table differs from the bare forest's."""

    def __init__(self, grid: CompressedGrid, trees: frozenset[Cell], margin: int) -> None:
        xs, ys = zip(*trees, strict=True)
        self.columns, self.rows = Bands(xs, margin), Bands(ys, margin)
        # More than any catch's distance from the centre, which keeps all values above 0.
        self.offset = 5 * MAX_COORDINATE
        self.numbers = self.number_array = array("i", (0,)) * (self.columns.count * self.rows.count)
        self.count = 1
        at: cython.int = 0
        for y in self.rows.starts:
            for x in self.columns.starts:
                if (x, y) not in trees and grid.reaches_shadow((x, y)):
                    self.numbers[at] = self.count
                    self.count += 1
                at += 1
        self.seeds = {}
        self.ceiling = 0

    def solve(self, trees: frozenset[Cell], budget: Budget) -> cython.bint:
        """Fill the table. False if the budget ran out."""
        self.table = self.table_array = array("H", (UNREACHED,)) * (self.count * self.count)
        self.links = array("i", (0,)) * (4 * self.count)
        self.changed = bytearray(self.count)
        self._link()
        for x, y in trees:
            for direction in range(4):
                self._add_pin(x, y, direction)
        return self._spread(budget)

    def prepare_planting(self, princess: Cell, shadow: Cell) -> None:
        """Keep the solved table, and note how soon play from this opening can get to each cell.

        That is her steps to it, the shadow's, its least distance from the centre, and its x and y.
        """
        self.bare_table, self.bare_links = self.table_array[:], grown(self.links, 4 * self.count)
        self.gap_x, self.gap_y = shadow[0] - princess[0], shadow[1] - princess[1]
        self.earliest = array("i", (UNREACHED,)) * (5 * self.count)
        cell: cython.int
        direction: cython.int
        figure: cython.int
        for figure, (x, y) in enumerate((princess, shadow)):
            cell = self._number(x, y)
            self.earliest[5 * cell + figure] = 0
            wave = [cell]
            for cell in wave:
                for direction in range(4):
                    beside: cython.int = self.links[4 * cell + direction] >> FLAG_BITS
                    if beside and self.earliest[5 * beside + figure] == UNREACHED:
                        self.earliest[5 * beside + figure] = self.earliest[5 * cell + figure] + 1
                        wave.append(beside)
        for at, cell in enumerate(self.number_array):
            row, column = divmod(at, self.columns.count)
            self.earliest[5 * cell + 2] = self.columns.from_centre(column) + self.rows.from_centre(row)
            self.earliest[5 * cell + 3] = self.columns.only_place(column)
            self.earliest[5 * cell + 4] = self.rows.only_place(row)

    def plant(self, tree: Cell, limit: int | None, budget: Budget) -> cython.bint:
        """Make the table a bound with this one more tree, along all routes shorter than `limit`.

        The new tree may hold the shadow but is in nobody's way. That only adds moves to the smaller
        puzzle, so values only fall, and the search visits none but the pairs that gain. False if the
        budget ran out.
        """
        self._restore()
        self.ceiling = limit or 0
        direction: cython.int
        princess: cython.int
        for direction in range(4):
            pin: cython.int = self._add_pin(tree[0], tree[1], direction)
            for princess in range(1, self.count):
                link: cython.int = self.links[4 * princess + direction]
                after: cython.int = self.table[pin * self.count + princess]
                if after:
                    self._seed(pin, link >> FLAG_BITS, after + 2 if link & AWAY else after)
        if self._spread(budget):
            return True
        self.changed = bytearray([1]) * self.count
        return False

    @cython.cfunc
    def _restore(self) -> None:
        self.links[:] = self.bare_links
        self.seeds = {}
        row: cython.int
        for row in range(self.count):
            if self.changed[row]:
                self.changed[row] = 0
                first: cython.int = row * self.count
                self.table[first : first + self.count] = self.bare_table[first : first + self.count]

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _shortest_through(self, princess: cython.int, shadow: cython.int, value: cython.int) -> cython.int:
        """A lower bound on a route from the opening through this pair, whatever tree is planted."""
        hers: cython.int = 5 * princess
        its: cython.int = 5 * shadow
        # The shadow has walked there, and was held once for each cell that the gap has changed by.
        moves: cython.int = self.earliest[its + 1]
        if self.earliest[hers + 3] != UNREACHED and self.earliest[its + 3] != UNREACHED:
            moves += abs(self.earliest[its + 3] - self.earliest[hers + 3] - self.gap_x)
        if self.earliest[hers + 4] != UNREACHED and self.earliest[its + 4] != UNREACHED:
            moves += abs(self.earliest[its + 4] - self.earliest[hers + 4] - self.gap_y)
        return max(self.earliest[hers], moves) + value - self.offset + self.earliest[hers + 2]

    @cython.cfunc
    def _link(self) -> None:
        width: cython.int = self.columns.count
        at: cython.int
        direction: cython.int
        for at in range(self.count):
            self.table[at] = self.table[at * self.count] = 0
        for at in range(len(self.numbers)):
            cell: cython.int = self.numbers[at]
            if not cell:
                continue
            if not (self.columns.flags[at % width * 2] | self.rows.flags[at // width * 2]) & WIDE:
                self.table[cell * self.count + cell] = 0
            for direction in range(4):
                bands: Bands = self.columns if direction < 2 else self.rows
                band: cython.int = at % width if direction < 2 else at // width
                sign: cython.int = 1 if direction in (1, 2) else -1
                step: cython.int = sign if direction < 2 else sign * width
                behind: cython.int = self.numbers[at - step] if 0 <= band - sign < bands.count else 0
                self.links[4 * cell + direction] = behind << FLAG_BITS | bands.flags[2 * band + (sign > 0)]

    @cython.cfunc
    def _add_pin(self, x: cython.int, y: cython.int, direction: cython.int) -> cython.int:
        """Let the tree at x, y hold the shadow on moves in that direction, and give the cell where it does."""
        step_x, step_y = OFFSETS[DIRECTIONS[direction]]
        pin: cython.int = self._number(x - step_x, y - step_y)
        self.links[4 * pin + direction] |= HOLDS
        x, y = x - 2 * step_x, y - 2 * step_y
        from_centre: cython.int = abs(x - self.columns.centre) + abs(y - self.rows.centre)
        self._seed(pin, self._number(x, y), self.offset + 1 - from_centre)
        return pin

    @cython.cfunc
    def _number(self, x: cython.int, y: cython.int) -> cython.int:
        return self.numbers[self.rows.band_of(y) * self.columns.count + self.columns.band_of(x)]

    @cython.cfunc
    @cython.inline
    def _seed(self, shadow: cython.int, princess: cython.int, value: cython.int) -> cython.int:
        if value < self.table[shadow * self.count + princess]:
            self.seeds.setdefault(value, []).append(shadow << 16 | princess)
        return 0

    @cython.cfunc
    def _spread(self, budget: Budget) -> cython.bint:
        """Search backward from the seeds, by value upward."""
        count: cython.int = self.count
        table: cython.ushort[::1] = self.table
        links: cython.int[::1] = self.links
        # A move adds 0 or 2, so pairs wait on three stacks: for this value and for the next two.
        now: cython.int[::1] = array("i", (0,)) * 64
        soon: cython.int[::1] = array("i", (0,)) * 64
        later: cython.int[::1] = array("i", (0,)) * 64
        now_end: cython.int = 0
        soon_end: cython.int = 0
        later_end: cython.int = 0
        done: cython.int = 0
        value: cython.int = min(self.seeds, default=0)
        pair: cython.int
        direction: cython.int
        while now_end or soon_end or self.seeds:
            if value + 2 >= UNREACHED:
                return False
            for pair in self.seeds.pop(value, ()):
                if table[(pair >> 16) * count + (pair & 0xFFFF)] > value:
                    table[(pair >> 16) * count + (pair & 0xFFFF)] = value
                    if now_end == len(now):
                        now = grown(now, 2 * len(now))
                    now[now_end] = pair
                    now_end += 1
            while now_end:
                now_end -= 1
                shadow: cython.int = now[now_end] >> 16
                princess: cython.int = now[now_end] & 0xFFFF
                if table[shadow * count + princess] < value:
                    continue
                self.changed[shadow] = 1
                if self.ceiling and self._shortest_through(princess, shadow, value) >= self.ceiling:
                    continue
                if now_end + 16 > len(now):
                    now = grown(now, 2 * len(now))
                if later_end + 16 > len(later):
                    later = grown(later, 2 * len(later))
                for direction in range(4):
                    hers: cython.int = links[4 * princess + direction]
                    its: cython.int = links[4 * shadow + direction]
                    before: cython.int = value + 2 if hers & AWAY else value
                    # Each came from the cell behind, or else stayed: in a wide band, or held.
                    from_princess: cython.int = hers >> FLAG_BITS
                    while True:
                        from_shadow: cython.int = its >> FLAG_BITS
                        while True:
                            if table[from_shadow * count + from_princess] > before:
                                table[from_shadow * count + from_princess] = before
                                if hers & AWAY:
                                    later[later_end] = from_shadow << 16 | from_princess
                                    later_end += 1
                                else:
                                    now[now_end] = from_shadow << 16 | from_princess
                                    now_end += 1
                            if from_shadow == shadow or not its & (WIDE | HOLDS):
                                break
                            from_shadow = shadow
                        if from_princess == princess or not hers & WIDE:
                            break
                        from_princess = princess
                done += 1
                if done == PAIRS_PER_POLL:
                    done = 0
                    if not budget.spend(PAIRS_PER_POLL // PAIRS_PER_NODE):
                        return False
            now, soon, later = soon, later, now
            now_end, soon_end, later_end = soon_end, later_end, 0
            value += 1
        budget.spend(done // PAIRS_PER_NODE)
        return True
