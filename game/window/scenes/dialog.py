"""A short menu over another screen."""

from game.window.base.page import draw_sheet, heading_height, sheet_content_width
from game.window.base.scene import Scene
from game.window.input.events import Press
from game.window.places import Menu
from game.window.services import Services
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack
from game.window.ui.lettering import BODY, HEADING
from game.window.ui.widgets import Chooser, menu_height, stack_rows

_WIDTH = 560
_ASIDE_WIDTH = 352


class Dialog(Scene):
    IS_DIALOG = True

    def __init__(self, services: Services, menu: Menu) -> None:
        super().__init__(services)
        self._menu = menu
        self.dims_page = not menu.is_aside

    def navigate(self, press: Press) -> None:
        """A key that a button shows presses that button."""
        key = "" if press.repeat or not press.action else self.services.input.label(press.action)
        buttons = (button for row in self._menu.rows() if not isinstance(row, Chooser) for button in row)
        if shortcut := next((button for button in buttons if key and button.key == key), None):
            shortcut.activate()
        else:
            super().navigate(press)

    def draw(self, canvas: Canvas) -> None:
        heading, rows, text = self._menu.heading, self._menu.rows(), self._menu.text
        width = sheet_content_width(canvas, units := _WIDTH if self.dims_page else _ASIDE_WIDTH)
        text_height = canvas.paragraph_height(text, width, BODY) + canvas.px(18) if text else 0
        height = text_height + menu_height(canvas, width, rows)
        head, content = draw_sheet(canvas, units, height, self._menu.is_aside, heading_height(canvas, heading, width))
        canvas.text(heading, head, HEADING, align="center")
        with canvas.scrolling(content, height) as page:
            stack = Stack(page, 0)
            if text:
                canvas.paragraph(text, stack.top(text_height), BODY, align="center")
            stack_rows(canvas, stack.rest, rows)
