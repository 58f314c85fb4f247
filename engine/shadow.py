"""Princess and Her Shadow: each shadow copies her steps unless it is held, and she must catch them all."""

from typing import NamedTuple

from engine.errors import IllegalMoveError, LevelError
from engine.grid import Cell, Figure, Move, Offset, bounding_box, step
from engine.puzzle import Pick

OFFSETS: dict[str, Offset] = {"L": (-1, 0), "R": (1, 0), "U": (0, 1), "D": (0, -1)}
MAX_COORDINATE = 1000
MAX_TREES = 10_000
MAX_SHADOWS = 3
MAX_ISLAND_SIDE = 24


def within_limits(cell: Cell) -> bool:
    return abs(cell[0]) <= MAX_COORDINATE and abs(cell[1]) <= MAX_COORDINATE


class Forest(NamedTuple):
    """Cells are `(x, y)`. An island is a forest whose land ends."""

    princess: Cell
    shadows: tuple[Figure, ...]
    """Sorted, so that equal boards compare equal."""
    trees: frozenset[Cell]
    land: frozenset[Cell] | None = None
    """On an island, every cell that is not water: those under trees, lanterns and figures too."""
    lanterns: frozenset[Cell] = frozenset()
    places_obstacle: bool = False

    @classmethod
    def plain(cls, princess: Cell, shadow: Cell, trees: frozenset[Cell]) -> "Forest":
        """The contest's kind: one shadow, and no water."""
        return cls(princess, (Figure(shadow),), trees)

    @property
    def kind(self) -> str:
        return "shadow"

    @property
    def is_island(self) -> bool:
        return self.land is not None

    @property
    def shadow(self) -> Cell:
        """The first shadow's start. A forest that is no island has no other."""
        return self.shadows[0].cell

    def opening(self) -> "Chase":
        return Chase(self, self.princess, tuple(shadow.cell for shadow in self.shadows), 0)

    def is_water(self, cell: Cell) -> bool:
        return self.land is not None and cell not in self.land

    def admits_princess(self, cell: Cell) -> bool:
        return cell not in self.trees and not self.is_water(cell)

    def admits_shadow(self, cell: Cell) -> bool:
        return cell not in self.trees and cell not in self.lanterns

    def bounds(self) -> tuple[Cell, Cell]:
        return bounding_box(self.land or (self.princess, self.shadow, *self.trees))

    def check(self) -> None:
        if not self.shadows:
            raise LevelError("there is no shadow")
        if len(self.shadows) > MAX_SHADOWS:
            raise LevelError(f"there are more shadows than the limit of {MAX_SHADOWS}")
        cells = [shadow.cell for shadow in self.shadows]
        if self.princess in cells:
            raise LevelError(f"the princess and the shadow both start on {self.princess}")
        for figure, cell in (("princess", self.princess), *(("shadow", cell) for cell in cells)):
            if cell in self.trees:
                raise LevelError(f"the {figure} stands on a tree at {cell}")
        if len(self.trees) > MAX_TREES:
            raise LevelError(f"there are more trees than the limit of {MAX_TREES:,}")
        low, high = self.bounds()
        if not (within_limits(low) and within_limits(high)):
            raise LevelError(f"the forest reaches past the limit of ±{MAX_COORDINATE:,}")
        if self.land is None:
            if self.lanterns or len(cells) > 1 or self.shadows[0].is_mirror:
                raise LevelError("lanterns, mirror shadows and a second shadow need an island")
            return
        things = [self.princess, *cells, *self.trees, *self.lanterns]
        if len(self.land.intersection(things)) < len(things):
            raise LevelError("each thing on an island needs a cell of land to itself")
        if max(high[0] - low[0], high[1] - low[1]) >= MAX_ISLAND_SIDE:
            raise LevelError(f"the island is past the limit of {MAX_ISLAND_SIDE}×{MAX_ISLAND_SIDE}")
        if self.places_obstacle and len(things) == len(self.land):
            raise LevelError("planting a tree takes an island with empty grass")

    def with_placing(self, places_obstacle: bool) -> "Forest":
        return self._replace(places_obstacle=places_obstacle)

    def with_obstacle(self, cell: Cell) -> "Forest":
        taken = {self.princess: "the princess"} | {shadow.cell: "the shadow" for shadow in self.shadows}
        if cell in taken or cell in self.trees:
            raise IllegalMoveError(f"{taken.get(cell, 'a tree')} stands on that cell")
        if self.is_water(cell) or cell in self.lanterns:
            raise IllegalMoveError("a tree needs empty grass")
        planted = self._replace(trees=self.trees | {cell}, places_obstacle=False)
        try:
            planted.check()
        except LevelError as error:
            raise IllegalMoveError(f"with one more tree, {error}") from None
        return planted

    def star_limits(self, par: int) -> tuple[int, int, int | None]:
        return par, par * 3 // 2, None


class Chase(NamedTuple):
    board: Forest
    """With the player's tree in it, once that is planted."""
    princess: Cell
    shadows: tuple[Cell | None, ...]
    """Where each of the board's shadows is; None once it is caught."""
    score: int
    """Steps taken."""

    @property
    def shadow(self) -> Cell:
        """The first shadow's cell, or hers once it is caught."""
        return self.shadows[0] or self.princess

    @property
    def finished(self) -> bool:
        return not any(self.shadows)

    @property
    def next_pick(self) -> Pick | None:
        return Pick.OBSTACLE if self.board.places_obstacle else None

    @property
    def forced_move(self) -> None:
        return None

    def is_win(self, par: int) -> bool:
        return self.finished

    def play(self, move: Move) -> "Chase":
        forest = self.board
        if self.finished:
            raise IllegalMoveError("the shadow is caught already")
        if not isinstance(move, str):
            if not forest.places_obstacle:
                raise IllegalMoveError("the princess has no cell to choose")
            return forest.with_obstacle(move).opening()
        if forest.places_obstacle:
            raise IllegalMoveError("plant the tree first")
        offset = OFFSETS[move]
        princess = step(self.princess, offset, forest.admits_princess)
        if princess == self.princess:
            is_water = step(princess, offset, forest.is_water) != princess
            raise IllegalMoveError("water is in her way" if is_water else "a tree is in her way")
        moved = [
            cell and step(cell, OFFSETS[shadow.direction(move)], forest.admits_shadow)
            for cell, shadow in zip(self.shadows, forest.shadows, strict=True)
        ]
        return Chase(forest, princess, tuple([None if cell == princess else cell for cell in moved]), self.score + 1)
