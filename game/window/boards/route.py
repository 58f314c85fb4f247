"""A route as numbered arrows. Where it covers the same ground twice, each pass gets a lane of its own."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import count, pairwise

from game.window.boards.motion import TURNS, Point, between, shifted
from game.window.boards.pen import Pen
from game.window.boards.trace import Leg

SMALLEST_DETAILED_CELL = 14

_MOST_ARROWS = 130
"""More than any garden with burrows can need, as a thread cannot show a jump."""
_ARROWS_OF_A_LONGER_ROUTE = 20
_LANE = 0.22
_WEIGHT, _CASED_WEIGHT = 0.07, 0.12
NUMBER_SIZE = 0.29

Stroke = tuple[Point, Point]


@lru_cache(maxsize=4)
def in_lanes(legs: tuple[Leg, ...]) -> list[Stroke]:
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
                shifts.append((lane * _LANE, 0) if along else (0, lane * _LANE))
                break
    strokes = [[shifted(leg.start, shift), shifted(leg.end, shift)] for leg, shift in zip(legs, shifts, strict=True)]
    for index, (one, other) in enumerate(pairwise(legs)):
        if one.end == other.start and abs(one.heading[0]) != abs(other.heading[0]):
            strokes[index][1] = strokes[index + 1][0] = shifted(strokes[index][1], shifts[index + 1])
    return [(start, end) for start, end in strokes]


@lru_cache(maxsize=4)
def number_places(strokes: tuple[Stroke, ...]) -> list[Point]:
    """A place on each stroke, near its start, that the figure, the arrowheads and other numbers leave free."""
    shunned = [*(shifted(strokes[0][0], offset, 0.3) for offset in TURNS), *map(_arrowhead_place, strokes)]
    places: list[Point] = []
    for start, end in strokes:
        length = math.dist(start, end)
        distances = [each for each in (0.5, 0.35, 0.65, 0.8, 1.5, 1.2, 2.5, 0.2, 0) if each < length - 0.2] or [0]
        choices = [between(start, end, distance / length) for distance in distances]
        near = [[place for place in group if math.dist(place, start) < 3] for group in (places, shunned)]
        rooms = [[_room(place, group) for group in near] for place in choices]
        places.append(choices[rooms.index(max(rooms))])
    return places


def _room(place: Point, others: list[Point]) -> float:
    """How far a number there would be from the nearest, up to as far as it needs."""
    return min([NUMBER_SIZE + 0.04, *(math.dist(place, other) for other in others)])


def _arrowhead_place(stroke: Stroke) -> Point:
    return between(stroke[1], stroke[0], min(0.1 / math.dist(*stroke), 0.5))


def draw_arrows(pen: Pen, legs: Sequence[Leg], colour: str) -> dict[Leg, Point]:
    """Gives a place for the number of each leg that got an arrow. The rest of a long route is a thread."""
    shown = len(legs) if len(legs) <= _MOST_ARROWS else _ARROWS_OF_A_LONGER_ROUTE
    shown *= pen.camera.cell >= SMALLEST_DETAILED_CELL
    if rest := legs[shown:]:
        pen.thread([rest[0].start, *(leg.end for leg in rest)], colour)
    arrows = tuple(leg for leg in legs[:shown] if leg.start != leg.end)
    if not arrows:
        return {}
    strokes = in_lanes(arrows)
    # A turn on the spot leaves a gap between two lanes.
    links = [
        (one[1], other[0])
        for (one, other), (leg, following) in zip(pairwise(strokes), pairwise(arrows), strict=True)
        if leg.end == following.start and one[1] != other[0]
    ]
    for weight, shade in ((_CASED_WEIGHT, pen.ink.casing), (_WEIGHT, colour)):
        for start, end in (*strokes, *links):
            pen.line(start, end, weight, shade)
    for leg, stroke in zip(arrows, strokes, strict=True):
        pen.put_cased("arrowhead", _arrowhead_place(stroke), 0.3, colour, TURNS[leg.heading])
    return dict(zip(arrows, number_places(tuple(strokes)), strict=True))
