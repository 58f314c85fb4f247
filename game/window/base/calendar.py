"""A month of daily puzzles, with the stars of each day."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from pygame import Rect

from game.levels.generated import daily_requests
from game.saves.progress import Progress
from game.text.catalogue import say, say_list
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, columns, split_left, split_right
from game.window.ui.lettering import CAPTION, LABEL
from game.window.ui.widgets import Button, draw_button

_WEEKS = 6
_HEAD_HEIGHT = 36
_DAY_HEIGHT = 44


class Calendar:
    def __init__(self, progress: Progress, today: date, shown: date | None = None) -> None:
        self._progress, self._today = progress, today
        self.show((shown or today).replace(day=1))

    @staticmethod
    def height(canvas: Canvas) -> int:
        return (
            canvas.grown(_HEAD_HEIGHT)
            + canvas.line_height(CAPTION)
            + _WEEKS * canvas.grown(_DAY_HEIGHT)
            + canvas.px(12)
        )

    def show(self, first: date) -> None:
        self._first = first
        self._solved: dict[str, list[bool]] = {}
        """For each puzzle solved on a date, whether that was late."""
        for record in self._progress.daily_records(first.isoformat()[:7]):
            if record.stars:
                self._solved.setdefault(record.day, []).append(record.is_late)

    def draw(self, canvas: Canvas, rect: Rect, choose: Callable[[date], object], chosen: date | None = None) -> None:
        stack, first, gap = Stack(rect, canvas.px(6)), self._first, canvas.px(4)
        head = stack.top(canvas.grown(_HEAD_HEIGHT))
        earlier, head = split_left(head, head.height)
        head, later = split_right(head, head.height)
        month = say("calendar.month", month=say_list("calendar.months")[first.month - 1], year=first.year)
        canvas.text(month, head, LABEL, align="center")
        for name, place, days, turns in (("earlier", earlier, -1, 2), ("later", later, 31, 0)):
            if (other := (first + timedelta(days)).replace(day=1)) <= self._today:
                draw_button(canvas, place, Button(f"{name} month", "", partial(self.show, other)))
                canvas.icon("chevron", place.center, place.height // 2, turns=turns)
        names = columns(stack.top(canvas.line_height(CAPTION)), 7, gap)
        for place, name in zip(names, say_list("calendar.weekdays"), strict=True):
            canvas.text(name, place, CAPTION, canvas.palette.muted, "center")
        for week in range(_WEEKS):
            for weekday, place in enumerate(columns(stack.top(canvas.grown(_DAY_HEIGHT) - gap, gap), 7, gap)):
                day = first + timedelta(7 * week + weekday - first.weekday())
                if day.month == first.month:
                    self._draw_day(canvas, place, day, partial(choose, day), day == chosen)

    def _draw_day(self, canvas: Canvas, rect: Rect, day: date, choose: Callable[[], object], is_chosen: bool) -> None:
        """A dot for each puzzle solved on its day, and a ring for each solved later."""
        colours, solved = canvas.palette, sorted(self._solved.get(day.isoformat(), ()))
        ink = colours.on_accent if is_chosen else colours.text if day <= self._today else colours.muted
        if day <= self._today:
            is_hovered = canvas.control(day.isoformat(), rect, choose)
            fill = colours.accent if is_chosen else colours.hover if is_hovered else colours.raised
            canvas.box(rect, fill, 9, colours.accent if day == self._today else "")
        number = rect.inflate(0, -rect.height // 4).move(0, -rect.height // 8)
        canvas.text(str(day.day), number, CAPTION, ink, "center")
        pitch = rect.width / (len(daily_requests(day)) + 1) if solved else 0
        for index, is_late in enumerate(solved):
            at = (rect.centerx + (index - (len(solved) - 1) / 2) * pitch, rect.y + rect.height * 0.77)
            canvas.icon("hoop" if is_late else "dot", at, canvas.px(8), ink if is_chosen else colours.accent)
