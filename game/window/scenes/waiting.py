"""Waits for the worker, over the screen that asked."""

from game.solving.queue import Query
from game.text.catalogue import say
from game.window.base.page import draw_dialog
from game.window.base.scene import Scene
from game.window.places import Waiting
from game.window.services import Services
from game.window.ui.blocks import Block, Column
from game.window.ui.canvas import Canvas
from game.window.ui.lettering import BODY

_WIDTH = 560


class WaitingScene(Scene):
    IS_DIALOG = True

    def __init__(self, services: Services, waiting: Waiting[object]) -> None:
        super().__init__(services)
        self._waiting = waiting

    def queries(self) -> list[Query]:
        return [Query(self._waiting.question, is_awaited=True)]

    def update(self, seconds: float) -> bool:
        if is_done := self.services.solver.answer(self._waiting.question).done:
            self._finish()
        return is_done

    def draw(self, canvas: Canvas) -> None:
        draw_dialog(canvas, self._waiting.heading, _WIDTH, self._content)

    def _content(self, column: Column) -> Block:
        answer = self.services.solver.answer(self._waiting.question)
        waited = column.text(
            say("generating.waited", n=int(answer.seconds)), BODY, column.canvas.palette.muted, "center"
        )
        take = [[self.button("take_found", self._finish)]] if answer.value and not answer.done else []
        return column.stack(18, waited, column.menu(*take, [self.button("cancel", self.back)]))

    def _finish(self) -> None:
        value = self.services.solver.answer(self._waiting.question).value
        self.back()
        self._waiting.then(value)
