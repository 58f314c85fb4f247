# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
# cython: auto_pickle=False, binding=False
"""The forest as a small grid, and tables of walking distances over it.

Only the rows and columns on or beside a tree are kept, so open country costs nothing however wide
it is. Between two kept lines, and beyond the outermost, there is no tree: the distance from a cell
there follows exactly from the kept cells around it.

A *pin* is a free cell beside a tree, where a move toward that tree holds the shadow.
Directions are numbered as in `DIRECTIONS`: left, right, up, down.
"""

from array import array

import cython  # type: ignore[import-untyped, unused-ignore]

from engine.grid import Cell
from engine.light_typing import Any
from solvers.arrays import filled
from solvers.budget import Budget

UNREACHED = cython.declare(cython.int, 0xFFFF)
LEFT = cython.declare(cython.int, 0)
RIGHT = cython.declare(cython.int, 1)
UP = cython.declare(cython.int, 2)
DOWN = cython.declare(cython.int, 3)
TABLES = cython.declare(cython.int, 9)
"""A table of walks through pins for each way that the shadow can lie from her. Its number is
3 * (0 if level, 1 if to the right, 2 if to the left) + (0 if level, 1 if above, 2 if below)."""
FROM_SHADOW = cython.declare(cython.int, 0)
"""The table of walking distances from the shadow's start. Its number is free, as no gap needs no pin."""
LONG_STEP = cython.declare(cython.int, 16)
CELLS_PER_POLL = cython.declare(cython.int, 1 << 17)
CELLS_PER_NODE = cython.declare(cython.int, 16)


def coordinates(trees: frozenset[Cell]) -> Any:
    """The trees as an array of x, y, x, y, ..."""
    result = array("i", (0,)) * (2 * len(trees))
    flat: cython.int[::1] = result
    index: cython.int = 0
    for tree in trees:
        flat[index], flat[index + 1] = tree
        index += 2
    return result


@cython.final
@cython.cclass
class Axis:
    """The kept lines of one axis. Line 0 and the last are a border that nothing enters."""

    low = cython.declare(cython.int, visibility="readonly")
    high = cython.declare(cython.int, visibility="readonly")
    count = cython.declare(cython.int, visibility="readonly")
    line_array = cython.declare(object, visibility="readonly")
    place_array = cython.declare(object, visibility="readonly")
    line: cython.int[::1]
    """For each coordinate from `low` to `high`, the kept line at or below it."""
    place: cython.int[::1]
    """For each line, its coordinate."""

    def __init__(self, trees: cython.int[::1], axis: cython.int, shadow: int) -> None:
        index: cython.int
        low: cython.int = trees[axis]
        high: cython.int = low
        for index in range(axis, len(trees), 2):
            low = min(low, trees[index])
            high = max(high, trees[index])
        self.low = low = low - 1
        self.high = high = high + 1
        self.line = self.line_array = array("i", (0,)) * (high - low + 1)
        self.place = self.place_array = array("i", (0,)) * (high - low + 3)
        for index in range(axis, len(trees), 2):
            at: cython.int = trees[index] - low
            self.line[at - 1] = self.line[at] = self.line[at + 1] = 1
        self.line[self.nearest(shadow) - low] = 1
        count: cython.int = 0
        for index in range(high - low + 1):
            if self.line[index]:
                count += 1
                self.place[count] = low + index
            self.line[index] = count
        self.place[0] = low - 1
        self.place[count + 1] = high + 1
        self.count = count + 2

    @cython.cfunc
    def nearest(self, coordinate: cython.int) -> cython.int:
        return max(self.low, min(self.high, coordinate))


@cython.final
@cython.cclass
class CompressedGrid:
    """`trees` holds x, y, x, y, ... for at least one tree."""

    columns = cython.declare(Axis, visibility="readonly")
    rows = cython.declare(Axis, visibility="readonly")
    size = cython.declare(cython.int, visibility="readonly")
    region = cython.declare(cython.int, visibility="readonly")
    """How many kept cells the shadow can reach."""
    tree_bit_array = cython.declare(object, visibility="readonly")
    table_array = cython.declare(object, visibility="readonly")
    built = cython.declare(cython.int, visibility="readonly")
    """A bit for each table that is ready."""
    tree_bits: cython.uchar[::1]
    """For each cell, a bit for each direction with a tree; times `LONG_STEP`, for each that skips lines."""
    tables: cython.ushort[::1]
    trees: cython.int[::1]
    overhang: tuple[int, int]
    """How far the shadow starts past the outermost kept lines."""
    width: cython.int
    wave: cython.int[::1]
    due: cython.int[::1]
    """For each distance, a list of cells to be reached at it, linked through `later`."""
    later: cython.int[::1]
    later_end: cython.int
    free: cython.int
    waiting: cython.int

    def __init__(self, trees: cython.int[::1], shadow: Cell) -> None:
        self.trees = trees
        self.columns = Axis(trees, 0, shadow[0])
        self.rows = Axis(trees, 1, shadow[1])
        self.overhang = shadow[0] - self.columns.nearest(shadow[0]), shadow[1] - self.rows.nearest(shadow[1])
        self.width = self.columns.count
        self.size = self.width * self.rows.count
        self.tree_bits = self.tree_bit_array = bytearray(self.size)
        self.tables = self.table_array = array("H", (UNREACHED,)) * self.size
        self.wave = array("i", (0,)) * min(2 * self.size, 1 << 16)
        self.due = array("i", (0,)) * 64
        self.later = array("i", (0,)) * (2 * len(trees) + 64)
        self.built = 0
        self._mark_trees()
        self._clear(FROM_SHADOW)
        self._defer(self._kept_near(shadow), 0)
        # Not to be stopped: it decides whether there is a route, and gives the first one.
        self._spread(FROM_SHADOW, None)

    @property
    def size_in_bytes(self) -> cython.longlong:
        """With all its tables made."""
        return (2 * TABLES + 1) * self.size + 4 * (len(self.later) + len(self.wave))

    def reaches_shadow(self, cell: Cell) -> cython.bint:
        """Whether a free cell is in the shadow's region."""
        return self.tables[FROM_SHADOW * self.size + self._kept_near(cell)] != UNREACHED

    def least_walk(self, cell: Cell) -> cython.int:
        """From a cell in the shadow's region to its start. It may be too low between two kept lines."""
        at: cython.int = self._kept_near(cell)
        x: cython.int = self.columns.nearest(cell[0])
        y: cython.int = self.rows.nearest(cell[1])
        off_line: cython.int = x - self.columns.place[at % self.width] + y - self.rows.place[at // self.width]
        outside: cython.int = abs(cell[0] - x - self.overhang[0]) + abs(cell[1] - y - self.overhang[1])
        return self.tables[FROM_SHADOW * self.size + at] - off_line + outside

    def way_to_shadow(self, cell: Cell) -> list[Cell]:
        """The kept cells on a shortest way. Both its ends are in the clear from the cell and the shadow."""
        at: cython.int = self._kept_near(cell)
        base: cython.int = FROM_SHADOW * self.size
        way = [(self.columns.place[at % self.width], self.rows.place[at // self.width])]
        direction: cython.int = 0
        while self.tables[base + at]:
            ahead: cython.int = at + self._offset(direction)
            column: cython.int = ahead % self.width
            row: cython.int = ahead // self.width
            if (
                self.tables[base + ahead] + self._stride(at, direction) == self.tables[base + at]
                and not self.tree_bits[at] >> direction & 1
                and 0 < column < self.width - 1
                and 0 < row < self.rows.count - 1
            ):
                at = ahead
                way.append((self.columns.place[column], self.rows.place[row]))
            else:
                direction = (direction + 1) & 3
        return way

    def build(self, table: cython.int, budget: Budget) -> cython.bint:
        """Fill in the shortest walk through a pin for each open axis. False if the budget ran out."""
        if self.built >> table & 1:
            return True
        if len(self.tables) == self.size:
            # Only now, as a grid that merely tells who reaches whom needs no more than its first table.
            self.table_array = array("H", (UNREACHED,)) * (TABLES * self.size)
            tables: cython.ushort[::1] = self.table_array
            tables[: self.size] = self.tables
            self.tables = tables
        only_y: cython.int = table % 3
        only_x: cython.int = table - only_y
        both: cython.bint = only_x != 0 and only_y != 0
        if both and not (self.build(only_x, budget) and self.build(only_y, budget)):
            return False
        self._clear(table)
        if only_x:
            self._seed_pins(table, RIGHT if only_x == 3 else LEFT, only_y if both else -1)
        if only_y:
            self._seed_pins(table, UP if only_y == 1 else DOWN, only_x if both else -1)
        return self._spread(table, budget)

    @cython.cfunc
    def _kept_near(self, cell: Cell) -> cython.int:
        return self._cell(self.columns.nearest(cell[0]), self.rows.nearest(cell[1]))

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _cell(self, x: cython.int, y: cython.int) -> cython.int:
        return self.rows.line[y - self.rows.low] * self.width + self.columns.line[x - self.columns.low]

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _offset(self, direction: cython.int) -> cython.int:
        if direction < 2:
            return 1 if direction == RIGHT else -1
        return self.width if direction == UP else -self.width

    @cython.cfunc
    @cython.exceptval(check=False)
    def _stride(self, cell: cython.int, direction: cython.int) -> cython.int:
        """How many steps it is to the next kept cell in that direction."""
        line: cython.int
        if direction < 2:
            line = cell % self.width + direction
            return self.columns.place[line] - self.columns.place[line - 1]
        line = cell // self.width + 3 - direction
        return self.rows.place[line] - self.rows.place[line - 1]

    @cython.cfunc
    def _mark_trees(self) -> None:
        index: cython.int
        direction: cython.int
        cell: cython.int
        width: cython.int = self.width
        for index in range(0, len(self.trees), 2):
            cell = self._cell(self.trees[index], self.trees[index + 1])
            for direction in range(4):
                self.tree_bits[cell - self._offset(direction)] |= 1 << direction
        for index in range(1, width - 2):
            if self._stride(index, RIGHT) > 1:
                for cell in range(self.rows.count):
                    self.tree_bits[cell * width + index] |= LONG_STEP << RIGHT
                    self.tree_bits[cell * width + index + 1] |= LONG_STEP << LEFT
        for index in range(1, self.rows.count - 2):
            if self._stride(index * width, UP) > 1:
                for cell in range(index * width, (index + 1) * width):
                    self.tree_bits[cell] |= LONG_STEP << UP
                    self.tree_bits[cell + width] |= LONG_STEP << DOWN

    @cython.cfunc
    def _clear(self, table: cython.int) -> None:
        """Trees and the border get distance 0, which no wave can improve on, so none enters them."""
        base: cython.int = table * self.size
        index: cython.int
        for index in range(self.width):
            self.tables[base + index] = self.tables[base + self.size - 1 - index] = 0
        for index in range(1, self.rows.count):
            self.tables[base + index * self.width] = self.tables[base + index * self.width - 1] = 0
        for index in range(0, len(self.trees), 2):
            self.tables[base + self._cell(self.trees[index], self.trees[index + 1])] = 0
        self.later_end = 2
        self.waiting = self.free = 0

    @cython.cfunc
    def _seed_pins(self, table: cython.int, direction: cython.int, onward: cython.int) -> None:
        """Start a wave on each pin of one direction, after the walk that table `onward` still asks for."""
        index: cython.int
        for index in range(0, len(self.trees), 2):
            pin: cython.int = self._cell(self.trees[index], self.trees[index + 1]) - self._offset(direction)
            distance: cython.int = 0 if onward < 0 else self.tables[onward * self.size + pin]
            if distance < self.tables[table * self.size + pin]:
                self._defer(pin, distance)

    @cython.cfunc
    def _defer(self, cell: cython.int, distance: cython.int) -> cython.int:
        if distance >= len(self.due):
            self.due = grown(self.due, 2 * distance)
        entry: cython.int = self.free
        if entry:
            self.free = self.later[entry + 1]
        else:
            entry = self.later_end
            self.later_end += 2
            if entry == len(self.later):
                self.later = grown(self.later, 2 * entry)
        self.later[entry] = cell
        self.later[entry + 1] = self.due[distance]
        self.due[distance] = entry
        self.waiting += 1
        return 0

    @cython.cfunc
    def _spread(self, table: cython.int, budget: Budget | None) -> cython.bint:
        """Breadth-first search, in which seeds and long steps join the wave when it has come that far."""
        base: cython.int = table * self.size
        width: cython.int = self.width
        tables: cython.ushort[::1] = self.tables
        wave: cython.int[::1] = self.wave
        head: cython.int = 0
        tail: cython.int = 0
        reached: cython.int = 0
        polled: cython.int = 0
        distance: cython.int = 0
        cell: cython.int
        direction: cython.int
        while head < tail or self.waiting:
            # The cells behind the head are done with, so the array need only hold a few steps of the wave.
            most_needed: cython.int = 5 * (tail - head + self.waiting)
            if head + most_needed > len(wave):
                wave[: tail - head] = wave[head:tail]
                head, tail = 0, tail - head
                if 2 * most_needed > len(wave):
                    wave = self.wave = grown(wave, 4 * most_needed)
            entry: cython.int = self.due[distance] if distance < len(self.due) else 0
            while entry:
                cell = self.later[entry]
                self.due[distance] = self.later[entry + 1]
                self.later[entry + 1], self.free = self.free, entry
                entry = self.due[distance]
                self.waiting -= 1
                if tables[base + cell] > distance:
                    tables[base + cell] = distance
                    wave[tail] = cell
                    tail += 1
            distance += 1
            end: cython.int = tail
            reached += end - head
            while head < end:
                cell = wave[head]
                head += 1
                tree_bits: cython.int = self.tree_bits[cell]
                for direction in range(4):
                    ahead: cython.int = cell + (2 * direction - 1 if direction < 2 else (5 - 2 * direction) * width)
                    if tables[base + ahead] > distance:
                        if tree_bits & LONG_STEP << direction:
                            self._defer(ahead, distance - 1 + self._stride(cell, direction))
                        else:
                            tables[base + ahead] = distance
                            wave[tail] = ahead
                            tail += 1
            if budget is not None and reached - polled >= CELLS_PER_POLL:
                if not budget.spend((reached - polled) // CELLS_PER_NODE):
                    self._abandon(table)
                    return False
                polled = reached
        self.built |= 1 << table
        if table == FROM_SHADOW:
            self.region = reached
        return True

    @cython.cfunc
    def _abandon(self, table: cython.int) -> None:
        index: cython.int
        for index in range(table * self.size, (table + 1) * self.size):
            self.tables[index] = UNREACHED
        for index in range(len(self.due)):
            self.due[index] = 0


@cython.ccall
def grown(old: cython.int[::1], length: cython.int) -> cython.int[::1]:
    new: cython.int[::1] = filled("i", 0, length)
    new[: len(old)] = old
    return new
