"""Buttons, choosers, figures and cards."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import Rect

from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, columns, split_left, split_right
from game.window.ui.lettering import BODY, BOLD, CAPTION, CARD_TITLE, FIGURE, LABEL, SMALL, rendered
from game.window.ui.sprites import blit_centred

BUTTON_HEIGHT = 46
GAP = 9

_CARD_BUTTON_HEIGHT = BUTTON_HEIGHT - 6
_CARD_INSET = (16, 14)
_CARD_GAP = 6
_STARS_HEIGHT = 64

Choice = TypeVar("Choice")


class Button(NamedTuple):
    name: str
    label: str
    activate: Callable[[], object]
    key: str = ""
    """The name of its key, shown on a cap."""
    lit: bool = False
    icon: str = ""


def draw_button(canvas: Canvas, rect: Rect, button: Button, focusable: bool = True, on_card: bool = False) -> None:
    colours = canvas.palette
    hovered = canvas.control(button.name, rect, button.activate, focusable=focusable)
    if not canvas.is_visible(rect):
        return
    resting, cap = (colours.panel, colours.raised) if on_card else (colours.raised, colours.panel)
    canvas.box(rect, colours.accent if button.lit else colours.hover if hovered else resting, 13)
    ink = colours.on_accent if button.lit else colours.text
    if not button.label:
        if button.icon:
            canvas.icon(button.icon, rect.center, round(rect.height * 0.68), ink)
        return
    is_narrow = rect.width < canvas.px(200)
    inner = canvas.inset(rect, 12 if is_narrow else 17, 0)
    if button.icon:
        place, inner = split_left(inner, round(rect.height * 0.74), canvas.px(8))
        canvas.icon(button.icon, place.center, place.width, ink)
    if button.key:
        inner.width += canvas.px(5)
        inner = draw_key(canvas, inner, button.key, cap, colours.text if button.lit else colours.muted)
    canvas.text(button.label, inner, LABEL, ink, "midleft" if button.key or button.icon else "center")


def draw_quiet_button(canvas: Canvas, rect: Rect, button: Button) -> None:
    """A key cap and a small label, with no box until it is pointed at."""
    colours = canvas.palette
    if canvas.control(button.name, rect, button.activate, focusable=False):
        canvas.box(rect, colours.hover, 9)
    inner = canvas.inset(rect, 4, 2)
    if button.key:
        cap, inner = split_left(inner, _cap_width(canvas, button.key, inner, 26), canvas.px(7))
        canvas.box(cap, colours.accent if button.lit else colours.raised, 7)
        canvas.text(
            button.key, canvas.inset(cap, 3, 0), CAPTION, colours.on_accent if button.lit else colours.muted, "center"
        )
    canvas.text(button.label, inner, CAPTION, colours.accent if button.lit else colours.muted)


def _cap_width(canvas: Canvas, key: str, row: Rect, least: int) -> int:
    width = canvas.text_width(key, CAPTION) + canvas.px(14)
    return min(max(width, canvas.px(least)), row.width // 2)


def draw_key(canvas: Canvas, row: Rect, key: str, fill: str, ink: str) -> Rect:
    """A key cap at the right end of the row. Gives back the rest of the row."""
    rest, cap = split_right(row, _cap_width(canvas, key, row, 38), canvas.px(6))
    cap = cap.inflate(0, min(canvas.grown(28) - cap.height, 0))
    canvas.box(cap, fill, 7)
    canvas.text(key, canvas.inset(cap, 4, 0), CAPTION, ink, "center")
    return rest


def draw_button_row(
    canvas: Canvas, row: Rect, buttons: Sequence[Button], focusable: bool = True, on_card: bool = False
) -> None:
    for rect, button in zip(columns(row, len(buttons), canvas.px(GAP)), buttons, strict=True):
        draw_button(canvas, rect, button, focusable, on_card)


def draw_button_rows(
    canvas: Canvas,
    stack: Stack,
    rows: Sequence[Sequence[Button]],
    focusable: bool = True,
    on_card: bool = False,
) -> None:
    """At the bottom of the stack, first row uppermost."""
    height = canvas.px(_CARD_BUTTON_HEIGHT if on_card else BUTTON_HEIGHT)
    places = [stack.bottom(height, canvas.px(GAP)) for _ in rows]
    for place, buttons in zip(reversed(places), rows, strict=True):
        draw_button_row(canvas, place, buttons, focusable, on_card)


class Chooser(NamedTuple):
    """A row whose value steps back and forth with left and right, or with its two arrows."""

    name: str
    label: str
    value: str
    change: Callable[[int], object]


Row = Sequence[Button] | Chooser


def rows_height(canvas: Canvas, count: int) -> int:
    return count * (canvas.grown(BUTTON_HEIGHT) + canvas.px(GAP)) - canvas.px(GAP)


def draw_rows(canvas: Canvas, rect: Rect, rows: Sequence[Row]) -> None:
    """A menu, which scrolls if it must."""
    with canvas.scrolling(rect, rows_height(canvas, len(rows))) as page:
        stack_rows(canvas, page, rows)


def stack_rows(canvas: Canvas, rect: Rect, rows: Sequence[Row]) -> None:
    stack = Stack(rect, canvas.px(GAP))
    for row in rows:
        place = stack.top(canvas.grown(BUTTON_HEIGHT))
        if isinstance(row, Chooser):
            _draw_chooser(canvas, place, row)
        else:
            draw_button_row(canvas, place, row)


def _draw_chooser(canvas: Canvas, rect: Rect, chooser: Chooser) -> None:
    name, label, value, change = chooser
    colours = canvas.palette
    hovered = canvas.control(name, rect, lambda: change(1), change)
    canvas.box(rect, colours.hover if hovered else colours.raised, 13)
    words, dial = split_right(canvas.inset(rect, 17, 0), min(max(canvas.grown(190), rect.width // 3), rect.width // 2))
    canvas.text(label, words, LABEL)
    back, dial = split_left(dial.move(canvas.px(10), 0), canvas.px(40))
    middle, forward = split_right(dial, canvas.px(40))
    canvas.text(value, middle, LABEL, colours.accent, "center")
    for arrow, step in ((back, -1), (forward, 1)):
        over = canvas.control(f"{name}{step:+}", arrow, partial(change, step), focusable=False)
        canvas.icon("chevron", arrow.center, canvas.px(22), colours.text if over else colours.muted, 1 - step)


def stepped(choices: Sequence[Choice], current: Choice, step: int) -> Choice:
    return choices[(choices.index(current) + step) % len(choices)]


def draw_figures(canvas: Canvas, row: Rect, figures: Sequence[tuple[str, str]]) -> None:
    """Tiles side by side, each with a caption over a large number."""
    for tile, (caption, figure) in zip(columns(row, len(figures), canvas.px(12)), figures, strict=True):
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


def card_height(canvas: Canvas, width: int, card: Card) -> int:
    """What it takes for the text to keep its full size."""
    inside, gap = width - 2 * canvas.px(_CARD_INSET[0]), canvas.px(_CARD_GAP)
    stars = canvas.px(_STARS_HEIGHT) + gap if card.stars else 0
    buttons = len(card.buttons) * (canvas.px(_CARD_BUTTON_HEIGHT) + canvas.px(GAP))
    footnote = canvas.paragraph_height(card.footnote, inside, SMALL) + gap if card.footnote else 0
    text = canvas.line_height(CARD_TITLE) + gap + canvas.paragraph_height(card.text, inside, BODY)
    return stars + text + footnote + buttons + 2 * canvas.px(_CARD_INSET[1])


def draw_card(canvas: Canvas, rect: Rect, card: Card, focusable: bool = False) -> None:
    colours = canvas.palette
    canvas.box(rect, colours.raised, 16, colours.accent if card.is_loud else "")
    stack = Stack(canvas.inset(rect, *_CARD_INSET), canvas.px(_CARD_GAP))
    align = "midleft" if card.stars is None else "center"
    if card.stars is not None:
        draw_stars(canvas, stack.top(canvas.px(_STARS_HEIGHT)).center, canvas.px(54), card.stars)
    title_colour = colours.accent if card.is_loud else colours.text
    canvas.text(card.title, stack.top(canvas.line_height(CARD_TITLE)), CARD_TITLE, title_colour, align)
    draw_button_rows(canvas, stack, card.buttons, focusable, on_card=True)
    if card.footnote:
        height = min(canvas.paragraph_height(card.footnote, stack.rest.width, SMALL), stack.rest.height * 2 // 3)
        canvas.paragraph(card.footnote, stack.bottom(height), SMALL, colours.muted, align)
    canvas.paragraph(card.text, stack.rest, BODY, align=align)
