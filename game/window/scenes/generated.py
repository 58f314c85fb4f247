"""The two pages of generated levels: Endless, and the daily puzzles."""

from datetime import date
from functools import partial

from game.levels.generated import LevelRequest, Variant, daily_difficulty, daily_requests, endless_request
from game.saves.records import Record
from game.solving.questions import LevelQuestion
from game.solving.queue import Query
from game.text.catalogue import say
from game.window.base.calendar import Calendar
from game.window.base.level_cards import CardGrid, LevelCard
from game.window.base.page import Page
from game.window.services import Services
from game.window.ui.blocks import Block, Column
from game.window.ui.lettering import BODY
from game.window.ui.widgets import Chooser, Row, stepped
from solvers.making import DIFFICULTIES, TWISTS, checked_twists


class _GeneratedPage(Page):
    """A few generated levels, each shown as soon as it is made."""

    WIDTH = 1000

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.requests: dict[str, LevelRequest] = {}

    def queries(self) -> list[Query]:
        return [Query(LevelQuestion(request), is_awaited=True) for request in self.requests.values()]

    def cards(self, column: Column, across: int, labels: list[str], records: dict[str, Record] | None = None) -> Block:
        """With stars, if there are `records`."""
        names = list(self.requests)

        def card(index: int) -> LevelCard:
            name, request = names[index], self.requests[names[index]]
            entry = self.services.solver.answer(LevelQuestion(request)).value
            record = None if records is None else records.get(name, Record())
            return LevelCard(name, labels[index], entry and entry.level.board, partial(self.go, request), record)

        grid = CardGrid(column.canvas, column.width, records is not None, across)
        return grid.block(names, card, self.services.thumbnails)


class EndlessScene(_GeneratedPage):
    HEADING = "button.endless"

    def enter(self) -> None:
        settings, self.requests = self.services.settings, {}
        for kind in self.services.puzzles:
            twists = checked_twists(kind, settings.endless_twists.get(kind, "").split())
            for name, places_obstacle in ((kind, False), (f"{kind} place", True)):
                self.requests[name] = endless_request(
                    Variant(kind, places_obstacle, twists), settings.endless_difficulty
                )

    def content(self, column: Column) -> Block:
        text = column.paragraph(say("endless.text"), BODY, column.canvas.palette.muted)
        labels = [request.variant._replace(twists=()).name for request in self.requests.values()]
        cards = self.cards(column, len(labels) if column.canvas.text_scale < 1.4 else 2, labels)
        return column.scrolling(column.stack(16, text, column.stack(0, cards, column.menu(*self._rows()))))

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
    HEADING = "button.daily"

    def __init__(self, services: Services, day: date | None = None) -> None:
        super().__init__(services)
        self._today = services.today()
        self._day = day or self._today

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

    def content(self, column: Column) -> Block:
        labels = [request.variant.name for request in self.requests.values()]
        cards = partial(self.cards, across=2, labels=labels, records=self._records)
        below = column.beside(26, column.width * 2 // 5, cards, self._month)
        text = say("daily.text", day=self._day.isoformat(), difficulty=say(f"difficulty.{daily_difficulty(self._day)}"))
        return column.scrolling(column.stack(16, column.paragraph(text, BODY, column.canvas.palette.muted), below))

    def _month(self, column: Column) -> Block:
        canvas = column.canvas
        calendar = Block(Calendar.height(canvas), lambda rect: self._calendar.draw(canvas, rect, self._show, self._day))
        return column.stack(8, calendar, column.paragraph(self._standing(), BODY, canvas.palette.accent, "center"))

    def _standing(self) -> str:
        if self._day != self._today:
            return say("daily.past")
        return say("daily.streak", n=self._streak) if self._streak else say("daily.no_streak")

    def _show(self, day: date) -> None:
        self._day, self.requests = day, daily_requests(day)
        self._records: dict[str, Record] = {}
