"""Where the camera looks in a forest, which has no edge to frame, and around an island, which shadows leave."""

from collections.abc import Sequence

from engine.grid import bounding_box
from game.window.boards.camera import Camera
from game.window.boards.motion import Spot, between

_MOST_CELLS_DOWN = 110
_FEWEST_CELLS_DOWN = 7.5
_READABLE_CELLS_DOWN = 44
_NOTABLE_ZOOM = 1.2


class Framing:
    """`figures` are the spots of the princess and then of the shadows that are left."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._level: tuple[Spot, Spot] = ((0, 0), (0, 0))
        """Its corners, once it is framed."""
        self._room = 1.0
        self._is_island = False
        self._is_overview = False
        """The whole level is in view, but too small to play on."""

    @property
    def level_is_in_sight(self) -> bool:
        (left, top), (right, bottom) = map(self._camera.pixel, self._level)
        return self._camera.viewport.colliderect(left, top, right - left + 1, bottom - top + 1)

    def frame(self, level: list[Spot], figures: Sequence[Spot], margin: float, room: float, is_island: bool) -> None:
        """All the spots of `level`, unless no zoom can show them."""
        self._level, self._room, self._is_island = bounding_box(level), room, is_island
        cell = self._camera.cell_to_fit(*self._level, margin)
        self._is_overview = self._limits()[0] <= cell and not self._is_readable(cell)
        if cell < self._limits()[0]:
            self._frame_figures(figures)
        else:
            self._frame(*self._level, cell)

    def follow(self, figures: Sequence[Spot], has_set_out: bool) -> None:
        """Keeps all in view, zooming out if a little is enough; or else her alone."""
        camera = self._camera
        if self._is_overview and has_set_out:
            self._is_overview = False
            if not self._is_readable(camera.cell):
                self._frame_figures(figures)
        kept = self._kept_in_view(figures)
        low, high = bounding_box(kept)
        fitting = camera.cell_to_fit(low, high, 0.3)
        if fitting < camera.cell and self._holds_island():
            camera.widen_to(camera.cell_to_fit(low, high, 1.3))
        elif camera.cell / _NOTABLE_ZOOM < fitting < camera.cell:
            camera.zoom_to(camera.cell_to_fit(low, high, 1.5))
        if camera.cell <= camera.cell_to_fit(low, high, 0):
            wanted = max(1.1, camera.viewport.height / camera.cell / 14) * min(self._room, 1)
            spare = min(camera.viewport.size[axis] / camera.cell - (high[axis] - low[axis] + 1) for axis in (0, 1))
            if has_set_out or camera.cell > camera.cell_to_fit(*self._level, 0):
                camera.keep_in_view([*reversed(kept)], min(wanted, spare / 2))
        else:
            camera.keep_in_view([figures[0]], min(camera.viewport.size) / camera.cell / 4)

    def show(self, spots: list[Spot]) -> None:
        """Brings them all into view if the board stays readable, and with them the level if that costs little."""
        camera, alone, with_level = self._camera, bounding_box(spots), bounding_box([*spots, *self._level])
        costs_little = camera.cell_to_fit(*with_level, 0.7) >= camera.cell / _NOTABLE_ZOOM**2
        low, high = with_level if costs_little or self._holds_island() else alone
        if self._is_readable(fitting := camera.cell_to_fit(low, high, 0.7)):
            camera.zoom_to(min(fitting, camera.cell))
            camera.keep_in_view([low, high], 0.7)

    def return_to_level(self, figures: Sequence[Spot], has_set_out: bool) -> None:
        """Takes back what was done to follow a long walk or to show a long route.

        Shadows leave an island and come back all the time, so there it waits for a fresh start.
        """
        if has_set_out and self._holds_island():
            return
        camera = self._camera
        largest = camera.cell_to_fit(*bounding_box(self._kept_in_view(figures)), 1)
        if largest >= min(camera.chosen_cell, camera.cell * _NOTABLE_ZOOM):
            camera.zoom_to(min(camera.chosen_cell, largest))
        if camera.cell <= camera.cell_to_fit(*self._level, 0):
            camera.glide_to(between(*self._level, 0.5))

    def _holds_island(self) -> bool:
        """An island stays whole in view, unless the player has zoomed into it."""
        return self._is_island and self._camera.chosen_cell <= self._camera.cell_to_fit(*self._level, 0)

    def _kept_in_view(self, spots: Sequence[Spot]) -> list[Spot]:
        return [*spots, *self._level] if self._holds_island() else [*spots]

    def _frame_figures(self, figures: Sequence[Spot]) -> None:
        """Or her alone, if they are too far apart."""
        camera, (low, high) = self._camera, bounding_box(figures)
        if camera.cell_to_fit(low, high, 3) < self._limits()[0]:
            low = high = figures[0]
        self._frame(low, high, min(camera.cell_to_fit(low, high, 3), camera.viewport.height // 24))

    def _frame(self, low: Spot, high: Spot, cell: int) -> None:
        largest = int(self._camera.viewport.height / _FEWEST_CELLS_DOWN / self._room)
        self._camera.frame(low, high, min(cell, largest), self._limits())

    def _limits(self) -> tuple[int, int]:
        down = self._camera.viewport.height
        return max(down // _MOST_CELLS_DOWN, 4), max(down // 4, 4)

    def _is_readable(self, cell: int) -> bool:
        return cell >= self._camera.viewport.height / _READABLE_CELLS_DOWN
