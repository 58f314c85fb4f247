"""Fonts, and text that is measured, wrapped and made to fit."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from assets import FOLDER

REGULAR, STRONG, BOLD, DISPLAY = (
    "Inter-Regular.otf",
    "Inter-SemiBold.otf",
    "Inter-Bold.otf",
    "Comfortaa-Bold.ttf",
)

_LONGEST_SHOWN = 400
_SMALLEST_SHRINK = 0.72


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


@lru_cache(maxsize=64)
def font(face: str, size: int) -> pygame.Font:
    return pygame.Font(FOLDER / "fonts" / face, max(size, 1))


def displayable(text: str) -> str:
    """A player's text as SDL can take it: of a bounded length, with no control characters."""
    text = text[:_LONGEST_SHOWN]
    return text if text.isprintable() else "".join(each if each.isprintable() else " " for each in text)


@lru_cache(maxsize=512)
def rendered(text: str, face: str, size: int, colour: str) -> Surface:
    if font(face, size).size(text)[0] == 0:
        return Surface((0, 0))
    return font(face, size).render(text, True, colour)


@lru_cache(maxsize=512)
def fitted(text: str, face: str, size: int, width: int) -> tuple[str, str, int]:
    """The text, face and size that fit one line: a little smaller if need be, then cut with an ellipsis."""
    text = displayable(text)
    if face == DISPLAY and any(ord(character) > 0xFF for character in text):
        face = STRONG  # it has far more letters
    smallest = round(size * _SMALLEST_SHRINK)
    while size > smallest and font(face, size).size(text)[0] > width:
        size -= 1
    if font(face, size).size(text)[0] > width:
        text = text[: _fitting_length(text, font(face, size), width - font(face, size).size("…")[0])] + "…"
    return text, face, size


def _fitting_length(text: str, letters: pygame.Font, width: int) -> int:
    return next((length for length in range(len(text)) if letters.size(text[: length + 1])[0] > width), len(text))


@lru_cache(maxsize=256)
def wrapped(text: str, face: str, size: int, width: int) -> tuple[str, ...]:
    letters = font(face, size)
    lines, line = [], ""
    for word in displayable(text).split():
        if line and letters.size(f"{line} {word}")[0] <= width:
            line += f" {word}"
            continue
        if line:
            lines.append(line)
        line = word
        while len(line) > 1 and letters.size(line)[0] > width:
            length = max(_fitting_length(line, letters, width), 1)
            lines.append(line[:length])
            line = line[length:]
    return (*lines, line)
