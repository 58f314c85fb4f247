"""The two pages of generated levels: Endless, and the daily puzzles."""

from functools import partial

from pygame import Rect

from game.levels.generated import VARIANTS, LevelRequest, daily_difficulty, daily_requests, endless_request
from game.saves.records import Record
from game.solving.questions import LevelQuestion
from game.solving.queue import Query
from game.text.catalogue import say
from game.window.base.level_cards import CardGrid, LevelCard
from game.window.base.page import Page
from game.window.services import Services
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack
from game.window.ui.lettering import BODY
from game.window.ui.widgets import Chooser, draw_rows, rows_height, stepped
from solvers.making import DIFFICULTIES


class _ThreeModesPage(Page):
    """One generated level of each mode, shown as soon as it is made."""

    WIDTH = 900

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.requests: dict[str, LevelRequest] = {}

    def queries(self) -> list[Query]:
        return [Query(LevelQuestion(request), is_awaited=True) for request in self.requests.values()]

    def cards_height(self, canvas: Canvas, has_stars: bool) -> int:
        width = min(canvas.grown(self.WIDTH), canvas.rect.width - 2 * canvas.px(22)) - 2 * canvas.px(30)
        return CardGrid(canvas, width, has_stars, len(VARIANTS)).height(len(VARIANTS))

    def draw_cards(self, canvas: Canvas, stack: Stack, records: dict[str, Record] | None) -> None:
        cards = []
        for mode, request in self.requests.items():
            entry = self.services.solver.answer(LevelQuestion(request)).value
            play = partial(self.go, request)
            record = None if records is None else records.get(mode, Record())
            cards.append(LevelCard(mode, say(f"mode.{mode}"), entry and entry.level.board, play, record))
        CardGrid(canvas, stack.rest.width, records is not None, len(VARIANTS)).draw(
            stack, cards, self.services.thumbnails
        )


class EndlessScene(_ThreeModesPage):
    @property
    def heading(self) -> str:
        return say("button.endless")

    def enter(self) -> None:
        difficulty = self.services.settings.endless_difficulty
        self.requests = {mode: endless_request(variant, difficulty) for mode, variant in VARIANTS.items()}

    def content_height(self, canvas: Canvas) -> int:
        return canvas.line_height(BODY) + canvas.px(16) + self.cards_height(canvas, False) + rows_height(canvas, 1)

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        stack = Stack(rect, canvas.px(16))
        canvas.text(say("endless.text"), stack.top(canvas.line_height(BODY)), BODY, canvas.palette.muted)
        self.draw_cards(canvas, stack, None)
        value = say(f"difficulty.{self.services.settings.endless_difficulty}")
        draw_rows(
            canvas,
            stack.rest,
            [Chooser("difficulty", say("figure.difficulty"), value, self._change_difficulty)],
        )

    def _change_difficulty(self, step: int) -> None:
        self.services.change_settings(
            endless_difficulty=stepped(DIFFICULTIES, self.services.settings.endless_difficulty, step)
        )
        self.enter()


class DailyScene(_ThreeModesPage):
    @property
    def heading(self) -> str:
        return say("button.daily")

    def enter(self) -> None:
        self._day = self.services.today()
        self._streak = self.services.progress.streak(self._day)
        self.requests = daily_requests(self._day)
        self._records: dict[str, Record] = {}

    def refresh(self) -> None:
        for mode, request in self.requests.items():
            if mode not in self._records and (entry := self.services.solver.answer(LevelQuestion(request)).value):
                self._records[mode] = self.services.progress.record(entry)

    def update(self, seconds: float) -> bool:
        if is_new_day := self.services.today() != self._day:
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
