"""Orders a generated level from the worker, and waits for it on the rare occasion that it is not ready."""

import random
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect

from game.levels.entries import Entry
from game.solving.questions import Question, level_question
from game.solving.queue import SolverQueue, Want
from game.text.catalogue import say
from game.window.scenes.page import Page
from game.window.ui.canvas import Canvas
from game.window.ui.lettering import BODY
from solvers.making import DIFFICULTIES

if TYPE_CHECKING:
    from game.window.app import App

MODES = {"shadow": ("shadow", False), "snake": ("snake", False), "place": ("snake", True)}
"""Each kind of generated level: its puzzle, and whether a rock is placed."""

_WEEKDAY_TIERS = (0, 1, 1, 2, 1, 2, 3)


class Order(NamedTuple):
    question: Question
    source: str
    detail: str

    def entry(self, desk: SolverQueue) -> Entry | None:
        """Once it is grown."""
        grown = desk.answer(self.question).value
        return Entry(grown.level, self.source, self.detail, grown.rating.par) if grown else None


def endless_order(kind: str, difficulty: str, places_obstacle: bool) -> Order:
    return Order(level_question(kind, difficulty, random.getrandbits(48), places_obstacle), "endless", difficulty)


def daily_difficulty(day: date) -> str:
    return DIFFICULTIES[_WEEKDAY_TIERS[day.weekday()]]


def daily_order(mode: str, day: date) -> Order:
    kind, places_obstacle = MODES[mode]
    seed = day.year * 10_000 + day.month * 100 + day.day
    return Order(level_question(kind, daily_difficulty(day), seed, places_obstacle), "daily", day.isoformat())


def play_when_grown(app: "App", order: Order, replacing: bool = False) -> None:
    from game.window.scenes.level.scene import PlayScene  # which orders its own next level

    entry = order.entry(app.desk)
    (app.replace if replacing else app.push)(PlayScene(app, entry) if entry else GrowingScene(app, order))


class GrowingScene(Page):
    WIDTH = 560

    def __init__(self, app: "App", order: Order) -> None:
        super().__init__(app)
        self._order = order

    @property
    def heading(self) -> str:
        return say("growing.heading")

    def wants(self) -> list[Want]:
        return [Want(self._order.question, awaited=True)]

    def refresh(self) -> None:
        if self._order.entry(self.app.desk):
            play_when_grown(self.app, self._order, replacing=True)

    def content_height(self, canvas: Canvas) -> int:
        return 2 * canvas.line_height(BODY)

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        canvas.paragraph(say("growing.text"), rect, BODY)
