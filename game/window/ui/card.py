"""The card beside a board, with its stars, and the figures above it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, share_row
from game.window.ui.lettering import (
    BODY,
    BOLD,
    CAPTION,
    CARD_TITLE,
    FIGURE,
    SMALL,
    SMALLEST_SHRINK,
    rendered,
)
from game.window.ui.sprites import blit_centred
from game.window.ui.widgets import BUTTON_HEIGHT, GAP, Button, ButtonRows

_CARD_BUTTON_HEIGHT = BUTTON_HEIGHT - 6
_CARD_INSET = (16, 14)
_CARD_GAP = 6
_STARS_HEIGHT = 64


def figures_width(canvas: Canvas, figures: Sequence[tuple[str, str]]) -> int:
    """The least in which `draw_figures` cuts nothing."""
    return sum(_tile_widths(canvas, figures)) + canvas.px(12) * (len(figures) - 1)


def _tile_widths(canvas: Canvas, figures: Sequence[tuple[str, str]]) -> list[int]:
    needs = (max(canvas.text_width(name.upper(), CAPTION), canvas.text_width(value, FIGURE)) for name, value in figures)
    return [math.ceil(need * (SMALLEST_SHRINK + 0.1)) + 2 * canvas.px(15) for need in needs]


def draw_figures(canvas: Canvas, row: Rect, figures: Sequence[tuple[str, str]]) -> None:
    """Tiles side by side, each with a caption over a large number."""
    for tile, (caption, figure) in zip(
        share_row(row, _tile_widths(canvas, figures), canvas.px(12)), figures, strict=True
    ):
        canvas.box(tile, canvas.palette.raised)
        stack = Stack(canvas.inset(tile, 15, 10), 0)
        canvas.text(caption.upper(), stack.top(canvas.line_height(CAPTION)), CAPTION, canvas.palette.muted)
        canvas.text(figure, stack.rest, FIGURE)


class Stars(NamedTuple):
    earned: int
    gem: bool
    revealed: float = 1
    """From 0 to 1, as they pop up one by one."""
    are_provisional: bool = False
    """They were earned against a par that is not proven, and each holds a question mark."""


def draw_stars(canvas: Canvas, centre: tuple[float, float], size: int, stars: Stars) -> None:
    """Three stars, filled or hollow, and the gem of an unaided win."""
    names = ["star" if place < stars.earned else "" for place in range(3)] + ["gem"] * stars.gem
    for place, name in enumerate(names):
        at = (centre[0] + (place - (len(names) - 1) / 2) * size * 1.1, centre[1])
        grown = max(0, min(stars.revealed * len(names) - place, 1)) if name else 0
        if grown < 1 and name != "gem":
            canvas.icon("star_empty", at, size, canvas.palette.muted)
        if grown:
            canvas.icon(name, at, round(size * (grown + 0.55 * math.sin(math.pi * grown))))
        if grown == 1 and stars.are_provisional:
            blit_centred(canvas.surface, rendered("?", BOLD, size // 2, "#2b2140"), (at[0], at[1] + size / 20))


class Card(NamedTuple):
    title: str
    text: str
    buttons: Sequence[Sequence[Button]] = ()
    is_loud: bool = True
    """Outlined, to draw the eye."""
    stars: Stars | None = None
    footnote: str = ""


def _card_buttons(canvas: Canvas, width: int, card: Card) -> ButtonRows:
    return ButtonRows(canvas, width, card.buttons, canvas.px(_CARD_BUTTON_HEIGHT))


def card_height(canvas: Canvas, width: int, card: Card) -> int:
    """What it takes for the text to keep its full size."""
    inside, gap = width - 2 * canvas.px(_CARD_INSET[0]), canvas.px(_CARD_GAP)
    stars = canvas.px(_STARS_HEIGHT) + gap if card.stars else 0
    buttons = _card_buttons(canvas, inside, card).height + canvas.px(GAP) if card.buttons else 0
    footnote = canvas.paragraph_height(card.footnote, inside, SMALL) + gap if card.footnote else 0
    text = canvas.text_height(card.title, inside, CARD_TITLE) + gap + canvas.paragraph_height(card.text, inside, BODY)
    return stars + text + footnote + buttons + 2 * canvas.px(_CARD_INSET[1])


def draw_card(canvas: Canvas, rect: Rect, card: Card, focusable: bool = False) -> None:
    colours = canvas.palette
    canvas.box(rect, colours.raised, 16, colours.accent if card.is_loud else "")
    stack = Stack(canvas.inset(rect, *_CARD_INSET), canvas.px(_CARD_GAP))
    align, width = "midleft" if card.stars is None else "center", stack.rest.width
    if card.stars is not None:
        draw_stars(canvas, stack.top(canvas.px(_STARS_HEIGHT)).center, canvas.px(54), card.stars)
    title = stack.top(canvas.text_height(card.title, width, CARD_TITLE))
    canvas.text(card.title, title, CARD_TITLE, colours.accent if card.is_loud else colours.text, align)
    if card.buttons:
        buttons = _card_buttons(canvas, width, card)
        buttons.draw(stack.bottom(buttons.height, canvas.px(GAP)), focusable, on_card=True)
    if card.footnote:
        footnote = stack.bottom(canvas.paragraph_height(card.footnote, width, SMALL))
        canvas.paragraph(card.footnote, footnote, SMALL, colours.muted, align)
    canvas.paragraph(card.text, stack.rest, BODY, align=align)
