# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
"""A model of a short-sighted Shadow player, and that player's chance of par.

The obvious play is to walk the shadow to the nearest tree that would close the gap, and to push it
against that tree; or, where trees stand between the two, to take the short way round them. The player
favours such steps, then going straight on, and never takes a step back. The chance of par is the sum,
over every shortest route, of the chance of playing that route.
"""

from array import array
from fractions import Fraction

import cython  # type: ignore[import-untyped, unused-ignore]

from engine.grid import DIRECTIONS, Cell, bounding_box
from engine.shadow import OFFSETS, Forest
from solvers.budget import Budget
from solvers.making.odds import NO_WAY, Odds

OBVIOUS, STRAIGHT_ON, OTHER = 16, 4, 1
"""How strongly each kind of step draws the player."""

_MOST_CELLS = 1 << 20
_MOST_STATES = 400_000
_TREE = cython.declare(cython.int, 1)
_EDGE = cython.declare(cython.int, 2)
_FAR = cython.declare(cython.int, 30_000)
_NODES_PER_POLL = cython.declare(cython.int, 512)


def _window(forest: Forest, par: int) -> tuple[Cell, int, int]:
    """The corner, width and height of a window that no route of par length leaves or touches."""
    (left, bottom), (right, top) = bounding_box((forest.princess, forest.shadow))
    margin = par + 2
    return (left - margin, bottom - margin), right - left + 1 + 2 * margin, top - bottom + 1 + 2 * margin


@cython.final
@cython.cclass
class _Player:
    """A cell is its index in the window, and a state is `princess * area + shadow`."""

    blocked: cython.uchar[::1]
    steps: cython.int[::1]
    walks: cython.short[::1]
    """For each direction and cell, the shadow's walk to where a tree holds it in that direction."""
    distances: cython.short[::1]
    queue: cython.int[::1]
    width: cython.int
    area: cython.int
    start: cython.longlong
    par: cython.int
    budget: object

    def __init__(self, forest: Forest, par: int, budget: Budget) -> None:
        (left, bottom), width, height = _window(forest, par)
        self.width = width
        self.area = width * height
        row = bytes([_EDGE, *bytes(width - 2), _EDGE])
        self.blocked = bytearray([_EDGE]) * width + row * (height - 2) + bytes([_EDGE]) * width
        for x, y in forest.trees:
            if 1 < x - left < width - 2 and 1 < y - bottom < height - 2:
                self.blocked[(y - bottom) * width + x - left] = _TREE
        princess, shadow = [(y - bottom) * width + x - left for x, y in (forest.princess, forest.shadow)]
        self.start = princess * width * height + shadow
        self.steps = array("i", [OFFSETS[move][0] + OFFSETS[move][1] * width for move in DIRECTIONS])
        self.walks = array("h", [_FAR]) * (4 * self.area)
        self.distances = array("h", [0]) * self.area
        self.queue = array("i", [0]) * self.area
        self.par = par
        self.budget = budget

    @cython.cfunc
    def spend(self, nodes: cython.int) -> cython.bint:
        return self.budget.spend(nodes)  # type: ignore[attr-defined]

    def measure_walks(self, held: cython.int) -> bool:
        table: cython.int = held * self.area
        queue: cython.int[::1] = self.queue
        found: cython.int = 0
        done: cython.int = 0
        cell: cython.int
        direction: cython.int
        for cell in range(self.area):
            if self.blocked[cell] == _TREE and not self.blocked[cell - self.steps[held]]:
                queue[found] = cell - self.steps[held]
                self.walks[table + queue[found]] = 0
                found += 1
        while done < found:
            cell = queue[done]
            done += 1
            if done % (8 * _NODES_PER_POLL) == 0 and not self.spend(_NODES_PER_POLL):
                return False
            walk: cython.int = self.walks[table + cell] + 1
            if walk > self.par:
                continue
            for direction in range(4):
                beside: cython.int = cell + self.steps[direction]
                if not self.blocked[beside] and self.walks[table + beside] == _FAR:
                    self.walks[table + beside] = walk
                    queue[found] = beside
                    found += 1
        return True

    @cython.cfunc
    def after(self, state: cython.longlong, direction: cython.int) -> cython.longlong:
        """The state after a step, or -1 if a tree is in her way."""
        step: cython.int = self.steps[direction]
        princess: cython.longlong = state // self.area + step
        shadow: cython.longlong = state % self.area
        if self.blocked[princess]:
            return -1
        return princess * self.area + (shadow if self.blocked[shadow + step] else shadow + step)

    @cython.cfunc
    def gap(self, state: cython.longlong) -> cython.longlong:
        princess: cython.longlong = state // self.area
        shadow: cython.longlong = state % self.area
        across: cython.longlong = shadow % self.width - princess % self.width
        along: cython.longlong = shadow // self.width - princess // self.width
        return max(across, -across) + max(along, -along)

    @cython.cfunc
    def walk(self, state: cython.longlong, farther: cython.bint) -> cython.int:
        """The shadow's walk to a tree that closes the gap: on the farther open axis, or on the nearer."""
        princess: cython.longlong = state // self.area
        shadow: cython.longlong = state % self.area
        across: cython.longlong = shadow % self.width - princess % self.width
        along: cython.longlong = shadow // self.width - princess // self.width
        first: cython.int = self.walks[(self.area if across > 0 else 0) + shadow]
        second: cython.int = self.walks[(2 if along > 0 else 3) * self.area + shadow]
        if across == 0:
            return second if along else 0
        if along == 0:
            return first
        return max(first, second) if farther else min(first, second)

    @cython.cfunc
    def detour_steps(self, state: cython.longlong) -> cython.int:
        """If trees make her walk to the shadow a detour, one bit for each direction that starts a shortest one."""
        princess: cython.longlong = state // self.area
        shadow: cython.longlong = state % self.area
        found: cython.int = 1
        done: cython.int = 0
        bits: cython.int = 0
        direction: cython.int
        self.queue[0] = shadow
        self.distances[shadow] = 1
        while done < found and not self.distances[princess]:
            cell: cython.int = self.queue[done]
            done += 1
            for direction in range(4):
                beside: cython.int = cell + self.steps[direction]
                if not self.blocked[beside] and not self.distances[beside]:
                    self.distances[beside] = self.distances[cell] + 1
                    self.queue[found] = beside
                    found += 1
        if self.distances[princess] - 1 > self.gap(state):
            for direction in range(4):
                if self.distances[princess + self.steps[direction]] == self.distances[princess] - 1:
                    bits |= 1 << direction
        for done in range(found):
            self.distances[self.queue[done]] = 0
        self.spend(found // 8)
        return bits

    def par_states(self) -> list[set[int]] | None:
        """After each number of moves, the states that lie on a shortest route."""
        layers = [{self.start}]
        seen = {self.start}
        state: cython.longlong
        direction: cython.int
        moves: cython.int
        layer: set[int]
        expanded: cython.int = 0
        for moves in range(1, self.par + 1):
            layer = set()
            for state in layers[moves - 1]:
                expanded += 1
                if expanded % _NODES_PER_POLL == 0 and not (
                    self.spend(_NODES_PER_POLL) and len(seen) + len(layer) < _MOST_STATES
                ):
                    return None
                for direction in range(4):
                    then: cython.longlong = self.after(state, direction)
                    # Each held move closes the gap by one at most, and every other move is the shadow's walk.
                    if then >= 0 and moves + self.gap(then) + self.walk(then, True) <= self.par:
                        layer.add(then)
            layer -= seen
            seen |= layer
            layers.append(layer)
        for moves in range(self.par - 1, -1, -1):
            if not self.spend(len(layers[moves])):
                return None
            onward = layers[moves + 1]
            layer = set()
            for state in layers[moves]:
                for direction in range(4):
                    if self.after(state, direction) in onward:
                        layer.add(state)
            layers[moves] = layer
        return layers

    def options(self, state: cython.longlong, before: cython.longlong, last: cython.int) -> list[tuple[int, int, int]]:
        """The steps that the player would consider: each one's direction, next state and appeal."""
        found = []
        detour_steps: cython.int = self.detour_steps(state)
        direction: cython.int
        for direction in range(4):
            then: cython.longlong = self.after(state, direction)
            if then < 0 or then == before:
                continue
            closed: cython.longlong = self.gap(state) - self.gap(then)
            nearer: cython.bint = closed == 0 and self.walk(then, False) < self.walk(state, False)
            if closed > 0 or nearer or detour_steps >> direction & 1:
                found.append((direction, then, OBVIOUS))
            else:
                found.append((direction, then, STRAIGHT_ON if direction == last else OTHER))
        return found

    def odds(self) -> Odds | None:
        for direction in range(4):
            if not self.measure_walks(direction):
                return None
        layers = self.par_states()
        if layers is None:
            return None
        # Fixed point: a byte for each move outlasts the least likely step, and eight more give the precision.
        certain = int.from_bytes(b"\1" + bytes(self.par + 8))
        arrivals = {(self.start, -1, -1): (certain, 1)}
        for layer in layers[1:]:
            onward: dict[tuple[int, int, int], tuple[int, int]] = {}
            for (state, before, last), (chance, routes) in arrivals.items():
                if not self.spend(1):
                    return None
                options = self.options(state, before, last)
                all_appeal = sum([option[2] for option in options])
                for direction, then, appeal in options:
                    if then in layer:
                        so_far = onward.get((then, state, direction), (0, 0))
                        onward[then, state, direction] = (
                            so_far[0] + chance * appeal // all_appeal,
                            so_far[1] + routes,
                        )
            arrivals = onward
        if not arrivals:
            return NO_WAY
        chances, counts = zip(*arrivals.values(), strict=True)
        return Odds(Fraction(sum(chances), certain), sum(counts))


def forest_odds(forest: Forest, par: int, budget: Budget) -> Odds | None:
    """`par` may be too low, never too high. None if the budget ends or the forest needs too much memory."""
    _, width, height = _window(forest, par)
    return _Player(forest, par, budget).odds() if width * height <= _MOST_CELLS else None
