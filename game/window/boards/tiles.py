"""The still part of a board, kept as one picture so that a frame costs the same on any board."""

import math
from collections.abc import Callable, Hashable, Iterable
from itertools import product
from typing import Any
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface

from game.window.boards.camera import Camera
from game.window.boards.motion import Spot
from game.window.ui.layout import outside
from game.window.ui.pictures import Allowance, Pictures

_BLOCK_PIXELS = 128
_MOST_CELLS_AT_ONCE = 2000

_last_frames: "WeakKeyDictionary[TileLayer, Allowance]" = WeakKeyDictionary()
"""For each layer that has a picture, the frame in which it was last painted."""


class TileLayer:
    """`look_at` says what a spot looks like, and `paint` makes the opaque tile for a look.

    The picture is painted in blocks, from the middle outward, for as long as a frame allows. Until its turn a block
    shows what it showed before, scaled if the zoom has changed. Rectangles count pixels from the corner of spot (0, 0).
    """

    def __init__(self, look_at: Callable[[Spot], Hashable], paint: Callable[[Any], Surface]) -> None:
        self._look_at, self._paint = look_at, paint
        self.hidden = Rect()
        """The part of the window that will be drawn over anyway."""
        self._clear()

    def _clear(self) -> None:
        self._tiles = Pictures(self._paint, windows=1.25)
        self._picture = self._shaded = Surface((0, 0))
        self._seen = Rect()
        self.stale: list[Rect] = []
        """The blocks that wait to be painted, the next one last."""
        self._changed: set[Spot] = set()
        self._to_shade: list[Rect] = []
        self._style: Hashable = None
        self._shade: Surface | None = None
        self._cell = 0
        self._middle = [0.0, 0.0]
        self.is_new = True
        """It has yet to be painted whole."""

    def forget(self) -> None:
        """Blocks that wait already keep their turn, or a board that changes often would never be painted whole."""
        waiting = set(map(tuple, self.stale))
        self.stale[:0] = [block for block in self._blocks(self._seen) if tuple(block) not in waiting]

    def repaint(self, spots: Iterable[Spot]) -> None:
        self._changed.update(spots)

    def paint(self, area: Rect, camera: Camera, style: Hashable, blank: str, allowance: Allowance) -> None:
        """All is painted afresh when the cell size or `style` changes. `blank` is the colour of what never was."""
        _last_frames[self], cell = allowance, camera.cell
        is_restyled = (cell, style) != (self._cell, self._style)
        if is_restyled:
            allowance.grants()  # scaling the old picture counts too
            self._tiles, self._style = Pictures(self._paint, windows=1.25), style
        self._middle = [(axis + 0.5) * cell for axis in camera.centre]
        self._move(area.move(-camera.origin[0], -camera.origin[1]), cell, blank)
        if is_restyled:
            self.stale = self._blocks(self._seen)
        elif len(self._changed) > _MOST_CELLS_AT_ONCE:
            self.forget()
        else:
            for x, y in self._changed:
                self._paint_part(Rect(x * cell, y * cell, cell, cell))
        self._changed = set()
        if self.stale and self.is_new:
            self._paint_part(self.stale.pop())  # however slow the machine
        while self.stale and allowance.grants():
            self._paint_part(self.stale.pop())
        self.is_new &= bool(self.stale)

    def draw(self, surface: Surface, area: Rect, shade: Surface | None) -> None:
        """`shade` is subtracted from the picture. The result is kept for as long as the camera is still."""
        is_kept, self._shade = shade and shade is self._shade, shade
        if shade and is_kept:
            for part in self._to_shade:
                self._shaded.blit(self._picture, part, part)
                self._shaded.blit(shade, part, part, pygame.BLEND_RGB_SUB)
        self._to_shade = [] if is_kept else [self._picture.get_rect()]
        for part in outside(area, self.hidden):
            surface.blit(self._shaded if is_kept else self._picture, part, part.move(-area.x, -area.y))
            if shade and not is_kept:
                surface.blit(shade, part, part.move(-area.x, -area.y), pygame.BLEND_RGB_SUB)

    def _two_surfaces(self, size: tuple[int, int]) -> list[Surface]:
        """Fresh memory takes longer to get than to paint, so it is taken over from layers that are out of sight."""
        spare = []
        for layer, frame in list(_last_frames.items()):
            if frame is not _last_frames[self] and layer._picture.size == size:
                spare += [layer._picture, layer._shaded]
                del _last_frames[layer]
                layer._clear()
        return spare[:2] or [Surface(size), Surface(size)]

    def _move(self, seen: Rect, cell: int, blank: str) -> None:
        if (seen, cell) == (self._seen, self._cell):
            return
        was, factor, self._seen, self._cell, self._shade = self._seen, cell / (self._cell or 1), seen, cell, None
        old, kept = self._picture, Rect([measure * factor for measure in was]).clip(seen)
        if seen.size != was.size:
            self._picture, self._shaded = self._two_surfaces(seen.size)
        elif factor != 1:
            self._picture, self._shaded = self._shaded, old
        if self._picture is old:
            old.scroll(was.x - seen.x, was.y - seen.y)
        elif part := Rect([measure / factor for measure in kept]).clip(was):
            scaled = self._picture.subsurface(kept.move(-seen.x, -seen.y))
            pygame.transform.scale(old.subsurface(part.move(-was.x, -was.y)), kept.size, scaled)
        for bare in outside(seen, kept):
            if factor == 1 and kept and bare.width * bare.height < _MOST_CELLS_AT_ONCE * cell**2:
                self._paint_part(bare)
            else:
                self._picture.fill(blank, bare.move(-seen.x, -seen.y))
                self.stale += self._blocks(bare)

    def _blocks(self, part: Rect) -> list[Rect]:
        cell = self._cell or 1
        side = max(min(_BLOCK_PIXELS, self._seen.height // 4) // cell, 1) * cell
        blocks = (part.clip(x * side, y * side, side, side) for x, y in _squares_under(part, side))
        return sorted(blocks, key=lambda block: -math.dist(block.center, self._middle))

    def _paint_part(self, part: Rect) -> None:
        cell, tiles, look_at, (left, top) = self._cell, self._tiles, self._look_at, self._seen.topleft
        if part := part.clip(self._seen):
            spots, part = _squares_under(part, cell), part.move(-left, -top)
            self._picture.set_clip(part)
            self._picture.fblits([(tiles[look_at(at)], (at[0] * cell - left, at[1] * cell - top)) for at in spots])
            self._picture.set_clip(None)
            self._to_shade.append(part)


def _squares_under(rect: Rect, side: int) -> Iterable[Spot]:
    return product(range(rect.left // side, -(-rect.right // side)), range(rect.top // side, -(-rect.bottom // side)))
