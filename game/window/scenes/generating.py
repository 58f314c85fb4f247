"""Waits for a generated level, on the rare occasion that it is not ready."""

from pygame import Rect

from game.levels.generated import LevelRequest
from game.play.actions import Setup
from game.solving.questions import LevelQuestion
from game.solving.queue import Query
from game.text.catalogue import say
from game.window.base.page import Page
from game.window.services import Services
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack
from game.window.ui.lettering import BODY


class GeneratingScene(Page):
    WIDTH = 560

    def __init__(self, services: Services, request: LevelRequest) -> None:
        super().__init__(services)
        self._question = LevelQuestion(request)

    @property
    def heading(self) -> str:
        return say("generating.heading")

    def queries(self) -> list[Query]:
        return [Query(self._question, is_awaited=True)]

    def refresh(self) -> None:
        if entry := self.services.solver.answer(self._question).value:
            self.go(Setup(entry), keep=-1)

    def content_height(self, canvas: Canvas) -> int:
        return 3 * canvas.line_height(BODY)

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        answer, stack = self.services.solver.answer(self._question), Stack(rect, 0)
        if not answer.done:
            waited = say("generating.waited", n=int(answer.seconds))
            canvas.text(waited, stack.bottom(canvas.line_height(BODY)), BODY, canvas.palette.muted)
        canvas.paragraph(say("generating.failed" if answer.done else "generating.text"), stack.rest, BODY)
