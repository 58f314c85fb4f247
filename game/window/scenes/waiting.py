"""Waits for the worker, over the screen that asked."""

from game.solving.queue import Query
from game.text.catalogue import say
from game.window.base.page import draw_sheet, sheet_content_width
from game.window.base.scene import Scene
from game.window.places import Waiting
from game.window.services import Services
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack
from game.window.ui.lettering import BODY, HEADING
from game.window.ui.widgets import Row, draw_rows, menu_height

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
        answer, line = self.services.solver.answer(self._waiting.question), canvas.line_height(BODY)
        rows: list[Row] = [[self.button("take_found", self._finish)]] if answer.value and not answer.done else []
        rows.append([self.button("cancel", self.back)])
        head, content = draw_sheet(
            canvas, _WIDTH, line + canvas.px(18) + menu_height(canvas, sheet_content_width(canvas, _WIDTH), rows)
        )
        canvas.text(self._waiting.heading, head, HEADING, align="center")
        stack = Stack(content, canvas.px(18))
        waited = say("generating.waited", n=int(answer.seconds))
        canvas.text(waited, stack.top(line), BODY, canvas.palette.muted, "center")
        draw_rows(canvas, stack.rest, rows)

    def _finish(self) -> None:
        value = self.services.solver.answer(self._waiting.question).value
        self.back()
        self._waiting.then(value)
