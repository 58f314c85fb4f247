"""Dividing rectangles."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from pygame import Rect


class Stack:
    """Hands out rows from the top or the bottom of a rectangle; `rest` is what remains."""

    def __init__(self, rect: Rect, gap: int) -> None:
        self.rest = rect.copy()
        self._gap = gap

    def top(self, height: int, gap: int | None = None) -> Rect:
        row = Rect(self.rest.topleft, (self.rest.width, height))
        used = height + (self._gap if gap is None else gap)
        self.rest.y += used
        self.rest.height -= used
        return row

    def bottom(self, height: int, gap: int | None = None) -> Rect:
        row = Rect(self.rest.x, self.rest.bottom - height, self.rest.width, height)
        self.rest.height -= height + (self._gap if gap is None else gap)
        return row


def columns(rect: Rect, count: int, gap: int) -> list[Rect]:
    pitch = (rect.width + gap) / count
    edges = [rect.x + round(index * pitch) for index in range(count + 1)]
    return [Rect(edges[index], rect.y, edges[index + 1] - edges[index] - gap, rect.height) for index in range(count)]


def share_row(rect: Rect, needs: Sequence[int], gap: int) -> list[Rect]:
    """Equal columns if that gives each the width that it needs, and else columns that follow the needs."""
    equal = columns(rect, len(needs), gap)
    if all(need <= column.width for need, column in zip(needs, equal, strict=True)):
        return equal
    room = rect.width - gap * (len(needs) - 1)
    edges = [room * total // sum(needs) for total in accumulate(needs, initial=0)]
    return [
        Rect(rect.x + left + place * gap, rect.y, right - left, rect.height)
        for place, (left, right) in enumerate(pairwise(edges))
    ]


def break_row(needs: Sequence[int], width: int, gap: int) -> list[slice]:
    """The fewest lines that hold things of these widths, with about as many on each."""
    for count in range(1, len(needs) + 1):
        lines = [slice(*ends) for ends in pairwise(len(needs) * line // count for line in range(count + 1))]
        if count == len(needs) or all(sum(needs[line]) + gap * (len(needs[line]) - 1) <= width for line in lines):
            return lines
    return []


def split_right(rect: Rect, width: int, gap: int = 0) -> tuple[Rect, Rect]:
    """The remainder on the left, and a part of that width on the right."""
    return (
        Rect(rect.x, rect.y, rect.width - width - gap, rect.height),
        Rect(rect.right - width, rect.y, width, rect.height),
    )


def split_left(rect: Rect, width: int, gap: int = 0) -> tuple[Rect, Rect]:
    return split_right(rect, rect.width - width - gap, gap)


def outside(rect: Rect, hole: Rect) -> list[Rect]:
    """The parts of a rectangle that lie above, below, left and right of the hole."""
    if not (hole := hole.clip(rect)):
        return [rect]
    parts = (
        Rect(rect.x, rect.y, rect.width, hole.y - rect.y),
        Rect(rect.x, hole.bottom, rect.width, rect.bottom - hole.bottom),
        Rect(rect.x, hole.y, hole.x - rect.x, hole.height),
        Rect(hole.right, hole.y, rect.right - hole.right, hole.height),
    )
    return [part for part in parts if part]
