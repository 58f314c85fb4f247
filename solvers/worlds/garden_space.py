# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""A wild garden's states. Fruit is a cost as soon as it is cut off, and the bound counts dead ends.

A cell is `16 * row + column`. A state has one word of free cells for each four rows, and then one for the heads.
It holds only the cells that a head could still reach, so plays that differ in what they cut off meet again.
"""

from array import array
from functools import lru_cache

import cython  # type: ignore[import-untyped, unused-ignore]
from cython import Py_ssize_t as Int
from cython import ulonglong as Word  # noqa: N812

from engine.grid import DIRECTIONS, Cell, Figure, Move, step
from engine.light_typing import Any
from engine.puzzle import play_through
from engine.snake import FIRST, OFFSETS, Garden, Snake
from solvers.budget import Budget
from solvers.worlds import space as spaces
from solvers.worlds.space import Batch, World

_FINISHED = cython.declare(cython.int, spaces.FINISHED)
_ILLEGAL = cython.declare(cython.int, spaces.ILLEGAL)
_RANK_PER_POINT = cython.declare(cython.int, spaces.RANK_PER_POINT)
_NOWHERE = cython.declare(cython.int, 256)  # a cell that is never free: the wall, or the head of no snake
_ANY_SNAKE = Figure((FIRST, FIRST))
_ONE = cython.declare(cython.ulonglong, 1)
_NOT_LEFTMOST = cython.declare(cython.ulonglong, 0xFFFEFFFEFFFEFFFE)
_NOT_RIGHTMOST = cython.declare(cython.ulonglong, 0x7FFF7FFF7FFF7FFF)
_THREE_ROWS = cython.declare(cython.ulonglong, 0xFFFFFFFFFFFF)
_EVEN_BITS = cython.declare(cython.ulonglong, 0x5555555555555555)
_EVEN_PAIRS = cython.declare(cython.ulonglong, 0x3333333333333333)
_EVEN_NIBBLES = cython.declare(cython.ulonglong, 0x0F0F0F0F0F0F0F0F)
_EACH_BYTE = cython.declare(cython.ulonglong, 0x0101010101010101)


def _number(cell: Cell) -> int:
    return 16 * (cell[0] - FIRST) + cell[1] - FIRST


def _words(cells: list[Cell] | frozenset[Cell]) -> list[int]:
    """With an empty word before and after, so that every word of the garden has two neighbours."""
    bits = sum([1 << _number(cell) for cell in cells]) << 64
    return [bits >> shift & 0xFFFFFFFFFFFFFFFF for shift in range(0, 6 * 64, 64)]


@lru_cache(maxsize=32)
def _steps_within(height: int, width: int) -> Any:
    """By cell and direction."""
    garden = Garden(height, width, frozenset())
    steps = array("i", [_NOWHERE]) * (4 * (_NOWHERE + 1))
    for cell in garden.cells():
        for way, direction in enumerate(DIRECTIONS):
            if (ahead := step(cell, OFFSETS[direction], garden.contains)) != cell:
                steps[4 * _number(cell) + way] = _number(ahead)
    return steps


@cython.nogil
@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _bit_count(bits: Word) -> Int:
    bits -= bits >> 1 & _EVEN_BITS
    bits = (bits & _EVEN_PAIRS) + (bits >> 2 & _EVEN_PAIRS)
    return (bits + (bits >> 4) & _EVEN_NIBBLES) * _EACH_BYTE >> 56 & 255


@cython.final
@cython.cclass
class GardenSpace:
    batch = cython.declare(object, visibility="readonly")
    starts = cython.declare(list, visibility="readonly")
    words: Int  # of cells
    steps = cython.declare(cython.int[::1])
    ways = cython.declare(cython.int[8])  # by snake and direction: where the move takes it
    burrows = cython.declare(cython.int[::1])  # mates side by side
    burrow_cells: Int
    mates = cython.declare(cython.int[::1])  # by cell: where a head that enters it comes out
    fruit = cython.declare(cython.ulonglong[6])  # any cell but a burrow
    melons = cython.declare(cython.ulonglong[6])
    golden = cython.declare(cython.ulonglong[6])
    first_free = cython.declare(cython.ulonglong[6])
    first_heads = cython.declare(cython.int[2])

    free = cython.declare(cython.ulonglong[6])
    reached = cython.declare(cython.ulonglong[6])
    heads = cython.declare(cython.int[2])
    has_leftovers: cython.bint  # if so, the play goes on through burrows after the last fruit within reach

    parents = cython.declare(cython.ulonglong[::1])
    children = cython.declare(cython.ulonglong[::1])
    costs = cython.declare(cython.int[::1])
    bounds = cython.declare(cython.int[::1])
    ranks = cython.declare(cython.int[::1])

    def __init__(self, snake: Snake) -> None:
        garden = snake.board
        self.words = (garden.height + 3) // 4
        self.steps = _steps_within(garden.height, garden.width)
        figures = [*garden.starts, _ANY_SNAKE, _ANY_SNAKE][:2]
        self.ways = [DIRECTIONS.index(figure.direction(move)) for figure in figures for move in DIRECTIONS]
        burrows = [cell for pair in garden.burrows for cell in pair]
        self.burrows = array("i", [*map(_number, burrows), _NOWHERE])
        self.burrow_cells = len(burrows)
        self.mates = array("i", [_NOWHERE]) * _NOWHERE
        index: Int
        for index in range(self.burrow_cells):
            self.mates[self.burrows[index]] = self.burrows[index ^ 1]
        self.fruit = [word ^ 0xFFFFFFFFFFFFFFFF for word in _words(burrows)]
        self.melons, self.golden = _words(garden.melons), _words(garden.golden_apples)
        self.first_free, self.free, self.reached, self.heads = [0] * 6, [0] * 6, [0] * 6, [0, 0]
        eaten = snake.eaten
        for index in range(garden.height):
            row: Word = ~eaten >> index * garden.width & (1 << garden.width) - 1
            self.first_free[1 + (index >> 2)] |= row << 16 * (index & 3)
        for index, rocks in enumerate(_words(garden.rocks)):
            self.first_free[index] &= rocks ^ 0xFFFFFFFFFFFFFFFF
        heads = [_number(head) for head in snake.heads] if garden.golden_apples.isdisjoint(snake.heads) else []
        self.first_heads = [*heads, _NOWHERE, _NOWHERE][:2]
        self.starts = [] if snake.heads else plain_fruit(garden)
        self.batch = batch = Batch(self.words + 1)
        self.parents, self.children = batch.parents, batch.children
        self.costs, self.bounds, self.ranks = batch.costs, batch.bounds, batch.ranks

    def prepare(self, ceiling: int, budget: Budget) -> bool:
        return True

    def write_roots(self) -> int:
        root: Int
        word: Int
        for root in range(len(self.starts) or 1):
            for word in range(6):
                self.free[word] = self.first_free[word]
            self.heads[0], self.heads[1] = self.first_heads[0], self.first_heads[1]
            self.has_leftovers = False
            if self.starts:
                self.heads[0] = _number(self.starts[root])
                self._cover(self.heads[0])
            self._write(root)
        return len(self.starts) or 1

    def expand(self, count: Int) -> None:
        child: Int
        with cython.nogil:
            for child in range(4 * count):
                self._write_child(child)

    @cython.nogil
    @cython.cfunc
    @cython.exceptval(check=False)
    def _write_child(self, child: Int) -> cython.void:
        at: Int = (child >> 2) * (self.words + 1)
        word: Int
        for word in range(self.words):
            self.free[1 + word] = self.parents[at + word]
        self.heads[0] = self.parents[at + self.words] & 511
        self.heads[1] = self.parents[at + self.words] >> 9 & 511
        self.has_leftovers = self.parents[at + self.words] >> 18
        if self._is_legal(child & 3):
            self._move(child & 3)
            self._write(child)
        else:
            self.costs[child] = _ILLEGAL

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _is_free(self, cell: Int) -> cython.bint:
        return self.free[1 + (cell >> 6)] >> (cell & 63) & 1

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _cover(self, cell: Int) -> cython.void:
        self.free[1 + (cell >> 6)] ^= _ONE << (cell & 63)

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _ahead(self, snake: Int, direction: Int) -> Int:
        return self.steps[4 * self.heads[snake] + self.ways[4 * snake + direction]]

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _is_legal(self, direction: Int) -> cython.bint:
        return self._is_free(self._ahead(0, direction)) or self._is_free(self._ahead(1, direction))

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _advance(self, snake: Int, direction: Int) -> cython.bint:
        """One step of one snake. Tell whether it slides on."""
        cell: Int = self._ahead(snake, direction)
        if not self._is_free(cell):
            return False
        self._cover(cell)
        self.heads[snake] = cell
        if self.mates[cell] != _NOWHERE:
            self.heads[snake] = self.mates[cell]
            self._cover(self.mates[cell])
        elif self.golden[1 + (cell >> 6)] >> (cell & 63) & 1:
            self.heads[0] = self.heads[1] = _NOWHERE
        return not self.melons[1 + (cell >> 6)] >> (cell & 63) & 1

    @cython.nogil
    @cython.cfunc
    @cython.exceptval(check=False)
    def _move(self, direction: Int) -> cython.void:
        first: cython.bint = True
        second: cython.bint = True
        while first or second:
            first = first and self._advance(0, direction)
            second = second and self._advance(1, direction)

    @cython.nogil
    @cython.cfunc
    @cython.exceptval(check=False)
    def _play_forced_moves(self) -> cython.bint:
        """Tell whether a choice is left."""
        direction: Int
        while True:
            count: Int = 0
            only: Int = 0
            for direction in range(4):
                if self._is_legal(direction):
                    count += 1
                    only = direction
            if count != 1:
                return count > 1
            self._move(only)

    @cython.nogil
    @cython.cfunc
    @cython.exceptval(check=False)
    def _reach_from_heads(self) -> Int:
        """Mark the free cells beside the heads, forget a head that has none, and count the others."""
        snakes: Int = 0
        snake: Int
        way: Int
        for snake in range(2):
            is_stuck: cython.bint = True
            for way in range(4):
                cell: Int = self.steps[4 * self.heads[snake] + way]
                if self._is_free(cell):
                    self.reached[1 + (cell >> 6)] |= _ONE << (cell & 63)
                    is_stuck = False
            if is_stuck:
                self.heads[snake] = _NOWHERE
            else:
                snakes += 1
        return snakes

    @cython.nogil
    @cython.cfunc
    @cython.exceptval(check=False)
    def _spread(self) -> cython.void:
        """Extend `reached` over free cells and through burrows. Nothing lies beyond a golden apple."""
        word: Int
        index: Int
        has_grown: cython.bint = True
        while has_grown:
            has_grown = False
            for word in range(1, self.words + 1):
                above: Word = (self.reached[word - 1] & ~self.golden[word - 1]) >> 48
                below: Word = (self.reached[word + 1] & ~self.golden[word + 1] & 0xFFFF) << 48
                grown: Word = self.reached[word] | (above | below) & self.free[word]
                bits: Word = 0
                while grown != bits:
                    bits = grown
                    edge: Word = bits & ~self.golden[word]
                    sideways: Word = (edge & _NOT_RIGHTMOST) << 1 | (edge & _NOT_LEFTMOST) >> 1
                    grown |= (sideways | (edge & _THREE_ROWS) << 16 | edge >> 16) & self.free[word]
                if bits != self.reached[word]:
                    self.reached[word] = bits
                    has_grown = True
            for index in range(self.burrow_cells):
                cell: Int = self.burrows[index]
                mate: Int = self.burrows[index ^ 1]
                if self.reached[1 + (cell >> 6)] >> (cell & 63) & ~self.reached[1 + (mate >> 6)] >> (mate & 63) & 1:
                    self.reached[1 + (mate >> 6)] |= _ONE << (mate & 63)
                    has_grown = True

    @cython.nogil
    @cython.cfunc
    @cython.exceptval(check=False)
    def _dead_ends(self) -> Int:
        """The reached fruit on which a snake would have to stop for good. This spoils `free`."""
        count: Int = 0
        word: Int
        snake: Int
        for word in range(1, self.words + 1):
            self.free[word] = self.reached[word]
        for snake in range(2):
            if self.heads[snake] != _NOWHERE:
                self._cover(self.heads[snake])
        for word in range(1, self.words + 1):
            bits: Word = self.free[word]
            left: Word = (bits & _NOT_RIGHTMOST) << 1
            right: Word = (bits & _NOT_LEFTMOST) >> 1
            above: Word = (bits & _THREE_ROWS) << 16 | self.free[word - 1] >> 48
            below: Word = bits >> 16 | (self.free[word + 1] & 0xFFFF) << 48
            two_ways: Word = left & right | above & below | (left | right) & (above | below)
            count += _bit_count(self.reached[word] & self.fruit[word] & (self.golden[word] | ~two_ways))
        return count

    @cython.nogil
    @cython.cfunc
    @cython.exceptval(check=False)
    def _write(self, child: Int) -> cython.void:
        at: Int = child * (self.words + 1)
        snakes: Int = 0
        cut_off: Int = 0
        has_choice: cython.bint = self._play_forced_moves()
        fruit: Word = 0
        word: Int
        for word in range(1, self.words + 1):
            self.reached[word] = 0
            fruit |= self.free[word] & self.fruit[word]
        if has_choice and (fruit != 0 or self.has_leftovers):
            snakes = self._reach_from_heads()
            self._spread()
        for word in range(1, self.words + 1):
            cut_off += _bit_count((self.free[word] ^ self.reached[word]) & self.fruit[word])
            self.children[at + word - 1] = self.reached[word]
        leftovers: Int = self.burrow_cells != 0 and (self.has_leftovers or cut_off != 0)
        self.children[at + self.words] = self.heads[0] | self.heads[1] << 9 | leftovers << 18
        self.costs[child] = cut_off
        if not snakes:
            self.bounds[child] = _FINISHED
            return
        dead_ends: Int = self._dead_ends()
        self.bounds[child] = max(dead_ends - snakes, 0)
        self.ranks[child] = dead_ends * _RANK_PER_POINT


def plain_fruit(garden: Garden) -> list[Cell]:
    taken = garden.rocks.union(garden.marked_cells())
    return [cell for cell in garden.cells() if cell not in taken]


def _rock_cells(garden: Garden) -> list[Cell]:
    """A snake with no fixed start needs one plain fruit to start on."""
    return plain_fruit(garden) if garden.starts or garden.plain_fruit_count > 1 else []


def _fruit_left(garden: Garden, moves: tuple[Move, ...]) -> list[Cell]:
    end = play_through(garden.opening(), moves)
    return [cell for cell in plain_fruit(garden) if end.is_free(cell)]


WILD_GARDENS = World(GardenSpace, _rock_cells, _fruit_left, Snake.open_directions)
