"""Draws on a surface in a board's own measures: places are spots, and sizes are cells."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import product

import pygame
from pygame import Rect, Surface

from game.window.boards.camera import Camera
from game.window.boards.motion import Point, Spot, between
from game.window.boards.regions import Ink
from game.window.ui.lettering import BOLD, rendered
from game.window.ui.pictures import Allowance, Pictures
from game.window.ui.sprites import blit_centred, sprite

_NUMBER_SIZE, _SMALLEST_NUMBER_PIXELS = 0.32, 19

_LIGHT_PIXELS = 200
"""Light is soft, so it is painted at this size and scaled."""


@lru_cache(maxsize=6)
def _light(name: str, side: int, tint: str, opacity: int) -> Surface:
    if side == _LIGHT_PIXELS:
        return sprite(name, side, tint, opacity=opacity).premul_alpha()
    return pygame.transform.scale(_light(name, _LIGHT_PIXELS, tint, opacity), (side, side))


@lru_cache(maxsize=32)
def _cased(face: Surface, casing: Surface, reach: int) -> Surface:
    image = Surface(face.get_rect().inflate(2 * reach, 2 * reach).size, pygame.SRCALPHA)
    image.fblits([*((casing, corner) for corner in product((0, 2 * reach), repeat=2)), (face, (reach, reach))])
    return image


def _number_on_disc(key: tuple[str, int, str, str]) -> Surface:
    text, side, disc, figure = key
    image = sprite("dot", side + 2 * max(side // 14, 1), figure).copy()
    size = round(side * (0.68, 0.58, 0.44)[min(len(text), 3) - 1])
    for layer in (sprite("dot", side, disc), rendered(text, BOLD, size, figure)):
        blit_centred(image, layer, (image.width / 2, image.height / 2))
    return image


_numbers = Pictures(_number_on_disc, windows=0.5)


class Pen:
    def __init__(self, surface: Surface, camera: Camera, ink: Ink, allowance: Allowance) -> None:
        self.camera, self.ink, self.height = camera, ink, surface.height
        self.sprite = partial(sprite, allowance=allowance)
        self.covered: list[Rect] = []
        """All that it has drawn on."""
        self._surface, self._allowance = surface, allowance

    @property
    def number_size(self) -> float:
        """Of a number's disc, with its edge."""
        return max(_NUMBER_SIZE, _SMALLEST_NUMBER_PIXELS / self.camera.cell)

    def blit(self, image: Surface, pixel: Point, blend: int = 0) -> None:
        self.covered.append(blit_centred(self._surface, image, pixel, blend))

    def put(
        self, name: str, at: Point, scale: float = 1, tint: str = "#ffffff", turns: int = 0, opacity: int = 255
    ) -> None:
        self.blit(self.sprite(name, round(self.camera.cell * scale), tint, turns, opacity), self.camera.pixel(at))

    def put_cased(self, name: str, at: Point, scale: float, tint: str, turns: int = 0) -> None:
        """With an edge in the casing's colour."""
        self.blit(self._with_casing(name, round(self.camera.cell * scale), tint, turns), self.camera.pixel(at))

    def shine(self, name: str, at: Point, scale: float, tint: str, opacity: int) -> None:
        """Light is added to what it falls on, which is five times as quick as blending it."""
        light = _light(name, round(self.camera.cell * scale), tint, opacity)
        self.blit(light, self.camera.pixel(at), pygame.BLEND_RGB_ADD)

    def fill_spots(self, name: str, spots: Iterable[Spot], tint: str) -> None:
        """Cased, and quick for any number."""
        if spots := list(spots):
            side, (left, top) = self.camera.cell, self.camera.origin
            image = self._with_casing(name, side, tint)
            reach = (image.width - side) // 2
            self._blit_all(image, [(left + x * side - reach, top + y * side - reach) for x, y in spots])

    def lines(self, strokes: Iterable[tuple[Point, Point]], *layers: tuple[float, str]) -> None:
        """Level or upright, with round ends. Each layer is a weight and a colour."""
        ends = [sorted((round(x), round(y)) for x, y in map(self.camera.pixel, stroke)) for stroke in strokes]
        for weight, colour in layers if ends else ():
            radius, clip = max(round(self.camera.cell * weight / 2), 1), self._surface.get_clip()
            for (x, y), (far_x, far_y) in ends:
                if far_x - x > abs(far_y - y):
                    bar = clip.clip(x, y - radius, far_x - x, 2 * radius)
                else:
                    bar = clip.clip(x - radius, min(y, far_y), 2 * radius, abs(far_y - y))
                self.covered.append(self._surface.fill(colour, bar))
            corners = {(x - radius, y - radius) for stroke in ends for x, y in stroke}
            self._blit_all(self.sprite("dot", 2 * radius, colour), corners)

    def dots(self, start: Point, end: Point, weight: float, colour: str, opacity: int = 255) -> None:
        """Those of a long line that are out of sight cost nothing."""
        count = max(round(math.dist(start, end) * 4), 1)
        first, last = self.camera.pixel(start), self.camera.pixel(end)
        if seen := self._surface.get_clip().clipline(first, last):
            dot = self.sprite("bead", max(round(self.camera.cell * weight), 5), colour, opacity=opacity)
            low, high = sorted(round(count * math.dist(first, at) / max(math.dist(first, last), 1)) for at in seen)
            for index in range(max(low, 1), min(high, count) + 1):
                self.blit(dot, between(first, last, index / count))

    def thread(self, corners: Sequence[Point], colour: str) -> None:
        """A thin line, quick at any length."""
        cell, (left, top) = self.camera.cell, self.camera.pixel((0, 0))
        pixels = [(left + x * cell, top + y * cell) for x, y in corners]
        self.covered.append(pygame.draw.lines(self._surface, colour, False, pixels, max(cell // 20, 2)))

    def number(self, number: int | str, at: Point, colour: str, is_hollow: bool = False) -> None:
        """It is left out until there has been time to paint it."""
        colours = (self.ink.casing, colour) if is_hollow else (colour, self.ink.casing)
        key = str(number), round(self.camera.cell * self.number_size * 0.88), *colours
        if _numbers.has(key) or self._allowance.grants():
            self.blit(_numbers[key], self.camera.pixel(at))

    def _with_casing(self, name: str, side: int, tint: str, turns: int = 0) -> Surface:
        face, casing = (self.sprite(name, side, colour, turns) for colour in (tint, self.ink.casing))
        return _cased(face, casing, max(self.camera.cell // 45, 1))

    def _blit_all(self, image: Surface, corners: Iterable[Spot]) -> None:
        self.covered += self._surface.blits([(image, corner) for corner in corners]) or ()
