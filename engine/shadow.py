"""Princess and Her Shadow: on an unbounded grid, the shadow copies her steps unless a tree holds it."""

from typing import NamedTuple

from engine.errors import IllegalMoveError, LevelError
from engine.grid import Cell, Move, bounding_box, step

OFFSETS: dict[str, Cell] = {"L": (-1, 0), "R": (1, 0), "U": (0, 1), "D": (0, -1)}
MAX_COORDINATE = 1000
MAX_TREES = 10_000


def within_limits(cell: Cell) -> bool:
    return abs(cell[0]) <= MAX_COORDINATE and abs(cell[1]) <= MAX_COORDINATE


class Forest(NamedTuple):
    princess: Cell
    shadow: Cell
    trees: frozenset[Cell]

    @property
    def kind(self) -> str:
        return "shadow"

    def opening(self) -> "Chase":
        return Chase(self, self.princess, self.shadow, 0)

    def is_free(self, cell: Cell) -> bool:
        return cell not in self.trees

    def bounds(self) -> tuple[Cell, Cell]:
        return bounding_box((self.princess, self.shadow, *self.trees))

    def check(self) -> None:
        if self.princess == self.shadow:
            raise LevelError(f"the princess and the shadow both start on {self.princess}")
        for figure, cell in (("princess", self.princess), ("shadow", self.shadow)):
            if cell in self.trees:
                raise LevelError(f"the {figure} stands on a tree at {cell}")
        if len(self.trees) > MAX_TREES:
            raise LevelError(f"there are more trees than the limit of {MAX_TREES:,}")
        if not all(map(within_limits, self.bounds())):
            raise LevelError(f"the forest reaches past the limit of ±{MAX_COORDINATE:,}")

    def with_obstacle(self, cell: Cell) -> "Forest":
        taken = {self.princess: "the princess", self.shadow: "the shadow"}
        if cell in taken or cell in self.trees:
            raise IllegalMoveError(f"{taken.get(cell, 'a tree')} stands on that cell")
        planted = self._replace(trees=self.trees | {cell})
        try:
            planted.check()
        except LevelError as error:
            raise IllegalMoveError(f"with one more tree, {error}") from None
        return planted

    def star_limits(self, par: int) -> tuple[int, int, int | None]:
        return par, par * 3 // 2, None


class Chase(NamedTuple):
    board: Forest
    princess: Cell
    shadow: Cell
    score: int
    """Moves made."""

    @property
    def finished(self) -> bool:
        return self.princess == self.shadow

    @property
    def next_pick(self) -> None:
        return None

    @property
    def forced_move(self) -> None:
        return None

    def is_win(self, par: int) -> bool:
        return self.finished

    def play(self, move: Move) -> "Chase":
        if self.finished:
            raise IllegalMoveError("the shadow is caught already")
        if not isinstance(move, str):
            raise IllegalMoveError("the princess has no cell to choose")
        offset, is_free = OFFSETS[move], self.board.is_free
        princess = step(self.princess, offset, is_free)
        if princess == self.princess:
            raise IllegalMoveError("a tree is in her way")
        return Chase(self.board, princess, step(self.shadow, offset, is_free), self.score + 1)
