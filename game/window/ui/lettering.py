"""Fonts, and text that is measured, wrapped and made to fit."""

import math
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Surface

from assets.paths import FOLDER
from game.text.wrapping import fitting_length, is_wide, unbroken_parts, wrap

REGULAR, STRONG, BOLD, DISPLAY = (
    "Inter-Regular.otf",
    "Inter-SemiBold.otf",
    "Inter-Bold.otf",
    "Comfortaa-Bold.ttf",
)

SLIGHT_SHRINK = 0.9
"""Text may be set this much smaller to save a line."""
SMALLEST_SHRINK = 0.75
"""And this much where it would otherwise be cut."""

_CHINESE_REGULAR, _CHINESE_BOLD = "NotoSansSC-Regular.otf", "NotoSansSC-Bold.otf"
# Its Cyrillic has cursive shapes that pass for Latin letters.
_DISPLAY_LETTERS = {*map(chr, range(0x20, 0x100)), *"‘’“”„–—…"}
_NO_BREAK_SPACE = "\u00a0"
_LONGEST_SHOWN = 400
_LABEL_LINE_HEIGHT = 1.18


class Style(NamedTuple):
    face: str
    size: float


HEADING = Style(DISPLAY, 30)
FIGURE = Style(BOLD, 31)
CARD_TITLE = Style(BOLD, 19)
LABEL = Style(STRONG, 17)
BODY = Style(REGULAR, 17)
SMALL = Style(REGULAR, 14)
CAPTION = Style(STRONG, 14)


@lru_cache(maxsize=96)
def font(face: str, size: int) -> pygame.Font:
    return pygame.Font(FOLDER / "fonts" / face, max(size, 1))


def displayable(text: str) -> str:
    """A player's text as SDL can take it: of a bounded length, with no control characters."""
    text = text[:_LONGEST_SHOWN]
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() or each == _NO_BREAK_SPACE else " " for each in text)


def runs(text: str, face: str) -> list[tuple[str, str]]:
    """The parts of a line, each with a face that has its letters: SDL does not fall back on another by itself."""
    if text.isascii():
        return [(text, face)]
    if face == DISPLAY and not all(each in _DISPLAY_LETTERS or is_wide(each) for each in text):
        face = STRONG
    chinese = _CHINESE_REGULAR if face == REGULAR else _CHINESE_BOLD
    return [("".join(part), chinese if wide else face) for wide, part in groupby(text, is_wide)]


@lru_cache(maxsize=4096)
def measured(text: str, face: str, size: int) -> int:
    return sum(font(own, size).size(part)[0] for part, own in runs(text, face))


@lru_cache(maxsize=512)
def rendered(text: str, face: str, size: int, colour: str) -> Surface:
    parts = [(part, font(own, size)) for part, own in runs(text, face) if measured(part, own, size)]
    if not parts:
        return Surface((0, 0))
    if not any(map(is_wide, text)):
        return parts[0][1].render(text, True, colour)
    # All on the baseline of the face that was asked for, with room for Chinese characters above and below.
    main, margin, left = font(face, size), size // 8, 0
    image = Surface((measured(text, face, size), main.get_height() + 2 * margin), pygame.SRCALPHA)
    for part, letters in parts:
        top = margin + main.get_ascent() - letters.get_ascent()
        image.blit(letters.render(part, True, colour), (left, top))
        left += letters.size(part)[0]
    return image


@lru_cache(maxsize=1024)
def wrapped(text: str, face: str, size: int, width: int) -> tuple[str, ...]:
    return tuple(wrap(displayable(text), width, lambda line: measured(line, face, size)))


@lru_cache(maxsize=1024)
def longest_word(text: str, face: str, size: int) -> int:
    return max(measured(word.rstrip(" "), face, size) for word in unbroken_parts(displayable(text)))


class Label(NamedTuple):
    lines: tuple[str, ...]
    size: int
    is_cut: bool = False


def label_pitch(size: int) -> int:
    return round(size * _LABEL_LINE_HEIGHT)


def _evened(text: str, face: str, size: int, width: int) -> tuple[str, ...]:
    """As many lines as the width makes, of about one length, so that no word is left alone on the last."""
    count = len(wrapped(text, face, size, width))
    least = max(measured(text, face, size) // count, longest_word(text, face, size))
    narrower = (wrapped(text, face, size, each) for each in (*range(least, width, size), width))
    return next(lines for lines in narrower if len(lines) <= count)


@lru_cache(maxsize=1024)
def fitted(text: str, face: str, full_size: int, width: int, height: int) -> Label:
    """On one line if slightly smaller type will do. Else on more lines, else smaller still, else cut short."""
    text = displayable(text)
    for size in range(full_size, math.ceil(full_size * SLIGHT_SHRINK) - 1, -1):
        if measured(text, face, size) <= width:
            return Label((text,), size)
    for size in range(full_size, math.ceil(full_size * SMALLEST_SHRINK) - 1, -1):
        lines, most = wrapped(text, face, size, width), max(height // max(label_pitch(size), 1), 1)
        if len(lines) <= most and longest_word(text, face, size) <= width:
            return Label(_evened(text, face, size, width), size)
    if len(lines) > most:
        rest = text if most == 1 else lines[most - 1]
        length = fitting_length(rest, width - measured("…", face, size), lambda part: measured(part, face, size))
        lines = (*lines[: most - 1], rest[:length] + "…")
    return Label(lines, size, True)
