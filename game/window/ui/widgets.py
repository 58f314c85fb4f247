"""Buttons, choosers, and the rows that they stand in."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import Rect

from game.window.ui.canvas import Canvas
from game.window.ui.layout import break_row, share_row, split_left, split_right
from game.window.ui.lettering import (
    CAPTION,
    LABEL,
    SLIGHT_SHRINK,
)

BUTTON_HEIGHT = 46
GAP = 9

_ARROW_WIDTH = 40
_MOST_LAYOUTS = 200
_layouts: dict[Hashable, list[Rect]] = {}

Choice = TypeVar("Choice")


class Button(NamedTuple):
    name: str
    label: str
    activate: Callable[[], object]
    key: str = ""
    """The name of its key, shown on a cap."""
    lit: bool = False
    icon: str = ""


def button_look(button: Button) -> Hashable:
    """Its name stands for what it does."""
    return button.name, button.label, button.key, button.lit, button.icon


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
    icon, words, cap_place = _button_parts(canvas, rect, button)
    if button.icon:
        canvas.icon(button.icon, icon.center, icon.width, ink)
    if button.key:
        _draw_cap(canvas, cap_place, button.key, cap, colours.text if button.lit else colours.muted)
    canvas.text(button.label, words, LABEL, ink, "midleft" if button.key or button.icon else "center")


def _button_parts(canvas: Canvas, rect: Rect, button: Button) -> tuple[Rect, Rect, Rect]:
    """The places of the icon, the label and the key cap."""
    icon = words = cap = canvas.inset(rect, 12 if rect.width < canvas.px(200) else 17, 0)
    if button.icon:
        icon, words = split_left(words, canvas.grown(34), canvas.px(8))
    if button.key:
        words.width += canvas.px(5)
        words, cap = split_right(words, min(key_width(canvas, button.key), words.width // 2), canvas.px(6))
    return icon, words, cap


def button_width(canvas: Canvas, button: Button) -> int:
    """The least that keeps its label on one line."""
    if not button.label:
        return canvas.px(30)
    label = math.ceil(canvas.text_width(button.label, LABEL) * (SLIGHT_SHRINK + 0.05))
    key = key_width(canvas, button.key) if button.key else 0
    # A key cap takes at most half of a button.
    inside = max(label, key) + key + canvas.px(2) + (canvas.grown(34) + canvas.px(8)) * bool(button.icon)
    return inside + 2 * canvas.px(12 if inside + 2 * canvas.px(12) < canvas.px(200) else 17)


def button_height(canvas: Canvas, button: Button, width: int) -> int:
    """The least that holds its label."""
    words = _button_parts(canvas, Rect(0, 0, width, 0), button)[1]
    return canvas.text_height(button.label, words.width, LABEL) + canvas.px(10) if button.label else 0


def key_width(canvas: Canvas, key: str, least: int = 38) -> int:
    return max(canvas.text_width(key, CAPTION) + canvas.px(14), canvas.px(least))


def _draw_cap(canvas: Canvas, place: Rect, key: str, fill: str, ink: str) -> None:
    cap = place.inflate(0, min(canvas.grown(28) - place.height, 0))
    canvas.box(cap, fill, 7)
    canvas.text(key, canvas.inset(cap, 4, 0), CAPTION, ink, "center")


def draw_key(canvas: Canvas, row: Rect, key: str, fill: str, ink: str) -> Rect:
    """A key cap at the right end of the row. Gives back the rest of the row."""
    rest, cap = split_right(row, min(key_width(canvas, key), row.width), canvas.px(6))
    _draw_cap(canvas, cap, key, fill, ink)
    return rest


def _quiet_indent(canvas: Canvas, button: Button) -> int:
    return key_width(canvas, button.key, 26) + canvas.px(7) if button.key else 0


def quiet_button_width(canvas: Canvas, button: Button) -> int:
    label = math.ceil(canvas.text_width(button.label, CAPTION) * (SLIGHT_SHRINK + 0.05))
    return _quiet_indent(canvas, button) + label + 2 * canvas.px(4)


def quiet_button_height(canvas: Canvas, button: Button, width: int) -> int:
    room = width - _quiet_indent(canvas, button) - 2 * canvas.px(4)
    return canvas.text_height(button.label, room, CAPTION) + 2 * canvas.px(2)


def draw_quiet_button(canvas: Canvas, rect: Rect, button: Button) -> None:
    """A key cap and a small label, with no box until it is pointed at."""
    colours = canvas.palette
    if canvas.control(button.name, rect, button.activate, focusable=False):
        canvas.box(rect, colours.hover, 9)
    if not canvas.is_visible(rect):
        return
    cap, words = split_left(canvas.inset(rect, 4, 2), _quiet_indent(canvas, button))
    if button.key:
        cap.width -= canvas.px(7)
        fill, ink = (colours.accent, colours.on_accent) if button.lit else (colours.raised, colours.muted)
        _draw_cap(canvas, cap, button.key, fill, ink)
    canvas.text(button.label, words, CAPTION, colours.accent if button.lit else colours.muted)


class ButtonRows:
    """Rows of buttons laid out in a width. A row that is too full becomes several, and a long label wraps."""

    def __init__(
        self, canvas: Canvas, width: int, rows: Sequence[Sequence[Button]], least_height: int, is_quiet: bool = False
    ) -> None:
        self._canvas, self._is_quiet, self._buttons = canvas, is_quiet, [button for row in rows for button in row]
        self._look = canvas.scale, width, least_height, is_quiet, tuple(tuple(map(button_look, row)) for row in rows)
        if self._look not in _layouts:
            if len(_layouts) == _MOST_LAYOUTS:
                _layouts.clear()
            _layouts[self._look] = list(self._lay_out(width, rows, least_height))
        self._places = _layouts[self._look]
        self.height = self._places[-1].bottom if self._places else 0

    def draw(self, rect: Rect, focusable: bool = True, on_card: bool = False) -> None:
        canvas, places = self._canvas, [place.move(rect.topleft) for place in self._places]
        pointed_at = [canvas.is_pointed_at(place) for place in places]
        with canvas.kept(rect.move_to(height=self.height), (self._look, on_card, *pointed_at)):
            for place, button in zip(places, self._buttons, strict=True):
                if self._is_quiet:
                    draw_quiet_button(canvas, place, button)
                else:
                    draw_button(canvas, place, button, focusable, on_card)

    def _lay_out(self, width: int, rows: Sequence[Sequence[Button]], least_height: int) -> Iterator[Rect]:
        canvas, is_quiet = self._canvas, self._is_quiet
        width_of, height_of = (quiet_button_width, quiet_button_height) if is_quiet else (button_width, button_height)
        across, down, top = canvas.px(6 if is_quiet else GAP), 0 if is_quiet else canvas.px(GAP), 0
        for row in rows:
            needs = [width_of(canvas, button) for button in row]
            for line in break_row(needs, width, across):
                places = list(zip(share_row(Rect(0, top, width, 0), needs[line], across), row[line], strict=True))
                height = max(least_height, *(height_of(canvas, button, place.width) for place, button in places))
                yield from (place.move_to(height=height) for place, _ in places)
                top += height + down


class Chooser(NamedTuple):
    """A row whose value steps back and forth with left and right, or with its two arrows."""

    name: str
    label: str
    value: str
    change: Callable[[int], object]


Row = Sequence[Button] | Chooser


def draw_row(canvas: Canvas, row: Row, rect: Rect) -> None:
    if isinstance(row, Chooser):
        _draw_chooser(canvas, rect, row)
    else:
        ButtonRows(canvas, rect.width, [row], canvas.grown(BUTTON_HEIGHT)).draw(rect)


def row_height(canvas: Canvas, width: int, row: Row) -> int:
    if isinstance(row, Chooser):
        words, dial = _chooser_parts(canvas, Rect(0, 0, width, 0), row)
        return max(canvas.grown(BUTTON_HEIGHT), words.union(dial).height + canvas.px(10))
    return ButtonRows(canvas, width, [row], canvas.grown(BUTTON_HEIGHT)).height


def _chooser_parts(canvas: Canvas, rect: Rect, chooser: Chooser) -> tuple[Rect, Rect]:
    """The places of the label and of the dial: side by side, or the dial below where a word would not fit.

    The dial is wider only for a long value, so that its arrows seldom move from under the pointer.
    """
    inner, arrows = canvas.inset(rect, 17, 0), 2 * canvas.px(_ARROW_WIDTH)
    usual = min(max(canvas.grown(190), rect.width // 3), rect.width // 2)
    words, dial = split_right(inner, min(max(usual, canvas.text_width(chooser.value, LABEL) + arrows), inner.width))
    is_stacked = canvas.longest_word(chooser.label, LABEL) * SLIGHT_SHRINK > words.width
    words.width = inner.width if is_stacked else words.width
    words.height = canvas.text_height(chooser.label, words.width, LABEL)
    dial.height = canvas.text_height(chooser.value, dial.width - arrows, LABEL)
    if is_stacked:
        words.y = rect.centery - (words.height + dial.height) // 2
        dial.y = words.bottom
    else:
        words.centery, dial.height = rect.centery, max(dial.height, rect.height)
        dial.centery = rect.centery
    return words, dial


def _draw_chooser(canvas: Canvas, rect: Rect, chooser: Chooser) -> None:
    name, label, value, change = chooser
    colours = canvas.palette
    hovered = canvas.control(name, rect, lambda: change(1), change)
    canvas.box(rect, colours.hover if hovered else colours.raised, 13)
    words, dial = _chooser_parts(canvas, rect, chooser)
    canvas.text(label, words, LABEL)
    back, dial = split_left(dial.move(canvas.px(10), 0), canvas.px(_ARROW_WIDTH))
    middle, forward = split_right(dial, canvas.px(_ARROW_WIDTH))
    canvas.text(value, middle, LABEL, colours.accent, "center")
    for arrow, step in ((back, -1), (forward, 1)):
        over = canvas.control(f"{name}{step:+}", arrow, partial(change, step), focusable=False)
        canvas.icon("chevron", arrow.center, canvas.grown(22), colours.text if over else colours.muted, 1 - step)


def stepped(choices: Sequence[Choice], current: Choice, step: int) -> Choice:
    return choices[(choices.index(current) + step) % len(choices)]
