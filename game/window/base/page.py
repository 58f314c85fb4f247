"""A menu that fills the window, and the sheet that pages and dialogs are drawn on."""

from abc import abstractmethod
from collections.abc import Sequence

from pygame import Rect

from game.text.catalogue import say
from game.window.base.scene import Scene
from game.window.ui.backdrop import backdrop
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, split_right
from game.window.ui.lettering import HEADING
from game.window.ui.widgets import BUTTON_HEIGHT, Button, ButtonRows, button_width, draw_button

_HEAD_HEIGHT = 46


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

    def content_width(self, canvas: Canvas) -> int:
        return sheet_content_width(canvas, self.WIDTH)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.blit(backdrop(canvas.rect.size, canvas.palette))
        back, gap = self.back_button(), canvas.px(12)
        back_width = max(canvas.grown(150), button_width(canvas, back))
        height = heading_height(canvas, self.heading, self.content_width(canvas) - back_width - gap)
        head, content = draw_sheet(canvas, self.WIDTH, self.content_height(canvas), head_height=height)
        words, corner = split_right(head, back_width, gap)
        canvas.text(self.heading, words, HEADING)
        self.draw_content(canvas, content)
        # Drawn last, so that the focus starts on the content.
        draw_button(canvas, corner.move_to(height=canvas.grown(_HEAD_HEIGHT)), back)


def draw_buttons_on_top(canvas: Canvas, stack: Stack, *rows: Sequence[Button]) -> None:
    """They take what room their labels need."""
    buttons = ButtonRows(canvas, stack.rest.width, rows, canvas.grown(BUTTON_HEIGHT))
    buttons.draw(stack.top(buttons.height))


def heading_height(canvas: Canvas, heading: str, width: int) -> int:
    return canvas.text_height(heading, width, HEADING, most_lines=2)


def sheet_content_width(canvas: Canvas, width: int) -> int:
    return min(canvas.grown(width), canvas.rect.width - 2 * canvas.px(22)) - 2 * canvas.px(30)


def draw_sheet(
    canvas: Canvas, width: int, content_height: int, is_aside: bool = False, head_height: int = 0
) -> tuple[Rect, Rect]:
    """A panel in the middle of the window. Gives the row for its heading, and the rest."""
    head, gap = max(canvas.grown(_HEAD_HEIGHT), head_height), canvas.px(20)
    sheet = Rect(0, 0, canvas.grown(width), content_height + head + gap + 2 * canvas.px(26))
    sheet = sheet.move_to(center=canvas.rect.center).clip(canvas.inset(canvas.rect, 22))
    if is_aside:
        sheet.right, sheet.height = canvas.rect.right - canvas.px(22), canvas.rect.bottom - canvas.px(20) - sheet.top
    canvas.panel(sheet)
    stack = Stack(canvas.inset(sheet, 30, 26), gap)
    return stack.top(head), stack.rest
