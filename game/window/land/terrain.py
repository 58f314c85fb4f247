"""Paints the land. A region lies in mist until it is reached, gains colour along its main path, and life with stars."""

import re
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Color, Rect, Surface

from game.window.land.geography import Placing, map_table
from game.window.land.painting import Steps, paint_svg
from game.window.ui.palette import mixed
from game.window.ui.sprites import sprite

SEA = "#20588e"

_PALEST = 0.76
_MIST_DARK, _MIST_LIGHT = Color("#38407e"), Color("#eeeeff")
"""What black and white become where there is no colour yet."""
_HIGH_CONTRAST_DIMMING = 0.68
_COLOUR = re.compile("#[0-9a-f]{6}")
_THINGS_PER_STEP = 60
_SHORE = 60


class Growth(NamedTuple):
    region: str
    colour: float
    life: float
    """Both from 0 to 1."""


def sea_colour(is_high_contrast: bool) -> str:
    return mixed(SEA, "#000000", _HIGH_CONTRAST_DIMMING * is_high_contrast)


def paint_land(placing: Placing, growths: tuple[Growth, ...], is_high_contrast: bool, surface: Surface) -> Steps:
    paleness = {growth.region: _PALEST * (1 - growth.colour) for growth in growths}
    paleness["land"] = sum(paleness.values()) / len(growths)
    dimming = _HIGH_CONTRAST_DIMMING * is_high_contrast
    surface.fill(sea_colour(is_high_contrast))
    yield
    yield from _paint_ground(surface, placing, paleness, dimming)
    yield from _paint_things(surface, placing, paleness, dimming, {growth.region: growth.life for growth in growths})


def _paint_ground(surface: Surface, placing: Placing, paleness: dict[str, float], dimming: float) -> Steps:
    def toned(region: str, svg: str) -> str:
        def tone(found: re.Match[str]) -> str:
            colour = Color(found[0])
            pale = colour.lerp(_MIST_DARK.lerp(_MIST_LIGHT, colour.grayscale().r / 255), paleness.get(region, 0))
            return mixed(pale.hex[:7], "#000000", 0 if region == "road" else dimming)

        return _COLOUR.sub(tone, svg)

    layers = [(top, bottom, toned(region, svg)) for region, top, bottom, svg in map_table("ground")]
    yield

    def shapes(strip: Rect) -> str:
        high, low = ((y - placing.origin[1]) / placing.scale for y in (strip.top, strip.bottom))
        return "".join(svg for top, bottom, svg in layers if top < low and bottom > high)

    shore = placing.length(_SHORE)
    area = placing.land().inflate(0, shore)
    yield from paint_svg(surface, area.clip(surface.get_rect()), shapes, *placing)


def _paint_things(
    surface: Surface, placing: Placing, paleness: dict[str, float], dimming: float, solved: dict[str, float]
) -> Steps:
    @cache
    def toned(name: str, side: int, pale: float) -> Surface:
        image = sprite(name, side).copy()
        if pale:
            mist = pygame.transform.grayscale(image)
            mist.fill(_MIST_LIGHT - _MIST_DARK, special_flags=pygame.BLEND_RGB_MULT)
            mist.fill(_MIST_DARK, special_flags=pygame.BLEND_RGB_ADD)
            mist.fill([round(255 * pale)] * 3, special_flags=pygame.BLEND_RGB_MULT)
            image.fill([round(255 * (1 - pale))] * 3, special_flags=pygame.BLEND_RGB_MULT)
            image.blit(mist, special_flags=pygame.BLEND_RGB_ADD)
        image.fill([round(255 * (1 - dimming))] * 3, special_flags=pygame.BLEND_RGB_MULT)
        return image

    for count, (name, x, y, size, region, appears_at) in enumerate(map_table("things"), 1):
        place = placing.standing((x, y), size)
        if appears_at <= solved.get(region, 0) and place.colliderect(surface.get_rect()):
            surface.blit(toned(name, place.width, 0 if appears_at else paleness.get(region, 0)), place)
        if count % _THINGS_PER_STEP == 0:
            yield
