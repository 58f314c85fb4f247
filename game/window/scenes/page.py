"""The two frames that menus come in: a whole page, and a dialog over another screen."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from pygame import Rect

from game.text.catalogue import say
from game.window.input.events import Press
from game.window.scenes.scene import Scene
from game.window.ui.backdrop import backdrop
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, split_right
from game.window.ui.lettering import HEADING
from game.window.ui.widgets import Chooser, Row, draw_button, draw_rows, rows_height

if TYPE_CHECKING:
    from game.window.app import App


class Page(Scene):
    WIDTH = 1120

    @property
    @abstractmethod
    def heading(self) -> str: ...

    @property
    def title(self) -> str:
        return say("window.page", page=self.heading)

    @abstractmethod
    def draw_content(self, canvas: Canvas, rect: Rect) -> None: ...

    def content_height(self, canvas: Canvas) -> int:
        return canvas.rect.height

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.blit(backdrop(canvas.rect.size, canvas.palette))
        head, content = draw_sheet(canvas, self.WIDTH, self.content_height(canvas))
        words, corner = split_right(head, canvas.grown(150), canvas.px(12))
        canvas.text(self.heading, words, HEADING)
        self.draw_content(canvas, content)
        # Drawn last, so that the focus starts on the content.
        back = self.button("back", self.back, "menu")
        draw_button(canvas, corner, back._replace(key=say("pad.b")) if self.app.input.on_pad else back)


def draw_sheet(canvas: Canvas, width: int, content_height: int) -> tuple[Rect, Rect]:
    """A panel in the middle of the window. Gives the row for its heading, and the rest."""
    head, gap = canvas.grown(46), canvas.px(20)
    sheet = Rect(0, 0, canvas.grown(width), content_height + head + gap + 2 * canvas.px(26))
    sheet = sheet.move_to(center=canvas.rect.center).clip(canvas.inset(canvas.rect, 22))
    canvas.panel(sheet)
    stack = Stack(canvas.inset(sheet, 30, 26), gap)
    return stack.top(head), stack.rest


class Dialog(Scene):
    """A short menu. `rows` is asked anew for each frame, and is given the dialog to build buttons with."""

    IS_DIALOG = True

    def __init__(self, app: "App", heading: str, rows: Callable[["Dialog"], Sequence[Row]]) -> None:
        super().__init__(app)
        self._heading = heading
        self._rows = rows
        self._title = app.scene.title

    @property
    def title(self) -> str:
        return self._title

    def navigate(self, press: Press) -> None:
        """A key that a button shows presses that button."""
        key = "" if press.repeat or not press.action else self.app.input.label(press.action)
        buttons = (button for row in self._rows(self) if not isinstance(row, Chooser) for button in row)
        if shortcut := next((button for button in buttons if key and button.key == key), None):
            shortcut.activate()
        else:
            super().navigate(press)

    def closing(self, activate: Callable[[], object]) -> Callable[[], None]:
        def close_and_activate() -> None:
            self.back()
            activate()

        return close_and_activate

    def draw(self, canvas: Canvas) -> None:
        rows = self._rows(self)
        head, content = draw_sheet(canvas, 520, rows_height(canvas, len(rows)))
        canvas.text(self._heading, head, HEADING, align="center")
        draw_rows(canvas, content, rows)
