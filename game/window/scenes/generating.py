"""Waits for a generated level, on the rare occasion that it is not ready."""

from game.levels.generated import LevelRequest
from game.play.actions import Setup
from game.solving.questions import LevelQuestion
from game.solving.queue import Query
from game.text.catalogue import say
from game.window.base.page import Page
from game.window.services import Services
from game.window.ui.blocks import Block, Column
from game.window.ui.lettering import BODY


class GeneratingScene(Page):
    HEADING = "generating.heading"
    WIDTH = 560

    def __init__(self, services: Services, request: LevelRequest) -> None:
        super().__init__(services)
        self._question = LevelQuestion(request)

    def queries(self) -> list[Query]:
        return [Query(self._question, is_awaited=True)]

    def refresh(self) -> None:
        if entry := self.services.solver.answer(self._question).value:
            self.go(Setup(entry), keep=-1)

    def content(self, column: Column) -> Block:
        answer = self.services.solver.answer(self._question)
        if answer.done:
            return column.paragraph(say("generating.failed"))
        waited = column.text(say("generating.waited", n=int(answer.seconds)), BODY, column.canvas.palette.muted)
        return column.stack(10, column.paragraph(say("generating.text")), waited)
