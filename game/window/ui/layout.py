"""Dividing rectangles."""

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


def split_right(rect: Rect, width: int, gap: int = 0) -> tuple[Rect, Rect]:
    """The remainder on the left, and a part of that width on the right."""
    return (
        Rect(rect.x, rect.y, rect.width - width - gap, rect.height),
        Rect(rect.right - width, rect.y, width, rect.height),
    )


def split_left(rect: Rect, width: int, gap: int = 0) -> tuple[Rect, Rect]:
    return split_right(rect, rect.width - width - gap, gap)
