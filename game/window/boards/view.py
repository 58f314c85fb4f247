"""What the forest's and the garden's views have in common."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise
from typing import Any, Generic, TypeVar

import pygame
from pygame import Rect, Surface

from engine.grid import Cell, Move
from engine.puzzle import Position
from game.play.marks import Marks
from game.window.boards.badges import Badges
from game.window.boards.camera import Camera
from game.window.boards.motion import SCREEN_OFFSETS, TURNS, Point, Pulse, Spark, between, shifted
from game.window.boards.tiles import TileLayer
from game.window.boards.trace import Trace
from game.window.ui.palette import NIGHT, Palette
from game.window.ui.sprites import blit_centred, sprite

_CONFETTI = ("#ffd45e", "#ff7fa8", "#7fe3ff", "#ffffff", "#a98bff")
_MOST_SPARKS = 160
_MOST_DOTTED_CELLS = 300
_SMALLEST_DOTTED = 14

Shown = TypeVar("Shown", bound=Position)


class BoardView(ABC, Generic[Shown]):
    def __init__(self, line: Sequence[Shown]) -> None:
        self.position = line[-1]
        self.camera = Camera()
        self.palette = NIGHT
        self.room = 1.0
        """How much space the camera leaves around the board, against the usual."""
        self.marks = Marks()
        self.badges: Badges | None = None
        self.tiles = TileLayer(self.look_at, self.paint)
        self.trace: Trace[Shown] = Trace()
        """The whole route, or else the ghost's."""
        self._nudge = Pulse(0.18)
        self._nudge_offset = (0, 0)
        self._sparks: list[Spark] = []
        self._needs_framing = True

    @abstractmethod
    def spot(self, cell: Cell) -> Cell: ...

    @abstractmethod
    def cell(self, spot: Cell) -> Cell: ...

    @abstractmethod
    def player_cell(self) -> Cell:
        """Where the player's figure is, or a good first place for a cursor."""

    @abstractmethod
    def show(self, line: Sequence[Shown]) -> None:
        """Move on to the last of these positions, which run from the opening."""

    @abstractmethod
    def sound_of_last_move(self) -> str: ...

    @abstractmethod
    def look_at(self, spot: Cell) -> Hashable: ...

    @abstractmethod
    def paint(self, look: Any) -> Surface: ...

    @abstractmethod
    def frame(self) -> None:
        """Point the camera at the whole board."""

    @abstractmethod
    def draw_over_tiles(self, surface: Surface, area: Rect) -> None: ...

    def has_cell(self, cell: Cell) -> bool:
        """Whether a cursor may go there."""
        return True

    def follow(self) -> None:
        self.reveal(self.player_cell())

    def reveal(self, cell: Cell) -> None:
        self.camera.keep_in_view([self.spot(cell)], 0.4)

    def reframe(self) -> None:
        self._needs_framing = True

    def cell_at(self, pixel: tuple[int, int]) -> Cell:
        return self.cell(self.camera.spot_at(pixel))

    def neighbour(self, cell: Cell, direction: str) -> Cell:
        (x, y), (across, down) = self.spot(cell), SCREEN_OFFSETS[direction]
        return self.cell((x + across, y + down))

    def mark(self, marks: Marks) -> None:
        self.marks = marks
        self.trace.follow(self.position, marks.route or marks.ghost)

    def show_badges(self, badges: Badges | None) -> None:
        was_shown, self.badges = self.badges is not None, badges
        self.tiles.forget()
        if was_shown != (badges is not None):
            self.overlay_toggled()

    def overlay_toggled(self) -> None:
        pass

    def nudge(self, direction: str) -> None:
        self._nudge_offset = SCREEN_OFFSETS[direction]
        self._nudge.start()

    def nudged(self, spot: Point) -> Point:
        return shifted(spot, self._nudge_offset, 0.14 * self._nudge.swell)

    def burst(self, spot: Point, colours: Iterable[str], reach: float, seconds: float, shape: str = "dot") -> None:
        if len(self._sparks) < _MOST_SPARKS:
            self._sparks += [Spark(spot, reach, colour, shape, seconds) for colour in colours]

    def celebrate(self) -> None:
        spot, reach = self.spot(self.player_cell()), self.camera.viewport.height / self.camera.cell / 2
        self.burst(spot, _CONFETTI * 12, reach, 1.5)
        self.burst(spot, _CONFETTI * 3, reach * 0.8, 1.7, "star")

    def advance(self, seconds: float) -> bool:
        """Runs the animations on, and tells whether anything moved. Infinity finishes them."""
        had_sparks = bool(self._sparks)
        self._sparks = [spark for spark in self._sparks if spark.life.advance(seconds) and spark.life.progress < 1]
        return any([had_sparks, self.trace.advance(), self.camera.advance(seconds), self._nudge.advance(seconds)])

    def draw(self, surface: Surface, area: Rect, viewport: Rect, palette: Palette) -> None:
        """Fills `area`, and keeps what matters within `viewport`."""
        self.palette = palette
        if self._needs_framing or viewport != self.camera.viewport:
            self.camera.viewport, self._needs_framing = viewport.copy(), False
            self.frame()
        clip = surface.get_clip()
        surface.set_clip(area.clip(clip))
        self.tiles.draw(surface, area, self.camera, palette)
        self.draw_over_tiles(surface, area)
        if self.marks.cursor:
            if self.marks.carrying:
                self.put(surface, self.marks.carrying, self.spot(self.marks.cursor), 0.86, opacity=170)
            self.put(surface, "cursor", self.spot(self.marks.cursor), 1.12, palette.text)
        for spark in self._sparks:
            size = max(self.camera.cell, viewport.height // 16) * (0.4 if spark.shape == "star" else 0.15)
            image = sprite(spark.shape, round(size * math.ceil(4 - 4 * spark.life.progress) / 4), spark.colour)
            blit_centred(surface, image, self.camera.pixel(spark.place))
        surface.set_clip(clip)

    def put(
        self,
        surface: Surface,
        name: str,
        spot: Point,
        scale: float = 1,
        tint: str = "#ffffff",
        turns: int = 0,
        opacity: int = 255,
    ) -> None:
        image = sprite(name, round(self.camera.cell * scale), tint, turns, opacity)
        blit_centred(surface, image, self.camera.pixel(spot))

    def put_on_cells(self, surface: Surface, name: str, cells: Iterable[Cell], tint: str = "#ffffff") -> None:
        side, (left, top) = self.camera.cell, self.camera.origin
        image = sprite(name, side, tint)
        surface.fblits([(image, (left + x * side, top + y * side)) for x, y in map(self.spot, cells)])

    def put_arrow(self, surface: Surface, spot: Point, move: Move, distance: float, colour: str) -> None:
        if isinstance(move, str):
            offset = SCREEN_OFFSETS[move]
            self.put(surface, "chevron", shifted(spot, offset, distance), 0.5, colour, TURNS[offset])

    def draw_trail(self, surface: Surface, corners: Sequence[Point], colour: str, dashed: bool = False) -> None:
        """A route through these spots: dots or dashes where they can be told apart, else a line."""
        cell = self.camera.cell
        left, top = self.camera.pixel((0, 0))
        pixels = [(left + x * cell, top + y * cell) for x, y in corners]
        legs = [(start, end, math.dist(start, end) / cell) for start, end in pairwise(pixels) if start != end]
        weight = max(round(cell * (0.07 if dashed else 0.11)), 2)
        if cell < _SMALLEST_DOTTED or sum(length for _, _, length in legs) > _MOST_DOTTED_CELLS:
            if legs:
                pygame.draw.lines(surface, colour, False, pixels, weight)
            return
        dot = sprite("dot", weight + 1, colour)
        for start, end, length in legs:
            count = max(round(length * (3 if dashed else 4)), 1)
            for index in range(count):
                if dashed:
                    dash = (between(start, end, (index + share) / count) for share in (0.15, 0.85))
                    pygame.draw.line(surface, colour, next(dash), next(dash), weight)
                else:
                    blit_centred(surface, dot, between(start, end, (index + 1) / count))
