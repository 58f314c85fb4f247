"""A menu that fills the window, and the sheet that pages and dialogs are drawn on."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from pygame import Rect

from game.text.catalogue import say
from game.window.base.scene import Scene
from game.window.ui.backdrop import backdrop
from game.window.ui.blocks import Block, Column
from game.window.ui.canvas import PANEL_RADIUS, Canvas
from game.window.ui.layout import Stack, outside, split_right
from game.window.ui.lettering import HEADING
from game.window.ui.widgets import Row, button_width, draw_button

_HEAD_HEIGHT = 46


class Page(Scene):
    WIDTH = 1120
    HEADING: ClassVar[str]
    """Its key in the catalogue."""

    @property
    def heading(self) -> str:
        return say(self.HEADING)

    @property
    def title(self) -> str:
        return say("window.page", page=self.heading)

    def update(self, seconds: float) -> bool:
        return self.focus.reveal_if_due()

    def content(self, column: Column) -> Block:
        """The page is as tall as this. By default it fills the window, and `draw_content` draws it."""
        return Block(column.canvas.rect.height, partial(self.draw_content, column.canvas))

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        column, back, gap = _sheet_column(canvas, self.WIDTH), self.back_button(), canvas.px(12)
        content, back_width = self.content(column), max(canvas.grown(150), button_width(canvas, back))
        height = canvas.text_height(self.heading, column.width - back_width - gap, HEADING, most_lines=2)
        head, body = _draw_sheet(canvas, self.WIDTH, height, content.height, has_backdrop=True)
        words, corner = split_right(head, back_width, gap)
        canvas.text(self.heading, words, HEADING)
        content.draw(body)
        # Drawn last, so that the focus starts on the content.
        draw_button(canvas, corner.move_to(height=canvas.grown(_HEAD_HEIGHT)), back)


def draw_dialog(
    canvas: Canvas, heading: str, width: int, make_content: Callable[[Column], Block], is_aside: bool = False
) -> None:
    column = _sheet_column(canvas, width)
    content, height = make_content(column), canvas.text_height(heading, column.width, HEADING, most_lines=2)
    head, body = _draw_sheet(canvas, width, height, content.height, is_aside)
    canvas.text(heading, head, HEADING, align="center")
    content.draw(body)


def draw_buttons_on_top(canvas: Canvas, stack: Stack, *rows: Row) -> None:
    menu = Column(canvas, stack.rest.width).menu(*rows)
    menu.draw(stack.top(menu.height))


def draw_buttons_below(canvas: Canvas, stack: Stack, *rows: Row) -> None:
    menu = Column(canvas, stack.rest.width).menu(*rows)
    menu.draw(stack.bottom(menu.height))


def _sheet_column(canvas: Canvas, width: int) -> Column:
    return Column(canvas, min(canvas.grown(width), canvas.rect.width - 2 * canvas.px(22)) - 2 * canvas.px(30))


def _draw_sheet(
    canvas: Canvas,
    width: int,
    head_height: int,
    content_height: int,
    is_aside: bool = False,
    has_backdrop: bool = False,
) -> tuple[Rect, Rect]:
    """A panel in the middle of the window. Gives the row for its heading, and the rest."""
    head, gap = max(canvas.grown(_HEAD_HEIGHT), head_height), canvas.px(20)
    sheet = Rect(0, 0, canvas.grown(width), content_height + head + gap + 2 * canvas.px(26))
    sheet = sheet.move_to(center=canvas.rect.center).clip(canvas.inset(canvas.rect, 22))
    if is_aside:
        sheet.right, sheet.height = canvas.rect.right - canvas.px(22), canvas.rect.bottom - canvas.px(20) - sheet.top
    if has_backdrop:
        scenery, hidden = backdrop(canvas.rect.size, canvas.palette), canvas.inset(sheet, 0, PANEL_RADIUS)
        covered = canvas.earlier.covered if canvas.earlier else [canvas.rect]
        canvas.surface.blits([(scenery, part, part) for whole in covered for part in outside(whole, hidden)], False)
    canvas.panel(sheet)
    stack = Stack(canvas.inset(sheet, 30, 26), gap)
    return stack.top(head), stack.rest
