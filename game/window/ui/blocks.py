"""Parts of a screen that know their height before they are drawn, so that a layout is written only once."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, split_right
from game.window.ui.lettering import BODY, Style
from game.window.ui.widgets import GAP, Row, draw_row, row_height


class Block(NamedTuple):
    height: int
    draw: Callable[[Rect], object]


class Column(NamedTuple):
    """Makes blocks of one width."""

    canvas: Canvas
    width: int

    def picture(self, height: int, draw: Callable[[Rect], object]) -> Block:
        """It holds no control, so it need not be drawn while it is out of sight."""
        return Block(height, lambda rect: self.canvas.is_visible(rect) and draw(rect))

    def text(self, text: str, style: Style, colour: str = "", align: str = "midleft") -> Block:
        height = self.canvas.text_height(text, self.width, style)
        return self.picture(height, lambda rect: self.canvas.text(text, rect, style, colour, align))

    def paragraph(self, text: str, style: Style = BODY, colour: str = "", align: str = "midleft") -> Block:
        height = self.canvas.paragraph_height(text, self.width, style)
        return self.picture(height, lambda rect: self.canvas.paragraph(text, rect, style, colour, align))

    def menu(self, *rows: Row) -> Block:
        canvas = self.canvas
        blocks = (Block(row_height(canvas, self.width, row), partial(draw_row, canvas, row)) for row in rows)
        return self.stack(GAP, *blocks)

    def stack(self, gap: float, *blocks: Block) -> Block:
        """One below another, `gap` units apart. Where there is too little room, the last gets what is left."""
        apart = self.canvas.px(gap)

        def draw(rect: Rect) -> None:
            stack = Stack(rect, apart)
            for block in blocks:
                block.draw(stack.top(min(block.height, stack.rest.height)))

        return Block(sum(block.height for block in blocks) + apart * (len(blocks) - 1), draw)

    def beside(
        self, gap: float, width: int, left: "Callable[[Column], Block]", right: "Callable[[Column], Block]"
    ) -> Block:
        """Two narrower columns, of which the right has that width."""
        apart = self.canvas.px(gap)
        blocks = left(self._replace(width=self.width - width - apart)), right(self._replace(width=width))

        def draw(rect: Rect) -> None:
            for block, part in zip(blocks, split_right(rect, width, apart), strict=True):
                block.draw(part)

        return Block(max(block.height for block in blocks), draw)

    def scrolling(self, block: Block) -> Block:
        """It scrolls if it is given less than its height."""

        def draw(rect: Rect) -> None:
            with self.canvas.scrolling(rect, block.height) as page:
                block.draw(page)

        return Block(block.height, draw)
