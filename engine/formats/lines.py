"""Text as people save and paste it, turned into lines, numbers, cells and moves."""

from typing import NamedTuple

from engine.errors import InputError, LevelError, excerpt
from engine.grid import DIRECTIONS, Cell

MAX_BYTES = 1024 * 1024
TOO_LARGE = "the level is larger than the limit of 1 MB"

_NUMBER_SPELLING = str.maketrans({"−": "-", ",": " "})
_LONGEST_NUMBER = 30


class Line(NamedTuple):
    number: int
    text: str


def numbered_lines(text: str) -> list[Line]:
    """The lines that are not blank, without the space around them."""
    rows = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    lines = [Line(number, kept) for number, row in enumerate(rows, 1) if (kept := row.strip()).strip(", ")]
    if not lines:
        raise LevelError("the level is empty")
    if "\0" in lines[0].text:
        raise LevelError("the text is not UTF-8; save it with that encoding", lines[0].number)
    return lines


def is_numbers(text: str) -> bool:
    return text.lstrip("+-−, ")[:1].isdigit()


def read_numbers(text: str, line: int | None = None) -> list[int]:
    words = text.translate(_NUMBER_SPELLING).split()
    for word in words:
        digits = word[1:] if word[0] in "+-" else word
        if not (digits.isascii() and digits.isdigit()):
            raise LevelError(f"{excerpt(word)} is not a whole number", line)
        if len(digits) > _LONGEST_NUMBER:
            raise LevelError(f"the number {excerpt(word)} is far past every limit", line)
    return list(map(int, words))


def read_cell(text: str, line: int | None = None) -> Cell:
    numbers = read_numbers(text, line)
    if len(numbers) != 2:
        raise LevelError(f"expected the two numbers of a cell, found {excerpt(text)}", line)
    return numbers[0], numbers[1]


def read_directions(text: str) -> str:
    letters = "".join(text.replace(",", " ").split()).upper()
    for place, letter in enumerate(letters, 1):
        if letter not in DIRECTIONS:
            raise InputError(f"move {place} is {excerpt(letter)}, but moves are L, R, U and D")
    return letters
