# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""One pass of the search: breadth first, with bounds, keeping at most so many states after each move.

A narrow pass finds a good route quickly. A pass that had to drop nothing better than its route is a proof.
A *node* is a state with the way that led to it; the nodes of one depth, a *layer*, lie side by side.
"""

from array import array

import cython  # type: ignore[import-untyped, unused-ignore]
from cython import Py_ssize_t as Int

from solvers.arrays import filled
from solvers.budget import Budget
from solvers.worlds import space as spaces
from solvers.worlds.space import Space

ROOM = 144 << 20
"""The bytes for the nodes and their table. Growing copies one array at a time, which the rest of 256 MB allows for."""
TO_THE_END, FAILS_LATER, FAILS_AT_ONCE, NO_MOVE = -1, -2, -3, -4
"""A *link* is the node that a move leads to, or one of these. A move fails at once if its bound shows it."""

_TO_THE_END = cython.declare(cython.int, TO_THE_END)
_FAILS_LATER = cython.declare(cython.int, FAILS_LATER)
_FAILS_AT_ONCE = cython.declare(cython.int, FAILS_AT_ONCE)
_NO_MOVE = cython.declare(cython.int, NO_MOVE)
_NEVER = cython.declare(cython.int, spaces.NEVER)
_FINISHED = cython.declare(cython.int, spaces.FINISHED)
_ILLEGAL = cython.declare(cython.int, spaces.ILLEGAL)
_PARENTS = cython.declare(cython.int, spaces.PARENTS)
_CHILDREN = cython.declare(cython.int, spaces.CHILDREN)
_RANK_PER_POINT = cython.declare(cython.int, spaces.RANK_PER_POINT)
_CHILDREN_PER_POLL = cython.declare(cython.int, 4096 if cython.compiled else 128)
_MULTIPLIER = cython.declare(cython.ulonglong, 0x9E3779B97F4A7C15)
_WORD = cython.declare(cython.ulonglong, 0xFFFFFFFFFFFFFFFF)
_ZERO = array("i", [0])

# The fields of a node. With links, it has one more for each direction.
_ORIGIN = cython.declare(cython.int, 0)  # 4 * parent + direction, or -1 - the number of the root
_COST = cython.declare(cython.int, 1)  # _NEVER once the node is dropped or replaced
_LEAST = cython.declare(cython.int, 2)  # the cost plus the bound
_RANK = cython.declare(cython.int, 3)
_LINKS = cython.declare(cython.int, 4)


@cython.final
@cython.cclass
class BeamSearch:
    """Looks for the lowest score below `ceiling`. `with_links` makes it keep every way to any such score."""

    ceiling = cython.declare(cython.int, visibility="readonly")
    """Falls to the score of each route that is found, unless links are kept."""
    found = cython.declare(cython.bint, visibility="readonly")
    floor = cython.declare(cython.int, visibility="readonly")
    """No route scores less."""
    is_full = cython.declare(cython.bint, visibility="readonly")
    """It stopped for lack of memory."""
    last_origin: cython.int
    least_dropped: cython.int
    with_links: cython.bint

    space: object
    words: Int
    parents = cython.declare(cython.ulonglong[::1])
    children = cython.declare(cython.ulonglong[::1])
    costs = cython.declare(cython.int[::1])
    bounds = cython.declare(cython.int[::1])
    ranks = cython.declare(cython.int[::1])
    expanding = cython.declare(cython.int[::1])  # the node of each parent in the batch
    root_links = cython.declare(cython.int[::1])

    count: Int
    capacity: Int
    most_nodes: Int
    fields: Int
    states = cython.declare(cython.ulonglong[::1])
    nodes = cython.declare(cython.int[::1])
    table = cython.declare(cython.int[::1])  # open addressing: a node plus one, or 0

    def __init__(self, space: Space, floor: int, ceiling: int, room: int, with_links: bool = False) -> None:
        batch = space.batch
        self.space, self.words = space, batch.words
        self.parents, self.children = batch.parents, batch.children
        self.costs, self.bounds, self.ranks = batch.costs, batch.bounds, batch.ranks
        self.expanding = _ZERO * _PARENTS
        self.root_links = _ZERO * _CHILDREN
        self.ceiling, self.with_links = ceiling, with_links
        self.found = self.is_full = False
        self.floor = floor
        self.last_origin = self.count = 0
        self.least_dropped = _NEVER
        self.fields = _LINKS + 4 * with_links
        self.most_nodes = room // (8 * self.words + 4 * self.fields + 8)
        # Sizes that are the most, halved again and again: then the last copy is of half the most.
        self.capacity = self.most_nodes
        while self.capacity >= 4 * _CHILDREN:
            self.capacity //= 2
        self.states = filled("Q", 0, self.capacity * self.words)
        self.nodes = filled("i", 0, self.capacity * self.fields)
        self.table = filled("i", 0, 2 * self.capacity)

    def run(self, width: Int, budget: Budget) -> bool:
        """Tell whether the pass came to its end."""
        roots: Int = self.space.write_roots()  # type: ignore[attr-defined]
        child: Int
        for child in range(roots):
            self.root_links[child] = self._admit(child, -1 - child, 0)
        work: Int = roots
        node: Int = 0
        while node < self.count and self.floor < self.ceiling:
            end: Int = self.count
            with cython.nogil:
                self._narrow(node, end, width)
            while node < end:
                if work >= _CHILDREN_PER_POLL:
                    if not budget.spend(work):
                        return False
                    work = 0
                if self.count + _CHILDREN > self.capacity and not self._grow(budget):
                    return False
                parents: Int = 0
                while node < end and parents < _PARENTS:
                    if self._is_open(node):
                        self._load(node, parents)
                        parents += 1
                    node += 1
                self._expand(parents)
                work += 4 * parents
        self.floor = max(self.floor, min(self.ceiling, self.least_dropped))
        budget.spend(work)
        return True

    def choices(self) -> list[int]:
        """The best route that was found: the number of its root, then that of each direction."""
        choices = []
        origin: Int = self.last_origin
        while origin >= 0:
            choices.append(origin & 3)
            origin = self.nodes[(origin >> 2) * self.fields + _ORIGIN]
        return [-1 - origin, *reversed(choices)]

    def links(self, roots: Int, most: Int) -> tuple[list[int], dict[int, list[int]]] | None:
        """Where each root leads, and each direction from each node, along the routes below the ceiling alone.

        None if those have more than `most` nodes.
        """
        useful: dict[int, list[int]] = {}
        is_useful: cython.uchar[::1] = bytearray(self.count + 1)
        node: Int
        way: Int
        known: Int = -1
        # Nearly every link leads to a later node, so a few sweeps backwards find them all.
        while known < len(useful):
            known = len(useful)
            for node in range(self.count - 1, -1, -1):
                for way in range(4):
                    link: Int = self.nodes[node * self.fields + _LINKS + way]
                    if not is_useful[node] and (is_useful[link] if link >= 0 else link == _TO_THE_END):
                        if len(useful) == most:
                            return None
                        is_useful[node] = 1
                        useful[node] = [self.nodes[node * self.fields + _LINKS + side] for side in range(4)]
        firsts = [self.root_links[root] for root in range(roots)]
        for row in (firsts, *useful.values()):
            row[:] = [each if each < 0 or each in useful else FAILS_LATER for each in row]
        return firsts, useful

    @cython.nogil
    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _is_open(self, node: Int) -> cython.bint:
        at: Int = node * self.fields
        return self.nodes[at + _COST] != _NEVER and self.nodes[at + _LEAST] < self.ceiling

    @cython.nogil
    @cython.cfunc
    @cython.exceptval(check=False)
    def _load(self, node: Int, parent: Int) -> cython.void:
        word: Int
        self.expanding[parent] = node
        for word in range(self.words):
            self.parents[parent * self.words + word] = self.states[node * self.words + word]

    @cython.cfunc
    def _expand(self, parents: Int) -> cython.void:
        self.space.expand(parents)  # type: ignore[attr-defined]
        child: Int
        node: Int
        link: Int
        with cython.nogil:
            for child in range(4 * parents):
                node = self.expanding[child >> 2]
                link = self._admit(child, 4 * node + (child & 3), self.nodes[node * self.fields + _COST])
                if self.with_links:
                    self.nodes[node * self.fields + _LINKS + (child & 3)] = link

    @cython.nogil
    @cython.cfunc
    @cython.exceptval(check=False)
    def _admit(self, child: Int, origin: Int, cost: Int) -> Int:
        """Make a node of a child, unless it is of no use. The result is a link."""
        bound: Int = self.bounds[child]
        word: Int
        if self.costs[child] == _ILLEGAL:
            return _NO_MOVE
        cost += self.costs[child]
        if cost + max(bound, 0) >= self.ceiling:
            return _FAILS_AT_ONCE
        if bound == _FINISHED:
            self.found, self.last_origin = True, origin
            if not self.with_links:
                self.ceiling = cost
            return _TO_THE_END
        node: Int = self.count
        for word in range(self.words):
            self.states[node * self.words + word] = self.children[child * self.words + word]
        slot: Int = self._slot(node)
        twin: Int = self.table[slot] - 1
        if twin >= 0:
            if self.nodes[twin * self.fields + _COST] <= cost:
                return twin if self.nodes[twin * self.fields + _COST] == cost else _FAILS_LATER
            self.nodes[twin * self.fields + _COST] = _NEVER
        self.table[slot] = node + 1
        self.count += 1
        at: Int = node * self.fields
        self.nodes[at + _ORIGIN] = origin
        self.nodes[at + _COST] = cost
        self.nodes[at + _LEAST] = cost + bound
        self.nodes[at + _RANK] = cost * _RANK_PER_POINT + self.ranks[child]
        for word in range(_LINKS, self.fields):
            self.nodes[at + word] = _NO_MOVE
        return node

    @cython.nogil
    @cython.cfunc
    @cython.exceptval(check=False)
    def _slot(self, node: Int) -> Int:
        """Where the table holds this node's state, or would."""
        size: cython.ulonglong = 2 * self.capacity
        mixed: cython.ulonglong = 0
        word: Int
        for word in range(self.words):
            mixed ^= self.states[node * self.words + word]
            mixed = (mixed ^ mixed >> 32) * _MULTIPLIER & _WORD
        slot: Int = (mixed >> 32) * size >> 32
        while self.table[slot]:
            other: Int = (self.table[slot] - 1) * self.words
            word = 0
            while word < self.words and self.states[other + word] == self.states[node * self.words + word]:
                word += 1
            if word == self.words:
                break
            slot = slot + 1 if slot + 1 < 2 * self.capacity else 0
        return slot

    @cython.nogil
    @cython.cfunc
    @cython.exceptval(check=False)
    def _count_up_to(self, rank: Int, begin: Int, end: Int) -> Int:
        count: Int = 0
        node: Int
        for node in range(begin, end):
            count += self._is_open(node) and self.nodes[node * self.fields + _RANK] <= rank
        return count

    @cython.nogil
    @cython.cfunc
    @cython.exceptval(check=False)
    def _narrow(self, begin: Int, end: Int, width: Int) -> cython.void:
        """Raise the floor by a complete layer, and drop all but its `width` best nodes."""
        least: Int = min(self.ceiling, self.least_dropped)
        low: Int = _NEVER
        high: Int = 0
        count: Int = 0
        node: Int
        for node in range(begin, end):
            if self._is_open(node):
                count += 1
                least = min(least, self.nodes[node * self.fields + _LEAST])
                low = min(low, self.nodes[node * self.fields + _RANK])
                high = max(high, self.nodes[node * self.fields + _RANK])
        self.floor = max(self.floor, least)
        if count <= width:
            return
        while low < high:
            middle: Int = (low + high) >> 1
            if self._count_up_to(middle, begin, end) < width:
                low = middle + 1
            else:
                high = middle
        ties: Int = width - self._count_up_to(low - 1, begin, end)
        for node in range(begin, end):
            at: Int = node * self.fields
            if self._is_open(node) and self.nodes[at + _RANK] >= low:
                if ties and self.nodes[at + _RANK] == low:
                    ties -= 1
                else:
                    self.least_dropped = min(self.least_dropped, self.nodes[at + _LEAST])
                    self.nodes[at + _COST] = _NEVER

    @cython.cfunc
    def _grow(self, budget: Budget) -> cython.bint:
        if 2 * self.capacity > self.most_nodes:
            self.is_full = True
            return False
        self.capacity *= 2
        self.table = _ZERO
        states: cython.ulonglong[::1] = filled("Q", 0, self.capacity * self.words)
        states[: self.count * self.words] = self.states[: self.count * self.words]
        self.states = states
        nodes: cython.int[::1] = filled("i", 0, self.capacity * self.fields)
        nodes[: self.count * self.fields] = self.nodes[: self.count * self.fields]
        self.nodes = nodes
        self.table = filled("i", 0, 2 * self.capacity)
        node: Int
        first: Int = 0
        while first < self.count:
            if not budget.spend(0):
                return False
            with cython.nogil:
                for node in range(first, min(first + 8 * _CHILDREN_PER_POLL, self.count)):
                    self.table[self._slot(node)] = node + 1
            first += 8 * _CHILDREN_PER_POLL
        return True
