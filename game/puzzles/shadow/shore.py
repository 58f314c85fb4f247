"""An island's shore. It is drawn round each corner where four cells meet, so a few small pictures make any coast."""

import pygame
from pygame import Rect, Surface

from game.window.boards.regions import Water
from game.window.ui.palette import mixed
from game.window.ui.pictures import Pictures
from game.window.ui.sprites import render_svg

Coast = tuple[bool, ...]
"""Whether each of nine spots is land: a spot and those around it, in reading order."""

# Each reaches past the picture, and has land in its top left quarter.
_HEADLAND = "M-50 50H0Q9 50 18 51.5Q50 52 51.5 18Q50 9 50 0V-50H-50z"
_STRAIGHT = "M-50 50H0C14 50 18 53.5 30 53.5S52 48.5 64 49S74 52 83 51.5S92 50 100 50H150V-50H-50z"
_BAY = "M-50 -50H150V50H80Q50 50 50 80V150H-50z"
_CORNERS = {(0, 0): (0, 1, 4, 3), (1, 0): (1, 2, 5, 4), (0, 1): (3, 4, 7, 6), (1, 1): (4, 5, 8, 7)}
"""For each corner of a tile, the four spots around it, clockwise from the top left."""


def paint_shore(tile: Surface, coast: Coast, water: Water, grass: str) -> None:
    """Over a tile of water."""
    side = tile.width
    for (x, y), around in _CORNERS.items():
        land, place = tuple(coast[index] for index in around), (x * side - side // 2, y * side - side // 2)
        if all(land):
            tile.fill(grass, Rect(place, (side, side)).clip(tile.get_rect()))
        elif any(land):
            tile.blit(_corners[land, side, water, grass], place)


def _corner(key: tuple[tuple[bool, ...], int, Water, str]) -> Surface:
    land, side, water, grass = key
    if (mirrored := (land[1], land[0], land[3], land[2])) < land:
        return pygame.transform.flip(_corners[mirrored, side, water, grass], True, False)
    # How far the land's shape is lowered, its colour, the width of its outline, and its opacity.
    foam = (12, water.foam, 60, 0.07), (12, water.foam, 40, 0.1), (17, water.foam, 19, 0.5)
    cliff = (16, water.cliff, 10, 1), (7, mixed(water.cliff, water.beach, 0.25), 10, 1)
    layers = *foam, *cliff, (0, water.beach, 11, 1), (0, grass, 0, 1)
    shapes = {(False, False): _HEADLAND, (True, False): _STRAIGHT, (True, True): _BAY}
    outlines = []
    for turns in range(4):
        before, here, after, opposite = (land[(turns + step) % 4] for step in (-1, 0, 1, 2))
        if here and not before:
            # A bay is drawn from the quarter that faces its water.
            is_bay = after and opposite
            outlines.append(f'<path d="{shapes[after, is_bay]}" transform="rotate({90 * (turns + is_bay)} 50 50)"/>')
    # The outlines overlap, so only the grass needs filling.
    groups = "".join(
        f'<g transform="translate(0 {drop})" fill="{"none" if width else colour}" stroke="{colour}" '
        f'stroke-width="{width}" opacity="{opacity}">{"".join(outlines)}</g>'
        for drop, colour, width, opacity in layers
    )
    return render_svg(f'<svg width="100" height="100" viewBox="0 0 100 100">{groups}</svg>', side)


_corners = Pictures(_corner, windows=0.6)
