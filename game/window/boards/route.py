"""A route as numbered arrows. Where it covers the same ground twice, each pass gets a lane of its own."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, count, pairwise, repeat

from game.window.boards.motion import TURNS, Point, between, heading, shifted
from game.window.boards.pen import Pen
from game.window.boards.trace import Leg

SMALLEST_DETAILED_CELL = 14

_MOST_ARROWS = 130
"""More than any garden with burrows can need, as a thread cannot show a jump."""
_ARROWS_OF_A_LONGER_ROUTE = 20
_LANE, _NARROWEST_LANE_PIXELS = 0.22, 7
_WEIGHT, _CASED_WEIGHT = 0.07, 0.12
_BESIDE = (-0.62, 0.62, -1.05, 1.05)
"""How far from its line a number may stand, in its own widths."""
_ARROWHEAD, _SMALLEST_ARROWHEAD_PIXELS = 0.3, 12

Stroke = tuple[Point, Point]


@lru_cache(maxsize=4)
def in_lanes(legs: tuple[Leg, ...], width: float) -> list[Stroke]:
    """Each leg moved sideways into the nearest lane that is free, with its ends meeting its neighbours'."""
    taken: dict[tuple[int, float, int], list[tuple[float, float]]] = {}
    shifts: list[Point] = []
    for leg in legs:
        along = int(leg.start[0] == leg.end[0])
        low, high = sorted((leg.start[along], leg.end[along]))
        for tried in count():
            lane = (tried + 1) // 2 * (1 if tried % 2 else -1)
            spans = taken.setdefault((along, leg.start[1 - along], lane), [])
            if all(high <= first or last <= low for first, last in spans):
                spans.append((low, high))
                shifts.append((lane * width, 0) if along else (0, lane * width))
                break
    strokes = [[shifted(leg.start, shift), shifted(leg.end, shift)] for leg, shift in zip(legs, shifts, strict=True)]
    for index, (one, other) in enumerate(pairwise(legs)):
        if one.end == other.start and abs(one.heading[0]) != abs(other.heading[0]):
            strokes[index][1] = strokes[index + 1][0] = shifted(strokes[index][1], shifts[index + 1])
    return [(start, end) for start, end in strokes]


@lru_cache(maxsize=4)
def number_places(strokes: tuple[Stroke, ...], size: float, others: tuple[Point, ...]) -> list[Point | None]:
    """A place for each stroke's number: on it or else beside it, near its start, and clear of `others`.

    Numbers never overlap. One that finds no room is left out, and shows once the legs before it are taken.
    """
    figure = [shifted(strokes[0][0], offset, 0.3) for offset in TURNS]
    taken, shunned = [*others], [*figure, *(_arrowhead_place(stroke, size) for stroke in strokes)]
    places: list[Point | None] = []
    for stroke in strokes:
        free = (place for place in _candidates(stroke, size) if _is_clear(place, taken, size))
        first = next(free, None)
        best = first and next((place for place in chain([first], free) if _is_clear(place, shunned, size * 0.8)), first)
        places.append(best)
        taken += [best] if best else []
    return places


def _candidates(stroke: Stroke, size: float) -> Iterator[Point]:
    length, (across, down) = math.dist(*stroke), heading(*stroke)
    distances = [each for each in (0.5, 0.35, 0.65, 0.8, 1.5, 1.2, 2.5, 3.5) if each < length - 0.1] or [length / 2]
    for side in (0, *_BESIDE):
        for distance in distances[: 4 if side else None]:
            yield shifted(between(*stroke, distance / length), (down, across), side * size)


def _is_clear(place: Point, others: list[Point], distance: float) -> bool:
    return min(map(math.dist, others, repeat(place)), default=distance) >= distance


def _arrowhead_place(stroke: Stroke, size: float) -> Point:
    return between(stroke[1], stroke[0], min(size / 3 / math.dist(*stroke), 0.5))


def draw_arrows(pen: Pen, legs: Sequence[Leg], colour: str) -> dict[Leg, Stroke]:
    """Gives the stroke of each leg that got an arrow. The rest of a long route is a thread."""
    cell = pen.camera.cell
    shown = len(legs) if len(legs) <= _MOST_ARROWS else _ARROWS_OF_A_LONGER_ROUTE
    shown *= cell >= SMALLEST_DETAILED_CELL
    if rest := legs[shown:]:
        pen.thread([rest[0].start, *(leg.end for leg in rest)], colour)
    arrows = tuple(leg for leg in legs[:shown] if leg.start != leg.end)
    strokes = in_lanes(arrows, max(_LANE, _NARROWEST_LANE_PIXELS / cell))
    # A turn on the spot leaves a gap between two lanes.
    links = [
        (one[1], other[0])
        for (one, other), (leg, following) in zip(pairwise(strokes), pairwise(arrows), strict=True)
        if leg.end == following.start and one[1] != other[0]
    ]
    pen.lines([*strokes, *links], (max(_CASED_WEIGHT, 4 / cell), pen.ink.casing), (_WEIGHT, colour))
    size = max(_ARROWHEAD, _SMALLEST_ARROWHEAD_PIXELS / cell)
    for leg, stroke in zip(arrows, strokes, strict=True):
        pen.put_cased("arrowhead", _arrowhead_place(stroke, size), size, colour, TURNS[leg.heading])
    return dict(zip(arrows, strokes, strict=True))
