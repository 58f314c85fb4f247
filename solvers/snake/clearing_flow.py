# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""Which links a clearing route must use or drop, judging only by how many each cell needs.

Every link joins a dark cell of a checkerboard to a light one, so giving each cell its number of links is a
flow from dark to light. The route's two ends are two more nodes, each linked to the one cell where it lies.
Any other solution differs from the one found by cycles of links that are alternately taken and not. Those
are the cycles of a directed graph, so a link between two of its strong components is the same in all.

A cell's links are bits: one for each way, then `4 + node` for the nodes `START` and `FINISH`.
"""

from array import array

import cython  # type: ignore[import-untyped, unused-ignore]

START = 0
FINISH = 1
"""These two indexes lie in the wall, so no cell has them."""
LOWEST_BIT = cython.declare(cython.int[64], [(bits & -bits).bit_length() - 1 for bits in range(64)])
BIT_COUNT = cython.declare(cython.int[64], [bits.bit_count() for bits in range(64)])


@cython.final
@cython.cclass
class Flow:
    """The caller fills `spare` and `wanted` for the first `count` of `cells`, and reads `taken` and `fixed`."""

    cells = cython.declare(cython.int[::1], visibility="readonly")
    spare = cython.declare(cython.int[::1], visibility="readonly")
    wanted = cython.declare(cython.int[::1], visibility="readonly")  # `solve` counts these down
    taken = cython.declare(cython.int[::1], visibility="readonly")  # kept, so that the next flow needs few changes
    fixed = cython.declare(cython.int[::1], visibility="readonly")
    count: cython.int
    steps = cython.declare(cython.int[4])
    dark = cython.declare(cython.int[::1])  # all six bits if so
    work = cython.declare(cython.int, visibility="readonly")
    visit = cython.declare(cython.int[::1])
    before = cython.declare(cython.int[::1])
    untried = cython.declare(cython.int[::1])
    waiting = cython.declare(cython.int[::1])
    lowest = cython.declare(cython.int[::1])

    def __init__(self, size: cython.int, steps: list[int]) -> None:
        zeros = array("i", [0]) * size
        self.cells, self.spare, self.wanted, self.taken, self.fixed = [zeros[:] for _ in range(5)]
        self.dark, self.visit, self.before, self.untried, self.waiting, self.lowest = [zeros[:] for _ in range(6)]
        self.steps = steps
        cell: cython.int
        for cell in range(size):
            self.dark[cell] = 63 * ((cell // self.steps[3] + cell % self.steps[3]) & 1)

    def place_ends(self, start: cython.int, finish: cython.int) -> None:
        """Each end will lie on the colour of this cell."""
        self.dark[0], self.dark[1] = 63 - self.dark[start], 63 - self.dark[finish]

    def solve(self, count: cython.int) -> bool:
        """Tells whether every node can have what it wants."""
        self.count = self.work = count
        index: cython.int
        is_solved: cython.bint = True
        with cython.nogil:
            self._drop_surplus()
            for index in range(-2, count):
                node: cython.int = self._node(index)
                while is_solved and self.dark[node] and self.wanted[node]:
                    is_solved = self._take_one_more(node)
            for index in range(-2, count):
                is_solved = is_solved and not self.wanted[self._node(index)]
            if is_solved:
                self._find_fixed()
        return bool(is_solved)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _drop_surplus(self) -> cython.void:
        """Keep as much of the last flow as still fits."""
        index: cython.int
        end: cython.int
        self.visit[0] = self.visit[1] = 0
        for index in range(self.count):
            cell: cython.int = self.cells[index]
            self.visit[cell] = 0
            for end in range(2):
                if (self.taken[cell] & self.spare[cell]) >> (4 + end) & 1:
                    if self.wanted[end]:
                        self.wanted[end] = 0
                    else:
                        self._flip(cell, 4 + end)
            self.wanted[cell] -= BIT_COUNT[self.taken[cell] & self.spare[cell]]
        for index in range(self.count):
            cell = self.cells[index]
            while self.wanted[cell] < 0:
                link: cython.int = LOWEST_BIT[self.taken[cell] & self.spare[cell]]
                self._flip(cell, link)
                self.wanted[cell] += 1
                self.wanted[self._across(cell, link)] += 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _take_one_more(self, source: cython.int) -> cython.bint:
        """Breadth first to a light node that wants a link, then swap taken and untaken along the way."""
        count: cython.int = 1
        index: cython.int = 0
        goal: cython.int = -1
        self.waiting[0], self.visit[source] = source, 1
        while index < count and goal < 0:
            node: cython.int = self.waiting[index]
            index += 1
            self._begin_arcs(node)
            other: cython.int = self._next_arc(node)
            while other >= 0 and goal < 0:
                if not self.visit[other]:
                    self.waiting[count], self.visit[other], self.before[other] = other, 1, node
                    count += 1
                    if self.wanted[other] and not self.dark[other]:
                        goal = other
                other = self._next_arc(node)
        self.work += count
        for index in range(count):
            self.visit[self.waiting[index]] = 0
        if goal < 0:
            return False
        self.wanted[source] -= 1
        self.wanted[goal] -= 1
        while goal != source:
            cell: cython.int = max(goal, self.before[goal])
            other = min(goal, self.before[goal])
            self._flip(cell, 4 + other if other < 2 else 0 if other == cell - 1 else 2)
            goal = self.before[goal]
        return True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _find_fixed(self) -> cython.void:
        """Tarjan's strong components. A node's `lowest` ends as a number for its component, above all visits."""
        index: cython.int
        visits: cython.int = 0
        waiting: cython.int = 0
        for index in range(-2, self.count):
            node: cython.int = -1
            other: cython.int = self._node(index)
            while node >= 0 or (other >= 0 and not self.visit[other]):
                if other < 0:
                    if self.lowest[node] == self.visit[node]:
                        while other != node:
                            waiting -= 1
                            other = self.waiting[waiting]
                            self.lowest[other] = self.count + 3 + node
                    other, node = node, self.before[node]
                    continue
                if self.visit[other]:
                    self.lowest[node] = min(self.lowest[node], self.lowest[other])
                else:
                    visits += 1
                    self.visit[other] = self.lowest[other] = visits
                    self.before[other], self.waiting[waiting] = node, other
                    waiting += 1
                    node = other
                    self._begin_arcs(node)
                other = self._next_arc(node)
        for index in range(self.count):
            cell: cython.int = self.cells[index]
            links: cython.int = self.spare[cell]
            fixed: cython.int = 0
            while links:
                link: cython.int = LOWEST_BIT[links]
                links &= links - 1
                fixed |= (self.lowest[cell] != self.lowest[self._across(cell, link)]) << link
            self.fixed[cell] = fixed

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _begin_arcs(self, node: cython.int) -> cython.void:
        """Arcs lead from dark to light along untaken links, and back along taken ones."""
        self.untried[node] = self.count if node < 2 else self.spare[node] & (self.taken[node] ^ self.dark[node])

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _next_arc(self, node: cython.int) -> cython.int:
        """The node that it leads to, or -1 after the last."""
        untried: cython.int = self.untried[node]
        if node >= 2:
            self.untried[node] = untried & (untried - 1)
            return self._across(node, LOWEST_BIT[untried]) if untried else -1
        while untried:
            untried -= 1
            cell: cython.int = self.cells[untried]
            if (self.spare[cell] & (self.taken[cell] ^ self.dark[node])) >> (4 + node) & 1:
                self.untried[node] = untried
                return cell
        return -1

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _flip(self, cell: cython.int, link: cython.int) -> cython.void:
        self.taken[cell] ^= 1 << link
        if link < 4:
            self.taken[cell + self.steps[link]] ^= 1 << (link ^ 1)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _across(self, cell: cython.int, link: cython.int) -> cython.int:
        return cell + self.steps[link & 3] if link < 4 else link - 4

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _node(self, index: cython.int) -> cython.int:
        """The two ends are at -2 and -1, ahead of the cells."""
        return index + 2 if index < 0 else self.cells[index]
