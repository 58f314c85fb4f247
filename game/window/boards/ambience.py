"""A region's light, and its small life. The life is drawn at a low rate, and rests when the player does."""

import math
import random
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product

import pygame
from pygame import Color, Rect, Surface

from game.window.boards.motion import Point
from game.window.boards.regions import Life, Light
from game.window.ui.sprites import sprite

FRAMES_PER_SECOND = 15
SECONDS_AWAKE = 20

_SECONDS_TO_FADE = 1.5
_OPACITY_STEPS = 5


@lru_cache(maxsize=2)
def shading(size: tuple[int, int], centre: tuple[int, int], light: Light, surroundings: str) -> Surface:
    """What to subtract from a board, so that it is brightest about the centre and has leaves over its corners.

    Subtracting is three times as fast as multiplying, and looks the same on the colour of the `surroundings`.
    """
    ground = Color(surroundings)
    deepest = ground - Color([channel * share // 255 for channel, share in zip(ground, Color(light.edge), strict=True)])
    coarse, black = Surface((29, 21)), Color("#000000")
    for x, y in product(range(coarse.width), range(coarse.height)):
        away = math.hypot(x / 28 * size[0] / centre[0] - 1, y / 20 * size[1] / centre[1] - 1)
        slant = x - 0.55 * y
        between_beams = (2 + math.sin(slant * 1.1) + math.sin(slant * 0.53)) / 4 * (1 - y / 28)
        coarse.set_at(
            (x, y), black.lerp(deepest, min((max(away - 0.4, 0) / 1.05) ** 1.6 + light.beams * between_beams, 1))
        )
    shade = pygame.transform.scale(pygame.transform.smoothscale(coarse, (size[0] // 4 + 1, size[1] // 4 + 1)), size)
    side, tint = round(2 * min(centre) * light.reach), "#{:02x}{:02x}{:02x}".format(*deepest.lerp(ground, 0.3)[:3])
    # Drawn small, it is quick and a little out of focus.
    fringe = pygame.transform.smoothscale(sprite(f"fringe.{light.fringe}", side // 2, tint, opacity=170), (side, side))
    for is_right, is_low in product((False, True), repeat=2):
        corner = is_right * (size[0] - side), is_low * (size[1] - side)
        shade.blit(pygame.transform.flip(fringe, is_right, is_low), corner)
    return shade


@cache
def _chances(index: int) -> tuple[float, ...]:
    chance = random.Random(index)
    return tuple(chance.random() for _ in range(4))


class Ambience:
    def __init__(self) -> None:
        self.clock = 0.0
        """Seconds that it has been awake."""
        self.idle = 0.0
        """Seconds since the player did anything. It is 0 with reduced motion."""
        self._strength = 0.0

    @property
    def is_awake(self) -> bool:
        return self._strength > 0

    def stir(self) -> None:
        self.idle = 0.0

    def advance(self, seconds: float) -> bool:
        """Tells whether a frame is due."""
        was_awake, frame = self.is_awake, int(self.clock * FRAMES_PER_SECOND)
        if math.isinf(seconds):
            self.idle = self._strength = 0.0
            return was_awake
        self.idle += seconds
        change = seconds / _SECONDS_TO_FADE * (1 if self.idle < SECONDS_AWAKE else -1)
        self._strength = max(0, min(self._strength + change, 1))
        self.clock += seconds * self.is_awake
        return was_awake != self.is_awake or frame != int(self.clock * FRAMES_PER_SECOND)

    def is_during(self, period: float, begins: float, seconds: float) -> bool:
        """Whether it is the time for something that the figures do once in each period of waiting."""
        return self.is_awake and 0 <= self.idle % period - begins < seconds

    def opacity(self, share: float) -> int:
        """In a few steps, so that few sprites are made."""
        return 255 * round(share * self._strength * _OPACITY_STEPS) // _OPACITY_STEPS

    def motes(self, viewport: Rect, life: Life) -> Iterator[tuple[Surface, Point]]:
        """Each with its middle."""
        for index in range(life.number if self.is_awake else 0):
            x, y, phase, pace = _chances(index)
            time = self.clock * (0.7 + 0.6 * pace) + phase * 100
            sway = (
                math.sin(time * 0.6) + math.sin(time * 1.3) / 3,
                math.sin(time * 0.43 + 1) + math.sin(time * 1.7) / 4,
            )
            x = (x + life.drift[0] * time + life.wander * sway[0]) % 1
            y = (y + life.drift[1] * time + life.wander * sway[1]) % 1
            # What stays in one place twinkles, and everything fades where it wraps round.
            shine = 1 if any(life.drift) else max(math.sin(time * 0.9) * 0.7 + 0.3, 0)
            if opacity := self.opacity(shine * min(25 * min(x, y, 1 - x, 1 - y), 0.85)):
                name = life.sprite + "_beat" * (life.beats_wings and int(time * 7) % 2)
                side = round(viewport.height * life.size * (1 if index % 3 else 0.7))
                image = sprite(name, side, life.colours[index % len(life.colours)], opacity=opacity)
                yield image, (viewport.x + x * viewport.width, viewport.y + y * viewport.height)
