# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""The search for a clearing route from one start, and the deductions that keep it small.

A *link* joins two neighbouring fruit. A route that eats everything uses two links at each cell, one at
its two ends, and closes no loop. Each link is *used*, *dropped* or still *spare*, and every slide decides
some and forces others, often far ahead of the snake. Used links form *chains*. Dropped links and rocks
form *walls* between the cells' corners; a corner has the number of the cell below it and to its right.

Every deduction returns False if it shows that no route is left.
"""

from array import array

import cython  # type: ignore[import-untyped, unused-ignore]

from solvers.arrays import filled
from solvers.snake import clearing_flow
from solvers.snake.clearing_flow import Flow
from solvers.snake.flat_garden import random_numbers
from solvers.snake.fruit_grid import FruitGrid

# The facts about each cell. All lie in one array, so that one log undoes any of them.
FACTS = cython.declare(cython.int, 8)
FRUIT = cython.declare(cython.int, 0)
SPARE = cython.declare(cython.int, 1)  # one bit for each way
USED = cython.declare(cython.int, 2)
ROLE = cython.declare(cython.int, 3)
FAR_END = cython.declare(cython.int, 4)  # of the chain that ends here
WALL = cython.declare(cython.int, 5)  # the corner that names this corner's wall
NEXT_CORNER = cython.declare(cython.int, 6)  # a wall's corners form a ring
WALL_SIZE = cython.declare(cython.int, 7)

MAY_START = cython.declare(cython.int, 1)
MAY_FINISH = cython.declare(cython.int, 2)
IS_END = cython.declare(cython.int, 4)
# Two cells in the wall, whose roles are the route's ends once they are known.
START = cython.declare(cython.int, clearing_flow.START)
FINISH = cython.declare(cython.int, clearing_flow.FINISH)

BIT_COUNT = cython.declare(cython.int[16], [bits.bit_count() for bits in range(16)])
WORK_PER_NODE = cython.declare(cython.int, 8)  # a write is one unit of work
STRETCH = cython.declare(cython.int, 8192)
FLOW_COST = cython.declare(cython.int, 12)  # in work for each fruit
FLOWS_APART = 128
"""The work for each fruit that the search does between two flows."""


@cython.final
@cython.cclass
class Links:
    cleared = cython.declare(cython.bint, visibility="readonly")
    refuted = cython.declare(cython.bint, visibility="readonly")
    least_left = cython.declare(cython.int, visibility="readonly")  # from this start
    mark = cython.declare(cython.int, visibility="readonly")  # the length of the log
    cells = cython.declare(cython.int[::1])
    facts = cython.declare(cython.int[::1])
    log = cython.declare(cython.int[::1])
    queue = cython.declare(cython.int[::1])
    is_queued = cython.declare(cython.int[::1])
    stack = cython.declare(cython.int[::1])  # for each slide: its first cell, its way, `mark` and `tried`
    deepest = cython.declare(cython.int[::1])  # the ways that left `least_left`
    deepest_length: cython.int
    shared_length: cython.int  # of the opening that `stack` and `deepest` have in common
    keys = cython.declare(cython.longlong[::1])
    failures = cython.declare(cython.longlong[::1])
    steps = cython.declare(cython.int[4])
    flow: Flow
    queued: cython.int
    work: cython.longlong
    work_counted: cython.longlong
    work_at_narrowing: cython.longlong
    work_between_narrowings: cython.longlong
    work_at_progress: cython.longlong
    patience: cython.longlong
    is_doubted: cython.bint  # the position is to be narrowed before the search goes on
    sound_depth: cython.int  # of the last position on this line that passed narrowing; -1 if none
    failed_depth: cython.int  # of the first that failed it, while they are being bisected; else -1
    head: cython.int
    tried: cython.int  # how many of the head's four ways
    order: cython.int
    depth: cython.int
    left: cython.int
    key: cython.longlong

    def __init__(self, grid: FruitGrid) -> None:
        size: cython.int = len(grid.fruit)
        fruit: cython.uchar[::1] = grid.fruit
        cell: cython.int
        self.cells, self.steps = array("i", grid.cells), grid.steps
        self.flow = Flow(size, grid.steps)
        self.work_between_narrowings = FLOWS_APART * len(grid.cells)
        self.facts = array("i", [0]) * (FACTS * size)
        # Two entries a write, and at most 34 writes a cell: 6 for each of its two links, 6 for its role, 1 as it
        # is eaten, and 15 renamings of its corner.
        self.log = filled("i", 0, 68 * size)
        self.queue, self.is_queued = array("i", [0]) * size, array("i", [0]) * size
        self.stack, self.deepest = array("i", [0]) * (4 * size), array("i", [0]) * size
        self.keys = random_numbers(size, 60)
        self.failures = array("q", [0]) * min(32 << len(grid.cells).bit_length(), 1 << 16)
        for cell in range(size):
            self.facts[FACTS * cell + FRUIT] = fruit[cell]
            self.facts[FACTS * cell + FAR_END] = self.facts[FACTS * cell + WALL] = cell
            self.facts[FACTS * cell + NEXT_CORNER] = cell
            self.facts[FACTS * cell + WALL_SIZE] = 1
        self.mark = self.queued = self.work = self.work_counted = 0
        self._lay_out(size)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _lay_out(self, size: cython.int) -> cython.void:
        """Between each cell and those to its left and above goes either a link or a piece of wall."""
        cell: cython.int
        way: cython.int
        for cell in range(self.steps[3], size):
            for way in range(0, 4, 2):
                other: cython.int = cell + self.steps[way]
                corner: cython.int = cell + self.steps[3 - way]
                if self._get(cell, FRUIT) and self._get(other, FRUIT):
                    self.facts[FACTS * cell + SPARE] |= 1 << way
                    self.facts[FACTS * other + SPARE] |= 2 << way
                elif corner < size:
                    self._join_walls(cell, corner)
                    self.mark = 0

    def take_work(self) -> int:
        """The nodes since the last call."""
        nodes: cython.int = 1 + (self.work - self.work_counted) // WORK_PER_NODE
        self.work_counted = self.work
        return int(nodes)

    @cython.ccall
    @cython.nogil
    @cython.exceptval(check=False)
    def pause_due(self) -> cython.bint:
        return self.work - self.work_counted >= STRETCH * WORK_PER_NODE

    def allow_ends(self, starts: list[int], finishes: list[int]) -> bool:
        """All the starts have one colour, and so have all the finishes."""
        cell: cython.int
        for cell in finishes:
            self._put(cell, ROLE, MAY_FINISH)
        for cell in starts:
            self._put(cell, ROLE, self._get(cell, ROLE) | MAY_START)
        for cell in self.cells:
            self._review(cell)
        self.flow.place_ends(starts[0], finishes[0])
        return bool(self._deduce()) and self.narrow()

    def possible_starts(self, cells: list[int]) -> list[int]:
        return [cell for cell in cells if self._get(cell, ROLE) & MAY_START]

    def forbid_starts(self, cells: list[int]) -> bool:
        cell: cython.int
        for cell in cells:
            self._forbid(cell, MAY_START)
        return bool(self._deduce())

    def start_at(self, cell: cython.int, patience: int, order: cython.int) -> None:
        """Every other start must be forbidden. `order`, from 0 to 3, sets which ways are tried first.

        The search gives up after `patience` units of work for each fruit that get no further than before.
        """
        self.head, self.tried, self.depth, self.key, self.order = cell, 0, 0, self.keys[cell], order
        self.left = self.least_left = len(self.cells) - 1
        self.patience = patience * len(self.cells)
        self.deepest_length = self.shared_length = 0
        self.work_at_progress = self.work_at_narrowing = self.work
        self._put(cell, FRUIT, 0)
        self.cleared = self.is_doubted = False
        self.sound_depth = self.failed_depth = -1
        self._make_end(START, cell)
        self.refuted = not self._deduce()

    def run(self) -> bool:
        """Search depth first for a stretch, and tell whether to call again."""
        while not (self.cleared or self.refuted) and self.work - self.work_at_progress < self.patience:
            if self.pause_due():
                return True
            if not self.is_doubted:
                with cython.nogil:
                    self._search()
            else:
                self._bisect(self.narrow())
        return False

    def deepest_ways(self) -> list[int]:
        return [self.deepest[depth] for depth in range(self.deepest_length)]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _search(self) -> cython.void:
        """Narrowing is dear, so it waits until the search has gone back and forth for a while."""
        while not (self.cleared or self.refuted or self.is_doubted or self.pause_due()):
            if self.work - self.work_at_progress >= self.patience:
                return
            way: cython.int = self.tried ^ self.order
            self.work += 1
            if self.tried == 4:
                self._give_up_position()
                self.is_doubted = self.work - self.work_at_narrowing > self.work_between_narrowings
            elif not self._can_leave(way):
                self.tried += 1
            elif self._slide(way):
                self.tried = 0
                self.cleared = self.left == 0
                if self.left < self.least_left:
                    self._keep_deepest()
            else:
                self._take_back()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _keep_deepest(self) -> cython.void:
        depth: cython.int
        for depth in range(self.shared_length, self.depth):
            self.deepest[depth] = self.stack[4 * depth + 1]
        self.deepest_length = self.shared_length = self.depth
        self.least_left, self.work_at_progress = self.left, self.work

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _bisect(self, is_sound: cython.bint) -> cython.void:
        """A position that fails narrowing may have gone wrong hundreds of slides before. Find where, by halves."""
        if is_sound:
            self.sound_depth = self.depth
        else:
            self.failed_depth = self.depth
        self.is_doubted = self.failed_depth >= 0
        if not self.is_doubted:
            return
        goal: cython.int = (self.sound_depth + self.failed_depth + 1) >> 1
        while self.depth > goal:
            self._take_back()
        is_sound = True
        while is_sound and self.depth < goal:
            self.tried = self.stack[4 * self.depth + 3]
            is_sound = self._slide(self.tried ^ self.order)
        if not is_sound or goal == self.failed_depth:
            self._take_back()
            self.is_doubted, self.failed_depth = False, -1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _can_leave(self, way: cython.int) -> cython.bint:
        links: cython.int = self._get(self.head, SPARE) | self._get(self.head, USED)
        return links >> way & self._get(self.head + self.steps[way], FRUIT)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _position(self) -> cython.longlong:
        """A 60-bit fingerprint of the eaten cells and the head."""
        return self.key ^ (self.keys[self.head] >> 1)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _slide(self, way: cython.int) -> cython.bint:
        head: cython.int = self.head
        step: cython.int = self.steps[way]
        self.stack[4 * self.depth] = head
        self.stack[4 * self.depth + 1] = way
        self.stack[4 * self.depth + 2] = self.mark
        self.stack[4 * self.depth + 3] = self.tried
        self.depth += 1
        while self._get(head + step, FRUIT):
            if not self._get(head, USED) >> way & 1 and not self._use(head, way):
                return False
            self.head = head = head + step
            self.left -= 1
            self.key ^= self.keys[head]
            self._put(head, FRUIT, 0)
        return self.failures[self._position() & (len(self.failures) - 1)] != self._position() and self._deduce()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _give_up_position(self) -> cython.void:
        self.failures[self._position() & (len(self.failures) - 1)] = self._position()
        self._take_back()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _take_back(self) -> cython.void:
        if self.depth == 0:
            self.refuted = True
            return
        self.depth -= 1
        self.sound_depth = min(self.sound_depth, self.depth)
        self.shared_length = min(self.shared_length, self.depth)
        while self.head != self.stack[4 * self.depth]:
            self.key ^= self.keys[self.head]
            self.left += 1
            self.head -= self.steps[self.stack[4 * self.depth + 1]]
        self.undo_to(self.stack[4 * self.depth + 2])
        self.tried = self.stack[4 * self.depth + 3] + 1

    def narrow(self) -> bool:
        """The deductions that take a pass over the whole garden: those of the flow."""
        cells: cython.int[::1] = self.flow.cells
        spare: cython.int[::1] = self.flow.spare
        wanted: cython.int[::1] = self.flow.wanted
        taken: cython.int[::1] = self.flow.taken
        fixed: cython.int[::1] = self.flow.fixed
        index: cython.int
        count: cython.int = 0
        is_possible: cython.bint = True
        with cython.nogil:
            wanted[START], wanted[FINISH] = not self._get(START, ROLE), not self._get(FINISH, ROLE)
            for index in range(len(self.cells)):
                cell: cython.int = self.cells[index]
                wanted[cell] = self._wanted(cell)
                spare[cell] = self._get(cell, SPARE) | self._open_roles(cell) << 4
                cells[count] = cell
                count += (wanted[cell] | spare[cell]) != 0
        is_possible = self.flow.solve(count)
        self.work += FLOW_COST * len(self.cells) + 4 * self.flow.work
        with cython.nogil:
            for index in range(count):
                cell = cells[index]
                is_possible = is_possible and self._obey_flow(cell, fixed[cell], taken[cell])
            is_possible = is_possible and self._deduce()
        self.work_at_narrowing = self.work
        return bool(is_possible)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _obey_flow(self, cell: cython.int, fixed: cython.int, taken: cython.int) -> cython.bint:
        way: cython.int
        self._forbid(cell, (fixed & ~taken) >> 4)
        if (fixed & taken) >> 4 & MAY_FINISH:
            self._make_end(FINISH, cell)
        for way in range(0, 4, 2):
            if fixed >> way & 1:
                if not (self._use(cell, way) if taken >> way & 1 else self._drop(cell, way)):
                    return False
            elif self._get(cell, SPARE) >> way & 1:
                # To drop a link whose two corners are on one wall would cut the garden in two.
                is_bridge: cython.bint = self._get(cell, WALL) == self._get(cell + self.steps[3 - way], WALL)
                if is_bridge and not self._use(cell, way):
                    return False
        return True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _deduce(self) -> cython.bint:
        """Follow up the queued cells until nothing more is forced."""
        while self.queued:
            self.queued -= 1
            cell: cython.int = self.queue[self.queued]
            self.is_queued[cell] = False
            if not self._settle(cell):
                return False
        return True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _settle(self, cell: cython.int) -> cython.bint:
        """A cell that has its links drops the rest, and one with none to spare uses them all."""
        way: cython.int
        wanted: cython.int = self._wanted(cell)
        if wanted < 0:
            return False
        spare: cython.int = BIT_COUNT[self._get(cell, SPARE)]
        if wanted and self._open_roles(cell):
            # As an end it would need one link less, so nothing is forced, unless that it is the finish.
            if spare < wanted and self._open_roles(cell) == MAY_FINISH:
                self._make_end(FINISH, cell)
            return True
        if spare and (wanted == 0 or wanted == spare):
            for way in range(4):
                if self._get(cell, SPARE) >> way & 1 and not (
                    self._use(cell, way) if wanted else self._drop(cell, way)
                ):
                    return False
        return spare >= wanted

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _wanted(self, cell: cython.int) -> cython.int:
        return (1 if self._get(cell, ROLE) == IS_END else 2) - BIT_COUNT[self._get(cell, USED)]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _open_roles(self, cell: cython.int) -> cython.int:
        """Which of the ends that are not yet known this cell may be."""
        return self._get(cell, ROLE) & (MAY_START | MAY_FINISH * (self._get(FINISH, ROLE) == 0))

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _forbid(self, cell: cython.int, roles: cython.int) -> cython.void:
        if self._get(cell, ROLE) & roles:
            self._put(cell, ROLE, self._get(cell, ROLE) & ~roles)
            self._review(cell)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _make_end(self, end: cython.int, cell: cython.int) -> cython.void:
        self._put(end, ROLE, cell)
        self._put(cell, ROLE, IS_END)
        self._review(cell)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _use(self, cell: cython.int, way: cython.int) -> cython.bint:
        other: cython.int = cell + self.steps[way]
        first: cython.int = self._get(cell, FAR_END)
        last: cython.int = self._get(other, FAR_END)
        if not self._get(cell, SPARE) >> way & 1 or self._wanted(cell) <= 0 or self._wanted(other) <= 0:
            return False
        if first == other:
            return False
        self._decide(cell, way)
        self._put(cell, USED, self._get(cell, USED) | 1 << way)
        self._put(other, USED, self._get(other, USED) | 1 << (way ^ 1))
        self._put(first, FAR_END, last)
        self._put(last, FAR_END, first)
        for way in range(4):
            if first + self.steps[way] == last:
                return self._drop(first, way)  # it would close the chain into a loop
        return True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _drop(self, cell: cython.int, way: cython.int) -> cython.bint:
        """Does nothing to a link that is decided. A wall that meets itself would cut the garden in two."""
        if not self._get(cell, SPARE) >> way & 1:
            return True
        self._decide(cell, way)
        corner: cython.int = max(cell, cell + self.steps[way])
        return self._join_walls(corner, corner + self.steps[3 - (way & 2)])

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _decide(self, cell: cython.int, way: cython.int) -> cython.void:
        other: cython.int = cell + self.steps[way]
        self._put(cell, SPARE, self._get(cell, SPARE) ^ 1 << way)
        self._put(other, SPARE, self._get(other, SPARE) ^ 1 << (way ^ 1))
        self._review(cell)
        self._review(other)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _join_walls(self, corner: cython.int, other: cython.int) -> cython.bint:
        small: cython.int = self._get(corner, WALL)
        large: cython.int = self._get(other, WALL)
        if small == large:
            return False
        if self._get(small, WALL_SIZE) > self._get(large, WALL_SIZE):
            small, large = large, small
        corner = small
        while self._get(corner, WALL) != large:
            self._put(corner, WALL, large)
            corner = self._get(corner, NEXT_CORNER)
        corner = self._get(small, NEXT_CORNER)
        self._put(small, NEXT_CORNER, self._get(large, NEXT_CORNER))
        self._put(large, NEXT_CORNER, corner)
        self._put(large, WALL_SIZE, self._get(large, WALL_SIZE) + self._get(small, WALL_SIZE))
        return True

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _review(self, cell: cython.int) -> cython.void:
        if not self.is_queued[cell]:
            self.queue[self.queued], self.is_queued[cell] = cell, True
            self.queued += 1

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _get(self, cell: cython.int, fact: cython.int) -> cython.int:
        return self.facts[FACTS * cell + fact]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _put(self, cell: cython.int, fact: cython.int, value: cython.int) -> cython.void:
        mark: cython.int = self.mark
        self.log[mark] = FACTS * cell + fact
        self.log[mark + 1] = self.facts[FACTS * cell + fact]
        self.facts[FACTS * cell + fact] = value
        self.mark = mark + 2
        self.work += 1

    @cython.ccall
    @cython.nogil
    @cython.exceptval(check=False)
    def undo_to(self, mark: cython.int) -> cython.void:
        index: cython.int
        for index in range(self.mark - 2, mark - 2, -2):
            self.facts[self.log[index]] = self.log[index + 1]
        for index in range(self.queued):
            self.is_queued[self.queue[index]] = False
        self.mark, self.queued = mark, 0
