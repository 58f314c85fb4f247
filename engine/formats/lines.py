"""Text as people save and paste it, turned into lines, numbers, cells and moves."""

from functools import lru_cache

from engine.errors import InputError, LevelError
from engine.grid import DIRECTIONS, Cell
from engine.light_typing import NamedTuple

MAX_BYTES = 1024 * 1024
MAX_LINES = 150_000
"""Not counting blank ones. Reading takes its time by the line, and a text of very short ones is no pack."""

RESULTS_PREFIX = "SSR"

_CODE_WRAPPING = " \t\r\n\u00a0\u200b\ufeff`'\"<>"
_LONGEST_NUMBER = 30
_NOT_IN_NAMES = str.maketrans("\r\n\0", "   ")


class Line(NamedTuple):
    number: int
    text: str


def decode(data: bytes, limit: int = MAX_BYTES) -> str:
    """The text of a file in UTF-8 or, by its mark, UTF-16. Pass at most one byte more than the limit."""
    if len(data) > limit:
        raise LevelError("too_large", megabytes=limit // MAX_BYTES)
    if data.isascii():
        return data.decode()
    import webencodings  # a millisecond of start-up, which most files can do without

    try:
        text: str = webencodings.decode(data, "utf-8", errors="strict")[0]
    except UnicodeDecodeError as error:
        raise LevelError("not_utf8", len(split_rows(error.object[: error.start].decode(error.encoding)))) from None
    return text


def is_share_code(text: str) -> bool:
    """Whether the text opens like a code of any kind and version, as in `SS1-`."""
    opening = "".join(text.lstrip(_CODE_WRAPPING)[:16].split()).upper()
    return opening[:2] == "SS" and opening[2:].removeprefix("R")[:1].isdigit()


def is_coil_line(text: str) -> bool:
    return text[:2].lower() == "x="


def split_rows(text: str) -> list[str]:
    # Not `splitlines`, which also breaks at characters that a name may hold.
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def check_line_count(rows: list[str]) -> None:
    if len(rows) > MAX_LINES and sum(map(bool, map(str.strip, rows))) > MAX_LINES:
        raise LevelError("too_many_lines", n=MAX_LINES)


def _without_colours(row: str) -> str:
    """For a line that a terminal's colour codes wrap. Those inside a name or a note are part of it."""
    import re

    return re.sub(r"\x1b\[[0-9;]*m", "", row) if row.lstrip().startswith("\x1b") else row


def numbered_lines(text: str) -> list[Line]:
    """The lines that are not blank, without the space around them."""
    if "\0" in text:
        raise LevelError("not_utf8", len(split_rows(text.partition("\0")[0])))
    rows = split_rows(text.removeprefix("\ufeff"))
    check_line_count(rows)
    if "\x1b" in text:
        rows = list(map(_without_colours, rows))
    lines = [Line(number, kept) for number, row in enumerate(rows, 1) if (kept := row.strip()).strip(",; \t")]
    if not lines:
        raise LevelError("empty")
    return lines


def one_line(name: str) -> str:
    """A name as every format, and the window's title, can hold it."""
    return name.translate(_NOT_IN_NAMES).strip()


def is_numbers(text: str) -> bool:
    return text.lstrip("+-−–, \t\u00a0")[:1].isdigit()


def is_bare_numbers(text: str) -> bool:
    """Digits, minus signs and spaces alone. A forest has thousands of such lines, which need no closer look."""
    return text[-1:].isdigit() and not text.strip("0123456789- ")


def number_words(text: str) -> list[str]:
    # Several times as fast as `translate`.
    return text.replace("−", "-").replace("–", "-").replace(",", " ").replace(";", " ").replace(" / ", " ").split()


def ends_in_numbers(text: str) -> bool:
    """Whether its last two words are numbers."""
    return sum(word.lstrip("+-").isdigit() for word in number_words(text[-200:])[-2:]) == 2


@lru_cache(maxsize=2048)  # a forest's thousands of trees repeat their coordinates
def _number(word: str) -> int:
    digits = word[1:] if word[0] in "+-" else word
    if not (digits.isascii() and digits.isdigit()):
        raise LevelError("not_a_number", text=word)
    if len(digits) > _LONGEST_NUMBER:
        raise LevelError("number_too_long", text=word)
    return int(word)


def read_numbers(text: str, line: int | None = None) -> tuple[int, ...]:
    try:
        return tuple(map(_number, number_words(text)))
    except LevelError as error:
        raise error.on_line(line) from None


def read_cell(text: str, line: int | None = None) -> Cell:
    numbers = read_numbers(text, line)
    if len(numbers) != 2:
        raise LevelError("not_a_cell", line, text=text)
    return numbers


def leading_directions(text: str) -> tuple[str, InputError | None]:
    """The moves up to the first letter that is none, and what is wrong with that."""
    letters = "".join(text.replace(",", " ").split()).upper()
    stray = letters.lstrip("".join(DIRECTIONS))
    count = len(letters) - len(stray)
    return letters[:count], InputError("not_a_move", step=count + 1, text=stray[0]) if stray else None


def read_directions(text: str) -> str:
    letters, fault = leading_directions(text)
    if fault:
        raise fault
    return letters
