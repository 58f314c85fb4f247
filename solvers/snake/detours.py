# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""Lengthens a route by detours: turn the other way somewhere, and slide on until the route is met again.

Each cell of the route has a *time*, its place in the route. A detour leaves at a *fork*, and is stopped by
rocks, by the route up to the fork, and by itself. It may eat later cells of the route, and may join the route at
any cell that is later than all those. The part in between is given up, so each of its cells that stops a slide
further on must be in the detour. A detour may also just end, which gives up all the rest, or begin on a
new start, which is a fork at time -1.

Detours that lose a little are taken too, ever less often, since they make room for better ones.
"""

from array import array

import cython  # type: ignore[import-untyped, unused-ignore]

from solvers.snake.fruit_grid import FruitGrid

BLOCKED = cython.declare(cython.int, -1)  # the time of a rock, and of the detour's cells
NEVER = cython.declare(cython.int, 1 << 20)  # the time of a fruit that the route leaves
SLIDES_FOR_A_FORK = cython.declare(cython.int, 2000)
SLIDES_GIVEN_UP = cython.declare(cython.int, 80)  # at most, roughly, by one detour
SLIDES_OF_LOSS = cython.declare(cython.int, 8)  # at most, in the first detours
TRIES_FOR_A_NEW_START = cython.declare(cython.int, 4)
STRETCH = cython.declare(cython.int, 8192)


@cython.final
@cython.cclass
class Detours:
    most_eaten = cython.declare(cython.int, visibility="readonly")  # the start included
    tries_left = cython.declare(cython.int, visibility="readonly")
    tries: cython.int
    steps = cython.declare(cython.int[4])
    time = cython.declare(cython.int[::1])
    route = cython.declare(cython.int[::1])
    best = cython.declare(cython.int[::1])
    needed_until = cython.declare(cython.int[::1])  # by time: the last time at which that cell stops a slide
    forks = cython.declare(cython.int[::1])  # their times
    length: cython.int
    starts = cython.declare(cython.int[::1])
    may_move_start: cython.bint
    first_fork: cython.int
    fork_count: cython.int
    slide_length: cython.int  # the route's mean

    fork: cython.int
    horizon: cython.int  # a detour ends at the first cell of the route after this time
    detour = cython.declare(cython.int[::1])
    old_time = cython.declare(cython.int[::1])  # of each cell of the detour
    detour_length: cython.int
    stack = cython.declare(cython.int[::1])  # slides to try: cell, step, detour's length, latest time eaten
    top: cython.int

    chosen = cython.declare(cython.int[::1])  # the best detour from this fork
    chosen_length: cython.int
    chosen_end: cython.int  # the last time that it replaces
    gain: cython.int
    random: cython.longlong
    work: cython.int

    def __init__(self, grid: FruitGrid, seed: int) -> None:
        self.steps, self.random = grid.steps, seed + 1
        self.time = array("i", [NEVER if fruit else BLOCKED for fruit in grid.fruit])
        self.starts = array("i", grid.starts)
        zeros = array("i", [0]) * len(grid.cells)
        self.route, self.best, self.needed_until, self.forks = [zeros[:] for _ in range(4)]
        self.detour, self.old_time, self.chosen = [zeros[:] for _ in range(3)]
        self.stack = array("i", [0]) * (4 * (SLIDES_FOR_A_FORK + 4))
        self.length = self.detour_length = self.most_eaten = self.tries_left = self.work = 0

    def begin(self, start: cython.int, ways: list[int], kept: cython.int, tries_for_a_slide: cython.int) -> None:
        """Take a whole route, whose first `kept` slides are to stay."""
        index: cython.int
        for index in range(self.length):
            self.time[self.route[index]] = NEVER
        self.route[0], self.time[start], self.length, self.first_fork = start, 0, 1, 0
        for index in range(len(ways)):
            way: cython.int = ways[index]
            while self.time[start + self.steps[way]] == NEVER:
                start += self.steps[way]
                self.route[self.length], self.time[start] = start, self.length
                self.length += 1
            if index < kept:
                self.first_fork = self.length - 1
        self.may_move_start = not kept and len(self.starts) > 1
        self.slide_length = 1 + self.length // (1 + len(ways))
        self.tries = self.tries_left = tries_for_a_slide * (len(ways) - kept)
        self.most_eaten = 0
        self._survey()

    def run(self) -> int:
        """Search for a stretch, and give the nodes that it took."""
        with cython.nogil:
            while self.tries_left and self.work < STRETCH:
                self.tries_left -= 1
                self._search_fork()
                if self.chosen_length:
                    self._splice()
                    self._survey()
        nodes: cython.int = 1 + self.work
        self.work = 0
        return int(nodes)

    def best_route(self) -> tuple[int, list[int]]:
        """The start, and the way of each move."""
        index: cython.int
        heading: cython.int = 0
        ways = []
        for index in range(1, self.most_eaten):
            step: cython.int = self.best[index] - self.best[index - 1]
            if step != heading:
                ways.append(2 * (abs(step) > 1) + (step > 0))
            heading = step
        return self.best[0], ways

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _survey(self) -> cython.void:
        """Time the route's cells, and find its forks and what stops its slides."""
        time: cython.int
        way: cython.int
        last: cython.int = self.length - 1
        for time in range(self.length):
            self.time[self.route[time]], self.needed_until[time] = time, 0
        self.forks[0], self.fork_count = self.first_fork, 1
        for time in range(self.first_fork + 1, last):
            cell: cython.int = self.route[time]
            ahead: cython.int = 2 * cell - self.route[time - 1]
            if ahead != self.route[time + 1]:
                self._need(ahead, time)
                self.forks[self.fork_count] = time
                self.fork_count += self.time[2 * cell - self.route[time + 1]] > time
        for way in range(4):
            self._need(self.route[last] + self.steps[way], last)
        if self.length > self.most_eaten:
            self.most_eaten = self.length
            for time in range(self.length):
                self.best[time] = self.route[time]
        self.work += self.length >> 3

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _need(self, cell: cython.int, time: cython.int) -> cython.void:
        if self.time[cell] != BLOCKED:
            self.needed_until[self.time[cell]] = time

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _search_fork(self) -> cython.void:
        """Choose the best of some detours from a random fork, depth first and in random order."""
        way: cython.int
        moves_start: cython.bint = self.may_move_start and not self._below(TRIES_FOR_A_NEW_START)
        self.fork = -1 if moves_start else self.forks[self._below(self.fork_count)]
        self.horizon = self.fork + self.slide_length * (4 + self._below(SLIDES_GIVEN_UP))
        most_loss: cython.int = SLIDES_OF_LOSS * self.slide_length * (64 * self.tries_left // self.tries) // 64
        self.gain = -1 - self._below(1 + most_loss)
        self.top = self.chosen_length = 0
        cell: cython.int = self.starts[self._below(len(self.starts))] if moves_start else self.route[self.fork]
        latest: cython.int = self.fork
        if moves_start and self._eat(cell) < NEVER:
            latest = self.old_time[0]
        for way in range(4):
            if latest < self.horizon and (moves_start or self.time[cell + self.steps[way]] != self.fork + 1):
                self._stack(cell, self.steps[way], latest)
        end: cython.int = self.work + SLIDES_FOR_A_FORK
        while self.top and self.work < end:
            self.work += 1
            self.top -= 4
            self._shorten(self.stack[self.top + 2])
            self._slide(self.stack[self.top], self.stack[self.top + 1], self.stack[self.top + 3])
        self._shorten(0)
        self.work += 1

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _slide(self, cell: cython.int, step: cython.int, latest: cython.int) -> cython.void:
        while self.time[cell + step] > self.fork:
            cell += step
            time: cython.int = self._eat(cell)
            if latest < time < NEVER:
                ahead: cython.int = self.time[cell + step]
                is_new: cython.bint = time == 0 or self.route[time - 1] != cell - step
                if is_new and time < self.length - 1 and (ahead == time + 1 or ahead <= self.fork):
                    self._offer(time)
                if time > self.horizon:
                    return
                latest = time
        side: cython.int = (self.steps[3] + 1 - abs(step)) * (2 * self._below(2) - 1)
        top: cython.int = self.top
        self._stack(cell, side, latest)
        self._stack(cell, -side, latest)
        if self.top == top:
            self._offer(self.length - 1)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _eat(self, cell: cython.int) -> cython.int:
        """Add a cell to the detour, and give its time."""
        time: cython.int = self.time[cell]
        self.detour[self.detour_length], self.old_time[self.detour_length] = cell, time
        self.detour_length += 1
        self.time[cell] = BLOCKED
        return time

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _stack(self, cell: cython.int, step: cython.int, latest: cython.int) -> cython.void:
        if self.time[cell + step] > self.fork:
            self.stack[self.top], self.stack[self.top + 1] = cell, step
            self.stack[self.top + 2], self.stack[self.top + 3] = self.detour_length, latest
            self.top += 4

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _offer(self, end: cython.int) -> cython.void:
        """The detour as it stands, in place of the route from after the fork up to this time."""
        index: cython.int
        gain: cython.int = self.detour_length - (end - self.fork)
        if gain <= self.gain:
            return
        for index in range(end - 1, self.fork, -1):
            if self.needed_until[index] > end and self.time[self.route[index]] != BLOCKED:
                return
        self.gain, self.chosen_length, self.chosen_end = gain, self.detour_length, end
        for index in range(self.detour_length):
            self.chosen[index] = self.detour[index]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _shorten(self, length: cython.int) -> cython.void:
        index: cython.int
        for index in range(length, self.detour_length):
            self.time[self.detour[index]] = self.old_time[index]
        self.detour_length = length

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _splice(self) -> cython.void:
        index: cython.int
        for index in range(self.fork + 1, self.chosen_end + 1):
            self.time[self.route[index]] = NEVER
        for index in range(self.chosen_end + 1, self.length):
            self.chosen[self.chosen_length] = self.route[index]
            self.chosen_length += 1
        self.length = self.fork + 1 + self.chosen_length
        for index in range(self.chosen_length):
            self.route[self.fork + 1 + index] = self.chosen[index]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _below(self, limit: cython.int) -> cython.int:
        self.random = self.random * 48271 % 2147483647
        return self.random * limit >> 31
