# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""An island's states. The bound is the longest of the exact catches of each shadow on its own.

A shadow is kept as its *offset* from her cell, or for a mirror shadow from that cell's mirror image. The offset
changes only when the shadow is held, beside the land, so it is never more than the land's width and height.
A state is one word: her cell, then the offsets in falling order, without those that are caught or have merged.
"""

from array import array
from functools import lru_cache
from itertools import accumulate

import cython  # type: ignore[import-untyped, unused-ignore]
from cython import Py_ssize_t as Int

from engine.grid import DIRECTIONS, Cell, Figure, Move, bounding_box, step
from engine.shadow import OFFSETS, Chase, Forest
from solvers.arrays import filled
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
class _Shore:
    """The tables that depend on the land alone.

    Her cells are numbered within the land's box, and the shadows' within a *window* three times as large.
    Offset 0 is no shadow. The offsets of plain shadows come next, and then those of mirror shadows.
    Tables with a row for each `kind` have the plain shadow's first.
    """

    left: Int
    bottom: Int
    width: Int
    height: Int
    cells: Int
    offsets: Int  # of one kind
    window_cells: Int
    is_land = cython.declare(cython.uchar[::1])  # by her cell
    steps = cython.declare(cython.int[::1])  # by her cell and direction: her next cell, or -1
    anchors = cython.declare(cython.int[::1])  # by kind and her cell: the window cell that offsets count from
    spans = cython.declare(cython.int[::1])  # by offset: what it adds to a window cell
    window_steps = cython.declare(cython.int[8])  # by kind and direction
    offset_steps = cython.declare(cython.int[8])

    def __init__(self, land: frozenset[Cell]) -> None:
        (self.left, self.bottom), (right, top) = bounding_box(land)
        self.width, self.height = right - self.left + 1, top - self.bottom + 1
        self.cells = self.width * self.height
        self.offsets = (2 * self.width + 1) * (2 * self.height + 1)
        self.is_land = bytearray(self.cells)
        self.steps = array("i", [-1]) * (4 * self.cells)
        way: Int
        for cell in land:
            self.is_land[self.number_of(cell)] = 1
            for way, direction in enumerate(DIRECTIONS):
                if (ahead := step(cell, OFFSETS[direction], land.__contains__)) != cell:
                    self.steps[4 * self.number_of(cell) + way] = self.number_of(ahead)
        self._lay_out_window()

    def _lay_out_window(self) -> None:
        stride: Int = 3 * self.width + 2
        across: Int = 2 * self.width + 1
        index: Int
        self.window_cells = stride * (3 * self.height + 2)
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
    def offset_of(self, cell: Int, x: Int, y: Int, is_mirror: cython.bint) -> Int:
        """Of a shadow at (x, y), counted from the box's corner, when she is on `cell`."""
        x -= self.width - 1 - cell % self.width if is_mirror else cell % self.width
        y -= cell // self.width
        return 1 + is_mirror * self.offsets + (y + self.height) * (2 * self.width + 1) + x + self.width


# Planting, and the generator, try many forests on one piece of land.
_shore_of = lru_cache(maxsize=2)(_Shore)


@cython.final
@cython.cclass
class _Island:
    """The shore with its trees and lanterns, and how far each shadow on its own is from being caught."""

    shore: _Shore
    cells: Int
    steps = cython.declare(cython.int[::1])
    holds = cython.declare(cython.uchar[::1])  # by window cell
    distances = cython.declare(cython.int[::1])  # by offset and her cell
    queue = cython.declare(cython.int[::1])
    queued: Int
    measured: Int

    def __init__(self, forest: Forest) -> None:
        shore: _Shore = _shore_of(forest.land)
        self.shore, self.cells = shore, shore.cells
        self.steps = array("i", [0]) * (4 * self.cells)
        self.steps[:] = shore.steps
        self.holds = bytearray(shore.window_cells)
        number: Int
        way: Int
        for cell in forest.trees | forest.lanterns:
            number = shore.number_of(cell)
            self.holds[shore.anchors[number]] = not forest.admits_shadow(cell)
            if not forest.admits_princess(cell):
                for way in range(4):
                    if shore.steps[4 * number + way] >= 0:
                        self.steps[4 * shore.steps[4 * number + way] + (way ^ 1)] = -1
                    self.steps[4 * number + way] = -1
        kinds = {shadow.is_mirror for shadow in forest.shadows}
        self.distances = filled("i", _NEVER, (1 + (1 + max(kinds)) * shore.offsets) * self.cells)
        self.queue = filled("i", 0, len(kinds) * shore.offsets * self.cells)
        self.queued = self.measured = 0
        for is_mirror in kinds:
            for number in range(self.cells):
                if shore.is_land[number] and not self.holds[shore.anchors[number]]:
                    caught: Int = shore.offset_of(number, number % shore.width, number // shore.width, is_mirror)
                    self._reach(caught, number, 0)

    def measure(self, limit: Int, budget: Budget) -> bool:
        """Fill in the `distances` below `limit`, backwards from the catches. A later call goes on from there."""
        pairs: Int
        while True:
            with cython.nogil:
                pairs = self._measure_some(limit)
            if pairs < _PAIRS_PER_POLL:
                return True
            if not budget.spend(pairs // _PAIRS_PER_NODE):
                return False

    @cython.nogil
    @cython.cfunc
    @cython.exceptval(check=False)
    def _measure_some(self, limit: Int) -> Int:
        """Follow up to `_PAIRS_PER_POLL` pairs back by one move, and tell how many."""
        pairs: Int = 0
        way: Int
        while self.measured < self.queued and pairs < _PAIRS_PER_POLL:
            offset: Int = self.queue[self.measured] >> 10
            cell: Int = self.queue[self.measured] & 1023
            distance: Int = self.distances[offset * self.cells + cell] + 1
            if distance >= limit:
                break
            pairs += 1
            self.measured += 1
            kind: Int = offset > self.shore.offsets
            shadow: Int = self.shore.anchors[kind * self.cells + cell] + self.shore.spans[offset]
            for way in range(4):
                before: Int = self.steps[4 * cell + (way ^ 1)]
                if before < 0:
                    continue
                if not self.holds[shadow - self.shore.window_steps[4 * kind + way]]:
                    self._reach(offset, before, distance)
                if self.holds[shadow + self.shore.window_steps[4 * kind + way]]:
                    self._reach(offset + self.shore.offset_steps[4 * kind + way], before, distance)
        return pairs

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _reach(self, offset: Int, cell: Int, distance: Int) -> cython.void:
        if self.distances[offset * self.cells + cell] == _NEVER:
            self.distances[offset * self.cells + cell] = distance
            self.queue[self.queued] = offset << 10 | cell
            self.queued += 1

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def offset_after(self, offset: Int, cell: Int, way: Int) -> Int:
        """When she steps from `cell`."""
        if not offset:
            return 0
        kind: Int = offset > self.shore.offsets
        shadow: Int = self.shore.anchors[kind * self.cells + cell] + self.shore.spans[offset]
        if self.holds[shadow + self.shore.window_steps[4 * kind + way]]:
            offset -= self.shore.offset_steps[4 * kind + way]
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

    def prepare(self, ceiling: int, budget: Budget) -> bool:
        return self.island.measure(ceiling, budget)

    def write_roots(self) -> int:
        chase: Chase = self.chase  # type: ignore[assignment]
        shore: _Shore = self.island.shore
        princess: Int = shore.number_of(chase.princess)
        offsets = [
            shore.offset_of(princess, cell[0] - shore.left, cell[1] - shore.bottom, shadow.is_mirror)
            for cell, shadow in zip(chase.shadows, chase.board.shadows, strict=True)
            if cell
        ] + [0, 0, 0]
        self.costs[0] = chase.score
        self._write(0, princess, offsets[0], offsets[1], offsets[2])
        return 1

    def expand(self, count: Int) -> None:
        child: Int
        with cython.nogil:
            for child in range(4 * count):
                self._write_child(child)

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _write_child(self, child: Int) -> cython.void:
        state: cython.ulonglong = self.parents[child >> 2]
        cell: Int = state & 1023
        way: Int = child & 3
        ahead: Int = self.island.steps[4 * cell + way]
        self.costs[child] = _ILLEGAL if ahead < 0 else 1
        if ahead >= 0:
            first: Int = self.island.offset_after(state >> 10 & 8191, cell, way)
            second: Int = self.island.offset_after(state >> 23 & 8191, cell, way)
            self._write(child, ahead, first, second, self.island.offset_after(state >> 36, cell, way))

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _distance(self, offset: Int, cell: Int) -> Int:
        return self.island.distances[offset * self.island.cells + cell] if offset else 0

    @cython.nogil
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
    """Those nearest to a shadow come first, as a tree there is the likeliest to give a short route."""
    assert forest.land
    shadows = [shadow.cell for shadow in forest.shadows]
    cells = forest.land.difference(forest.trees, forest.lanterns, shadows, [forest.princess])
    by_distance = [(min([abs(x - at[0]) + abs(y - at[1]) for at in shadows]), (x, y)) for x, y in cells]
    return [cell for _, cell in sorted(by_distance)]


def _untrodden_grass(forest: Forest, moves: tuple[Move, ...]) -> list[Cell]:
    chases = accumulate(moves, Chase.play, initial=forest.opening())
    trodden = {cell for chase in chases for cell in (chase.princess, *chase.shadows)}
    return [cell for cell in empty_grass(forest) if cell not in trodden]


# Nearly all that follows one step can be reached after another too, so a split would leave parts as large.
ISLANDS = World(IslandSpace, empty_grass, _untrodden_grass, lambda chase: [])
