"""Moving by mouse: click on the side to go to, or drag that way."""

import pygame

from game.window.boards.motion import Point
from game.window.input.events import Pointer

_SHORTEST_DRAG = 24


def _direction(start: Point, end: Point) -> str:
    across, down = end[0] - start[0], end[1] - start[1]
    if abs(across) > abs(down):
        return "R" if across > 0 else "L"
    return "D" if down > 0 else "U"


class Steering:
    def __init__(self) -> None:
        self._anchor: tuple[int, int] | None = None
        self._dragged = False

    def hold(self, at: tuple[int, int]) -> None:
        """The button went down to pick a cell. Dragging on from there steers; letting go does not."""
        self._anchor, self._dragged = at, True

    def is_click(self, pointer: Pointer, cell: int) -> bool:
        """Whether the left button comes up where it went down."""
        is_held = pointer.button == pygame.BUTTON_LEFT and not self._dragged
        return is_held and self._anchor is not None and _apart(self._anchor, pointer.at) < cell / 2

    def direction(self, pointer: Pointer, figure: Point, cell: int) -> str:
        """The move that this asks for, or "". `figure` is the pixel that clicks are measured from."""
        if pointer.button != pygame.BUTTON_LEFT:
            return ""
        anchor = self._anchor
        if pointer.what == "down":
            self._anchor, self._dragged = pointer.at, False
        elif anchor and pointer.what == "move" and _apart(anchor, pointer.at) >= max(cell * 0.9, _SHORTEST_DRAG):
            self.hold(pointer.at)
            return _direction(anchor, pointer.at)
        elif anchor and pointer.what == "up":
            self._anchor = None
            if not self._dragged and _apart(figure, anchor) > cell / 2:
                return _direction(figure, anchor)
            if not self._dragged and _apart(anchor, pointer.at) >= _SHORTEST_DRAG:
                return _direction(anchor, pointer.at)
        return ""


def _apart(one: Point, other: Point) -> float:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
