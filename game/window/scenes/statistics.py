"""What the player has done: progress by region, the dailies' calendar, personal bests and totals."""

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
from game.window.ui.blocks import Block, Column
from game.window.ui.canvas import Canvas
from game.window.ui.card import draw_figures
from game.window.ui.layout import split_left, split_right
from game.window.ui.lettering import BODY, CAPTION, CARD_TITLE, LABEL
from game.window.ui.sprites import rounded_box
from game.window.ui.widgets import Button

_TILE_HEIGHT = 80
_REGION_HEIGHT = 38
_BEST_WIDTH = 56
_GAP = 14
_BESTS = ("longest_streak", "full_days", "longest_chase", "longest_meal")
_UNCOUNTED = "…"


class StatisticsScene(Page):
    HEADING = "button.statistics"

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

    def content(self, column: Column) -> Block:
        canvas = column.canvas
        if canvas.text_scale < 1.4:
            middle = column.beside(2 * _GAP, column.width * 2 // 5, self._regions, self._bests_and_calendar)
        else:
            middle = column.stack(_GAP, self._regions(column), self._bests_and_calendar(column))
        tiles = [
            column.picture(canvas.grown(_TILE_HEIGHT), partial(draw_figures, canvas, figures=row))
            for row in self._figures()
        ]
        start = Button("reset", say("reset.start"), lambda: self.go(reset_menu(self.services)))
        restore = Button("restore", say("reset.restore"), lambda: self.go(restore_menu(self.services)))
        buttons = column.menu([start] * self._can_reset + [restore] * self._can_restore)
        return column.scrolling(column.stack(_GAP, tiles[0], middle, *tiles[1:], buttons))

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

    def _regions(self, column: Column) -> Block:
        height = column.canvas.grown(_REGION_HEIGHT) - column.canvas.px(4)
        rows = [Block(height, partial(self._draw_region, column.canvas, stop)) for stop in stops()]
        return _titled(column, "regions", column.stack(4, *rows))

    def _draw_region(self, canvas: Canvas, stop: Stop, row: Rect) -> None:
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

    def _bests_and_calendar(self, column: Column) -> Block:
        bests = column.stack(3, *(self._best(column, name) for name in _BESTS))
        calendar = Block(Calendar.height(column.canvas), partial(self._draw_calendar, column.canvas))
        return column.stack(_GAP, _titled(column, "bests", bests), _titled(column, "daily", calendar))

    def _best(self, column: Column, name: str) -> Block:
        return column.beside(
            0,
            column.canvas.grown(_BEST_WIDTH),
            lambda words: words.text(say(f"statistics.best.{name}"), BODY),
            lambda figure: figure.text(self._total(name), LABEL, align="midright"),
        )

    def _draw_calendar(self, canvas: Canvas, rect: Rect) -> None:
        if self._calendar:
            self._calendar.draw(canvas, rect, self.go)


def _titled(column: Column, name: str, block: Block) -> Block:
    return column.stack(6, column.text(say(f"statistics.{name}"), CARD_TITLE, column.canvas.palette.accent), block)
