"""Where the journey's places and levels lie. `tools.make_map` writes the files that say so."""

import json
from functools import cache
from typing import Any, NamedTuple

from pygame import Rect

from assets.paths import FOLDER
from game.levels.campaign import CampaignLevel, main_path
from game.window.boards.motion import Point

SIZE = (1600, 800)
"""Of the land, in the units of all its measures."""

Way = tuple[Point, ...]
"""Even steps from the start of a road."""

MARK_SIZE = 33
"""Of a level on the main path."""

_STEPS_BETWEEN_LEVELS = 9
_STEPS_CLEAR_OF_THE_ROAD = 5


class Placing(NamedTuple):
    """How a drawing's units lie in the window."""

    origin: Point
    scale: float

    @classmethod
    def of_land(cls, area: Rect) -> "Placing":
        scale = min(area.width / SIZE[0], area.height / SIZE[1])
        return cls((round(area.centerx - SIZE[0] * scale / 2), round(area.centery - SIZE[1] * scale / 2)), scale)

    def pixel(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale

    def length(self, units: float) -> int:
        return max(round(units * self.scale), 1)

    def land(self) -> Rect:
        return Rect(self.origin, (self.length(SIZE[0]), self.length(SIZE[1])))

    def standing(self, point: Point, size: float) -> Rect:
        """The square of a sprite whose foot is on that point."""
        (x, y), side = self.pixel(point), self.length(size)
        return Rect(round(x - side / 2), round(y - side * 0.9), side, side)


@cache
def map_table(name: str) -> Any:
    return json.loads((FOLDER / "map" / f"{name}.json").read_bytes())


def label_point(name: str) -> Point:
    """Of a region, or of the ending."""
    x, y = map_table("ways")["labels"][name]
    return x, y


@cache
def label_target(name: str) -> Point:
    """What the label points at: the middle level of its main path, or the end of a road."""
    ways = [way_to(listed) for listed in main_path() if listed.region == name] or [*roads().values()]
    return ways[len(ways) // 2][-1]


def centre_point(region: str) -> Point:
    x, y = map_table("ways")["places"][region]["centre"]
    return x, y


@cache
def roads() -> dict[str, Way]:
    """Each puzzle's figure has its own, and the two end side by side."""
    return {kind: tuple((x, y) for x, y in road) for kind, road in map_table("ways")["roads"].items()}


@cache
def way_to(listed: CampaignLevel) -> Way:
    stop, kind, road = listed.stop, listed.kind, roads()[listed.kind]
    levels = [each for each in listed.chapter.levels if each.kind == kind]
    place, index = map_table("ways")["places"][stop.region], levels.index(listed)
    if listed.is_main:
        return road[: place["middles"][kind] + round((index - (len(levels) - 1) / 2) * _STEPS_BETWEEN_LEVELS) + 1]
    fork, path = place["side_paths"][stop.side_paths.index(listed.chapter)]
    steps = _STEPS_CLEAR_OF_THE_ROAD + (len(path) - _STEPS_CLEAR_OF_THE_ROAD) * (index + 1) // len(levels)
    return road[:fork] + tuple((x, y) for x, y in path[:steps])
