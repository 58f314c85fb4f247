"""What the forest's and the garden's views have in common."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from itertools import product
from operator import attrgetter
from typing import Any, ClassVar, Generic, TypeVar

import pygame
from pygame import Rect, Surface

from engine.errors import IllegalMoveError
from engine.grid import Cell
from engine.puzzle import Position
from game.play.marks import Marks
from game.text.catalogue import say, sentences
from game.window.boards.ambience import Ambience, shading
from game.window.boards.badges import Badges
from game.window.boards.camera import Camera
from game.window.boards.marking import Marking
from game.window.boards.motion import SCREEN_OFFSETS, Point, Pulse, Spark, Sparks, Spot, between, shifted
from game.window.boards.pen import Pen
from game.window.boards.regions import Region
from game.window.boards.things import Things
from game.window.boards.tiles import TileLayer
from game.window.boards.trace import Run, Trace
from game.window.ui.layout import outside
from game.window.ui.palette import Palette
from game.window.ui.pictures import Allowance

SMALLEST_LITTERED_CELL = 22
_REVEALED_MARGIN = 0.4

_PLAIN_THINGS = ("grass", "fruit")
_CONFETTI = ("#ffd45e", "#ff7fa8", "#7fe3ff", "#ffffff", "#a98bff")
_MOST_SPARKS = 160
_NEAREST_FIRST = sorted(product(range(4, -5, -1), repeat=2), key=lambda offset: max(map(abs, offset)))

Shown = TypeVar("Shown", bound=Position)


def _magnify(surface: Surface, area: Rect, about: tuple[int, int], factor: float) -> None:
    corner = between(about, area.topleft, 1 / factor)
    if part := Rect(corner, (area.width / factor, area.height / factor)).clip(area):
        pygame.transform.scale(surface.subsurface(part).copy(), area.size, surface.subsurface(area))


class BoardView(ABC, Generic[Shown]):
    """Its figures are numbered, and the player's is 0."""

    WALKS: ClassVar[bool]
    """Its figures move one cell at a time, and leave nothing behind."""

    def __init__(self, line: Sequence[Shown], region: Region) -> None:
        self.line = line
        self.position = line[-1]
        self.region = region
        self.scenery = region
        """The region as it is drawn, which in high contrast is plainer."""
        self.is_crowned = False
        """Dresses the figures in gold."""
        self.has_onlooker = False
        """The other puzzle's figure watches from the board's corner."""
        self.is_cheering = False
        self.is_awaited = True
        """The player is waiting to see it, so a frame gives more time to its first picture and its overlays."""
        self.room = 1.0
        """How much space the camera leaves around the board, against the usual."""
        self.badges: Badges | None = None
        self.camera = Camera()
        self.things = Things()
        self.tiles = TileLayer(self.look_at, self.paint)
        self.marking = Marking(self)
        self.ambience = Ambience()
        self.bump = Pulse(0.18)
        self._bump_offset = (0, 0)
        self._sparks = Sparks()
        self._needs_framing = True
        self._is_overlay_due = self._is_confetti_due = False

    @abstractmethod
    def spot(self, cell: Cell) -> Spot: ...

    @abstractmethod
    def cell(self, spot: Spot) -> Cell: ...

    @abstractmethod
    def player_cell(self) -> Cell:
        """Where the player's figure is, or a good first place for a cursor."""

    @abstractmethod
    def figure_spots(self, position: Shown) -> list[Spot | None]:
        """None for a figure that has left the board."""

    @abstractmethod
    def figure_sprite(self, figure: int) -> str: ...

    @abstractmethod
    def obstacle_sprite(self) -> str: ...

    @abstractmethod
    def runs(self, before: Shown, after: Shown) -> list[list[Run]]:
        """The way that each figure takes in one move."""

    @abstractmethod
    def thing_on(self, cell: Cell) -> str:
        """The key in `board.thing` of what is foremost there."""

    @abstractmethod
    def take_up(self, before: Sequence[Shown]) -> None:
        """Follows a change of `line`."""

    @abstractmethod
    def advance_figures(self, seconds: float) -> bool:
        """Tells whether they were on the move."""

    @abstractmethod
    def sound_of_last_move(self) -> str: ...

    @abstractmethod
    def look_at(self, spot: Spot) -> Hashable: ...

    @abstractmethod
    def paint(self, look: Any) -> Surface: ...

    @abstractmethod
    def frame(self) -> None:
        """Point the camera at the whole board."""

    @abstractmethod
    def surroundings(self) -> str:
        """The colour at the edges of the window, where the light fades; empty where it should not."""

    @abstractmethod
    def draw_figures(self, pen: Pen) -> None: ...

    def draw_under_marks(self, pen: Pen) -> None:
        pass

    def holding_cells(self, trace: Trace[Shown]) -> list[tuple[Cell, str]]:
        """What holds a shadow along a route, and the direction in which it is pushed."""
        return []

    def has_cell(self, cell: Cell) -> bool:
        """Whether a cursor may go there."""
        return True

    @property
    def marks(self) -> Marks:
        return self.marking.marks

    @property
    def trace(self) -> Trace[Shown]:
        """Where the marked route leads."""
        return self.marking.route

    def show(self, line: Sequence[Shown]) -> None:
        """Move on to the last of these positions, which run from the opening."""
        before, line = self.line, tuple(line)
        if line[-1] != self.position or line != tuple(before):
            self.line, self.position, self.is_cheering = line, line[-1], False
            self.ambience.stir()
            self.take_up(before)

    def explain(self, cell: Cell) -> str:
        """What stands on a cell, and what any mark there means. Plain grass and fruit need no words."""
        told = [] if (thing := self.thing_on(cell)) in _PLAIN_THINGS else [say(f"board.thing.{thing}")]
        if mark := self.marking.meaning(cell):
            told.append(say(f"board.mark.{mark}"))
        elif self.badges and (meaning := self.badges.explain(cell, self.position.board.kind)):
            told = [meaning]
        return sentences(*told)

    def follow(self) -> None:
        self.reveal(self.player_cell())

    def reveal(self, cell: Cell) -> None:
        self.camera.keep_in_view([self.spot(cell)], _REVEALED_MARGIN)

    def reframe(self) -> None:
        self._needs_framing = True

    def cell_at(self, pixel: tuple[int, int]) -> Cell:
        return self.cell(self.camera.spot_at(pixel))

    def neighbour(self, cell: Cell, direction: str) -> Cell:
        (x, y), (across, down) = self.spot(cell), SCREEN_OFFSETS[direction]
        return self.cell((x + across, y + down))

    def pickable_near(self, cell: Cell) -> Cell:
        """The nearest that the rules allow, good or bad; or that cell, if none is close."""
        for across, down in _NEAREST_FIRST:
            with suppress(IllegalMoveError):
                self.position.play(near := (cell[0] + across, cell[1] + down))
                return near
        return cell

    def mark(self, marks: Marks) -> None:
        if marks != self.marks:
            self.ambience.stir()
        self.marking.take(marks)

    def show_badges(self, badges: Badges | None) -> None:
        was_shown, self.badges = self.badges is not None, badges
        if was_shown or badges:
            self.tiles.forget()
        self._is_overlay_due |= was_shown != (badges is not None) or bool(badges and badges.is_proven)
        if was_shown != (badges is not None):
            self.overlay_toggled()

    def overlay_toggled(self) -> None:
        pass

    def nudge(self, direction: str) -> None:
        self._bump_offset = SCREEN_OFFSETS[direction]
        self.bump.start()
        self.ambience.stir()

    def nudged(self, at: Point) -> Point:
        return shifted(at, self._bump_offset, 0.14 * self.bump.swell)

    def burst(self, at: Point, colours: Iterable[str], reach: float, seconds: float, shape: str = "dot") -> None:
        if len(self._sparks) < _MOST_SPARKS:
            self._sparks += [Spark(at, reach, colour, shape, seconds) for colour in colours]

    def celebrate(self) -> None:
        """The confetti waits for the figures to arrive."""
        self.is_cheering = self._is_confetti_due = True

    def advance(self, seconds: float) -> bool:
        """Runs the animations on, and tells whether anything moved. Infinity finishes them."""
        figures_moved = self.advance_figures(seconds)
        if self._is_confetti_due and self.is_cheering and not figures_moved:
            self._is_confetti_due = False
            spot, reach = self.spot(self.player_cell()), self.camera.viewport.height / self.camera.cell / 2
            self.burst(spot, _CONFETTI * 12, reach, 1.5)
            self.burst(spot, _CONFETTI * 3, reach * 0.8, 1.7, "star")
        parts = (self._sparks, self.marking, self.camera, self.bump, self.ambience)
        return any([figures_moved, *(part.advance(seconds) for part in parts)])

    def draw(self, surface: Surface, area: Rect, viewport: Rect, palette: Palette, allowance: Allowance) -> list[Rect]:
        """Fills `area`, keeps what matters within `viewport`, and gives what it has drawn over the tiles."""
        self.scenery = self.region.in_high_contrast() if palette.edge else self.region
        if self.is_awaited and (self._needs_framing or self._is_overlay_due or self.tiles.is_new):
            allowance.extend()
        if self._needs_framing or viewport != self.camera.viewport:
            self.camera.viewport, self._needs_framing = viewport.copy(), False
            self.frame()
        clip = surface.get_clip()
        surface.set_clip(area.clip(clip))
        shade, surroundings = None, self.surroundings()
        if palette.vignette and self.scenery.light and surroundings and not self.badges and min(area.size) > 1:
            centre = max(viewport.centerx - area.x, 1), max(viewport.centery - area.y, 1)
            shade = shading(area.size, centre, self.scenery.light, surroundings)
        blank = surroundings or self.scenery.ground[0]
        self.tiles.paint(area, self.camera, (self.scenery, self.is_crowned), blank, allowance)
        self.tiles.draw(surface, area, shade)
        self._is_overlay_due &= bool(self.tiles.stale)
        pen = Pen(surface, self.camera, self.scenery.ink, allowance)
        if not self.tiles.is_new:
            # Beside what is hidden, from the top to the bottom.
            sides = outside(area, self.tiles.hidden.move_to(top=area.top, height=area.height))
            surface.set_clip(max(sides, key=attrgetter("width")).clip(clip))
            self._draw_over_tiles(pen)
            if self.camera.magnification > 1:
                _magnify(surface, surface.get_clip(), viewport.center, self.camera.magnification)
        surface.set_clip(clip)
        return pen.covered

    def _draw_over_tiles(self, pen: Pen) -> None:
        self.draw_under_marks(pen)
        self.marking.draw(pen)
        self.draw_figures(pen)
        self.marking.draw_over_figures(pen)
        if self.scenery.life and not self.badges:
            for mote in self.ambience.motes(self.camera.viewport, self.scenery.life):
                pen.blit(*mote)
        if self.marks.cursor:
            self._draw_cursor(pen, self.spot(self.marks.cursor))
        spark_cell = max(1, self.camera.viewport.height // 16 / self.camera.cell)
        for spark in self._sparks:
            scale = spark_cell * (0.15 if spark.shape == "dot" else 0.4)
            pen.put(spark.shape, spark.place, scale * spark.scale, spark.colour)

    def sprites_of(self, thing: str) -> tuple[str, ...]:
        """From the ground up. A thing has the sprite of its own name, unless the region has its own."""
        scenery = self.scenery
        local = {
            "tree": (scenery.tree,),
            "pine": (scenery.tree,),
            "own_tree": ("mound", scenery.tree, "flag"),
            "rock": (scenery.rock,),
            "own_rock": (scenery.rock, "flag"),
            "fruit": (scenery.fruit,),
        }
        return local.get(thing, (thing,))

    def _draw_cursor(self, pen: Pen, spot: Spot) -> None:
        has_room = self.thing_on(self.cell(spot)) in _PLAIN_THINGS
        for name in self.sprites_of(self.marks.carrying) if self.marks.carrying and has_room else ():
            pen.put(name, spot, 0.86, opacity=170)
        pen.put_cased("cursor", spot, 1.1, pen.ink.plain)
