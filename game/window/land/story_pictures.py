"""Paints the picture of a story's card, as assets/map/scenes.toml stages it."""

import random
from functools import cache
from typing import Any

import pygame
from pygame import Color, Rect, Surface

from assets.tables import read_table
from game.window.boards.regions import REGIONS, Region
from game.window.land.figures import figure
from game.window.land.geography import Placing
from game.window.land.painting import Steps, paint_svg
from game.window.ui.palette import mixed
from game.window.ui.sprites import blit_centred, sprite

_STAGE = (1100, 600)
_HORIZON = 375
_STARS = 90


@cache
def _scenes() -> dict[str, Any]:
    return read_table("map/scenes.toml")


def region_of(card: str) -> Region:
    return REGIONS[_scenes()[card].get("region", card)]


def paint_scene(card: str, area: Rect, surface: Surface) -> Steps:
    """The stage stands at the foot of `area`, and the landscape runs on to the edges of the surface."""
    scene, region, scale = _scenes()[card], region_of(card), min(area.width / _STAGE[0], area.height / _STAGE[1])
    placing = Placing((area.centerx, area.bottom - _STAGE[1] * scale), scale)
    zenith, horizon = scene["sky"]
    chance, haze = random.Random(card), mixed(zenith, horizon, 0.55)
    reach = round(surface.width / scale / 2) + 150
    yield from _paint_sky(surface, placing, scene, chance)
    hills = _ridge(chance, reach, _HORIZON - 75, 45, mixed(zenith, horizon, 0.72)) + _ridge(
        chance, reach, _HORIZON - 25, 25, mixed(haze, region.ground[1], 0.45)
    )
    yield from _paint_band(surface, placing, _HORIZON - 125, _HORIZON + 30, hills)
    for x in range(-reach, reach, 62):
        place = placing.standing((x + chance.uniform(-20, 20), _HORIZON + 12), chance.choice((90, 115, 140)))
        surface.blit(_hazy(chance.choice(scene["far"]), place.width, haze), place)
        if x % 4 == 0:
            yield
    yield from _paint_band(surface, placing, _HORIZON - 12, 10_000, _ground(chance, reach, region, scene))
    for _ in range(reach // 14):
        place = placing.standing((chance.uniform(-reach, reach), chance.uniform(_HORIZON + 90, 760)), 110)
        is_wet = "shore" in scene and place.right > placing.pixel((scene["shore"] - 40, 0))[0]
        names = ("ripple", "wavelet") if is_wet else ("tuft", "blades", *filter(None, region.litter))
        surface.blit(sprite(f"litter.{chance.choice(names)}", place.width), place)
    for name, x, y, size in scene["cast"]:
        yield
        place = placing.standing((x, y), abs(size))
        surface.blit(figure(name, place.width, size < 0), place)
        if name.startswith("princess"):  # with no shadow, only the grass shows that she is on the ground
            surface.blit(sprite("landmark.grass", place.width, mixed(region.ground[0], "#d6ffe8", 0.3)), place)


def _paint_sky(surface: Surface, placing: Placing, scene: dict[str, Any], chance: random.Random) -> Steps:
    top, low = map(Color, scene["sky"])
    horizon = round(placing.pixel((0, _HORIZON))[1])
    for y in range(horizon):
        surface.fill(top.lerp(low, (y / horizon) ** 1.5), (0, y, surface.width, 1))
    yield
    for _ in range(_STARS if top.grayscale().r < 70 else 0):
        star = sprite("dot", placing.length(chance.choice((2, 3, 4))), "#fff3c9", opacity=170)
        blit_centred(surface, star, (chance.random() * surface.width, chance.random() ** 2 * horizon * 0.7))
    if "light" in scene:
        x, y, size, colour = scene["light"]
        glow = pygame.transform.smoothscale(sprite("glow", 160, colour), [placing.length(size * 3)] * 2)
        yield
        for image in (glow, sprite("dot", placing.length(size), colour)):
            blit_centred(surface, image, placing.pixel((x, y)))
    yield


def _paint_band(surface: Surface, placing: Placing, top: float, bottom: float, svg: str) -> Steps:
    high, low = (round(placing.pixel((0, y))[1]) for y in (top, bottom))
    return paint_svg(
        surface, Rect(0, high, surface.width, low - high).clip(surface.get_rect()), lambda _: svg, *placing
    )


def _ridge(chance: random.Random, reach: int, height: float, swell: float, colour: str) -> str:
    """A rolling line, and all that lies below it."""
    curves, y = [], height
    for index, x in enumerate(range(-reach, reach, 260)):
        last, y = y, height + swell * chance.uniform(0.3, 1) * (-1) ** index
        curves.append(f"C{x + 130} {last} {x + 130} {y} {x + 260} {y}")
    return f'<path d="M{-reach} {height}{"".join(curves)}V3000H{-reach}z" fill="{colour}"/>'


def _ground(chance: random.Random, reach: int, region: Region, scene: dict[str, Any]) -> str:
    light, dark = scene.get("ground", region.ground)
    if (shore := scene.get("shore")) is None:
        ridges = (
            (_HORIZON, 8, mixed(dark, region.outside, 0.3)),
            (_HORIZON + 55, 18, dark),
            (_HORIZON + 125, 16, light),
        )
        return "".join(_ridge(chance, reach, *ridge) for ridge in ridges)
    bank = f"M{-reach} {_HORIZON + 20}H{shore - 260}q230 10 200 80t60 120 20 200V3000H{-reach}z"
    return (
        f'<rect x="{-reach}" y="{_HORIZON}" width="{2 * reach}" height="3000" fill="{region.water.shades[0]}"/>'
        f'<path d="{bank}" fill="{light}" stroke="{region.water.beach}" stroke-width="14"/>'
    )


def _hazy(name: str, side: int, haze: str) -> Surface:
    image = sprite(name, side).copy()
    image.fill((115, 115, 115), special_flags=pygame.BLEND_RGB_MULT)
    image.fill(mixed(haze, "#000000", 0.52), special_flags=pygame.BLEND_RGB_ADD)
    return image
