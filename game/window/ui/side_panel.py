"""The side panel that play and the editor share."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, columns, split_right
from game.window.ui.lettering import CAPTION, HEADING
from game.window.ui.widgets import Button, Card, card_text_fits, draw_button, draw_button_rows, draw_card, draw_figures


class Panel(NamedTuple):
    caption: str
    heading: str
    corner_buttons: Sequence[Button]
    figures: Sequence[tuple[str, str]]
    card: Card
    buttons: Sequence[Sequence[Button]]
    card_has_focus: bool = False
    card_may_cover_figures: bool = False
    """Where enlarged text would otherwise have to shrink again."""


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
    draw_button_rows(canvas, stack, panel.buttons, focusable=False)
    stack.bottom(canvas.px(5), 0)
    figures = stack.top(canvas.grown(80))
    card = stack.rest
    if panel.card_may_cover_figures and canvas.text_scale > 1 and not card_text_fits(canvas, card, panel.card):
        card = card.union(figures)
    else:
        draw_figures(canvas, figures, panel.figures)
    draw_card(canvas, card, panel.card, panel.card_has_focus)
