"""Breaks text into lines: at spaces, and between Chinese characters, which have none."""

import re
import unicodedata
from collections.abc import Callable

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_OPENING = "（《〈「『【“‘(\\["
_CLOSING = "，。、；：！？）》〉」』】”’…—·,.;:!?%)\\]"

WIDE = re.compile(f"([{_WIDE}]+)")
"""A run of Chinese characters and punctuation."""

_BESIDE_WIDE = f"(?<=[{_WIDE}])|(?=[{_WIDE}])|(?<=[{_WIDE}][”’…—])|(?=[“‘][{_WIDE}])"
_AFTER_LONG_HYPHENATED = r"(?<=\w{5}-)(?=\w{3})"
# No line starts with a closing mark or a dash, or ends with an opening mark.
_BREAK = re.compile(f"(?<= )(?![—·] )|(?:{_BESIDE_WIDE}|{_AFTER_LONG_HYPHENATED})(?<![{_OPENING}])(?![{_CLOSING} ])")


def unbroken_parts(text: str) -> list[str]:
    """Each keeps the space that follows it."""
    return list(filter(None, _BREAK.split(" ".join(filter(None, text.split(" "))))))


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
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)
