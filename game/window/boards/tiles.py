"""The still part of a board, kept in ready-made chunks so that a frame costs the same on any board."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

from pygame import BLEND_RGB_SUB, Rect, Surface

from game.window.boards.camera import Camera
from game.window.boards.motion import Spot
from game.window.ui.layout import outside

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
        self._places: dict[tuple[int, int], tuple[int, int]] = {}
        self._aim: object = None
        """What the places of the chunks, and their shade, were worked out for."""
        self._style: Hashable = None
        self._cell = self._span = 1
        self.hidden = Rect(0, 0, 0, 0)
        """What will be drawn over anyway."""

    def forget(self) -> None:
        self._chunks.clear()
        self._aim = None

    def repaint(self, spots: Iterable[Spot]) -> None:
        span, cell = self._span, self._cell
        for x, y in spots:
            if chunk := self._chunks.get((x // span, y // span)):
                if span == 1:
                    self._chunks[x, y] = self._chunk(x, y)  # it is the tile itself, which others share
                else:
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
        side = self._span * self._cell
        before, self._aim = self._aim, (camera.origin, tuple(area), tuple(self.hidden), shade)
        if before != self._aim:
            self._shaded.clear()
            self._lay_out(area, camera.origin)
        surface.fblits([(self._shaded.get(key) or self._chunks[key], place) for key, place in self._places.items()])
        if shade and before != self._aim:
            for part in outside(area, self.hidden):
                surface.blit(shade, part, part.move(-area.x, -area.y), BLEND_RGB_SUB)
        elif shade and len(self._shaded) < len(self._places):
            for index, key in enumerate(self._places.keys() - self._shaded.keys()):
                x, y = self._places[key]
                part = Rect(x, y, side, side).clip(area)
                surface.blit(shade, part, part.move(-area.x, -area.y), BLEND_RGB_SUB)
                if index < _CHUNKS_SHADED_PER_FRAME:
                    self._shaded[key] = self._chunks[key].copy()
                    self._shaded[key].blit(shade, (area.x - x, area.y - y), None, BLEND_RGB_SUB)

    def _lay_out(self, area: Rect, origin: tuple[int, int]) -> None:
        side, (x, y), kept = self._span * self._cell, origin, self._chunks
        columns = range((area.left - x) // side, (area.right - 1 - x) // side + 1)
        rows = range((area.top - y) // side, (area.bottom - 1 - y) // side + 1)
        places = (((column, row), (x + column * side, y + row * side)) for row in rows for column in columns)
        self._places = {key: place for key, place in places if not self.hidden.contains(place, (side, side))}
        self._chunks = {key: kept.get(key) or self._chunk(*key) for key in self._places}

    def _chunk(self, column: int, row: int) -> Surface:
        span, cell, tiles, look_at = self._span, self._cell, self._tiles, self._look_at
        left, top = column * span, row * span
        if span == 1:
            return tiles[look_at((left, top))]
        chunk = Surface((span * cell, span * cell))
        chunk.fblits(
            [(tiles[look_at((left + x, top + y))], (x * cell, y * cell)) for y in range(span) for x in range(span)]
        )
        return chunk
