"""The side panel that play and the editor share."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.window.ui.canvas import PANEL_RADIUS, Canvas, DrawnText
from game.window.ui.card import Card, card_height, draw_card, draw_figures, figures_width
from game.window.ui.focus import Control
from game.window.ui.layout import Stack, break_row, columns, outside, share_row, split_right
from game.window.ui.lettering import CAPTION, HEADING
from game.window.ui.widgets import BUTTON_HEIGHT, Button, ButtonRows, button_look, draw_button

_WIDTH = 356
_GAP = 6
_CLEAR_OF_CORNERS = (5, 14)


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


class _Drawn(NamedTuple):
    look: object
    controls: list[Control]
    texts: list[DrawnText]
    scroll_area: Rect | None


class PanelPainter:
    """Most frames only move the board, so the panel is copied from the last one while it looks the same."""

    def __init__(self) -> None:
        self._drawn: _Drawn | None = None
        self._picture = Surface((0, 0))

    def draw(self, canvas: Canvas, rect: Rect, panel: Panel) -> None:
        focus, drawn = canvas.focus, self._drawn
        if drawn and drawn.look == _look(canvas, rect, panel, drawn.controls):
            self._copy_back(canvas, rect)
            focus.controls += drawn.controls
            canvas.texts += drawn.texts
            focus.scroll_area = drawn.scroll_area
            return
        control_count, text_count = len(focus.controls), len(canvas.texts)
        canvas.panel(rect)
        _draw_content(canvas, rect, panel)
        if self._picture.size != rect.size:
            self._picture = Surface(rect.size, 0, canvas.surface)
        self._picture.blit(canvas.surface, (0, 0), rect)
        controls = focus.controls[control_count:]
        self._drawn = _Drawn(
            _look(canvas, rect, panel, controls), controls, canvas.texts[text_count:], focus.scroll_area
        )

    def _copy_back(self, canvas: Canvas, rect: Rect) -> None:
        """The top and bottom edges are drawn afresh, as the board shows behind their corners."""
        middle = canvas.inset(rect, 0, PANEL_RADIUS)
        for edge in outside(rect, middle):
            canvas.surface.set_clip(edge)
            canvas.panel(rect)
        canvas.surface.set_clip(None)
        inner = canvas.inset(rect, *_CLEAR_OF_CORNERS)
        for part in (middle, *outside(inner, middle)):
            canvas.surface.blit(self._picture, part, part.move(-rect.x, -rect.y))


def _look(canvas: Canvas, rect: Rect, panel: Panel, controls: list[Control]) -> object:
    """All that the picture depends on. A button's name stands for what it does."""
    rows = [panel.corner_buttons], panel.card.buttons, panel.buttons, panel.quiet_buttons
    buttons = [[list(map(button_look, row)) for row in group] for group in rows]
    rest = panel._replace(corner_buttons=(), card=panel.card._replace(buttons=()), buttons=(), quiet_buttons=())
    hovered = [control.name for control in controls if control.holds(canvas.pointer)]
    return buttons, rest, hovered, tuple(rect), canvas.palette, canvas.text_scale, canvas.focus.scroll


def _draw_content(canvas: Canvas, rect: Rect, panel: Panel) -> None:
    """Where the card needs more room than there is, it scrolls together with the buttons below it."""
    stack, gap = Stack(canvas.inset(rect, 24, 22), canvas.px(13)), canvas.px(_GAP)
    width = stack.rest.width
    _draw_head(canvas, stack, panel)
    buttons = ButtonRows(canvas, width, panel.buttons, canvas.px(BUTTON_HEIGHT))
    quiet = ButtonRows(canvas, width, panel.quiet_buttons, canvas.grown(28), is_quiet=True)
    below = buttons.height + 2 * gap + (quiet.height + canvas.px(8) if quiet.height else 0)
    needed = card_height(canvas, width, panel.card) + below
    # A card that needs the room takes it from the readout, and then from the figures.
    spare, tiles = stack.rest.height - needed, canvas.grown(76)
    if spare >= tiles + gap and figures_width(canvas, panel.figures) <= width:
        draw_figures(canvas, stack.top(tiles, gap), panel.figures)
        line = canvas.text_height(panel.readout, width, CAPTION)
        if panel.readout and spare >= tiles + line + 2 * gap:
            canvas.text(panel.readout, stack.top(line, gap), CAPTION, canvas.palette.muted, "center")
    else:
        _draw_figures_as_text(canvas, stack, panel.figures)
    canvas.focus.scroll_to_top_for((panel.card.title, panel.card.text))
    with canvas.scrolling(stack.rest, max(needed, stack.rest.height)) as page:
        body = Stack(page, 0)
        if quiet.height:
            quiet.draw(body.bottom(quiet.height, canvas.px(8)))
        buttons.draw(body.bottom(buttons.height, 2 * gap), focusable=False)
        draw_card(canvas, body.rest, panel.card, panel.card_has_focus)


def _draw_head(canvas: Canvas, stack: Stack, panel: Panel) -> None:
    side, gap, words = max(canvas.px(30), canvas.line_height(CAPTION)), canvas.px(_GAP), panel.caption.upper()
    caption, corner = split_right(stack.rest, len(panel.corner_buttons) * (side + gap) - gap, gap)
    corner.height = side
    caption.height = stack.top(max(side, canvas.text_height(words, caption.width, CAPTION)), 0).height
    canvas.text(words, caption, CAPTION, canvas.palette.muted)
    for place, button in zip(columns(corner, len(panel.corner_buttons), gap), panel.corner_buttons, strict=True):
        draw_button(canvas, place, button, focusable=False)
    height = canvas.text_height(panel.heading, stack.rest.width, HEADING, most_lines=2)
    canvas.text(panel.heading, stack.top(max(canvas.px(44), height), canvas.px(8)), HEADING)


def _draw_figures_as_text(canvas: Canvas, stack: Stack, figures: Sequence[tuple[str, str]]) -> None:
    texts, gap = [f"{caption.upper()}  {figure}" for caption, figure in figures], canvas.px(2 * _GAP)
    needs = [canvas.text_width(text, CAPTION) for text in texts]
    for line in break_row(needs, stack.rest.width, gap):
        row = stack.top(canvas.text_height(texts[line][0], stack.rest.width, CAPTION), 0)
        for place, text in zip(share_row(row, needs[line], gap), texts[line], strict=True):
            canvas.text(text, place, CAPTION)
    stack.top(canvas.px(2 * _GAP), 0)
