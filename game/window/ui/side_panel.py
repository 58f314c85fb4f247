"""The side panel that play and the editor share."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.window.ui.blocks import Block, Column
from game.window.ui.canvas import PANEL_RADIUS, Canvas
from game.window.ui.card import Card, card_height, draw_card, draw_figures, figures_width
from game.window.ui.layout import Stack, break_row, columns, outside, share_row, split_right
from game.window.ui.lettering import CAPTION, HEADING
from game.window.ui.widgets import BUTTON_HEIGHT, Button, ButtonRows, button_look, draw_button

_WIDTH = 356
_GAP = 6
_END = Block(0, lambda rect: None)
"""Last in a stack, it leaves a gap below the rest."""


class Panel(NamedTuple):
    caption: str
    heading: str
    corner_buttons: Sequence[Button]
    figures: Sequence[tuple[str, str]]
    card: Card
    buttons: Sequence[Sequence[Button]]
    quiet_buttons: Sequence[Sequence[Button]] = ()
    readout: str = ""
    """One line under the figures."""
    card_has_focus: bool = False


def divide_window(canvas: Canvas) -> tuple[Rect, Rect]:
    """The part of the window that shows the board, and the panel's. Large text takes what a square board can spare."""
    spare = min(canvas.px(_WIDTH * canvas.text_scale), canvas.rect.width - canvas.rect.height)
    board, panel = split_right(canvas.rect, max(canvas.grown(_WIDTH), spare) + canvas.px(20))
    panel.width -= canvas.px(20)
    return board, canvas.inset(panel, 0, 20)


def draw_panel(canvas: Canvas, rect: Rect, panel: Panel) -> None:
    """In three bands, so that a move which changes only the figures draws only those."""
    bands = Stack(canvas.inset(rect, 0, PANEL_RADIUS), 0)
    for edge in outside(rect, bands.rest):  # always afresh, as the board shows behind their corners
        with canvas.clipped(edge):
            canvas.panel(rect)

    def draw_band(block: Block, *look: object) -> None:
        band = bands.top(block.height)

        def draw() -> None:
            canvas.panel(rect)
            block.draw(canvas.inset(band, PANEL_RADIUS, 0))

        canvas.part(band, look, draw)

    column = Column(canvas, rect.width - 2 * canvas.px(PANEL_RADIUS))
    body = _body(column, panel)
    draw_band(_head(column, panel), panel.caption, panel.heading)
    draw_band(_figures(column, panel, bands.rest.height - body.height), panel.figures, panel.readout)
    canvas.focus.scroll_to_top_for((panel.card.title, panel.card.text))
    # A button's name stands for what it does.
    groups = panel.card.buttons, panel.buttons, panel.quiet_buttons
    buttons = [[list(map(button_look, row)) for row in rows] for rows in groups]
    look = panel.card._replace(buttons=()), buttons, panel.card_has_focus, canvas.focus.scroll
    draw_band(body._replace(height=bands.rest.height), *look)


def _head(column: Column, panel: Panel) -> Block:
    canvas, width = column
    words, count = panel.caption.upper(), len(panel.corner_buttons)
    side, gap = max(canvas.px(30), canvas.line_height(CAPTION)), canvas.px(_GAP)
    top = max(side, canvas.text_height(words, width - count * (side + gap), CAPTION))
    heading = max(canvas.px(44), canvas.text_height(panel.heading, width, HEADING, most_lines=2))

    def draw(rect: Rect) -> None:
        caption, corner = split_right(rect.move_to(height=top), count * (side + gap) - gap, gap)
        canvas.text(words, caption, CAPTION, canvas.palette.muted)
        for place, button in zip(columns(corner.move_to(height=side), count, gap), panel.corner_buttons, strict=True):
            draw_button(canvas, place, button, focusable=False)
        canvas.text(panel.heading, Rect(rect.x, caption.bottom, width, heading), HEADING)

    return Block(top + heading + canvas.px(_GAP), draw)


def _figures(column: Column, panel: Panel, spare: int) -> Block:
    """A card that needs the room takes it from the readout, and then from the tiles."""
    canvas = column.canvas
    if figures_width(canvas, panel.figures) <= column.width:
        tiles = Block(canvas.grown(76), lambda rect: draw_figures(canvas, rect, panel.figures))
        readout = [column.text(panel.readout, CAPTION, canvas.palette.muted, "center")] if panel.readout else []
        for block in (column.stack(_GAP, tiles, *readout, _END), column.stack(_GAP, tiles, _END)):
            if block.height <= spare:
                return block
    return column.stack(2 * _GAP, column.stack(0, *_figures_as_text(column, panel.figures)), _END)


def _body(column: Column, panel: Panel) -> Block:
    """Where the card needs more room than there is, it scrolls together with the buttons below it."""
    canvas, width = column
    buttons = ButtonRows(canvas, width, panel.buttons, canvas.px(BUTTON_HEIGHT))
    quiet = ButtonRows(canvas, width, panel.quiet_buttons, canvas.grown(28), is_quiet=True)
    gap, quiet_gap = 2 * canvas.px(_GAP), canvas.px(8) if quiet.height else 0
    height = card_height(canvas, width, panel.card) + gap + buttons.height + quiet_gap + quiet.height

    def draw(rect: Rect) -> None:
        with canvas.scrolling(rect, max(height, rect.height)) as page:
            stack = Stack(page, 0)
            quiet.draw(stack.bottom(quiet.height, quiet_gap))
            buttons.draw(stack.bottom(buttons.height, gap), focusable=False)
            draw_card(canvas, stack.rest, panel.card, panel.card_has_focus)

    return Block(height, draw)


def _figures_as_text(column: Column, figures: Sequence[tuple[str, str]]) -> list[Block]:
    canvas, width = column
    texts, gap = [f"{caption.upper()}  {figure}" for caption, figure in figures], canvas.px(2 * _GAP)
    needs = [canvas.text_width(text, CAPTION) for text in texts]

    def draw(line: slice, row: Rect) -> None:
        for place, text in zip(share_row(row, needs[line], gap), texts[line], strict=True):
            canvas.text(text, place, CAPTION)

    lines = break_row(needs, width, gap)
    return [Block(canvas.text_height(texts[line][0], width, CAPTION), partial(draw, line)) for line in lines]
