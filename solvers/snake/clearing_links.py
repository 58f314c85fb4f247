# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""The search for a clearing route from one start, and the deductions that keep it small.

A *link* joins two neighbouring fruit. A route that eats everything uses two links at each cell, one at
its two ends, and closes no loop. Each link is *used*, *dropped* or still *spare*, and every slide decides
some and forces others, often far ahead of the snake. Used links form *chains*. Dropped links and rocks
form *walls* between the cells' corners; a corner has the number of the cell below it and to its right.
"""

from array import array

import cython  # type: ignore[import-untyped, unused-ignore]

from solvers.snake.fruit_grid import FruitGrid

# The facts about each cell. All lie in one array, so that one log undoes any of them.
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
FINISH = cython.declare(cython.int, 0)  # a cell outside the garden, whose role tells that the finish is known

BIT_COUNT = cython.declare(cython.int[16], [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4])
WRITES_PER_NODE = cython.declare(cython.int, 32)
STRETCH = cython.declare(cython.int, 1024)


@cython.final
@cython.cclass
class Links:
    cleared = cython.declare(cython.bint, visibility="readonly")
    refuted = cython.declare(cython.bint, visibility="readonly")
    mark = cython.declare(cython.int, visibility="readonly")  # the length of the log
    cells = cython.declare(cython.int[::1])
    facts = cython.declare(cython.int[::1])
    log = cython.declare(cython.int[::1])
    queue = cython.declare(cython.int[::1])
    stack = cython.declare(cython.int[::1])
    keys = cython.declare(cython.longlong[::1])
    failures = cython.declare(cython.longlong[::1])
    steps = cython.declare(cython.int[::1])
    queued: cython.int
    writes: cython.int
    head: cython.int
    way: cython.int
    depth: cython.int
    left: cython.int
    least_left: cython.int
    key: cython.longlong
    patience: cython.longlong
    tries: cython.longlong

    def __init__(self, grid: FruitGrid) -> None:
        size: cython.int = len(grid.fruit)
        cell: cython.int
        self.cells, self.steps = array("i", grid.cells), array("i", grid.steps)
        self.facts = array("i", [0]) * (8 * size)
        # Two entries a write: at most 6 writes a link, 5 a cell, and 14 renamings of a corner.
        self.log = array("i", [0]) * (64 * size)
        self.queue = array("i", [0]) * (8 * size)
        self.stack = array("i", [0]) * (3 * size)
        self.keys = array("q", [0]) * size
        self.failures = array("q", [0]) * min(32 << len(grid.cells).bit_length(), 1 << 18)
        key = 1  # the powers of one number modulo a prime serve as random keys
        for cell in range(size):
            self.keys[cell] = key = key * 0x1F3D5B79A2C4E687 % (2**61 - 1)
            self.facts[8 * cell + FRUIT] = grid.fruit[cell]
            self.facts[8 * cell + FAR_END] = self.facts[8 * cell + WALL] = cell
            self.facts[8 * cell + NEXT_CORNER] = cell
            self.facts[8 * cell + WALL_SIZE] = 1
        self.mark = self.queued = self.writes = 0
        self._lay_out(size)

    @cython.cfunc
    def _lay_out(self, size: cython.int) -> cython.void:
        """Between each cell and those to its left and above goes either a link or a piece of wall."""
        pitch: cython.int = self.steps[3]
        cell: cython.int
        way: cython.int
        for cell in range(pitch, size):
            for way in range(0, 4, 2):
                other: cython.int = cell + self.steps[way]
                corner: cython.int = cell + self.steps[3 - way]
                if self._get(cell, FRUIT) and self._get(other, FRUIT):
                    self.facts[8 * cell + SPARE] |= 1 << way
                    self.facts[8 * other + SPARE] |= 2 << way
                elif corner < size:
                    self._join_walls(cell, corner)
                    self.mark = self.queued = 0

    def take_work(self) -> int:
        """The nodes since the last call."""
        nodes: cython.int = 1 + self.writes // WRITES_PER_NODE
        self.writes = 0
        return int(nodes)

    @cython.ccall
    @cython.exceptval(check=False)
    def pause_due(self) -> cython.bint:
        return self.writes >= STRETCH * WRITES_PER_NODE

    def allow_ends(self, starts: list[int], finishes: list[int]) -> bool:
        """Returns False if no route can have such ends, as does every deduction here."""
        cell: cython.int
        for cell in finishes:
            self._put(cell, ROLE, MAY_FINISH)
        for cell in starts:
            self._put(cell, ROLE, self._get(cell, ROLE) | MAY_START)
        for cell in self.cells:
            self._review(cell)
        return bool(self._deduce())

    def forbid_starts(self, cells: list[int]) -> bool:
        cell: cython.int
        for cell in cells:
            self._put(cell, ROLE, self._get(cell, ROLE) & ~MAY_START)
            self._review(cell)
        return bool(self._deduce())

    def start_at(self, cell: cython.int, patience: int) -> None:
        self.head, self.way, self.depth, self.key = cell, 0, 0, self.keys[cell]
        self.left = self.least_left = len(self.cells) - 1
        self.patience = self.tries = patience
        self._put(cell, FRUIT, 0)
        self._put(cell, ROLE, IS_END)
        self._review(cell)
        self.cleared = False
        self.refuted = not self._deduce()

    def run(self) -> bool:
        """Search depth first for a stretch, and tell whether to call again."""
        while not (self.cleared or self.refuted) and self.tries:
            if self.pause_due():
                return True
            if self.way == 4:
                self.failures[self._position() & (len(self.failures) - 1)] = self._position()
                self._take_back()
            elif not self._can_leave():
                self.way += 1
            elif self._slide():
                self.way = 0
                self.cleared = self.left == 0
                if self.left < self.least_left:
                    self.least_left, self.tries = self.left, self.patience
            else:
                self._take_back()
        return False

    def ways(self) -> list[int]:
        return [self.stack[3 * depth + 1] for depth in range(self.depth)]

    @cython.cfunc
    @cython.exceptval(check=False)
    def _can_leave(self) -> cython.bint:
        links: cython.int = self._get(self.head, SPARE) | self._get(self.head, USED)
        return links >> self.way & self._get(self.head + self.steps[self.way], FRUIT)

    @cython.cfunc
    @cython.exceptval(check=False)
    def _position(self) -> cython.longlong:
        """A 61-bit fingerprint of the eaten cells and the head."""
        return self.key ^ (self.keys[self.head] >> 1)

    @cython.cfunc
    @cython.exceptval(check=False)
    def _slide(self) -> cython.bint:
        head: cython.int = self.head
        way: cython.int = self.way
        step: cython.int = self.steps[way]
        self.stack[3 * self.depth] = head
        self.stack[3 * self.depth + 1] = way
        self.stack[3 * self.depth + 2] = self.mark
        self.depth += 1
        self.tries -= 1
        while self._get(head + step, FRUIT):
            if not self._get(head, USED) >> way & 1:
                self._review(head)
                if not (self._get(head, SPARE) >> way & 1 and self._use(head, way)):
                    return False
            self.head = head = head + step
            self.left -= 1
            self.key ^= self.keys[head]
            self._put(head, FRUIT, 0)
        return self.failures[self._position() & (len(self.failures) - 1)] != self._position() and self._deduce()

    @cython.cfunc
    @cython.exceptval(check=False)
    def _take_back(self) -> cython.void:
        if self.depth == 0:
            self.refuted = True
            return
        self.depth -= 1
        way: cython.int = self.stack[3 * self.depth + 1]
        while self.head != self.stack[3 * self.depth]:
            self.key ^= self.keys[self.head]
            self.left += 1
            self.head -= self.steps[way]
        self.undo_to(self.stack[3 * self.depth + 2])
        self.way = way + 1

    @cython.cfunc
    @cython.exceptval(check=False)
    def _deduce(self) -> cython.bint:
        """Follow up the queued cells until nothing more is forced."""
        index: cython.int = 0
        while index < self.queued:
            if not self._settle(self.queue[index]):
                return False
            index += 1
        self.queued = 0
        return True

    @cython.cfunc
    @cython.exceptval(check=False)
    def _settle(self, cell: cython.int) -> cython.bint:
        """A cell that has its links drops the rest, and one with none to spare uses them all."""
        way: cython.int
        wanted: cython.int = self._wanted(cell)
        spare: cython.int = BIT_COUNT[self._get(cell, SPARE)]
        role: cython.int = self._get(cell, ROLE)
        if wanted < 0:
            return False
        if wanted and (role & MAY_START or (role & MAY_FINISH and not self._get(FINISH, ROLE))):
            # As an end it would need one link less, so nothing is forced, unless that it is the finish.
            if spare < wanted and role == MAY_FINISH:
                self._put(FINISH, ROLE, IS_END)
                self._put(cell, ROLE, IS_END)
                self._review(cell)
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
    @cython.exceptval(check=False)
    def _wanted(self, cell: cython.int) -> cython.int:
        return (1 if self._get(cell, ROLE) == IS_END else 2) - BIT_COUNT[self._get(cell, USED)]

    @cython.cfunc
    @cython.exceptval(check=False)
    def _use(self, cell: cython.int, way: cython.int) -> cython.bint:
        other: cython.int = cell + self.steps[way]
        first: cython.int = self._get(cell, FAR_END)
        last: cython.int = self._get(other, FAR_END)
        if first == other or self._wanted(cell) <= 0 or self._wanted(other) <= 0:
            return False
        self._decide(cell, way)
        self._put(cell, USED, self._get(cell, USED) | 1 << way)
        self._put(other, USED, self._get(other, USED) | 1 << (way ^ 1))
        self._put(first, FAR_END, last)
        self._put(last, FAR_END, first)
        for way in range(4):
            if first + self.steps[way] == last and self._get(first, SPARE) >> way & 1:
                self._review(first)
                return self._drop(first, way)  # it would close the chain into a loop
        return True

    @cython.cfunc
    @cython.exceptval(check=False)
    def _drop(self, cell: cython.int, way: cython.int) -> cython.bint:
        """A wall that meets itself would cut the garden in two."""
        self._decide(cell, way)
        corner: cython.int = max(cell, cell + self.steps[way])
        return self._join_walls(corner, corner + self.steps[3 - (way & 2)])

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _decide(self, cell: cython.int, way: cython.int) -> cython.void:
        other: cython.int = cell + self.steps[way]
        self._put(cell, SPARE, self._get(cell, SPARE) ^ 1 << way)
        self._put(other, SPARE, self._get(other, SPARE) ^ 1 << (way ^ 1))
        self._review(other)

    @cython.cfunc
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
    @cython.exceptval(check=False)
    def _review(self, cell: cython.int) -> cython.void:
        self.queue[self.queued] = cell
        self.queued += 1

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _get(self, cell: cython.int, fact: cython.int) -> cython.int:
        return self.facts[8 * cell + fact]

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _put(self, cell: cython.int, fact: cython.int, value: cython.int) -> cython.void:
        mark: cython.int = self.mark
        self.log[mark] = 8 * cell + fact
        self.log[mark + 1] = self.facts[8 * cell + fact]
        self.facts[8 * cell + fact] = value
        self.mark = mark + 2
        self.writes += 1

    @cython.ccall
    @cython.exceptval(check=False)
    def undo_to(self, mark: cython.int) -> cython.void:
        index: cython.int
        for index in range(self.mark - 2, mark - 2, -2):
            self.facts[self.log[index]] = self.log[index + 1]
        self.mark = mark
        self.queued = 0
