"""The small parts that animations are made of."""

import math
import random

from engine.grid import Offset

Spot = tuple[int, int]
"""A cell as it lies on screen: `(column, row)`, with rows growing downward."""
Point = tuple[float, float]

SCREEN_OFFSETS: dict[str, Offset] = {"R": (1, 0), "D": (0, 1), "L": (-1, 0), "U": (0, -1)}
"""In the order of quarter turns clockwise."""
TURNS = {offset: turns for turns, offset in enumerate(SCREEN_OFFSETS.values())}


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def shifted(point: Point, offset: Point, distance: float = 1) -> Point:
    return point[0] + offset[0] * distance, point[1] + offset[1] * distance


def heading(start: Point, end: Point) -> Offset:
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])


def gaze(start: Point, end: Point) -> str:
    """The poses of a figure that looks from one place at another, to go after its sprite's name."""
    across, down = end[0] - start[0], end[1] - start[1]
    sideways = (".right" if across > 0 else ".left") * (2 * abs(across) > abs(down))
    return sideways + (".down" if down > 0 else ".up") * (2 * abs(down) > abs(across))


class Pulse:
    """Runs once from 0 to 1."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.progress = 1.0

    @property
    def eased(self) -> float:
        return 1 - (1 - self.progress) ** 2

    @property
    def swell(self) -> float:
        """Out to 1 and back to 0."""
        return math.sin(math.pi * self.progress) if self.progress < 1 else 0

    def start(self) -> None:
        self.progress = 0.0

    def advance(self, seconds: float) -> bool:
        """Tells whether it was running."""
        running = self.progress < 1
        self.progress = min(self.progress + seconds / self.seconds, 1)
        return running


class Spark:
    def __init__(self, origin: Point, speed: float, colour: str, shape: str, seconds: float) -> None:
        angle, speed = random.uniform(0, math.tau), speed * random.uniform(0.35, 1)
        self.colour, self.shape = colour, shape
        self.life = Pulse(seconds * random.uniform(0.7, 1))
        self.life.start()
        self._origin, self._reach = origin, (math.cos(angle) * speed, math.sin(angle) * speed)

    @property
    def place(self) -> Point:
        x, y = shifted(self._origin, self._reach, self.life.eased)
        return x, y + self.life.progress**2 * self.life.seconds

    @property
    def scale(self) -> float:
        """It shrinks in a few steps, so that few sprites are made."""
        return math.ceil(4 - 4 * self.life.progress) / 4


class Sparks(list[Spark]):
    def advance(self, seconds: float) -> bool:
        """Tells whether there were any."""
        had_any = bool(self)
        self[:] = [spark for spark in self if spark.life.advance(seconds) and spark.life.progress < 1]
        return had_any
