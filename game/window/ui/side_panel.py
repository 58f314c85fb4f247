"""The side panel that play and the editor share."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, columns, split_right
from game.window.ui.lettering import CAPTION, HEADING
from game.window.ui.widgets import (
    Button,
    Card,
    card_height,
    draw_button,
    draw_button_rows,
    draw_card,
    draw_figures,
    draw_quiet_button,
)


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
    """The part of the window that shows the board, and the panel's."""
    board, panel = split_right(canvas.rect, canvas.grown(356) + canvas.px(20))
    panel.width -= canvas.px(20)
    return board, canvas.inset(panel, 0, 20)


def draw_panel(canvas: Canvas, rect: Rect, panel: Panel) -> None:
    canvas.panel(rect)
    stack = Stack(canvas.inset(rect, 24, 22), canvas.px(13))
    side, gap = canvas.px(30), canvas.px(6)
    caption, corner = split_right(stack.top(side, 0), len(panel.corner_buttons) * (side + gap) - gap, gap)
    canvas.text(panel.caption.upper(), caption, CAPTION, canvas.palette.muted)
    for place, button in zip(columns(corner, len(panel.corner_buttons), gap), panel.corner_buttons, strict=True):
        draw_button(canvas, place, button, focusable=False)
    canvas.text(panel.heading, stack.top(canvas.grown(44), canvas.px(8)), HEADING)
    for row in reversed(panel.quiet_buttons):
        for place, button in zip(columns(stack.bottom(canvas.grown(28), 0), len(row), gap), row, strict=True):
            draw_quiet_button(canvas, place, button)
    stack.bottom(canvas.px(8) * bool(panel.quiet_buttons), 0)
    draw_button_rows(canvas, stack, panel.buttons, focusable=False)
    stack.bottom(canvas.px(3), 0)
    # A card that needs the room takes it from the readout, and then from the figures.
    spare = stack.rest.height - card_height(canvas, stack.rest.width, panel.card)
    tiles, line = canvas.grown(76), canvas.line_height(CAPTION)
    if spare >= tiles + gap:
        draw_figures(canvas, stack.top(tiles, gap), panel.figures)
        if panel.readout and spare >= tiles + line + 2 * gap:
            canvas.text(panel.readout, stack.top(line, gap), CAPTION, canvas.palette.muted, "center")
    else:
        for place, (caption_text, figure) in zip(
            columns(stack.top(line, gap), len(panel.figures), gap), panel.figures, strict=True
        ):
            canvas.text(f"{caption_text.upper()}  {figure}", place, CAPTION)
    draw_card(canvas, stack.rest, panel.card, panel.card_has_focus)
