"""The still part of a board, kept in ready-made chunks so that a frame costs the same on any board."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

from pygame import BLEND_RGB_SUB, Rect, Surface

from game.window.boards.camera import Camera
from game.window.boards.motion import Spot

_CHUNK_PIXELS = 160
_MOST_TILES = 3000
_CHUNKS_SHADED_PER_FRAME = 10


class _Tiles(dict[Hashable, Surface]):
    def __init__(self, paint: Callable[[Any], Surface]) -> None:
        self._paint = paint

    def __missing__(self, look: Hashable) -> Surface:
        if len(self) > _MOST_TILES:
            self.clear()
        self[look] = tile = self._paint(look)
        return tile


class TileLayer:
    """`look_at` says what a spot looks like, and `paint` makes the opaque tile for a look."""

    def __init__(self, look_at: Callable[[Spot], Hashable], paint: Callable[[Any], Surface]) -> None:
        self._look_at = look_at
        self._tiles = _Tiles(paint)
        self._chunks: dict[tuple[int, int], Surface] = {}
        self._shaded: dict[tuple[int, int], Surface] = {}
        """Chunks with the shade on them, which hold while the camera is still."""
        self._shading: object = None
        self._style: Hashable = None
        self._cell = self._span = 1

    def forget(self) -> None:
        self._chunks.clear()
        self._shaded.clear()

    def repaint(self, spots: Iterable[Spot]) -> None:
        span, cell = self._span, self._cell
        for x, y in spots:
            if chunk := self._chunks.get((x // span, y // span)):
                chunk.blit(self._tiles[self._look_at((x, y))], (x % span * cell, y % span * cell))
                self._shaded.pop((x // span, y // span), None)

    def draw(self, surface: Surface, area: Rect, camera: Camera, style: Hashable, shade: Surface | None) -> None:
        """All is painted afresh when the cell size or `style` changes. `shade` is subtracted from `area`."""
        if (camera.cell, style) != (self._cell, self._style):
            self._cell, self._style, self._span = (
                camera.cell,
                style,
                min(max(_CHUNK_PIXELS // camera.cell, 1), 8),
            )
            self._tiles.clear()
            self.forget()
        side, (x, y) = self._span * self._cell, camera.origin
        columns = range((area.left - x) // side, (area.right - 1 - x) // side + 1)
        rows = range((area.top - y) // side, (area.bottom - 1 - y) // side + 1)
        kept = self._chunks
        self._chunks = {
            (column, row): kept.get((column, row)) or self._chunk(column, row) for row in rows for column in columns
        }
        places = {(column, row): (x + column * side, y + row * side) for column, row in self._chunks}
        before, self._shading = self._shading, (x, y, area.topleft, shade)
        if before != self._shading or not shade:
            self._shaded.clear()
            surface.fblits([(self._chunks[key], place) for key, place in places.items()])
            if shade:
                surface.blit(shade, area, special_flags=BLEND_RGB_SUB)
            return
        surface.fblits([(self._shaded.get(key) or self._chunks[key], place) for key, place in places.items()])
        for index, key in enumerate(places.keys() - self._shaded.keys()):
            part = Rect(places[key], (side, side)).clip(area)
            surface.blit(shade, part, part.move(-area.x, -area.y), BLEND_RGB_SUB)
            if index < _CHUNKS_SHADED_PER_FRAME:
                self._shaded[key] = self._chunks[key].copy()
                self._shaded[key].blit(shade, (area.x - places[key][0], area.y - places[key][1]), None, BLEND_RGB_SUB)

    def _chunk(self, column: int, row: int) -> Surface:
        span, cell, tiles, look_at = self._span, self._cell, self._tiles, self._look_at
        left, top = column * span, row * span
        if span == 1:
            return tiles[look_at((left, top))].copy()
        chunk = Surface((span * cell, span * cell))
        chunk.fblits(
            [(tiles[look_at((left + x, top + y))], (x * cell, y * cell)) for y in range(span) for x in range(span)]
        )
        return chunk
