"""The controls on a screen, and moving among them by keys, gamepad or pointer."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Rect

_AXES = {"left": (0, -1), "right": (0, 1), "up": (1, -1), "down": (1, 1)}
_FIRST_WINS = 2
"""Pixels that settle a tie in favour of the left or upper control, whatever the rounding."""


def shows_at(rect: Rect, window: Rect | None, point: tuple[int, int]) -> bool:
    """`window` is the scrolling area that the rectangle lies in, if any."""
    return rect.collidepoint(point) and (window is None or window.collidepoint(point))


class Control(NamedTuple):
    name: str
    rect: Rect
    activate: Callable[[], object]
    adjust: Callable[[int], object] | None = None
    """Takes left and right, as -1 and 1, while the control has the focus."""
    focusable: bool = True
    window: Rect | None = None
    """The scrolling area that it lies in."""

    def holds(self, point: tuple[int, int]) -> bool:
        return shows_at(self.rect, self.window, point)


@dataclass
class Focus:
    """What a screen remembers between frames."""

    name: str = ""
    scroll: int = 0
    controls: list[Control] = field(default_factory=list)
    """As last drawn."""
    scroll_area: Rect | None = None
    scroll_limit: int = 0
    _content: object = None
    _is_reveal_due: bool = False

    def current(self) -> Control | None:
        focusable = [control for control in self.controls if control.focusable]
        return next((control for control in focusable if control.name == self.name), next(iter(focusable), None))

    def at(self, point: tuple[int, int]) -> Control | None:
        return next((control for control in reversed(self.controls) if control.holds(point)), None)

    def take_at(self, point: tuple[int, int]) -> None:
        self.name = next((each.name for each in self.controls if each.focusable and each.holds(point)), self.name)

    def move(self, direction: str) -> bool:
        """To the nearest control that way; up and down go round. Tells whether the focus moved."""
        current = self.current()
        if current is None:
            return False
        axis, sign = _AXES[direction]
        others = [control for control in self.controls if control.focusable and control is not current]

        def ahead(control: Control) -> float:
            return sign * (control.rect.center[axis] - current.rect.center[axis])

        def aside(control: Control) -> float:
            apart = abs(control.rect.center[1 - axis] - current.rect.center[1 - axis] + _FIRST_WINS)
            reach = (control.rect.size[1 - axis] + current.rect.size[1 - axis]) / 2
            return max(apart - reach, 0) + apart / 1000

        def is_clear(control: Control) -> bool:
            return abs(ahead(control)) >= (control.rect.size[axis] + current.rect.size[axis]) / 2 - 1

        others = [control for control in others if is_clear(control) and (axis == 1 or aside(control) < 1)]
        # What is scrolled out of sight comes before the fixed controls that it has slid beneath.
        onward = [control for control in others if ahead(control) > 0]
        alike = [control for control in onward if control.window == current.window]
        candidates = (alike if current.window else onward) or onward or (others if axis == 1 else [])
        if not candidates:
            return False
        # Rows are taken one by one, so that no control can be skipped.
        target = min(candidates, key=lambda control: (ahead(control) // 8, aside(control)))
        self.name = target.name
        self.reveal(target)
        return True

    def reveal(self, control: Control) -> None:
        if window := control.window:
            wanted = control.rect.inflate(0, min(window.height // 2, window.height - control.rect.height))
            self.scroll_by(wanted.y - wanted.clamp(window).y)

    def jump_to(self, name: str) -> None:
        """`reveal_if_due` scrolls to that control, once it has been drawn."""
        self.name, self._is_reveal_due = name, True

    def reveal_if_due(self) -> bool:
        if not (self._is_reveal_due and (control := self.current()) and control.name == self.name):
            return False
        self._is_reveal_due = False
        self.reveal(control)
        return True

    def scroll_to_top_for(self, content: object) -> None:
        """If it is not what was shown before."""
        if content != self._content:
            self._content, self.scroll = content, 0

    def scroll_by(self, pixels: int) -> None:
        self.scroll = max(0, min(self.scroll + pixels, self.scroll_limit))
