"""Breaks text into lines: at spaces, and between Chinese characters, which have none."""

from collections.abc import Callable
from itertools import pairwise

_OPENING = "（《〈「『【“‘(["
_CLOSING = "，。、；：！？）》〉」』】”’…—·,.;:!?%)] "


def is_wide(character: str) -> bool:
    """Whether it is a Chinese character or punctuation mark."""
    return "\u2e80" <= character <= "\u9fff" or "\uf900" <= character <= "\ufaff" or "\uff00" <= character <= "\uffef"


def unbroken_parts(text: str) -> list[str]:
    """Each keeps the space that follows it."""
    text = " ".join(filter(None, text.split(" ")))
    breaks = [place for place in range(1, len(text)) if _may_break(text, place)]
    return [text[start:end] for start, end in pairwise([0, *breaks, len(text)])]


def _may_break(text: str, place: int) -> bool:
    """No line starts with a closing mark or a dash, or ends with an opening mark."""
    before, after = text[place - 1], text[place]
    if before == " ":
        return text[place : place + 2] not in ("— ", "· ")
    if before == "-":  # in a long word, and not in an option
        return place > 5 and text[place - 6 : place - 1].isalpha() and after.isalpha()
    return (is_wide(before) or is_wide(after)) and before not in _OPENING and after not in _CLOSING


def fitting_length(text: str, width: int, measure: Callable[[str], int]) -> int:
    return next((length for length in range(len(text)) if measure(text[: length + 1]) > width), len(text))


def wrap(text: str, width: int, measure: Callable[[str], int]) -> list[str]:
    """A word that is longer than a line is split."""
    lines, line = [], ""
    for part in unbroken_parts(text):
        if line and measure((line + part).rstrip(" ")) > width:
            lines.append(line.rstrip(" "))
            line = ""
        line += part
        while len(line.rstrip(" ")) > 1 and measure(line.rstrip(" ")) > width:
            length = max(fitting_length(line, width, measure), 1)
            lines.append(line[:length])
            line = line[length:]
    return [*lines, line.rstrip(" ")]


def terminal_columns(text: str) -> int:
    return len(text) if text.isascii() else len(text) + sum(map(is_wide, text))
