"""The moonlit forest."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import groupby

import pygame
from pygame import Rect, Surface

from engine.grid import Cell
from engine.shadow import OFFSETS, Chase
from game.play.marks import Marks
from game.puzzles.shadow.framing import Figures, Framing
from game.window.boards.badges import Badge, paint_badge
from game.window.boards.motion import Point, Pulse, between, shifted
from game.window.boards.trace import Trace
from game.window.boards.view import BoardView
from game.window.ui.lettering import STRONG, rendered
from game.window.ui.sprites import blit_centred, sprite
from solvers.overlay import FOREST_MARGIN

Look = tuple[int, str | Badge]

_UNDERGROWTH = {0: "tuft", 1: "tuft", 2: "tuft", 3: "tuft", 4: "firefly", 5: "firefly", 6: "toadstool"}
_SMALLEST_WITH_UNDERGROWTH = 22


@lru_cache(maxsize=2)
def _vignette(size: tuple[int, int], centre: tuple[int, int]) -> Surface:
    """What to subtract so that the ground sinks into blue night toward the edges."""
    coarse = Surface((41, 31))
    for y in range(coarse.height):
        for x in range(coarse.width):
            away = math.hypot((x / 40 * size[0] - centre[0]) / centre[0], (y / 30 * size[1] - centre[1]) / centre[1])
            depth = min(max(away - 0.35, 0) / 1.05, 1) ** 1.6
            coarse.set_at((x, y), (round(33 * depth), round(62 * depth), round(54 * depth)))
    return pygame.transform.smoothscale(coarse, size)


@lru_cache(maxsize=1)
def _nearest(trees: frozenset[Cell], cell: Cell) -> Cell:
    return min(trees, key=partial(math.dist, cell))


def _turning_points(trace: Trace[Chase]) -> tuple[list[Chase], set[Cell]]:
    """The positions at the route's corners, and the trees that hold the shadow on the way."""
    corners, holding, index = trace.line[:1], set(), 0
    for move, run in groupby(trace.moves[: len(trace.line) - 1]):
        index += len(list(run))
        corners.append(trace.line[index])
        # Once a tree holds the shadow, it does so for the rest of a straight run.
        if (held := corners[-1].shadow) == trace.line[index - 1].shadow and isinstance(move, str):
            holding.add((held[0] + OFFSETS[move][0], held[1] + OFFSETS[move][1]))
    return corners, holding


class ForestView(BoardView[Chase]):
    def __init__(self, line: Sequence[Chase]) -> None:
        super().__init__(line)
        self._step, self._squash = Pulse(0.15), Pulse(0.26)
        self._from: tuple[Point, Point] = self._spots()
        self._held_toward = (0, 0)
        self._framing = Framing(self.camera)

    def spot(self, cell: Cell) -> Cell:
        return cell[0], -cell[1]

    def cell(self, spot: Cell) -> Cell:
        return self.spot(spot)

    def player_cell(self) -> Cell:
        return self.position.princess

    def show(self, line: Sequence[Chase]) -> None:
        before, now = self.position, line[-1]
        if now == before:
            return
        self._from, self.position = self._figures(), now
        self._step.start()
        self._held_toward = (0, 0)
        if now.board is not before.board:
            self.tiles.repaint(map(self.spot, now.board.trees ^ before.board.trees))
        elif now.score == before.score + 1 and now.shadow == before.shadow:
            self._held_toward = self.spot((now.princess[0] - before.princess[0], now.princess[1] - before.princess[1]))
            self._squash.start()
            self.burst(shifted(self.spot(now.shadow), self._held_toward, 0.8), ["#7fdca8"] * 5, 0.7, 0.45)

    def sound_of_last_move(self) -> str:
        return "hold" if any(self._held_toward) else "step"

    def advance(self, seconds: float) -> bool:
        return any([super().advance(seconds), self._step.advance(seconds), self._squash.advance(seconds)])

    def frame(self) -> None:
        level = [self.spot(corner) for corner in self.position.board.bounds()]
        self._framing.frame(level, self._spots(), FOREST_MARGIN + 0.2 if self.badges else 1.2 * self.room, self.room)
        self.follow()
        self.camera.advance(math.inf)

    def follow(self) -> None:
        if not self.marks.route:
            self._framing.return_to_level(self._spots())
        self._framing.follow(self._spots())

    def mark(self, marks: Marks) -> None:
        showed_route = self.marks.route
        super().mark(marks)
        if showed_route and not marks.route:
            self.follow()
        elif marks.route and not showed_route:
            self._framing.show_route([self.spot(cell) for at in self.trace.line for cell in (at.princess, at.shadow)])

    def overlay_toggled(self) -> None:
        self.reframe()

    def look_at(self, spot: Cell) -> Look:
        x, y = spot
        if (x, -y) in self.position.board.trees:
            return (x + y) & 1, "pine"
        if self.badges:
            return (x + y) & 1, self.badges.at((x, -y)) or ""
        if self.camera.cell < _SMALLEST_WITH_UNDERGROWTH:
            return (x + y) & 1, ""
        return (x + y) & 1, _UNDERGROWTH.get((x * 7919 + y * 104_729 + x * y * 613) ** 2 // 97 % 37, "")

    def paint(self, look: Look) -> Surface:
        shade, thing = look
        tile = Surface((self.camera.cell, self.camera.cell))
        tile.fill(self.palette.ground[shade])
        if isinstance(thing, Badge):
            paint_badge(tile, thing, self.palette)
        elif thing == "pine" or (thing and self.palette.vignette):
            tile.blit(sprite(thing, tile.width))
        return tile

    def draw_over_tiles(self, surface: Surface, area: Rect) -> None:
        princess, shadow = self._figures()
        if self.palette.vignette and not self.badges and min(area.size) > 1:
            x, y = self.camera.viewport.center
            shade = _vignette(area.size, (max(x - area.x, 1), max(y - area.y, 1)))
            surface.blit(shade, area, special_flags=pygame.BLEND_RGB_SUB)
            self.put(surface, "glow", princess, 3.4, "#ffe28a")
        self.put(surface, "glow", shadow, 1.9, self.palette.second)
        if self.marks.cells or self.marks.move:
            self._draw_hint(surface)
        elif self.position.board.trees and not self._framing.level_is_in_sight:
            self._point_to_tree(surface, _nearest(self.position.board.trees, self.position.princess))
        if self.position.finished:
            # Side by side, so that both can be seen.
            apart = 0.2 * self._step.eased
            princess, shadow = shifted(princess, (-1, 0), apart), shifted(shadow, (1, 0), apart)
        self._draw_figure(surface, "shadow", shadow, self._squash.swell)
        self._draw_figure(surface, "princess", self.nudged(princess), 0)

    def _point_to_tree(self, surface: Surface, tree: Cell) -> None:
        if not self.camera.viewport.collidepoint(pixel := self.camera.pixel(self.spot(tree))):
            self._draw_off_screen(surface, "pine", pixel, 2.9)

    def _spots(self) -> Figures:
        return self.spot(self.position.princess), self.spot(self.position.shadow)

    def _figures(self) -> tuple[Point, Point]:
        princess, shadow = self._spots()
        return between(self._from[0], princess, self._step.eased), between(self._from[1], shadow, self._step.eased)

    def _draw_hint(self, surface: Surface) -> None:
        colours, trees, move = self.palette, set(self.marks.cells), self.marks.move
        if self.marks.route:
            corners, trees = _turning_points(self.trace)
            hers, shadows = [at.princess for at in corners], [at.shadow for at in corners]
            self.draw_trail(surface, [shifted(self.spot(at), (0.09, 0.09)) for at in shadows], colours.second, True)
            self.draw_trail(surface, [shifted(self.spot(at), (-0.06, -0.06)) for at in hers], colours.accent)
            self.put(surface, "star", self.spot(hers[-1]), 0.5)
        self.put_on_cells(surface, "frame", trees, colours.accent)
        self.put_on_cells(surface, "pine", trees)
        for tree in self.marks.cells[:1]:
            self._point_to_tree(surface, tree)
        if move:
            ahead = self.spot(self.position.play(move).princess)
            self.put(surface, "ring", ahead, 0.9, colours.accent)
            self.put_arrow(surface, ahead, move, 0, colours.accent)

    def _draw_figure(self, surface: Surface, name: str, spot: Point, squash: float) -> None:
        viewport = self.camera.viewport
        if not viewport.collidepoint(pixel := self.camera.pixel(spot)):
            self._draw_off_screen(surface, name, pixel, 1.1)
            return
        side = max(round(self.camera.cell * 1.08), viewport.height // 32)
        image = sprite(name, side)
        if squash:
            along, across = round(side * (1 - 0.26 * squash)), round(side * (1 + 0.12 * squash))
            image = pygame.transform.smoothscale(image, (along, across) if self._held_toward[0] else (across, along))
        hop = 0 if name == "shadow" and any(self._held_toward) else 0.1 * self._step.swell
        x, y = shifted(spot, self._held_toward, 0.3 * squash)
        blit_centred(surface, image, self.camera.pixel((x, y - 0.06 - hop)))

    def _draw_off_screen(self, surface: Surface, name: str, pixel: Point, inset: float) -> None:
        """A medallion that many of its widths from the edge, with an arrow and the steps from her to there."""
        viewport = self.camera.viewport
        side = viewport.height // 15
        toward = pygame.Vector2(pixel) - viewport.center
        halves = zip(viewport.size, toward, strict=True)
        centre = viewport.center + toward * min((span / 2 - side * inset) / max(abs(way), 1) for span, way in halves)
        arrow = pygame.transform.rotozoom(sprite("chevron", side // 2, self.palette.accent), toward.angle_to((1, 0)), 1)
        tip = centre + toward.normalize() * side * 0.72
        blit_centred(surface, arrow, (tip.x, tip.y))
        for image in (
            sprite("dot", side, self.palette.accent),
            sprite("dot", round(side * 0.9), self.palette.raised),
            sprite(name, round(side * 0.72)),
        ):
            blit_centred(surface, image, (centre.x, centre.y))
        hers = self.camera.pixel(self._spots()[0])
        if steps := round((abs(pixel[0] - hers[0]) + abs(pixel[1] - hers[1])) / self.camera.cell):
            label = rendered(str(steps), STRONG, side * 3 // 10, self.palette.text)
            blit_centred(surface, label, (centre.x, centre.y + side * (-0.72 if toward.y > 0 else 0.72)))
