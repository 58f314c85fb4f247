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
        self._earlier: Surface | None = None
        self._fade = Pulse(0.45)

    @property
    def has_picture(self) -> bool:
        return self._finished is not None

    @property
    def is_busy(self) -> bool:
        return self._steps is not None

    def want(self, key: Hashable, size: tuple[int, int], paint: Callable[[Surface], Steps]) -> None:
        """`key` stands for all that the picture depends on, apart from its size."""
        if (key, size) != self._wanted:
            self._wanted, self._steps = (key, size), self._painted(size, paint)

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
            self._finished.set_alpha(round(_NEARLY_OPAQUE * self._fade.eased) if self._fade.progress < 1 else None)
            is_resized = self._finished.size != surface.size
            surface.blit(pygame.transform.scale(self._finished, surface.size) if is_resized else self._finished)

    def _painted(self, size: tuple[int, int], paint: Callable[[Surface], Steps]) -> Steps:
        picture = Surface(size)
        yield from paint(picture)
        self._earlier, self._finished, self._steps = self._finished, picture, None
        if self._earlier:
            self._earlier.set_alpha(None)
        self._fade.start()
