"""Draws the land of the journey's map into assets/map: `python -m tools.make_map`."""

import json
import math
import random
from collections.abc import Iterator
from itertools import groupby, pairwise

from assets.paths import FOLDER
from game.levels.campaign import stops
from tools.map.plan import AREAS, COAST, ENDING_LABEL, ISLES, LAKE, LANDMARKS, MEETING, RIVERS, ROAD_STEP, ROADS, Area
from tools.map.shapes import (
    Line,
    Point,
    blob,
    curve,
    distance,
    filled,
    holds,
    kept_within,
    moved,
    nearest,
    plank,
    points,
    shrunk,
    stroked,
)

Thing = tuple[str, int, int, int, str, float]
Layer = tuple[str, Line, str]
"""The region whose progress colours it ("land" for that of all), the points that it spans, and its SVG."""

_GRASS = shrunk(COAST, 8)
_WATER, _SAND = "#3f93c4", "#ecd9a4"
_STOPS = {stop.region: stop for stop in stops()}
_WIDEST_STROKE = 40


def _is_wet(point: Point) -> bool:
    if any(distance(river, point) < 17 for river in RIVERS):
        return True
    return (holds(LAKE, point) or distance(LAKE, point) < 8) and not any(holds(isle, point) for _, isle in ISLES)


def _side_paths(region: str) -> list[tuple[int, Line]]:
    """Each with the step of the road from which it leaves."""
    paths = []
    for chapter, end in zip(_STOPS[region].side_paths, points(AREAS[region].side_ends), strict=True):
        road = ROADS[chapter.levels[0].kind]
        start = nearest(road, end)
        bend = (complex(*start) + complex(*end)) / 2 + (complex(*end) - complex(*start)) * 0.12j
        paths.append((road.index(start), curve([start, (bend.real, bend.imag), end], ROAD_STEP)))
    return paths


def _all_side_paths() -> list[Line]:
    return [line for region in AREAS for _, line in _side_paths(region)]


def _fill(region: str, outline: Line, colour: str, opacity: float = 1) -> Layer:
    return region, outline, filled(outline, colour, opacity)


def _stroke(region: str, line: Line, colour: str, width: float, opacity: float = 1) -> Layer:
    return region, line, stroked(line, colour, width, opacity)


def _coast() -> Iterator[Layer]:
    waterline = moved([*COAST, COAST[0]], 0, 12)
    for width, colour in ((76, "#2769a0"), (44, "#3180b4"), (18, "#5ab0d2"), (7, "#d6f2fa")):
        yield _stroke("", waterline, colour, width)
    yield _fill("", moved(COAST, 0, 14), "#7a5a48")
    yield _fill("", moved(COAST, 0, 7), "#a37c58")
    yield _fill("", COAST, _SAND)
    yield _fill("land", _GRASS, "#79b468")


def _ground(region: str, area: Area) -> Iterator[Layer]:
    (x, y), (across, down), (dark, light) = area.centre, area.reach, area.ground
    for scale, colour, opacity in ((1.14, dark, 0.4), (1, dark, 1), (0.74, light, 0.55), (0.5, light, 0.7)):
        yield _fill(region, kept_within(blob((x, y), (across * scale, down * scale)), _GRASS), colour, opacity)


def _fields() -> Iterator[Layer]:
    """What is laid out in rows: the terraces' steps, the melons' furrows and the palace's hedges."""
    for step, (across, down) in enumerate(((108, 88), (84, 64), (58, 40))):
        shelf = blob((695, 618 - 22 * step), (across, down), 0.07)
        yield _fill("terrace", moved(shelf, 0, 9), "#8f7c6c")
        yield _fill("terrace", shelf, ("#cfc0a2", "#e0d4b8", "#f0e7d0")[step])
    field = kept_within(blob((975, 628), (112, 100)), _GRASS)
    for y in range(535, 730, 13):
        furrow = curve([(850, y + 14), (975, y - 4), (1100, y + 6)], 8)
        if inside := [point for point in furrow if holds(field, point)]:
            yield _stroke("melons", inside, "#b9803f", 3.5, 0.5)
    for reach in ((104, 66), (84, 50)):
        hedge = blob((215, 545), reach, 0)
        yield _stroke("palace", moved(hedge, 0, 3), "#2f7a44", 8)
        yield _stroke("palace", hedge, "#54ac5c", 7)


def _inland_water() -> Iterator[Layer]:
    yield _stroke("", [*LAKE, LAKE[0]], _SAND, 14)
    for river in RIVERS:
        yield _stroke("", river[:-4], _SAND, 23)
    yield _fill("", LAKE, "#66bcd8")
    for river in RIVERS:
        yield _stroke("", river, "#66bcd8", 15)
    yield _fill("", shrunk(LAKE, 9), _WATER)
    yield _fill("", blob((830, 350), (205, 84)), "#3583b8")
    for region, isle in ISLES:
        yield _stroke("", moved([*isle, isle[0]], 0, 5), "#8fd4e6", 10)
        yield _fill("", moved(isle, 0, 6), "#8a6a50")
        yield _fill(region, isle, AREAS[region].ground[1])


def _roads() -> Iterator[Layer]:
    for line, width in (*((path, 10) for path in _all_side_paths()), *((road, 21) for road in ROADS.values())):
        yield _stroke("", line, "#4a3428", width + 4, 0.45)
        yield _stroke("road", line, "#f6e6b8" if width > 10 else "#d9c08c", width)
        for is_wet, stretch in groupby(line, _is_wet):
            for index, (start, end) in enumerate(pairwise(stretch if is_wet else ())):
                yield _fill("", plank(start, end, width + 8), "#5e4032")
                yield _fill("road", plank(start, end, width + 3), "#d9a66a" if index % 2 else "#bd8750")
    for reach, colour in (((62, 30), "#4a3a80"), ((59, 27), "#c9bdf0"), ((48, 20), "#e6defa")):
        yield _fill("road", blob(MEETING, reach, 0), colour)


def _layers() -> Iterator[Layer]:
    yield from _coast()
    for region, area in AREAS.items():
        yield from _ground(region, area)
    yield from _fields()
    yield from _inland_water()
    yield from _roads()


def _region_at(point: Point, reach: float = 1.04) -> str:
    def remoteness(region: str) -> float:
        area = AREAS[region]
        return math.hypot((point[0] - area.centre[0]) / area.reach[0], (point[1] - area.centre[1]) / area.reach[1])

    region = min(AREAS, key=remoteness)
    return region if remoteness(region) < reach else ""


def _in_a_region(thing: Thing) -> Thing:
    """What stands between the regions takes its colour with the nearest."""
    name, x, y, size, region, appears_at = thing
    return name, x, y, size, region or (_region_at((x, y), math.inf) if holds(COAST, (x, y)) else ""), appears_at


def _has_room(point: Point, size: int, ways: Line) -> bool:
    """On dry land, and hiding no road, label or landmark."""
    x, y = point
    if not holds(_GRASS, point) or distance(_GRASS, point) < 8 or _is_wet(point):
        return False
    if min(distance(ways, point), distance(ways, (x, y - size * 0.5))) < 9 + size * 0.27:
        return False
    if holds(LAKE, point) or math.dist(point, MEETING) < 70:
        return False
    if any(abs(x - area.label[0]) < 55 and 0 < y - area.label[1] + 8 < 26 for area in AREAS.values()):
        return False
    return not any(
        abs(x - left) < side * 0.48 and -side * 0.42 < y - foot < size * 0.55 for _, left, foot, side, *_ in LANDMARKS
    )


def _scattered(chance: random.Random) -> Iterator[Thing]:
    ways = [point for line in (*ROADS.values(), *_all_side_paths()) for point in line[::2]]
    taken: Line = [(0, 0)]
    for is_life, tries in ((True, 900), (False, 14_000)):
        for _ in range(tries):
            point = chance.randrange(1600), chance.randrange(800)
            region = _region_at(point)
            if region:
                area = AREAS[region]
                choices, spacing = (area.life, 34.0) if is_life else (area.growth, area.spacing)
            else:
                choices, spacing = "landmark.flowers:16 scenery.gorse:28 scenery.fruit_tree:40 pine:40", 46
            name, size = chance.choice(choices.split()).split(":")
            if distance(taken, point) > spacing * 0.85 and _has_room(point, int(size), ways):
                taken.append(point)
                yield name, *point, int(size), region, round(chance.uniform(0.02, 1), 2) if is_life and region else 0


def _waves(chance: random.Random) -> Iterator[Thing]:
    for x in range(-500, 2100, 110):
        for y in range(-500, 1300, 80):
            point = x + chance.randrange(80), y + chance.randrange(60)
            if chance.random() < 0.55 and not holds(COAST, point) and distance(COAST, point) > 60:
                yield "landmark.wave", *point, 40, "", 0


def _place(region: str, area: Area) -> dict[str, object]:
    kinds = dict.fromkeys(listed.kind for listed in _STOPS[region].main.levels)
    middles = {
        kind: ROADS[kind].index(nearest(ROADS[kind], middle))
        for kind, middle in zip(kinds, points(area.middles), strict=True)
    }
    return {"middles": middles, "centre": area.centre, "side_paths": _side_paths(region)}


def _span(line: Line) -> tuple[int, int]:
    heights = [round(y) for _, y in line]
    return min(heights) - _WIDEST_STROKE, max(heights) + _WIDEST_STROKE


def main() -> None:
    chance = random.Random(5)
    tables = {
        "ways": {
            "roads": ROADS,
            "places": {region: _place(region, area) for region, area in AREAS.items()},
            "labels": {region: area.label for region, area in AREAS.items()} | {"ending": ENDING_LABEL},
        },
        "ground": [(region, *_span(line), svg) for region, line, svg in _layers()],
        "things": sorted(
            map(_in_a_region, [*LANDMARKS, *_scattered(chance), *_waves(chance)]), key=lambda thing: thing[2]
        ),
    }
    for name, table in tables.items():
        text = json.dumps(table, separators=(",", ":")).replace('],["', '],\n["')
        (FOLDER / "map" / f"{name}.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
