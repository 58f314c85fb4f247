"""A short menu over another screen."""

from game.window.base.page import draw_dialog
from game.window.base.scene import Scene
from game.window.input.events import Press
from game.window.places import Menu
from game.window.services import Services
from game.window.ui.blocks import Block, Column
from game.window.ui.canvas import Canvas
from game.window.ui.widgets import Chooser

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
        heading, _, _, is_aside = self._menu
        draw_dialog(canvas, heading, _ASIDE_WIDTH if is_aside else _WIDTH, self._content, is_aside)

    def _content(self, column: Column) -> Block:
        text = [column.paragraph(self._menu.text, align="center")] if self._menu.text else []
        return column.scrolling(column.stack(18, *text, column.menu(*self._menu.rows())))
