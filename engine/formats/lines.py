"""Text as people save and paste it, turned into lines, numbers, cells and moves."""

from typing import NamedTuple

from engine.errors import InputError, LevelError
from engine.grid import DIRECTIONS, Cell

MAX_BYTES = 1024 * 1024

_NUMBER_SPELLING = str.maketrans({"−": "-", "–": "-", ",": " "})
_LONGEST_NUMBER = 30
_NOT_IN_NAMES = str.maketrans("\r\n\0", "   ")


class Line(NamedTuple):
    number: int
    text: str


def split_rows(text: str) -> list[str]:
    # Not `splitlines`, which also breaks at characters that a name may hold.
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def numbered_lines(text: str) -> list[Line]:
    """The lines that are not blank, without the space around them."""
    if "\0" in text:
        raise LevelError("not_utf8", len(split_rows(text.partition("\0")[0])))
    rows = split_rows(text.removeprefix("\ufeff"))
    lines = [Line(number, kept) for number, row in enumerate(rows, 1) if (kept := row.strip()).strip(", \t")]
    if not lines:
        raise LevelError("empty")
    return lines


def one_line(name: str) -> str:
    """A name as every format, and the window's title, can hold it."""
    return name.translate(_NOT_IN_NAMES).strip()


def is_numbers(text: str) -> bool:
    return text.lstrip("+-−–, \t\u00a0")[:1].isdigit()


def number_words(text: str) -> list[str]:
    return text.translate(_NUMBER_SPELLING).split()


def read_numbers(text: str, line: int | None = None) -> list[int]:
    words = number_words(text)
    for word in words:
        digits = word[1:] if word[0] in "+-" else word
        if not (digits.isascii() and digits.isdigit()):
            raise LevelError("not_a_number", line, text=word)
        if len(digits) > _LONGEST_NUMBER:
            raise LevelError("number_too_long", line, text=word)
    return list(map(int, words))


def read_cell(text: str, line: int | None = None) -> Cell:
    numbers = read_numbers(text, line)
    if len(numbers) != 2:
        raise LevelError("not_a_cell", line, text=text)
    return numbers[0], numbers[1]


def read_directions(text: str) -> str:
    letters = "".join(text.replace(",", " ").split()).upper()
    for place, letter in enumerate(letters, 1):
        if letter not in DIRECTIONS:
            raise InputError("not_a_move", step=place, text=letter)
    return letters
