"""The figures as they stand in the journey's pictures, and their walk along the map's roads."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.window.land.geography import Way
from game.window.ui.sprites import blit_centred, sprite

_LAMPLIGHT = "#ffc86a"
_SLOWEST_STEPS_PER_SECOND = 45
_SECONDS_TO_CATCH_UP = 0.4


@lru_cache(maxsize=32)
def figure(name: str, side: int, is_flipped: bool = False) -> Surface:
    """Any sprite, or `snake` with the poses of its coil and of its head."""
    file, _, poses = name.partition(".")
    if file == "snake":
        image = sprite(f"coil.{poses}", side).copy()
        blit_centred(image, sprite(f"head.{poses}", round(side * 0.52)), (side * 0.62, side * 0.27))
    else:
        image = sprite(name, side, _LAMPLIGHT)
    return pygame.transform.flip(image, is_flipped, False)


class Walker:
    """Goes back along its way until that leads to the goal, and then on."""

    def __init__(self, way: Way) -> None:
        self.way = self.goal = way
        self.faces_left = False
        self._steps_due = 0.0

    @property
    def is_walking(self) -> bool:
        return self.way != self.goal

    def advance(self, seconds: float) -> bool:
        """Tells whether it was walking."""
        if not self.is_walking:
            return False
        way, goal = self.way, self.goal
        shared = sum(here == there for here, there in zip(way, goal, strict=False))
        back, onward = len(way) - shared, len(goal) - shared
        self._steps_due += seconds * max(_SLOWEST_STEPS_PER_SECOND, (back + onward) / _SECONDS_TO_CATCH_UP)
        steps = int(min(self._steps_due, back + onward))
        self._steps_due = self._steps_due - steps if steps < back + onward else 0
        self.way = way[: len(way) - steps] if steps <= back else goal[: shared + steps - back]
        if steps:
            self.faces_left = self.is_walking and self.way[-1][0] < way[-1][0]
        return True
