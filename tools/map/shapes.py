"""Smooth outlines, as lists of points and as SVG."""

import math
import random
from collections.abc import Sequence
from itertools import pairwise

Point = tuple[float, float]
Line = list[Point]


def points(text: str) -> Line:
    """From "x,y x,y ..."."""
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def curve(through: Sequence[Point], spacing: float, is_closed: bool = False) -> Line:
    """A Catmull-Rom spline, as points that are evenly spaced."""
    padded = [through[-1], *through, *through[:2]] if is_closed else [through[0], *through, through[-1]]
    fine = []
    for index in range(len(padded) - 3):
        a, b, c, d = (complex(*point) for point in padded[index : index + 4])
        for step in range(100):
            t = step / 100
            fine.append(b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2)
    line, travelled = [fine[0]], 0.0
    for last, point in pairwise(fine):
        travelled += abs(point - last)
        if travelled >= spacing:
            line.append(point)
            travelled -= spacing
    return [(round(point.real, 1), round(point.imag, 1)) for point in line]


def blob(centre: Point, reach: Point, wobble: float = 0.1, spacing: float = 7) -> Line:
    """An uneven ellipse, always the same for the same centre."""
    chance, count = random.Random(str(centre)), max(round(sum(reach) / 17), 7)
    turns = [(math.tau * index / count, 1 + chance.uniform(-wobble, wobble)) for index in range(count)]
    rim = [(centre[0] + reach[0] * far * math.cos(at), centre[1] + reach[1] * far * math.sin(at)) for at, far in turns]
    return curve(rim, spacing, True)


def moved(line: Line, across: float, down: float) -> Line:
    return [(x + across, y + down) for x, y in line]


def shrunk(outline: Line, by: float) -> Line:
    """Of a clockwise outline. The margin varies along it, as a beach does."""
    inner = []
    for index, point in enumerate(outline):
        along = complex(*outline[(index + 1) % len(outline)]) - complex(*outline[index - 1])
        margin = by * (1 + 0.7 * math.sin(math.tau * 13 * index / len(outline)))
        at = complex(*point) + along / abs(along) * 1j * margin
        inner.append((at.real, at.imag))
    return inner


def plank(start: Point, end: Point, width: float) -> Line:
    near, far = complex(*start), complex(*end)
    aside = (far - near) / abs(far - near) * 0.5j * width
    return [(corner.real, corner.imag) for corner in (near + aside, far + aside, far - aside, near - aside)]


def holds(outline: Line, point: Point) -> bool:
    x, y = point
    edges = pairwise([*outline, outline[0]])
    return sum((b > y) != (d > y) and x < a + (y - b) * (c - a) / (d - b) for (a, b), (c, d) in edges) % 2 == 1


def nearest(line: Line, point: Point) -> Point:
    return min(line, key=lambda each: math.dist(each, point))


def distance(line: Line, point: Point) -> float:
    return math.dist(nearest(line, point), point)


def kept_within(line: Line, outline: Line) -> Line:
    return list(dict.fromkeys(point if holds(outline, point) else nearest(outline, point) for point in line))


def _path(line: Line) -> str:
    return "M" + " ".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in line)


def filled(outline: Line, colour: str, opacity: float = 1) -> str:
    return f'<path d="{_path(outline)}z" fill="{colour}" opacity="{opacity}"/>'


def stroked(line: Line, colour: str, width: float, opacity: float = 1) -> str:
    ends = 'stroke-linecap="round"'
    return f'<path d="{_path(line)}" fill="none" stroke="{colour}" stroke-width="{width}" opacity="{opacity}" {ends}/>'
