"""The still part of a board, kept as one picture so that a frame costs the same on any board."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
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
    shows what it showed before, scaled if the zoom has changed. It wraps round at its edges, so that nothing in it
    moves when the camera does. Rectangles count pixels from the corner of spot (0, 0).
    """

    def __init__(self, look_at: Callable[[Spot], Hashable], paint: Callable[[Any], Surface]) -> None:
        self._look_at, self._paint = look_at, paint
        self.hidden = Rect()
        """The part of the window that is left as it is."""
        self.covered: list[Rect] | None = None
        """Where the surface still has the last frame, the parts that were drawn over. Only those are put back."""
        self._clear()

    def _clear(self) -> None:
        self._tiles = Pictures(self._paint, windows=1.25)
        self._picture = self._shaded = Surface((0, 0))
        self._seen = Rect()
        self.stale: list[Rect] = []
        """The blocks that wait to be painted, the next one last."""
        self._changed: set[Spot] = set()
        self._repainted: list[Rect] = []
        self._style: Hashable = None
        self._look: object = None
        self._is_shaded = False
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
        hidden, repainted, self._repainted = self.hidden.move(-area.x, -area.y), self._repainted, []
        shown, look = outside(self._picture.get_rect(), hidden), (self._seen, self._cell, shade, hidden)
        if look != self._look:
            self._look, self._is_shaded = look, False
            for part in shown:
                self._copy(surface, area.topleft, part, shade)
            return
        repainted = [part for whole in repainted for part in outside(whole, hidden)]
        for part in repainted if self._is_shaded else shown:
            self._copy(self._shaded, (0, 0), part, shade)
        self._is_shaded, parts = True, shown if self.covered is None else repainted + self.covered
        surface.blits([(self._shaded, part.move(area.topleft), part) for part in parts], False)

    def _copy(self, surface: Surface, corner: tuple[int, int], part: Rect, shade: Surface | None) -> None:
        """`part` counts from the corner of what is seen, which lies at `corner` on the surface."""
        left, top = self._seen.topleft
        for piece, place in _pieces(part.move(left, top), self._seen.size):
            surface.blit(self._picture, piece.move(corner[0] - left, corner[1] - top), place)
        if shade:
            surface.blit(shade, part.move(corner), part, pygame.BLEND_RGB_SUB)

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
        was, factor, self._seen, self._cell = self._seen, cell / (self._cell or 1), seen, cell
        old, kept = self._picture, _scaled(was, factor).clip(seen)
        if seen.size != was.size:
            self._picture, self._shaded = self._two_surfaces(seen.size)
        elif factor != 1:
            self._picture, self._shaded = self._shaded, old
        if self._picture is not old:
            for piece, place in _pieces(was, was.size):
                for new_piece, new_place in _pieces(_scaled(piece, factor).clip(seen), seen.size):
                    part = _scaled(new_piece, 1 / factor).move(place.x - piece.x, place.y - piece.y).clip(place)
                    pygame.transform.scale(old.subsurface(part), new_place.size, self._picture.subsurface(new_place))
        for bare in outside(seen, kept):
            if factor == 1 and kept and bare.width * bare.height < _MOST_CELLS_AT_ONCE * cell**2:
                self._paint_part(bare)
            else:
                for _, place in _pieces(bare, seen.size):
                    self._picture.fill(blank, place)
                self.stale += self._blocks(bare)

    def _blocks(self, part: Rect) -> list[Rect]:
        cell = self._cell or 1
        side = max(min(_BLOCK_PIXELS, self._seen.height // 4) // cell, 1) * cell
        blocks = (part.clip(x * side, y * side, side, side) for x, y in _grid_under(part, side, side))
        return sorted(blocks, key=lambda block: -math.dist(block.center, self._middle))

    def _paint_part(self, part: Rect) -> None:
        cell, tiles, look_at, seen = self._cell, self._tiles, self._look_at, self._seen
        for piece, place in _pieces(part.clip(seen), seen.size):
            spots, left, top = _grid_under(piece, cell, cell), piece.x - place.x, piece.y - place.y
            self._picture.set_clip(place)
            self._picture.fblits([(tiles[look_at(at)], (at[0] * cell - left, at[1] * cell - top)) for at in spots])
            self._repainted.append(piece.move(-seen.x, -seen.y))
        self._picture.set_clip(None)


def _pieces(rect: Rect, size: tuple[int, int]) -> Iterator[tuple[Rect, Rect]]:
    """Its parts between the edges of a picture of that size which wraps round, each with its place in the picture."""
    width, height = size
    for x, y in _grid_under(rect, width, height) if rect else ():
        piece = rect.clip(x * width, y * height, width, height)
        yield piece, piece.move(-x * width, -y * height)


def _scaled(rect: Rect, factor: float) -> Rect:
    """Rounded outward, so that neighbours leave no gap."""
    left, top = math.floor(rect.left * factor), math.floor(rect.top * factor)
    return Rect(left, top, math.ceil(rect.right * factor) - left, math.ceil(rect.bottom * factor) - top)


def _grid_under(rect: Rect, width: int, height: int) -> Iterable[Spot]:
    """The places that it touches in a grid of that pitch."""
    columns = range(rect.left // width, -(-rect.right // width))
    return product(columns, range(rect.top // height, -(-rect.bottom // height)))
