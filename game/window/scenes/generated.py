"""The two pages of generated levels: Endless, and the daily puzzles."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.saves.progress import Record, streak
from game.solving.queue import Want
from game.text.catalogue import say
from game.window.scenes.growing import MODES, Order, daily_difficulty, daily_order, endless_order, play_when_grown
from game.window.scenes.level_cards import CardGrid, LevelCard
from game.window.scenes.page import Page
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack
from game.window.ui.lettering import BODY
from game.window.ui.widgets import Chooser, draw_rows, rows_height, stepped
from solvers.making import DIFFICULTIES

if TYPE_CHECKING:
    from game.window.app import App


class _ThreeModesPage(Page):
    """One generated level of each mode, shown as soon as it is grown."""

    WIDTH = 900

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.orders: dict[str, Order] = {}

    def wants(self) -> list[Want]:
        return [Want(order.question, awaited=True) for order in self.orders.values()]

    def cards_height(self, canvas: Canvas, has_stars: bool) -> int:
        width = min(canvas.grown(self.WIDTH), canvas.rect.width - 2 * canvas.px(22)) - 2 * canvas.px(30)
        return CardGrid(canvas, width, has_stars, len(MODES)).height(len(MODES))

    def draw_cards(self, canvas: Canvas, stack: Stack, records: dict[str, Record] | None) -> None:
        cards = []
        for mode, order in self.orders.items():
            entry = order.entry(self.app.desk)
            play = partial(play_when_grown, self.app, order)
            record = None if records is None else records.get(mode, Record())
            cards.append(LevelCard(mode, say(f"mode.{mode}"), entry and entry.level.board, play, record))
        CardGrid(canvas, stack.rest.width, records is not None, len(MODES)).draw(stack, cards, self.app.thumbnails)


class EndlessScene(_ThreeModesPage):
    @property
    def heading(self) -> str:
        return say("button.endless")

    def enter(self) -> None:
        difficulty = self.app.settings.endless_difficulty
        self.orders = {mode: endless_order(kind, difficulty, places) for mode, (kind, places) in MODES.items()}

    def content_height(self, canvas: Canvas) -> int:
        return canvas.line_height(BODY) + canvas.px(16) + self.cards_height(canvas, False) + rows_height(canvas, 1)

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        stack = Stack(rect, canvas.px(16))
        canvas.text(say("endless.text"), stack.top(canvas.line_height(BODY)), BODY, canvas.palette.muted)
        self.draw_cards(canvas, stack, None)
        value = say(f"difficulty.{self.app.settings.endless_difficulty}")
        draw_rows(
            canvas,
            stack.rest,
            [Chooser("difficulty", say("figure.difficulty"), value, self._change_difficulty)],
        )

    def _change_difficulty(self, step: int) -> None:
        self.app.change_settings(endless_difficulty=stepped(DIFFICULTIES, self.app.settings.endless_difficulty, step))
        self.enter()


class DailyScene(_ThreeModesPage):
    @property
    def heading(self) -> str:
        return say("button.daily")

    def enter(self) -> None:
        self._day = date.today()
        self._streak = streak(self.app.progress.records(), self._day)
        self.orders = {mode: daily_order(mode, self._day) for mode in MODES}
        self._records: dict[str, Record] = {}

    def refresh(self) -> None:
        for mode, order in self.orders.items():
            if mode not in self._records and (entry := order.entry(self.app.desk)):
                self._records[mode] = self.app.progress.record(entry.level.board)

    def update(self, seconds: float) -> bool:
        if is_new_day := date.today() != self._day:
            self.enter()
        return is_new_day

    def content_height(self, canvas: Canvas) -> int:
        return 2 * canvas.line_height(BODY) + canvas.px(20) + self.cards_height(canvas, True)

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        stack = Stack(rect, canvas.px(16))
        today = say(
            "daily.text",
            day=self._day.isoformat(),
            difficulty=say(f"difficulty.{daily_difficulty(self._day)}"),
        )
        canvas.text(today, stack.top(canvas.line_height(BODY)), BODY, canvas.palette.muted)
        self.draw_cards(canvas, stack, self._records)
        words = say("daily.streak", n=self._streak) if self._streak else say("daily.no_streak")
        canvas.text(words, stack.rest, BODY, canvas.palette.accent, "center")
