"""Draws on a surface in a board's own measures: places are spots, and sizes are cells."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

import pygame
from pygame import Rect, Surface

from game.window.boards.camera import Camera
from game.window.boards.motion import Point, Spot, between
from game.window.boards.regions import Ink
from game.window.ui.lettering import BOLD, rendered
from game.window.ui.pictures import Allowance
from game.window.ui.sprites import blit_centred, sprite

_NUMBER_SIZE, _SMALLEST_NUMBER_PIXELS = 0.32, 19

_inked = lru_cache(maxsize=16)(Surface.get_bounding_rect)


class Pen:
    def __init__(self, surface: Surface, camera: Camera, ink: Ink, allowance: Allowance | None = None) -> None:
        self.surface, self.camera, self.ink = surface, camera, ink
        self.sprite = partial(sprite, allowance=allowance)

    @property
    def number_size(self) -> float:
        """Of a number's disc, with its edge."""
        return max(_NUMBER_SIZE, _SMALLEST_NUMBER_PIXELS / self.camera.cell)

    def put(
        self, name: str, at: Point, scale: float = 1, tint: str = "#ffffff", turns: int = 0, opacity: int = 255
    ) -> None:
        image = self.sprite(name, round(self.camera.cell * scale), tint, turns, opacity)
        blit_centred(self.surface, image, self.camera.pixel(at))

    def put_cased(self, name: str, at: Point, scale: float, tint: str, turns: int = 0) -> None:
        """With an edge in the casing's colour."""
        side, (x, y), reach = round(self.camera.cell * scale), self.camera.pixel(at), max(self.camera.cell // 45, 1)
        casing, face = (self.sprite(name, side, colour, turns) for colour in (self.ink.casing, tint))
        inked, left, top = _inked(face), round(x - face.width / 2), round(y - face.height / 2)
        for across, down in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
            self.surface.blit(casing, inked.move(left + across * reach, top + down * reach), inked)
        self.surface.blit(face, inked.move(left, top), inked)

    def fill_spots(self, name: str, spots: Iterable[Spot], tint: str = "#ffffff") -> None:
        side, (left, top) = self.camera.cell, self.camera.origin
        if corners := [(left + x * side, top + y * side) for x, y in spots]:
            image = self.sprite(name, side, tint)
            self.surface.fblits([(image, corner) for corner in corners])

    def line(self, start: Point, end: Point, weight: float, colour: str) -> None:
        """Level or upright, with round ends."""
        radius = max(round(self.camera.cell * weight / 2), 1)
        (x, y), (far_x, far_y) = sorted((round(x), round(y)) for x, y in map(self.camera.pixel, (start, end)))
        if far_x - x > abs(far_y - y):
            bar = Rect(x, y - radius, far_x - x, 2 * radius)
        else:
            bar = Rect(x - radius, min(y, far_y), 2 * radius, abs(far_y - y))
        self.surface.fill(colour, bar.clip(self.surface.get_clip()))
        for centre in ((x, y), (far_x, far_y)):
            blit_centred(self.surface, sprite("dot", 2 * radius, colour), centre)

    def dots(self, start: Point, end: Point, weight: float, colour: str, opacity: int = 255) -> None:
        """Those of a long line that are out of sight cost nothing."""
        count = max(round(math.dist(start, end) * 4), 1)
        first, last = self.camera.pixel(start), self.camera.pixel(end)
        if seen := self.surface.get_clip().clipline(first, last):
            dot = sprite("bead", max(round(self.camera.cell * weight), 5), colour, opacity=opacity)
            low, high = sorted(round(count * math.dist(first, at) / max(math.dist(first, last), 1)) for at in seen)
            for index in range(max(low, 1), min(high, count) + 1):
                blit_centred(self.surface, dot, between(first, last, index / count))

    def thread(self, corners: Sequence[Point], colour: str) -> None:
        """A thin line, quick at any length."""
        cell, (left, top) = self.camera.cell, self.camera.pixel((0, 0))
        pixels = [(left + x * cell, top + y * cell) for x, y in corners]
        pygame.draw.lines(self.surface, colour, False, pixels, max(cell // 20, 2))

    def number(self, number: int | str, at: Point, colour: str, is_hollow: bool = False) -> None:
        disc, figure = (self.ink.casing, colour) if is_hollow else (colour, self.ink.casing)
        side, centre = round(self.camera.cell * self.number_size * 0.88), self.camera.pixel(at)
        blit_centred(self.surface, sprite("dot", side + 2 * max(side // 14, 1), figure), centre)
        blit_centred(self.surface, sprite("dot", side, disc), centre)
        size = round(side * (0.68, 0.58, 0.44)[min(len(str(number)), 3) - 1])
        blit_centred(self.surface, rendered(str(number), BOLD, size, figure), centre)
