"""Pictures that take longer than a frame to paint, and so are painted a little in each."""

import io
from collections.abc import Callable, Hashable, Iterator
from itertools import islice

import pygame
from pygame import Rect, Surface

from game.window.boards.motion import Point, Pulse

Steps = Iterator[None]
"""Work that yields after every few milliseconds of it."""

_PIXELS_PER_STEP = 60_000
_NEARLY_OPAQUE = 254
"""SDL blends five times as slowly at 255."""


def paint_svg(surface: Surface, area: Rect, shapes: Callable[[Rect], str], origin: Point, scale: float) -> Steps:
    """In strips. `shapes` gives the SVG elements that show in a strip, in units of `scale` pixels from `origin`."""
    height = max(_PIXELS_PER_STEP // max(area.width, 1), 1)
    for top in range(area.top, area.bottom, height):
        strip = Rect(area.x, top, area.width, height).clip(area)
        placing = f"translate({origin[0] - strip.x} {origin[1] - top}) scale({scale})"
        svg = f'<svg width="{strip.width}" height="{strip.height}"><g transform="{placing}">{shapes(strip)}</g></svg>'
        image = pygame.image.load(io.BytesIO(svg.encode()), "strip.svg")
        surface.blit(image.convert(Surface((1, 1), pygame.SRCALPHA)), strip)
        yield


class Painting:
    """Shows the last finished picture until the one that is wanted is ready, and then fades to it."""

    def __init__(self) -> None:
        self._wanted: Hashable = None
        self._steps: Steps | None = None
        self._finished: Surface | None = None
        self._frame = self._finished_frame = Rect()
        self._fitted: Surface | None = None
        """The finished picture, moved and scaled to where the wanted one will lie."""
        self._earlier: Surface | None = None
        self._fade = Pulse(0.45)

    @property
    def has_picture(self) -> bool:
        return self._finished is not None

    @property
    def is_busy(self) -> bool:
        return self._steps is not None

    def want(
        self, key: Hashable, size: tuple[int, int], paint: Callable[[Surface], Steps], frame: Rect | None = None
    ) -> None:
        """`key` stands for all that the picture depends on, apart from its size. `frame` is where its subject lies."""
        if (key, size) != self._wanted:
            self._wanted, self._steps = (key, size), self._painted(size, paint)
            self._frame, self._fitted = frame or Rect((0, 0), size), None
            if self._finished and (size, self._frame) != (self._finished.size, self._finished_frame):
                self._earlier, self._fade.progress = None, 1

    def advance(self, seconds: float, steps: int = 1) -> bool:
        """Tells whether what is shown has changed."""
        for _ in islice(self._steps or (), steps):
            pass
        return self._fade.advance(seconds)

    def draw(self, surface: Surface, blank: str) -> None:
        if self._fade.progress == 1:
            self._earlier = None
        if self._earlier and self._earlier.size == surface.size:
            surface.blit(self._earlier)
        elif self._fade.progress < 1 or not self._finished:
            surface.fill(blank)
        if self._finished:
            shown = self._fitted = self._fitted or self._fit(self._finished, surface.size, blank)
            shown.set_alpha(round(_NEARLY_OPAQUE * self._fade.eased) if self._fade.progress < 1 else None)
            surface.blit(shown)

    def _fit(self, picture: Surface, size: tuple[int, int], blank: str) -> Surface:
        old, new = self._finished_frame, self._frame
        if (picture.size, old) == (size, new):
            return picture
        across, down = new.width / old.width, new.height / old.height
        fitted = Surface(size)
        fitted.fill(blank)
        # Only what will show is scaled: the rest could be many times the window.
        part = Rect(old.x - new.x / across, old.y - new.y / down, size[0] / across + 2, size[1] / down + 2)
        part = part.clip(picture.get_rect())
        picture.set_alpha(None)
        scaled = pygame.transform.scale_by(picture.subsurface(part), (across, down))
        fitted.blit(scaled, (new.x + (part.x - old.x) * across, new.y + (part.y - old.y) * down))
        return fitted

    def _painted(self, size: tuple[int, int], paint: Callable[[Surface], Steps]) -> Steps:
        picture = Surface(size)
        yield from paint(picture)
        self._earlier, self._finished, self._steps = self._fitted or self._finished, picture, None
        self._finished_frame, self._fitted = self._frame, None
        if self._earlier:
            self._earlier.set_alpha(None)
        self._fade.start()
