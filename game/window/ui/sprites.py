"""Our SVG sprites and rounded boxes, drawn at the size that the window needs.

A sprite's name is its file's, and then any poses: `head.happy.gold.left`. With none, the pose is `calm`. A line of the
file that has a `class` is drawn only in the poses that it lists. A pose may also turn the gaze, or swap colours,
where the last pose wins.
"""

import io
import re
from functools import cache, lru_cache

import pygame
from pygame import Rect, Surface

from assets.paths import FOLDER
from game.window.ui.pictures import Allowance, Pictures

_SNAKE = ("#2b5cb8", "#4a88ea", "#a5c8ff", "#173a80")
_DRESS = ("#ff7fa8", "#f0659a", "#ffc1d6")
_SHADOW_OUTLINE, _SHADOW = "#c4b3ff", "#1b1238"
_COLOUR_SWAPS = {
    "dark": (_SNAKE, ("#9d86f5", "#241848", "#5b46a8", "#d9ceff")),
    "mirror": (_SNAKE, ("#7fd8ea", "#14304a", "#3f8fb0", "#c9f4ff")),
    "stark": ((_SHADOW_OUTLINE, _SHADOW), ("#ffffff", "#4a2fb8")),
    "ghost": (_SNAKE, ("#59648a", "#f2f4ff", "#c9d0ea", "#59648a")),
    "gold": (
        (*_SNAKE, *_DRESS, _SHADOW_OUTLINE),
        ("#a86a10", "#ffc83a", "#fff3b0", "#6b3f08", "#ffc83a", "#e8a31e", "#fff3b0", "#ffd45e"),
    ),
}
_SOFT, _SHARP_ENOUGH_IF_SOFT = ("glow", "halo"), 80
_FILLED_ROWS = 24
_GAZE = "translate(0 0)"
_GAZE_REACH = 2.4
_POSED_LINE = re.compile(r'^<g class="([^"]*)".*\n', re.MULTILINE)

_Key = tuple[str, int, str, int, int]


@cache
def _file(name: str) -> str:
    return (FOLDER / "sprites" / f"{name}.svg").read_text(encoding="utf-8")


def _source(name: str) -> str:
    file, *poses = name.split(".")
    shown = set(poses or ["calm"])
    svg = _POSED_LINE.sub(lambda line: "" if shown.isdisjoint(line[1].split()) else line[0], _file(file))
    for pose in reversed(poses):
        for old, new in zip(*_COLOUR_SWAPS.get(pose, ()), strict=True):
            svg = svg.replace(old, new)
    across, down = ("right" in shown) - ("left" in shown), ("down" in shown) - ("up" in shown)
    return svg.replace(_GAZE, f"translate({across * _GAZE_REACH} {down * _GAZE_REACH})")


def render_svg(svg: str, size: int) -> Surface:
    image = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (size, size))
    # Rounding can add a pixel, which would show as a seam between turned tiles.
    square = image.subsurface(image.get_rect().clip(0, 0, size, size))
    # Blits are several times as fast from the layout that new surfaces have.
    return square.convert(Surface((1, 1), pygame.SRCALPHA))


@cache
def _likeness(name: str) -> tuple[str, ...]:
    """A figure looks much the same in any mood, and wherever it gazes."""
    file, *poses = name.split(".")
    return (file, *(pose for pose in poses if pose in _COLOUR_SWAPS or _GAZE not in _file(file)))


def _painted(key: _Key) -> Surface:
    name, size, tint, turns, opacity = key
    _latest[_likeness(name), tint, turns, opacity] = key
    if name in _SOFT and size > _SHARP_ENOUGH_IF_SOFT:
        return pygame.transform.smoothscale(sprite(name, _SHARP_ENOUGH_IF_SOFT, tint, turns, opacity), (size, size))
    if not turns and opacity == 255:
        return render_svg(_source(name).replace("currentColor", tint), max(size, 1))
    image = pygame.transform.rotate(sprite(name, size, tint), -90 * turns)
    if opacity < 255:
        image.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return image


_sprites = Pictures(_painted, windows=2.5)
_latest: dict[tuple[tuple[str, ...], str, int, int], _Key] = {}


def sprite(
    name: str,
    size: int,
    tint: str = "#ffffff",
    turns: int = 0,
    opacity: int = 255,
    allowance: Allowance | None = None,
) -> Surface:
    """`tint` fills the sprite's `currentColor`; `turns` are quarter turns clockwise.

    Where an allowance has no time to paint it, the last one like it stands in, scaled to the size.
    """
    key = name, size, tint, turns, opacity
    if allowance and not _sprites.has(key):
        like = _latest.get((_likeness(name), tint, turns, opacity))
        if like and 0 < size < 2 * like[1] and _sprites.has(like) and not allowance.grants():
            return pygame.transform.scale(_sprites[like], (size, size))
    return _sprites[key]


def blit_centred(surface: Surface, image: Surface, centre: tuple[float, float], blend: int = 0) -> Rect:
    return surface.blit(image, (round(centre[0] - image.width / 2), round(centre[1] - image.height / 2)), None, blend)


@lru_cache(maxsize=128)
def _corners(radius: int, fill: str, outline: str, weight: int) -> Surface:
    size = 2 * radius
    circle = f'<circle cx="{radius}" cy="{radius}" r="{radius - weight / 2}" fill="{fill or "none"}"'
    stroke = f' stroke="{outline}" stroke-width="{weight}"' if weight else ""
    return render_svg(f'<svg width="{size}" height="{size}">{circle}{stroke}/></svg>', size)


def rounded_box(surface: Surface, rect: Rect, radius: int, fill: str, outline: str = "", weight: int = 0) -> None:
    """With smooth corners, which pygame's own rounded rectangle lacks. An empty colour is left out."""
    radius = max(min(radius, rect.width // 2, rect.height // 2), 1)
    weight = min(weight, radius) if outline else 0
    across, down = rect.inflate(0, -2 * radius), rect.inflate(-2 * radius, 0)
    strips = []
    if fill:
        strips += [(fill, across), (fill, Rect(down.x, rect.y, down.width, radius))]
        strips += [(fill, Rect(down.x, across.bottom, down.width, radius))]
    if weight:
        strips += [(outline, Rect(x, across.y, weight, across.height)) for x in (rect.left, rect.right - weight)]
        strips += [(outline, Rect(down.x, y, down.width, weight)) for y in (rect.top, rect.bottom - weight)]
    for colour, strip in strips:
        _fill(surface, strip.clip(surface.get_clip()), colour)
    _blit_corners(surface, rect, _corners(radius, fill, outline, weight))


def _fill(surface: Surface, rect: Rect, colour: str) -> None:
    """Copying rows that are filled already is nearly twice as quick as filling."""
    if min(rect.size) < 4 * _FILLED_ROWS:
        surface.fill(colour, rect)
        return
    rows = surface.subsurface(surface.fill(colour, rect.move_to(height=_FILLED_ROWS))).copy()
    tops = range(rect.bottom - _FILLED_ROWS, rect.top, -_FILLED_ROWS)
    surface.fblits([(rows, (rect.x, top)) for top in tops])


def round_corners(surface: Surface, rect: Rect, radius: int, behind: str) -> None:
    """Rounds a picture that is drawn already, by covering its corners with the colour around it."""
    _blit_corners(surface, rect, _corner_covers(max(radius, 1), behind))


@lru_cache(maxsize=16)
def _corner_covers(radius: int, colour: str) -> Surface:
    covers = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    covers.fill(colour)
    covers.blit(_corners(radius, "#000000", "", 0), special_flags=pygame.BLEND_RGBA_SUB)
    return covers


def _blit_corners(surface: Surface, rect: Rect, corners: Surface) -> None:
    radius = corners.width // 2
    for x, from_x in ((rect.left, 0), (rect.right - radius, radius)):
        for y, from_y in ((rect.top, 0), (rect.bottom - radius, radius)):
            surface.blit(corners, (x, y), (from_x, from_y, radius, radius))
