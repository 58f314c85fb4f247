"""Which part of the board is on screen, and how large."""

import math

from pygame import Rect

from game.window.boards.motion import Point, Pulse, Spot, between

_ZOOM_STEP = 1.25
_GLIDE_PER_SECOND = 9


class Camera:
    def __init__(self) -> None:
        self.viewport = Rect(0, 0, 0, 0)
        self.cell = 1
        """Pixels to a cell."""
        self.chosen_cell = 1
        """As it was framed or as the player zoomed, before any zoom that the view made by itself."""
        self.centre: Point = (0, 0)
        self._target: Point = (0, 0)
        self._limits = (1, 1)
        self._widening, self._widened_by = Pulse(0.35), 1.0

    @property
    def magnification(self) -> float:
        """By how much the finished picture must be enlarged while the view widens."""
        return 1 + (self._widened_by - 1) * (1 - self._widening.eased)

    @property
    def origin(self) -> tuple[int, int]:
        """The pixel at the top left corner of spot (0, 0)."""
        x, y = self.viewport.center
        return round(x - (self.centre[0] + 0.5) * self.cell), round(y - (self.centre[1] + 0.5) * self.cell)

    def pixel(self, spot: Point) -> Point:
        """The middle of a spot."""
        x, y = self.origin
        return x + (spot[0] + 0.5) * self.cell, y + (spot[1] + 0.5) * self.cell

    def spot_at(self, pixel: tuple[int, int]) -> Spot:
        x, y = self.origin
        return (pixel[0] - x) // self.cell, (pixel[1] - y) // self.cell

    def cell_to_fit(self, low: Point, high: Point, margin: float) -> int:
        across, down = high[0] - low[0] + 1 + 2 * margin, high[1] - low[1] + 1 + 2 * margin
        return max(int(min(self.viewport.width / across, self.viewport.height / down)), 1)

    def frame(self, low: Point, high: Point, cell: int, limits: tuple[int, int]) -> None:
        self._limits, self._widened_by = limits, 1
        self.cell = self.chosen_cell = max(limits[0], min(cell, limits[1]))
        self.centre = self._target = between(low, high, 0.5)

    def glide_to(self, centre: Point) -> None:
        self._target = centre

    def keep_in_view(self, spots: list[Point], margin: float) -> None:
        """Glides as little as it takes. Where they do not all fit, the last spot wins."""
        x, y = self._target
        reach_x, reach_y = (max(side / 2 / self.cell - 0.5 - margin, 0) for side in self.viewport.size)
        for spot_x, spot_y in spots:
            x = max(spot_x - reach_x, min(x, spot_x + reach_x))
            y = max(spot_y - reach_y, min(y, spot_y + reach_y))
        self._target = (x, y)

    def zoom(self, steps: int, about: tuple[int, int] | None = None) -> None:
        scaled = self.cell * _ZOOM_STEP ** max(-8, min(steps, 8))
        self.zoom_to(math.ceil(scaled) if steps > 0 else int(scaled), about)
        self.chosen_cell = self.cell

    def zoom_to(self, cell: int, about: tuple[int, int] | None = None) -> None:
        """The pixel `about` stays over the same point of the board."""
        before, self.cell = self.cell, max(self._limits[0], min(cell, self._limits[1]))
        if about:
            drift = 1 - self.cell / before
            self.pan(((about[0] - self.viewport.centerx) * drift, (about[1] - self.viewport.centery) * drift))

    def widen_to(self, cell: int) -> None:
        """Zooms out, and lets it be seen to."""
        seen = self.cell * self.magnification
        self.zoom_to(cell)
        self._widened_by = seen / self.cell
        self._widening.start()

    def pan(self, pixels: Point) -> None:
        self.centre = self._target = (
            self.centre[0] - pixels[0] / self.cell,
            self.centre[1] - pixels[1] / self.cell,
        )

    def advance(self, seconds: float) -> bool:
        is_widening = self._widening.advance(seconds)
        if self.centre == self._target:
            return is_widening
        self.centre = between(self.centre, self._target, 1 - math.exp(-_GLIDE_PER_SECOND * seconds))
        if math.dist(self.centre, self._target) * self.cell < 1:
            self.centre = self._target
        return True
