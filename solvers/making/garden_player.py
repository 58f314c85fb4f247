# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
"""A model of a careful Snake player who sees one slide ahead, and that player's exact chance of par.

The player never makes a move that visibly loses par, by cutting fruit off or by leaving too many dead
ends, and tosses a coin between the rest. So forced slides and plain blunders add no difficulty. Each
blocked side doubles a start's appeal, since people try corners and nooks first.
"""

from array import array
from fractions import Fraction

import cython  # type: ignore[import-untyped, unused-ignore]

from engine.grid import DIRECTIONS, Cell
from engine.snake import FIRST, OFFSETS, Garden
from solvers.budget import Budget
from solvers.making.odds import NO_WAY, Odds

_CELLS_PER_NODE = 64
_CELLS_PER_POLL = cython.declare(cython.int, 4096)


def _number(garden: Garden, cell: Cell) -> int:
    """The cell's place in reading order, the wall included."""
    return (cell[0] - FIRST + 1) * (garden.width + 2) + cell[1] - FIRST + 1


@cython.final
@cython.cclass
class _Player:
    fruit: cython.uchar[::1]
    """By cell, the wall included."""
    steps: cython.int[::1]
    body: cython.int[::1]
    queue: cython.int[::1]
    seen: cython.longlong[::1]
    pending: cython.int[::1]
    """Slides still to be tried, three numbers each: the body's length, the step, the coins tossed."""
    stamp: cython.longlong
    length: cython.int
    goal: cython.int
    """The body's length at par."""
    par: cython.int
    work: cython.int
    budget: object

    def __init__(self, garden: Garden, par: int, budget: Budget) -> None:
        stride = garden.width + 2
        cells = bytearray(stride) + (b"\0" + b"\1" * garden.width + b"\0") * garden.height + bytes(stride)
        for rock in garden.rocks:
            cells[_number(garden, rock)] = 0
        self.fruit = cells
        self.steps = array("i", [OFFSETS[move][0] * stride + OFFSETS[move][1] for move in DIRECTIONS])
        self.body = array("i", [0]) * len(cells)
        self.queue = array("i", [0]) * len(cells)
        self.seen = array("q", [0]) * len(cells)
        self.pending = array("i", [0]) * (3 * len(cells) + 12)
        self.stamp = self.length = self.work = 0
        self.goal = garden.fruit_count + len(garden.starts) - par
        self.par = par
        self.budget = budget

    @cython.cfunc
    @cython.exceptval(check=False)
    def eat(self, cell: cython.int) -> cython.void:
        self.fruit[cell] = 0
        self.body[self.length] = cell
        self.length += 1

    @cython.cfunc
    @cython.exceptval(check=False)
    def slide(self, step: cython.int) -> cython.void:
        cell: cython.int = self.body[self.length - 1] + step
        while self.fruit[cell]:
            self.eat(cell)
            self.work += 1
            cell += step

    @cython.cfunc
    @cython.exceptval(check=False)
    def shrink_to(self, length: cython.int) -> cython.void:
        while self.length > length:
            self.length -= 1
            self.fruit[self.body[self.length]] = 1

    @cython.cfunc
    @cython.exceptval(check=False)
    def open_sides(self, cell: cython.int) -> cython.int:
        stride: cython.int = self.steps[3]
        return self.fruit[cell - 1] + self.fruit[cell + 1] + self.fruit[cell - stride] + self.fruit[cell + stride]

    @cython.cfunc
    @cython.exceptval(check=False)
    def most_to_eat(self, first: cython.int) -> cython.int:
        """The fruit in a patch, less all its dead ends but one. Gives up once those alone lose par."""
        done: cython.int = 0
        found: cython.int = 1
        dead_ends: cython.int = 0
        side: cython.int
        self.queue[0] = first
        self.seen[first] = self.stamp
        while done < found and dead_ends <= self.par + 1:
            cell: cython.int = self.queue[done]
            done += 1
            sides: cython.int = 0
            for side in range(4):
                beside: cython.int = cell + self.steps[side]
                if self.fruit[beside]:
                    sides += 1
                    if self.seen[beside] != self.stamp:
                        self.seen[beside] = self.stamp
                        self.queue[found] = beside
                        found += 1
            if sides == 1:
                dead_ends += 1
        self.work += done
        return done - max(dead_ends - 1, 0)

    @cython.cfunc
    @cython.exceptval(check=False)
    def looks_safe(self) -> cython.bint:
        head: cython.int = self.body[self.length - 1]
        most: cython.int = 0
        side: cython.int
        # The head is a way into the cells beside it, but no way through.
        self.stamp += 1
        self.fruit[head] = 1
        self.seen[head] = self.stamp
        for side in range(4):
            beside: cython.int = head + self.steps[side]
            if self.fruit[beside] and self.seen[beside] != self.stamp:
                most = max(most, self.most_to_eat(beside))
        self.fruit[head] = 0
        return self.length + most >= self.goal

    @cython.cfunc
    @cython.exceptval(check=False)
    def add_slides(self, top: cython.int, tosses: cython.int) -> cython.int:
        """Put the slides that the player would consider on `pending`, and give its new top."""
        length: cython.int = self.length
        head: cython.int = self.body[length - 1]
        forced: cython.bint = self.open_sides(head) == 1
        first: cython.int = top
        side: cython.int
        for side in range(4):
            step: cython.int = self.steps[side]
            if not self.fruit[head + step]:
                continue
            if not forced:
                self.slide(step)
                safe: cython.bint = self.looks_safe()
                self.shrink_to(length)
                if not safe:
                    continue
            self.pending[top] = length
            self.pending[top + 1] = step
            self.pending[top + 2] = tosses
            top += 3
        # Only the first slide can have more than two options; `from_start` divides by those.
        if length > 1 and top == first + 6:
            self.pending[first + 2] += 1
            self.pending[first + 5] += 1
        return top

    @cython.cfunc
    def may_go_on(self) -> cython.bint:
        nodes = self.work // _CELLS_PER_NODE
        self.work = 0
        return self.budget.spend(nodes)  # type: ignore[attr-defined]

    def from_start(self) -> Odds | None:
        if self.length == self.goal:
            return Odds(Fraction(1), 1)
        routes_by_tosses: dict[int, int] = {}
        top: cython.int = self.add_slides(0, 0)
        openings = top // 3
        while top:
            if self.work >= _CELLS_PER_POLL and not self.may_go_on():
                return None
            top -= 3
            self.shrink_to(self.pending[top])
            self.slide(self.pending[top + 1])
            tosses: cython.int = self.pending[top + 2]
            if self.length == self.goal:
                routes_by_tosses[tosses] = routes_by_tosses.get(tosses, 0) + 1
            else:
                top = self.add_slides(top, tosses)
        if not routes_by_tosses:
            return NO_WAY
        chances = [Fraction(routes, openings << coins) for coins, routes in routes_by_tosses.items()]
        return Odds(sum(chances, Fraction(0)), sum(routes_by_tosses.values()))

    def from_fixed_start(self, cell: cython.int) -> Odds | None:
        self.eat(cell)
        return self.from_start()

    def from_any_start(self) -> Odds | None:
        chance, routes, all_appeal = Fraction(0), 0, 0
        cell: cython.int
        for cell in range(len(self.fruit)):
            if not self.fruit[cell]:
                continue
            if self.work >= _CELLS_PER_POLL and not self.may_go_on():
                return None
            self.eat(cell)
            if self.looks_safe():
                appeal = 16 >> self.open_sides(cell)
                all_appeal += appeal
                odds = self.from_start()
                if odds is None:
                    return None
                if odds.routes:
                    chance += appeal * odds.chance
                    routes += odds.routes
            self.shrink_to(0)
        return Odds(chance / all_appeal, routes) if routes else NO_WAY


def garden_odds(garden: Garden, par: int, budget: Budget) -> Odds | None:
    """For a garden that is not wild, with no further rock. `par` may be too low, never too high.

    None if the budget ends.
    """
    player = _Player(garden, par, budget)
    head = garden.opening().head
    return player.from_any_start() if head is None else player.from_fixed_start(_number(garden, head))
