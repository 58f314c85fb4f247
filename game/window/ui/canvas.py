"""One frame's drawing: sizes that follow the window, text that fits, and the controls that were drawn."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from game.window.ui.focus import Control, Focus, shows_at
from game.window.ui.lettering import (
    BODY,
    SMALLEST_SHRINK,
    Style,
    displayable,
    fitted,
    label_pitch,
    longest_word,
    measured,
    rendered,
    wrapped,
)
from game.window.ui.palette import Palette
from game.window.ui.pictures import Allowance, Pictures
from game.window.ui.sprites import blit_centred, rounded_box, sprite

DESIGN_SIZE = (1066, 800)
"""Screens are laid out in units of which the window is at least this many across and down."""

PANEL_RADIUS = 24

_LINE_HEIGHT = 1.36
_PARAGRAPH_GAP = 0.45


class DrawnText(NamedTuple):
    text: str
    rect: Rect
    is_cut: bool
    face: str
    shrink: float
    """Its size, as a share of what its style asks for."""


class Part(NamedTuple):
    """A part of the window, as it was drawn."""

    rect: Rect
    look: object
    controls: list[Control]
    texts: list[DrawnText]
    scroll_area: Rect | None
    pointed_at: list[bool]


class Drawn(NamedTuple):
    """What a frame leaves on the surface, which spares the next some of its drawing."""

    palette: Palette
    parts: list[Part]
    covered: list[Rect]
    """Where the background is drawn over, outside the parts."""


class _Kept(Surface):
    texts: list[DrawnText]
    """Placed from its own corner."""


_kept = Pictures[Hashable](windows=1.25)


@lru_cache(maxsize=256)
def _text_block(text: str, face: str, size: int, width: int) -> tuple[list[tuple[str, int]], int]:
    """Each line with its distance from the top, and the whole height."""
    lines, top, gap = [], 0, round(size * _PARAGRAPH_GAP)
    for paragraph in text.split("\n"):
        for line in wrapped(paragraph, face, size, width):
            lines.append((line, top))
            top += round(size * _LINE_HEIGHT)
        top += gap
    return lines, top - gap


class Canvas:
    def __init__(
        self, surface: Surface, palette: Palette, text_size: int, focus: Focus, pointer: tuple[int, int]
    ) -> None:
        self.surface = surface
        self.rect = surface.get_rect()
        self.palette = palette
        self.unit = min(surface.width / DESIGN_SIZE[0], surface.height / DESIGN_SIZE[1])
        self.text_scale = text_size / 100
        self.scale = self.unit, text_size
        """All that measures depend on."""
        self.focus = focus
        self.pointer = pointer
        self.texts: list[DrawnText] = []
        self.allowance = Allowance()
        self.drawn = Drawn(palette, [], [])
        self.earlier: Drawn | None = None
        self._window: Rect | None = None
        focus.controls, focus.scroll_area = [], None

    def px(self, units: float) -> int:
        return round(units * self.unit)

    def grown(self, units: float) -> int:
        """Pixels for a length that holds text, and so grows somewhat with the text size."""
        return self.px(units * (1 + (self.text_scale - 1) * 0.55))

    def inset(self, rect: Rect, across: float, down: float | None = None) -> Rect:
        return rect.inflate(-2 * self.px(across), -2 * self.px(across if down is None else down))

    def box(self, rect: Rect, fill: str, radius: float = 14, outline: str = "") -> None:
        if self.is_visible(rect):
            rounded_box(self.surface, rect, self.px(radius), fill, outline or self.palette.edge, max(self.px(2), 2))
            self.drawn.covered.append(rect.clip(self.surface.get_clip()))

    def panel(self, rect: Rect) -> None:
        self.box(rect, self.palette.panel, PANEL_RADIUS, self.palette.edge or self.palette.raised)

    def icon(self, name: str, centre: tuple[float, float], size: int, tint: str = "", turns: int = 0) -> None:
        blit_centred(self.surface, sprite(name, size, tint or self.palette.text, turns), centre)

    def font_size(self, style: Style) -> int:
        """Large type gains no more than body text does, which leaves the room to what needs it."""
        return max(self.px(style.size + min(style.size, BODY.size) * (self.text_scale - 1)), 1)

    def line_height(self, style: Style) -> int:
        return round(self.font_size(style) * _LINE_HEIGHT)

    def text(self, text: str, rect: Rect, style: Style, colour: str = "", align: str = "midleft") -> Rect:
        """One line, or more if it needs them and they fit. `align` is `midleft`, `center` or `midright`."""
        lines, size, is_cut = fitted(text, style.face, self.font_size(style), rect.width, rect.height)
        rows = (rect.move(0, (place - (len(lines) - 1) / 2) * label_pitch(size)) for place in range(len(lines)))
        first, *rest = (
            self._line(line, row, style, size, colour, align, is_cut) for line, row in zip(lines, rows, strict=True)
        )
        return first.unionall(rest)

    def text_height(self, text: str, width: int, style: Style, most_lines: int = 4) -> int:
        """What `text` needs in that width, so as not to be cut."""
        pitch = label_pitch(size := self.font_size(style))
        lines = fitted(text, style.face, size, width, most_lines * pitch).lines
        return self.line_height(style) + (len(lines) - 1) * pitch

    def text_width(self, text: str, style: Style) -> int:
        return measured(displayable(text), style.face, self.font_size(style))

    def longest_word(self, text: str, style: Style) -> int:
        return longest_word(text, style.face, self.font_size(style))

    def paragraph_height(self, text: str, width: int, style: Style) -> int:
        return _text_block(text, style.face, self.font_size(style), width)[1]

    def paragraph(self, text: str, rect: Rect, style: Style, colour: str = "", align: str = "midleft") -> None:
        """Wrapped from the top of the rectangle, in smaller type if it would not fit."""
        full_size = self.font_size(style)
        for size in range(full_size, math.ceil(full_size * SMALLEST_SHRINK) - 1, -1):
            lines, height = _text_block(text, style.face, size, rect.width)
            if height <= rect.height:
                break
        for line, top in lines:
            row = Rect(rect.x, rect.y + top, rect.width, round(size * _LINE_HEIGHT))
            if row.bottom <= rect.bottom or top == 0:
                self._line(line, row, style, size, colour, align, height > rect.height)

    def control(
        self,
        name: str,
        rect: Rect,
        activate: Callable[[], object],
        adjust: Callable[[int], object] | None = None,
        focusable: bool = True,
    ) -> bool:
        """Makes the rectangle answer to input. Tells whether the pointer is over it."""
        self.focus.controls.append(Control(name, rect, activate, adjust, focusable, self._window))
        return self.is_pointed_at(rect)

    def is_pointed_at(self, rect: Rect) -> bool:
        return shows_at(rect, self._window, self.pointer)

    def draw_focus(self) -> None:
        if control := self.focus.current():
            # Where every button has an outline already, the focus needs a heavier and brighter one.
            colour, reach, weight = (self.palette.second, 6, 6) if self.palette.edge else (self.palette.text, 4, 2.5)
            ring = self.inset(control.rect, -reach)
            with self.clipped(control.window or ring):
                rounded_box(self.surface, ring, self.px(13 + reach), "", colour, max(self.px(weight), 2))
            self.drawn.parts[:] = [part for part in self.drawn.parts if not part.rect.colliderect(ring)]

    def is_visible(self, rect: Rect) -> bool:
        return rect.colliderect(self.surface.get_clip())

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        clip = self.surface.get_clip()
        self.surface.set_clip(rect.clip(clip))
        yield
        self.surface.set_clip(clip)

    def part(self, rect: Rect, look: object, draw: Callable[[], object]) -> None:
        """`draw` covers the rectangle, with what depends on `look` alone. It is not called if that is there already."""
        focus, look = self.focus, (look, self.scale)
        part = self.earlier and next((each for each in self.earlier.parts if each[:2] == (rect, look)), None)
        if part and part.pointed_at == self._pointed_at(part.controls):
            focus.controls += part.controls
            self.texts += part.texts
            focus.scroll_area = part.scroll_area
        else:
            control_count, text_count, box_count = len(focus.controls), len(self.texts), len(self.drawn.covered)
            with self.clipped(rect):
                draw()
            del self.drawn.covered[box_count:]
            controls = focus.controls[control_count:]
            part = Part(rect, look, controls, self.texts[text_count:], focus.scroll_area, self._pointed_at(controls))
        self.drawn.parts.append(part)

    @contextmanager
    def kept(self, rect: Rect, look: Hashable) -> Iterator[None]:
        """For a part on a flat colour that depends on `look` alone. Once kept it is copied, and counts as unseen."""
        surface, clip, count = self.surface, self.surface.get_clip(), len(self.texts)
        key = (
            rect
            and clip.contains(rect)
            and (look, rect.size, self.scale, self.palette, int(surface.get_at(rect.topleft)))
        )
        if key and _kept.has(key) and isinstance(picture := _kept[key], _Kept):
            surface.blit(picture, rect)
            self.texts += [text._replace(rect=text.rect.move(rect.topleft)) for text in picture.texts]
            with self.clipped(Rect()):
                yield
            return
        yield
        if key:
            _kept.keep(key, picture := _Kept(rect.size)).blit(surface, (0, 0), rect)
            picture.texts = [text._replace(rect=text.rect.move(-rect.x, -rect.y)) for text in self.texts[count:]]

    @contextmanager
    def scrolling(self, window: Rect, height: int) -> Iterator[Rect]:
        """Gives a page of that height which shows through the window, with a bar to its right if it is taller."""
        focus, margin = self.focus, self.px(6)
        focus.scroll_area, focus.scroll_limit = window, max(height - window.height, 0)
        focus.scroll_by(0)
        self._window = window.inflate(2 * margin, 2 * margin)
        with self.clipped(self._window):
            yield Rect(window.x, window.y - focus.scroll, window.width, height)
        self._window = None
        if focus.scroll_limit:
            track = Rect(window.right + self.px(10), window.y, self.px(8), window.height)
            thumb = Rect(track.topleft, (track.width, max(window.height**2 // height, self.px(30))))
            thumb.y += (track.height - thumb.height) * focus.scroll // focus.scroll_limit
            rounded_box(self.surface, track, self.px(4), self.palette.raised)
            rounded_box(self.surface, thumb, self.px(4), self.palette.muted)

    def _pointed_at(self, controls: list[Control]) -> list[bool]:
        return [control.holds(self.pointer) for control in controls]

    def _line(self, text: str, rect: Rect, style: Style, size: int, colour: str, align: str, is_cut: bool) -> Rect:
        image = rendered(text, style.face, size, colour or self.palette.text)
        placed = image.get_rect(**{align: getattr(rect, align)})
        if self.is_visible(placed):
            self.surface.blit(image, placed)
            ink = placed.inflate(0, min(size - placed.height, 0))
            ink = ink.clip(self.surface.get_clip()) if self._window else ink
            self.texts.append(DrawnText(text, ink, is_cut, style.face, size / self.font_size(style)))
        return placed
