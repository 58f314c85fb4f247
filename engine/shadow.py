"""Princess and Her Shadow: each shadow copies her steps unless it is held, and she must catch them all."""

from engine.errors import IllegalMoveError, LevelError
from engine.grid import Cell, Figure, Move, Offset, bounding_box, step
from engine.light_typing import NamedTuple
from engine.puzzle import Pick

OFFSETS: dict[str, Offset] = {"L": (-1, 0), "R": (1, 0), "U": (0, 1), "D": (0, -1)}
MAX_COORDINATE = 1000
MAX_TREES = 10_000
MAX_SHADOWS = 3
MAX_ISLAND_SIDE = 24


def within_limits(cell: Cell) -> bool:
    return abs(cell[0]) <= MAX_COORDINATE and abs(cell[1]) <= MAX_COORDINATE


def _reading_order(cell: Cell) -> tuple[int, int]:
    return -cell[1], cell[0]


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
    def is_plain(self) -> bool:
        return bool(self.shadows) and self.with_placing(False) == Forest.plain(self.princess, self.shadow, self.trees)

    @property
    def shadow(self) -> Cell:
        """The first shadow's start. A forest that is no island has no other."""
        return self.shadows[0].cell

    def opening(self) -> "Chase":
        return Chase(self, self.princess, tuple(shadow.cell for shadow in self.shadows), 0)

    def is_water(self, cell: Cell) -> bool:
        return self.land is not None and cell not in self.land

    def admits_princess(self, cell: Cell) -> bool:
        return cell not in self.trees and (self.land is None or cell in self.land)

    def admits_shadow(self, cell: Cell) -> bool:
        return cell not in self.trees and cell not in self.lanterns

    def bounds(self) -> tuple[Cell, Cell]:
        return bounding_box(self.land or self.occupied_cells())

    def occupied_cells(self) -> list[Cell]:
        """Those that hold a figure, a tree or a lantern."""
        return [self.princess, *(shadow.cell for shadow in self.shadows), *self.trees, *self.lanterns]

    def check(self) -> None:
        self._check_figures()
        if len(self.trees) > MAX_TREES:
            raise LevelError("too_many_trees", limit=MAX_TREES)
        if self.places_obstacle and len(self.trees) == MAX_TREES:
            raise LevelError("no_room_for_tree", limit=MAX_TREES)
        low, high = self.bounds()
        if not (within_limits(low) and within_limits(high)):
            raise LevelError("forest_too_wide", limit=MAX_COORDINATE)
        if self.land is None:
            if self.lanterns:
                raise LevelError("lantern_needs_island", cell=min(self.lanterns, key=_reading_order))
            return
        things = self.occupied_cells()
        if len(self.land.intersection(things)) < len(things):
            raise LevelError("shared_cell")
        width, height = high[0] - low[0] + 1, high[1] - low[1] + 1
        if max(width, height) > MAX_ISLAND_SIDE:
            raise LevelError("island_too_large", width=width, height=height, limit=MAX_ISLAND_SIDE)
        if self.places_obstacle and len(things) == len(self.land):
            raise LevelError("no_grass_to_plant")

    def _check_figures(self) -> None:
        if not self.shadows:
            raise LevelError("no_shadow")
        cells = sorted((shadow.cell for shadow in self.shadows), key=_reading_order)
        if self.princess in cells:
            raise LevelError("same_start", cell=self.princess)
        if self.princess in self.trees:
            raise LevelError("princess_on_tree", cell=self.princess)
        for cell, is_mirror in self.shadows:
            if cell in self.trees:
                raise LevelError("shadow_on_tree", cell=cell)
            if is_mirror and not self.is_island:
                raise LevelError("mirror_needs_island", cell=cell)
        if cells[1:] and not self.is_island:
            raise LevelError("second_shadow_needs_island", cell=cells[1])
        if cells[MAX_SHADOWS:]:
            raise LevelError("too_many_shadows", cell=cells[MAX_SHADOWS], limit=MAX_SHADOWS)

    def with_placing(self, places_obstacle: bool) -> "Forest":
        return self._replace(places_obstacle=places_obstacle)

    def with_obstacle(self, cell: Cell) -> "Forest":
        if cell == self.princess:
            raise IllegalMoveError("princess_there")
        if any(cell == shadow.cell for shadow in self.shadows):
            raise IllegalMoveError("shadow_there")
        if cell in self.trees:
            raise IllegalMoveError("tree_there")
        if self.is_water(cell) or cell in self.lanterns:
            raise IllegalMoveError("tree_needs_grass")
        if not within_limits(cell):
            raise IllegalMoveError("cell_too_far", cell=cell, limit=MAX_COORDINATE)
        if len(self.trees) >= MAX_TREES:
            raise IllegalMoveError("no_room_for_tree", limit=MAX_TREES)
        return self._replace(trees=self.trees | {cell}, places_obstacle=False)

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
            raise IllegalMoveError("caught_already")
        if not isinstance(move, str):
            if not forest.places_obstacle:
                raise IllegalMoveError("no_cell_to_choose")
            return forest.with_obstacle(move).opening()
        if forest.places_obstacle:
            raise IllegalMoveError("plant_first")
        after = self.walk(move)
        if after.score == self.score:
            raise self.why_blocked(move)
        return after

    def walk(self, letters: str) -> "Chase":
        """Takes the steps until one is blocked or catches the last shadow. `score` tells how far she came."""
        forest = self.board
        admits_princess, admits_shadow = forest.admits_princess, forest.admits_shadow
        princess, shadows, score = self.princess, list(self.shadows), self.score
        figures = list(enumerate(forest.shadows))
        for move in letters:
            ahead = step(princess, OFFSETS[move], admits_princess)
            if ahead == princess:
                break
            princess, score, has_caught = ahead, score + 1, False
            for index, figure in figures:
                if cell := shadows[index]:
                    shadows[index] = cell = step(cell, OFFSETS[figure.direction(move)], admits_shadow)
                    if cell == princess:
                        shadows[index], has_caught = None, True
            if has_caught and not any(shadows):
                break
        return Chase(forest, princess, tuple(shadows), score)

    def why_blocked(self, move: str) -> IllegalMoveError:
        is_water = step(self.princess, OFFSETS[move], self.board.is_water) != self.princess
        return IllegalMoveError("water_in_way" if is_water else "tree_in_way")
