"""A catch without a search: long, but found at once.

She follows a trail to the shadow, which grows by each step that the shadow takes. A held move
shortens the trail, and nothing lengthens it. If it is walked to its end with no move held, both have
shifted by their gap; so either she makes the catch, or they drift clear of all trees. From there
she pins the shadow against an outermost tree, for one axis and then for the other.
"""

from collections import deque
from collections.abc import Iterator

from engine.grid import Cell
from engine.shadow import OFFSETS, Chase
from solvers.shadow.compressed_grid import CompressedGrid

_LETTERS = {offset: letter for letter, offset in OFFSETS.items()}


def pursue(grid: CompressedGrid, chase: Chase) -> str:
    """`grid` was laid out for this shadow, and she can reach it."""
    pursuit = _Pursuit(grid, chase.board.trees, chase.princess, chase.shadow)
    pursuit.follow_trail()
    for axis in (0, 1):
        pursuit.close(axis)
    return "".join(pursuit.moves)


def _cells_along(corners: list[Cell]) -> Iterator[Cell]:
    x, y = corners[0]
    for to_x, to_y in corners:
        while x != to_x:
            x += 1 if x < to_x else -1
            yield x, y
        while y != to_y:
            y += 1 if y < to_y else -1
            yield x, y


class _Pursuit:
    def __init__(self, grid: CompressedGrid, trees: frozenset[Cell], princess: Cell, shadow: Cell) -> None:
        self.grid = grid
        self.trees = trees
        self.princess = princess
        self.shadow = shadow
        self.moves: list[str] = []
        self.edges: dict[tuple[int, int], int] = {
            (0, -1): -grid.columns.low,
            (0, 1): grid.columns.high,
            (1, -1): -grid.rows.low,
            (1, 1): grid.rows.high,
        }
        """By axis and sign, how far out the first line beyond all trees lies."""

    def follow_trail(self) -> None:
        trail: deque[Cell] = deque()
        on_trail: set[Cell] = set()

        def extend(cell: Cell) -> None:
            if cell in on_trail:
                while trail[-1] != cell:
                    on_trail.remove(trail.pop())
            else:
                trail.append(cell)
                on_trail.add(cell)

        def lay(corners: list[Cell]) -> None:
            trail.clear()
            on_trail.clear()
            for cell in (corners[0], *_cells_along(corners)):
                extend(cell)

        lay([self.princess, *self.grid.way_to_shadow(self.princess), self.shadow])
        next_look = 0
        while len(trail) > 1:
            if len(self.moves) >= next_look:
                if self._clear_side():
                    return
                # Once no tree is between them, a long trail would only make the drift slow.
                gap = abs(self.princess[0] - self.shadow[0]) + abs(self.princess[1] - self.shadow[1])
                ends = [self.princess, self.shadow]
                if gap < len(trail) - 1 and self.trees.isdisjoint(_cells_along(ends)):
                    lay(ends)
                next_look += 8 + gap // 4
            x, y = trail.popleft()
            on_trail.remove((x, y))
            self.princess = trail[0]
            step_x, step_y = offset = self.princess[0] - x, self.princess[1] - y
            self.moves.append(_LETTERS[offset])
            ahead = self.shadow[0] + step_x, self.shadow[1] + step_y
            if ahead not in self.trees:
                self.shadow = ahead
                extend(ahead)

    def close(self, axis: int) -> None:
        """From clear of all trees, close the gap on one axis, and end clear of them again."""
        gap = self.shadow[axis] - self.princess[axis]
        if not gap:
            return
        sign, across = (-1 if gap > 0 else 1), 1 - axis
        if self._clear_side() == (axis, -sign):
            self._go_clear(across, min((-1, 1), key=lambda side: self._short_of(across, side)))
        self._go_clear(axis, sign)
        outermost = (tree for tree in self.trees if sign * tree[axis] == self.edges[axis, sign] - 1)
        tree = min(outermost, key=lambda tree: (abs(tree[across] - self.shadow[across]), tree))
        self._walk(across, tree[across] - self.shadow[across])
        self._walk(axis, tree[axis] + sign - self.shadow[axis])
        self._walk(axis, gap, held=True)

    def _short_of(self, axis: int, sign: int) -> int:
        """How many steps that way take both clear of all trees."""
        return self.edges[axis, sign] - min(sign * self.princess[axis], sign * self.shadow[axis])

    def _clear_side(self) -> tuple[int, int] | None:
        return next((side for side in self.edges if self._short_of(*side) <= 0), None)

    def _go_clear(self, axis: int, sign: int) -> None:
        self._walk(axis, sign * max(0, self._short_of(axis, sign)))

    def _walk(self, axis: int, steps: int, held: bool = False) -> None:
        x, y = (0, steps) if axis else (steps, 0)
        if steps:
            self.moves.append(_LETTERS[x // abs(steps), y // abs(steps)] * abs(steps))
        self.princess = self.princess[0] + x, self.princess[1] + y
        if not held:
            self.shadow = self.shadow[0] + x, self.shadow[1] + y
