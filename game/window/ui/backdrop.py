"""The scenery behind the menus: pines under the moon."""

import random
from functools import lru_cache

import pygame
from pygame import Color, Surface

from game.window.ui.palette import Palette
from game.window.ui.sprites import blit_centred, sprite


@lru_cache(maxsize=2)
def backdrop(size: tuple[int, int], palette: Palette) -> Surface:
    if palette.edge:
        plain = Surface(size)
        plain.fill(palette.backdrop)
        return plain
    top, bottom = Color(palette.backdrop), Color("#2c4a66")
    scenery = Surface(size)
    width, height = size
    for y in range(height):
        scenery.fill(top.lerp(bottom, y / height), (0, y, width, 1))
    _draw_night(scenery, random.Random(7))
    return scenery


def _draw_night(scenery: Surface, chance: random.Random) -> None:
    width, height = scenery.size
    for _ in range(70):
        star = sprite("dot", max(height // chance.choice((200, 300, 300)), 2), "#fff3c9", opacity=150)
        blit_centred(scenery, star, (chance.random() * width, chance.random() * height * 0.75))
    moon = (width * 0.968, height * 0.1)
    blit_centred(scenery, sprite("glow", height // 4, "#fff3c9"), moon)
    blit_centred(scenery, sprite("moon", height // 15), moon)
    for side, lift, shade in ((height // 5, 0.1, (70, 85, 150)), (height // 4, 0.04, (45, 55, 105))):
        pine = sprite("pine", side).copy()
        pine.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
        for x in range(0, width + side, max(side // 2, 1)):
            blit_centred(scenery, pine, (x + chance.random() * side / 4, height * (1 - lift + chance.random() / 25)))
