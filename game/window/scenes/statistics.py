"""What the player has done: progress by region, the dailies' calendar, personal bests and totals."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.levels.campaign import Stop, levels_by_id, stops
from game.saves import reset
from game.saves.statistics import Totals, counting
from game.text.catalogue import say
from game.window.base.calendar import Calendar
from game.window.base.page import Page
from game.window.base.standing import draw_counts, standing_figures
from game.window.boards.regions import REGIONS
from game.window.places import OnMap
from game.window.resetting import reset_menu, restore_menu
from game.window.ui.canvas import Canvas
from game.window.ui.card import draw_figures
from game.window.ui.layout import Stack, split_left, split_right
from game.window.ui.lettering import BODY, CAPTION, CARD_TITLE, LABEL
from game.window.ui.sprites import rounded_box
from game.window.ui.widgets import BUTTON_HEIGHT, Button, draw_button_row

_TILE_HEIGHT = 80
_REGION_HEIGHT = 38
_BEST_WIDTH = 56
_GAP = 14
_BESTS = ("longest_streak", "full_days", "longest_chase", "longest_meal")
_UNCOUNTED = "…"

_Part = tuple[int, Callable[[Rect], object]]
"""Its height, and what draws it."""


class StatisticsScene(Page):
    @property
    def heading(self) -> str:
        return say("button.statistics")

    def enter(self) -> None:
        services = self.services
        services.journey.catch_up()
        self.totals: Totals | None = None
        self._counting = counting(services.progress, services.today())
        self._calendar: Calendar | None = None
        self._can_reset, self._can_restore = reset.has_progress(services.writer), bool(reset.backups(services.writer))
        self._is_first_frame = True

    def update(self, seconds: float) -> bool:
        if self.totals or self._is_first_frame:
            self._is_first_frame = False
            return False
        self.totals = next(self._counting)
        if shows_calendar := not self._calendar and (self.totals or self.services.progress.has_dated_dailies()):
            self._calendar = Calendar(self.services.progress, self.services.today())
        return bool(self.totals or shows_calendar)

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        gap, title = canvas.px(_GAP), canvas.line_height(CARD_TITLE)

        def titled(name: str, height: int, draw: Callable[[Canvas, Rect], object]) -> _Part:
            def draw_titled(place: Rect) -> None:
                stack = Stack(place, canvas.px(6))
                canvas.text(say(f"statistics.{name}"), stack.top(title), CARD_TITLE, canvas.palette.accent)
                draw(canvas, stack.rest)

            return title + canvas.px(6) + height, draw_titled

        def stacked(*parts: _Part) -> _Part:
            def draw_all(place: Rect) -> None:
                stack = Stack(place, gap)
                for height, draw in parts:
                    draw(stack.top(height))

            return sum(height + gap for height, _ in parts) - gap, draw_all

        def beside(left: _Part, right: _Part) -> _Part:
            def draw_both(place: Rect) -> None:
                halves = split_right(place, place.width * 2 // 5, 2 * gap)
                for (_, draw), half in zip((left, right), halves, strict=True):
                    draw(half)

            return max(left[0], right[0]), draw_both

        is_wide = canvas.text_scale < 1.4
        regions = titled("regions", len(stops()) * canvas.grown(_REGION_HEIGHT), self._draw_regions)
        heights = _best_heights(canvas, rect.width * 2 // 5 if is_wide else rect.width)
        bests = titled("bests", sum(heights) + len(heights) * canvas.px(3), self._draw_bests)
        calendar = titled("daily", Calendar.height(canvas), self._draw_calendar)
        tiles = [(canvas.grown(_TILE_HEIGHT), partial(draw_figures, canvas, figures=row)) for row in self._figures()]
        middle = beside(regions, stacked(bests, calendar)) if is_wide else stacked(regions, bests, calendar)
        buttons = [(canvas.grown(BUTTON_HEIGHT), partial(self._draw_buttons, canvas))]
        height, draw = stacked(tiles[0], middle, *tiles[1:], *buttons)
        with canvas.scrolling(rect, height) as page:
            draw(page)

    def _figures(self) -> list[list[tuple[str, str]]]:
        standing = self.services.journey.standing(levels_by_id().values())
        hours, minutes = divmod(self.totals.seconds // 60 if self.totals else 0, 60)
        time = say("statistics.duration" if hours else "statistics.minutes", hours=hours, minutes=minutes)
        rows = (
            {"daily": self._total("dailies"), "streak": self._total("streak"), "endless": self._total("endless")},
            {"moves": self._total("moves"), "hints": self._total("hints"), "time": time if self.totals else _UNCOUNTED},
        )
        totals = [[(say(f"statistics.{name}"), figure) for name, figure in row.items()] for row in rows]
        return [standing_figures(standing), *totals]

    def _total(self, name: str) -> str:
        return say("statistics.number", number=getattr(self.totals, name)) if self.totals else _UNCOUNTED

    def _draw_regions(self, canvas: Canvas, rect: Rect) -> None:
        stack = Stack(rect, canvas.px(4))
        for stop in stops():
            self._draw_region(canvas, stack.top(canvas.grown(_REGION_HEIGHT) - canvas.px(4)), stop)

    def _draw_region(self, canvas: Canvas, row: Rect, stop: Stop) -> None:
        colours, standing = canvas.palette, self.services.journey.standing(stop.levels)
        is_hovered = canvas.control(stop.region, row, partial(self.go, OnMap(stop.region)))
        if not canvas.is_visible(row):
            return
        canvas.box(row, colours.hover if is_hovered else colours.raised, 10)
        picture, row = split_left(canvas.inset(row, 6, 2), row.height - canvas.px(4), canvas.px(6))
        canvas.icon(REGIONS[stop.region].landmarks[0], picture.center, picture.width)
        row, counts = split_right(row, canvas.grown(150), canvas.px(12))
        words, bar = split_right(row, row.width // 3, canvas.px(8))
        canvas.text(stop.title, words, CAPTION)
        bar = bar.inflate(0, canvas.px(10) - bar.height)
        rounded_box(canvas.surface, bar, canvas.px(5), colours.panel, colours.edge, 1)
        if standing.solved:
            filled = bar.move_to(width=max(round(bar.width * standing.share), bar.height))
            rounded_box(canvas.surface, filled, canvas.px(5), colours.accent)
        draw_counts(canvas, counts, standing)

    def _draw_bests(self, canvas: Canvas, rect: Rect) -> None:
        stack = Stack(rect, canvas.px(3))
        for name, height in zip(_BESTS, _best_heights(canvas, rect.width), strict=True):
            words, figure = split_right(stack.top(height), canvas.grown(_BEST_WIDTH))
            canvas.text(say(f"statistics.best.{name}"), words, BODY)
            canvas.text(self._total(name), figure, LABEL, align="midright")

    def _draw_calendar(self, canvas: Canvas, rect: Rect) -> None:
        if self._calendar:
            self._calendar.draw(canvas, rect, self.go)

    def _draw_buttons(self, canvas: Canvas, row: Rect) -> None:
        services = self.services
        start = Button("reset", say("reset.start"), lambda: self.go(reset_menu(services)))
        restore = Button("restore", say("reset.restore"), lambda: self.go(restore_menu(services)))
        if buttons := [start] * self._can_reset + [restore] * self._can_restore:
            draw_button_row(canvas, row, buttons)


def _best_heights(canvas: Canvas, width: int) -> list[int]:
    room = width - canvas.grown(_BEST_WIDTH)
    return [canvas.text_height(say(f"statistics.best.{name}"), room, BODY) for name in _BESTS]
