"""Where the camera looks in a forest, which has no edge to frame."""

from engine.grid import Cell, bounding_box
from game.window.boards.camera import Camera
from game.window.boards.motion import between

Figures = tuple[Cell, Cell]
"""The spots of the princess and of the shadow."""

_MOST_CELLS_DOWN = 110
_FEWEST_CELLS_DOWN = 7.5
_READABLE_CELLS_DOWN = 44
_NOTABLE_ZOOM = 1.2


class Framing:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._level = ((0, 0), (0, 0))
        """Its corners, once it is framed."""
        self._room = 1.0

    @property
    def level_is_in_sight(self) -> bool:
        (left, top), (right, bottom) = map(self._camera.pixel, self._level)
        return self._camera.viewport.colliderect(left, top, right - left + 1, bottom - top + 1)

    def frame(self, level: list[Cell], figures: Figures, margin: float, room: float) -> None:
        """All the spots of `level`; or if they are too far apart, the two figures; or else her alone."""
        camera, down = self._camera, self._camera.viewport.height
        limits = (max(down // _MOST_CELLS_DOWN, 4), max(down // 4, 4))
        low, high = self._level = bounding_box(level)
        self._room = room
        cell = camera.cell_to_fit(low, high, margin)
        if not self._is_readable(cell):
            low, high = bounding_box(figures)
            if camera.cell_to_fit(low, high, 3) < limits[0]:
                low = high = figures[0]
            cell = min(camera.cell_to_fit(low, high, 3), down // 24)
        camera.frame(low, high, min(cell, int(down / _FEWEST_CELLS_DOWN / room)), limits)

    def follow(self, figures: Figures) -> None:
        """Keeps both in view, zooming out if a little is enough; or else her alone."""
        camera, (princess, shadow) = self._camera, figures
        low, high = bounding_box(figures)
        if camera.cell > camera.cell_to_fit(low, high, 0.5) > camera.cell / _NOTABLE_ZOOM:
            camera.zoom_to(camera.cell_to_fit(low, high, 1.5))
        if camera.cell <= camera.cell_to_fit(low, high, 0):
            margin = max(1.1, camera.viewport.height / camera.cell / 14)
            camera.keep_in_view([shadow, princess], margin * min(self._room, 1))
        else:
            camera.keep_in_view([princess], min(camera.viewport.size) / camera.cell / 4)

    def show_route(self, spots: list[Cell]) -> None:
        camera, (low, high) = self._camera, bounding_box(spots)
        if self._is_readable(fitting := camera.cell_to_fit(low, high, 0.7)):
            camera.zoom_to(min(fitting, camera.cell))
            camera.keep_in_view([low, high], 0.7)

    def return_to_level(self, figures: Figures) -> None:
        """Takes back what was done to follow a long walk or to show a long route."""
        camera = self._camera
        largest = camera.cell_to_fit(*bounding_box(figures), 1)
        if largest >= min(camera.chosen_cell, camera.cell * _NOTABLE_ZOOM):
            camera.zoom_to(min(camera.chosen_cell, largest))
        if camera.cell <= camera.cell_to_fit(*self._level, 0):
            camera.glide_to(between(*self._level, 0.5))

    def _is_readable(self, cell: int) -> bool:
        return cell >= self._camera.viewport.height / _READABLE_CELLS_DOWN
