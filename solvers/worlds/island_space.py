# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""An island's states. The bound is the longest of the exact catches of each shadow on its own.

A shadow is kept as its *offset* from her cell, or for a mirror shadow from that cell's mirror image. The offset
changes only when the shadow is held, beside the land, so it is never more than the land's width and height.
A state is one word: her cell, then the offsets in falling order, without those that are caught or have merged.
"""

from array import array
from functools import lru_cache

import cython  # type: ignore[import-untyped, unused-ignore]
from cython import Py_ssize_t as Int

from engine.grid import DIRECTIONS, Cell, Figure, step
from engine.shadow import OFFSETS, Chase, Forest
from solvers.budget import Budget
from solvers.worlds import space as spaces
from solvers.worlds.space import Batch, World

_NEVER = cython.declare(cython.int, spaces.NEVER)
_FINISHED = cython.declare(cython.int, spaces.FINISHED)
_ILLEGAL = cython.declare(cython.int, spaces.ILLEGAL)
_RANK_PER_POINT = cython.declare(cython.int, spaces.RANK_PER_POINT)
_PAIRS_PER_POLL = cython.declare(cython.int, 32768 if cython.compiled else 512)
_PAIRS_PER_NODE = 2


@cython.final
@cython.cclass
class _Island:
    """Her cells are numbered within the land's box, and the shadows' within a *window* three times as large.

    Offset 0 is no shadow. The offsets of plain shadows come next, and then those of mirror shadows.
    Tables with a row for each `kind` have the plain shadow's first.
    """

    left: Int
    bottom: Int
    width: Int
    height: Int
    cells: Int
    offsets: Int  # of one kind
    steps = cython.declare(cython.int[::1])  # by her cell and direction: her next cell, or -1
    holds = cython.declare(cython.uchar[::1])  # by window cell
    anchors = cython.declare(cython.int[::1])  # by kind and her cell: the window cell that offsets count from
    spans = cython.declare(cython.int[::1])  # by offset: what it adds to a window cell
    window_steps = cython.declare(cython.int[8])  # by kind and direction
    offset_steps = cython.declare(cython.int[8])
    distances = cython.declare(cython.int[::1])  # by offset and her cell: the moves to catch that shadow
    queue = cython.declare(cython.int[::1])
    queued: Int
    measured: Int

    def __init__(self, forest: Forest) -> None:
        assert forest.land
        (self.left, self.bottom), (right, top) = forest.bounds()
        self.width, self.height = right - self.left + 1, top - self.bottom + 1
        self.cells = self.width * self.height
        self.offsets = (2 * self.width + 1) * (2 * self.height + 1)
        kinds = {shadow.is_mirror for shadow in forest.shadows}
        self._lay_out_window()
        self.steps = array("i", [-1]) * (4 * self.cells)
        self.distances = array("i", [_NEVER]) * ((1 + (1 + max(kinds)) * self.offsets) * self.cells)
        self.queue = array("i", [0]) * (len(kinds) * self.offsets * self.cells)
        self.queued = self.measured = 0
        numbers = {cell: self.number_of(cell) for cell in forest.land if forest.admits_princess(cell)}
        way: Int
        number: Int
        for way, direction in enumerate(DIRECTIONS):
            for cell, number in numbers.items():
                if (ahead := step(cell, OFFSETS[direction], numbers.__contains__)) != cell:
                    self.steps[4 * number + way] = numbers[ahead]
        for cell in forest.land:
            if not forest.admits_shadow(cell):
                self.holds[self.anchors[self.number_of(cell)]] = 1
            elif cell in numbers:
                for is_mirror in kinds:
                    self._reach(self.offset_of(cell, cell, is_mirror), numbers[cell], 0)

    def _lay_out_window(self) -> None:
        stride: Int = 3 * self.width + 2
        across: Int = 2 * self.width + 1
        index: Int
        self.holds = bytearray(stride * (3 * self.height + 2))
        self.anchors = array("i", [0]) * (2 * self.cells)
        for index in range(self.cells):
            row: Int = (index // self.width + self.height + 1) * stride + self.width + 1
            self.anchors[index] = row + index % self.width
            self.anchors[self.cells + index] = row + self.width - 1 - index % self.width
        self.spans = array("i", [0]) * (1 + 2 * self.offsets)
        for index in range(self.offsets):
            span: Int = (index // across - self.height) * stride + index % across - self.width
            self.spans[1 + index] = self.spans[1 + self.offsets + index] = span
        moves = [OFFSETS[Figure((0, 0), kind).direction(move)] for kind in (False, True) for move in DIRECTIONS]
        self.window_steps = [y * stride + x for x, y in moves]
        self.offset_steps = [y * across + x for x, y in moves]

    @cython.ccall
    def number_of(self, cell: Cell) -> Int:
        return (cell[1] - self.bottom) * self.width + cell[0] - self.left

    @cython.ccall
    def offset_of(self, princess: Cell, shadow: Cell, is_mirror: cython.bint) -> Int:
        x: Int = 2 * self.left + self.width - 1 - princess[0] if is_mirror else princess[0]
        row: Int = shadow[1] - princess[1] + self.height
        return 1 + is_mirror * self.offsets + row * (2 * self.width + 1) + shadow[0] - x + self.width

    def measure(self, budget: Budget) -> bool:
        """Fill `distances` backwards from the catches. A later call goes on where the budget ended."""
        way: Int
        while self.measured < self.queued:
            if self.measured % _PAIRS_PER_POLL == _PAIRS_PER_POLL - 1 and not budget.spend(
                _PAIRS_PER_POLL // _PAIRS_PER_NODE
            ):
                return False
            offset: Int = self.queue[self.measured] >> 10
            cell: Int = self.queue[self.measured] & 1023
            self.measured += 1
            kind: Int = offset > self.offsets
            shadow: Int = self.anchors[kind * self.cells + cell] + self.spans[offset]
            distance: Int = self.distances[offset * self.cells + cell] + 1
            for way in range(4):
                before: Int = self.steps[4 * cell + (way ^ 1)]
                if before < 0:
                    continue
                if not self.holds[shadow - self.window_steps[4 * kind + way]]:
                    self._reach(offset, before, distance)
                if self.holds[shadow + self.window_steps[4 * kind + way]]:
                    self._reach(offset + self.offset_steps[4 * kind + way], before, distance)
        return True

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _reach(self, offset: Int, cell: Int, distance: Int) -> cython.void:
        if self.distances[offset * self.cells + cell] == _NEVER:
            self.distances[offset * self.cells + cell] = distance
            self.queue[self.queued] = offset << 10 | cell
            self.queued += 1

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def offset_after(self, offset: Int, cell: Int, way: Int) -> Int:
        """When she steps from `cell`."""
        if not offset:
            return 0
        kind: Int = offset > self.offsets
        shadow: Int = self.anchors[kind * self.cells + cell] + self.spans[offset]
        if self.holds[shadow + self.window_steps[4 * kind + way]]:
            offset -= self.offset_steps[4 * kind + way]
        return offset if self.distances[offset * self.cells + self.steps[4 * cell + way]] else 0


# The hints of one level, and the passes of one search, all need the same distances.
_island_of = lru_cache(maxsize=1)(_Island)


@cython.final
@cython.cclass
class IslandSpace:
    batch = cython.declare(object, visibility="readonly")
    starts = cython.declare(list, visibility="readonly")
    chase: object
    island: _Island
    parents = cython.declare(cython.ulonglong[::1])
    children = cython.declare(cython.ulonglong[::1])
    costs = cython.declare(cython.int[::1])
    bounds = cython.declare(cython.int[::1])
    ranks = cython.declare(cython.int[::1])

    def __init__(self, chase: Chase) -> None:
        self.chase, self.starts = chase, []
        self.island = _island_of(chase.board)
        self.batch = batch = Batch(1)
        self.parents, self.children = batch.parents, batch.children
        self.costs, self.bounds, self.ranks = batch.costs, batch.bounds, batch.ranks

    def prepare(self, budget: Budget) -> bool:
        return self.island.measure(budget)

    def write_roots(self) -> int:
        chase: Chase = self.chase  # type: ignore[assignment]
        offsets = [
            self.island.offset_of(chase.princess, cell, shadow.is_mirror)
            for cell, shadow in zip(chase.shadows, chase.board.shadows, strict=True)
            if cell
        ] + [0, 0, 0]
        self.costs[0] = chase.score
        self._write(0, self.island.number_of(chase.princess), offsets[0], offsets[1], offsets[2])
        return 1

    def expand(self, count: Int) -> None:
        island: _Island = self.island
        child: Int
        for child in range(4 * count):
            state: cython.ulonglong = self.parents[child >> 2]
            cell: Int = state & 1023
            way: Int = child & 3
            ahead: Int = island.steps[4 * cell + way]
            self.costs[child] = _ILLEGAL if ahead < 0 else 1
            if ahead >= 0:
                first: Int = island.offset_after(state >> 10 & 8191, cell, way)
                second: Int = island.offset_after(state >> 23 & 8191, cell, way)
                self._write(child, ahead, first, second, island.offset_after(state >> 36, cell, way))

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _distance(self, offset: Int, cell: Int) -> Int:
        return self.island.distances[offset * self.island.cells + cell] if offset else 0

    @cython.cfunc
    @cython.exceptval(check=False)
    def _write(self, child: Int, cell: Int, one: Int, two: Int, three: Int) -> cython.void:
        if three in (one, two):
            three = 0
        if two == one:
            two = 0
        high: cython.ulonglong = max(one, two, three)
        low: cython.ulonglong = min(one, two, three)
        self.children[child] = cell | high << 10 | (one + two + three - high - low) << 23 | low << 36
        one, two, three = self._distance(one, cell), self._distance(two, cell), self._distance(three, cell)
        longest: Int = max(one, two, three)
        self.bounds[child] = longest if high else _FINISHED
        self.ranks[child] = (one + two + three) * _RANK_PER_POINT if longest < _NEVER else 0


def empty_grass(forest: Forest) -> list[Cell]:
    assert forest.land
    figures = {forest.princess, *[shadow.cell for shadow in forest.shadows]}
    return sorted(forest.land - forest.trees - forest.lanterns - figures)


ISLANDS = World(IslandSpace, empty_grass)
