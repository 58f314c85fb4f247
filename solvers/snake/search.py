# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""The exact search: depth first over slides, with two choices put off until they matter."""

from array import array

import cython  # type: ignore[import-untyped, unused-ignore]

from engine.grid import Cell, Move
from engine.snake import FIRST, Snake

COMPILED: bool = cython.compiled

BEST, TIES, EACH = range(3)
FRAME = cython.declare(cython.int, 8)


@cython.final
@cython.cclass
class Search:
    done = cython.declare(cython.bint, visibility="readonly")
    free = cython.declare(cython.uchar[::1])
    rank = cython.declare(cython.uchar[::1])
    seen = cython.declare(cython.int[::1])
    queue = cython.declare(cython.int[::1])
    trail = cython.declare(cython.int[::1])
    stack = cython.declare(cython.int[::1])
    value = cython.declare(cython.int[::1])
    kept = cython.declare(cython.int[::1])
    kept_length: cython.int
    kept_start: cython.int
    kept_rock: cython.int
    stamp: cython.int
    pitch: cython.int
    size: cython.int
    fruit: cython.int
    head: cython.int
    goal: cython.int
    placing: cython.bint
    best: cython.int
    need: cython.int
    depth: cython.int
    top: cython.int
    root: cython.int
    anchor: cython.int
    back: cython.int
    span: cython.int
    work: cython.int

    def __init__(self, snake: Snake, goal: int = BEST) -> None:
        garden = snake.board
        self.pitch = garden.width + 1
        self.size = (garden.height + 2) * self.pitch
        self.free = bytearray(self.size)
        self.rank = bytearray(self.size)
        for row, column in snake.fruit():
            self.free[(row - FIRST + 1) * self.pitch + column - FIRST] = 1
        zeros = array("i", [0]) * self.size
        self.seen, self.queue, self.trail = zeros[:], zeros[:], zeros[:]
        self.value, self.kept, self.stack = zeros[:], zeros[:], zeros * (4 * FRAME)
        self.placing = garden.place_rock
        self.fruit = snake.score - self.placing
        self.goal = goal
        self.head = 0
        if snake.head is not None:
            self.head = (snake.head[0] - FIRST + 1) * self.pitch + snake.head[1] - FIRST
        self.done = False
        self.best = -1
        self.need = self.depth = self.top = self.root = self.stamp = self.span = self.work = 0
        self.anchor = self.back = 0

    @property
    def result(self) -> int | None:
        return None if self.best < 0 else self.fruit - self.best

    def demand(self, left: int) -> None:
        self.need = max(self.need, self.fruit - left)

    def moves(self) -> tuple[Move, ...]:
        moves: list[Move] = [self._cell(self.kept_rock)] if self.placing else []
        cell, letter = self.kept_start, ""
        if not self.head:
            moves.append(self._cell(cell))
        for index in range(self.kept_length):
            ahead = self.kept[index]
            if ahead > 0 and ahead != cell:
                gap = ahead - cell
                turn = ("R" if gap > 0 else "L") if abs(gap) < self.pitch - 1 else "D" if gap > 0 else "U"
                if turn != letter:
                    moves.append(turn)
                cell, letter = ahead, turn
        return tuple(moves)

    def values(self) -> dict[Cell, int]:
        return {self._cell(at): self.fruit - self.value[at] for at in range(self.size) if self.value[at]}

    def _cell(self, at: int) -> Cell:
        return at // self.pitch + FIRST - 1, at % self.pitch + FIRST

    def run(self, nodes: cython.int) -> int:
        self.work = 0
        while self.work < nodes and not self.done:
            self.work += 1
            if self.need > self.fruit:
                self.done = True
            elif self.top:
                self._slide()
            else:
                self._next_root()
        return int(self.work)

    @cython.cfunc
    @cython.exceptval(check=False)
    def _undo(self, depth: cython.int) -> cython.void:
        while self.depth > depth:
            self.depth -= 1
            self.free[abs(self.trail[self.depth])] = 1

    @cython.cfunc
    @cython.exceptval(check=False)
    def _take(self, cell: cython.int) -> cython.void:
        self.free[abs(cell)] = 0
        self.trail[self.depth] = cell
        self.depth += 1

    @cython.cfunc
    @cython.exceptval(check=False)
    def _next_root(self) -> cython.void:
        index: cython.int
        self._undo(0)
        if self.head:
            if self.root:
                self.done = True
                return
            self.root = 1
            self._stop(self.head, 1, 0, 0, 0, 0, self.fruit)
            self._stop(self.head, self.pitch, 0, 0, 0, 0, self.fruit)
            return
        for index in range(1, self.span + 1):
            self.rank[self.anchor + index * self.back] = 0
        self.span = 0
        cell: cython.int = self.root // 4
        step: cython.int = (1 if self.root & 1 else self.pitch) * (1 if self.root & 2 else -1)
        self.root += 1
        if cell == self.size:
            self.done = True
            return
        if not self.free[cell] or (self.free[cell + step] and not self.placing):
            return
        self.anchor, self.back = cell, -step
        while self.free[cell - (self.span + 1) * step]:
            self.span += 1
            self.rank[cell - self.span * step] = self.span
        self._take(cell)
        rock: cython.int = cell + step if self.free[cell + step] else 0
        self._stop(cell, step, 1, min(1, self.span), self.span, rock, self.fruit)

    @cython.cfunc
    @cython.exceptval(check=False)
    def _stop(
        self,
        head: cython.int,
        step: cython.int,
        eaten: cython.int,
        low: cython.int,
        high: cython.int,
        rock: cython.int,
        reach: cython.int,
    ) -> cython.void:
        side: cython.int = self.pitch + 1 - abs(step)
        first: cython.bint = self.free[head + side] and not 0 < self.rank[head + side] <= low
        second: cython.bint = self.free[head - side] and not 0 < self.rank[head - side] <= low
        if first:
            self._push(head, side, eaten, low, high, rock, -1 if second else reach)
        if second:
            self._push(head, -side, eaten, low, high, rock, -1 if first else reach)
        first = first and not 0 < self.rank[head + side] <= high
        second = second and not 0 < self.rank[head - side] <= high
        cell: cython.int
        if self.head and not eaten and (self.free[head + step] or self.free[head - step]):
            return
        if rock or not self.placing:
            if not first and not second:
                self._record(eaten, high, rock)
        elif first != second:
            self._record(eaten, high, head + side if first else head - side)
        elif not first and eaten + high >= self.need:
            for cell in range(self.size):
                if self.free[cell] and not 0 < self.rank[cell] <= high:
                    self._record(eaten, high, cell)
            for cell in range(high, low, -1):
                self._record(eaten, cell - 1, self.anchor + cell * self.back)

    @cython.cfunc
    @cython.exceptval(check=False)
    def _push(
        self,
        head: cython.int,
        step: cython.int,
        eaten: cython.int,
        low: cython.int,
        high: cython.int,
        rock: cython.int,
        reach: cython.int,
    ) -> cython.void:
        top: cython.int = self.top
        self.stack[top] = head
        self.stack[top + 1] = step
        self.stack[top + 2] = eaten
        self.stack[top + 3] = low
        self.stack[top + 4] = high
        self.stack[top + 5] = rock
        self.stack[top + 6] = reach
        self.stack[top + 7] = self.depth
        self.top = top + FRAME

    @cython.cfunc
    @cython.exceptval(check=False)
    def _record(self, eaten: cython.int, tail: cython.int, rock: cython.int) -> cython.void:
        index: cython.int
        eaten += tail
        if eaten < self.need:
            return
        start: cython.int = self.head if self.head else self.anchor + tail * self.back
        key: cython.int = rock if self.placing else start
        self.value[key] = max(self.value[key], eaten)
        if eaten > self.best:
            self.best = eaten
            self.kept_start, self.kept_rock, self.kept_length = start, rock, self.depth
            for index in range(self.depth):
                self.kept[index] = self.trail[index]
            if self.goal != 2:
                self.need = eaten + (self.goal == 0)

    @cython.cfunc
    @cython.exceptval(check=False)
    def _flood(self, cell: cython.int, low: cython.int, high: cython.int) -> cython.int:
        self.stamp += 1
        self.seen[cell] = self.stamp
        self.queue[0] = cell
        count: cython.int = 1
        index: cython.int = 0
        way: cython.int
        ahead: cython.int
        gain: cython.int = high
        while index < count:
            cell = self.queue[index]
            index += 1
            gain += not 0 < self.rank[cell] <= high
            for way in range(4):
                ahead = cell + (1 if way & 1 else self.pitch) * (1 if way & 2 else -1)
                if self.free[ahead] and self.seen[ahead] != self.stamp:
                    self.seen[ahead] = self.stamp
                    self.queue[count] = ahead
                    count += 1
        self.work += count // 8
        return gain

    @cython.cfunc
    @cython.exceptval(check=False)
    def _slide(self) -> cython.void:
        self.top -= FRAME
        top: cython.int = self.top
        head: cython.int = self.stack[top]
        step: cython.int = self.stack[top + 1]
        eaten: cython.int = self.stack[top + 2]
        low: cython.int = self.stack[top + 3]
        high: cython.int = self.stack[top + 4]
        rock: cython.int = self.stack[top + 5]
        reach: cython.int = self.stack[top + 6]
        need: cython.int = self.value[rock] + 1 if self.goal == 2 and rock else self.need
        if 0 <= reach < need:
            return
        self._undo(self.stack[top + 7])
        index: cython.int = low
        while index and self.free[self.anchor + index * self.back]:
            self._take(-(self.anchor + index * self.back))
            index -= 1
        if self.free[rock]:
            self._take(-rock)
        if reach < 0:
            reach = eaten + self._flood(head + step, low, high)
            if reach < need:
                return
        origin: cython.int = head
        while self.free[head + step]:
            index = self.rank[head + step]
            if 0 < index <= high:
                if head != origin:
                    self._stop(head, step, eaten, index, high, rock, reach)
                high = index - 1
            if self.placing and not rock and head != origin:
                self._stop(head, step, eaten, low, high, head + step, reach)
            head += step
            eaten += 1
            self._take(head)
        self._stop(head, step, eaten, low, high, rock, reach)
