"""The two pages of generated levels: Endless, and the daily puzzles."""

from datetime import date
from functools import partial

from pygame import Rect

from game.levels.generated import LevelRequest, Variant, daily_difficulty, daily_requests, endless_request
from game.saves.records import Record
from game.solving.questions import LevelQuestion
from game.solving.queue import Query
from game.text.catalogue import say
from game.window.base.calendar import Calendar
from game.window.base.level_cards import CardGrid, LevelCard
from game.window.base.page import Page
from game.window.services import Services
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, split_right
from game.window.ui.lettering import BODY
from game.window.ui.widgets import Chooser, Row, menu_height, stack_rows, stepped
from solvers.making import DIFFICULTIES, TWISTS, checked_twists


class _GeneratedPage(Page):
    """A few generated levels, each shown as soon as it is made."""

    WIDTH = 1000

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.requests: dict[str, LevelRequest] = {}

    def queries(self) -> list[Query]:
        return [Query(LevelQuestion(request), is_awaited=True) for request in self.requests.values()]

    def card(self, name: str, label: str, record: Record | None = None) -> LevelCard:
        entry = self.services.solver.answer(LevelQuestion(self.requests[name])).value
        return LevelCard(name, label, entry and entry.level.board, partial(self.go, self.requests[name]), record)


class EndlessScene(_GeneratedPage):
    @property
    def heading(self) -> str:
        return say("button.endless")

    def enter(self) -> None:
        settings, self.requests = self.services.settings, {}
        for kind in self.services.puzzles:
            twists = checked_twists(kind, settings.endless_twists.get(kind, "").split())
            for name, places_obstacle in ((kind, False), (f"{kind} place", True)):
                self.requests[name] = endless_request(
                    Variant(kind, places_obstacle, twists), settings.endless_difficulty
                )

    def content_height(self, canvas: Canvas) -> int:
        width = self.content_width(canvas)
        text = canvas.paragraph_height(say("endless.text"), width, BODY) + canvas.px(20)
        return text + self._grid(canvas, width).height(len(self.requests)) + menu_height(canvas, width, self._rows())

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        cards = [self.card(name, request.variant._replace(twists=()).name) for name, request in self.requests.items()]
        with canvas.scrolling(rect, self.content_height(canvas)) as page:
            stack, text = Stack(page, canvas.px(16)), say("endless.text")
            canvas.paragraph(
                text, stack.top(canvas.paragraph_height(text, page.width, BODY)), BODY, canvas.palette.muted
            )
            self._grid(canvas, page.width).draw(stack, cards, self.services.thumbnails)
            stack_rows(canvas, stack.rest, self._rows())

    def _grid(self, canvas: Canvas, width: int) -> CardGrid:
        return CardGrid(canvas, width, False, len(self.requests) if canvas.text_scale < 1.4 else 2)

    def _rows(self) -> list[Row]:
        settings = self.services.settings
        difficulty = say(f"difficulty.{settings.endless_difficulty}")
        rows: list[Row] = [Chooser("difficulty", say("figure.difficulty"), difficulty, self._change_difficulty)]
        for kind in self.services.puzzles:
            twist = settings.endless_twists.get(kind, "")
            value = Variant(kind, twists=(twist,)).name if twist else say("endless.no_twist")
            rows.append(
                Chooser(f"{kind} twist", say(f"endless.twist.{kind}"), value, partial(self._change_twist, kind))
            )
        return rows

    def _change_difficulty(self, step: int) -> None:
        self.services.change_settings(
            endless_difficulty=stepped(DIFFICULTIES, self.services.settings.endless_difficulty, step)
        )
        self.enter()

    def _change_twist(self, kind: str, step: int) -> None:
        twists = self.services.settings.endless_twists
        self.services.change_settings(
            endless_twists=twists | {kind: stepped(("", *TWISTS[kind]), twists.get(kind, ""), step)}
        )
        self.enter()


class DailyScene(_GeneratedPage):
    def __init__(self, services: Services, day: date | None = None) -> None:
        super().__init__(services)
        self._today = services.today()
        self._day = day or self._today

    @property
    def heading(self) -> str:
        return say("button.daily")

    def enter(self) -> None:
        self._streak = self.services.progress.streak(self._today)
        self._calendar = Calendar(self.services.progress, self._today, self._day)
        self._show(self._day)

    def refresh(self) -> None:
        for name, request in self.requests.items():
            if name not in self._records and (entry := self.services.solver.answer(LevelQuestion(request)).value):
                self._records[name] = self.services.progress.record(entry)

    def update(self, seconds: float) -> bool:
        if is_new_day := self.services.today() != self._today:
            self._day = self._today = self.services.today()
            self.enter()
        return is_new_day

    def content_height(self, canvas: Canvas) -> int:
        width = self.content_width(canvas)
        cards, side = split_right(Rect(0, 0, width, 0), *self._side(canvas, width))
        standing = canvas.paragraph_height(self._standing(), side.width, BODY) + canvas.px(8)
        below = max(
            CardGrid(canvas, cards.width, True, 2).height(len(self.requests)), Calendar.height(canvas) + standing
        )
        return canvas.paragraph_height(self._text(), width, BODY) + canvas.px(16) + below

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        cards = [
            self.card(name, request.variant.name, self._records.get(name, Record()))
            for name, request in self.requests.items()
        ]
        with canvas.scrolling(rect, self.content_height(canvas)) as page:
            stack, text = Stack(page, canvas.px(16)), self._text()
            canvas.paragraph(
                text, stack.top(canvas.paragraph_height(text, page.width, BODY)), BODY, canvas.palette.muted
            )
            left, right = split_right(stack.rest, *self._side(canvas, page.width))
            CardGrid(canvas, left.width, True, 2).draw(Stack(left, 0), cards, self.services.thumbnails)
            side = Stack(right, canvas.px(8))
            self._calendar.draw(canvas, side.top(Calendar.height(canvas)), self._show, self._day)
            canvas.paragraph(self._standing(), side.rest, BODY, canvas.palette.accent, "center")

    def _side(self, canvas: Canvas, width: int) -> tuple[int, int]:
        """The calendar's width, and the gap before it."""
        return width * 2 // 5, canvas.px(26)

    def _text(self) -> str:
        return say("daily.text", day=self._day.isoformat(), difficulty=say(f"difficulty.{daily_difficulty(self._day)}"))

    def _standing(self) -> str:
        if self._day != self._today:
            return say("daily.past")
        return say("daily.streak", n=self._streak) if self._streak else say("daily.no_streak")

    def _show(self, day: date) -> None:
        self._day, self.requests = day, daily_requests(day)
        self._records: dict[str, Record] = {}
