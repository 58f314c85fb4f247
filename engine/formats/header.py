"""The optional lines above a board: `name:`, `origin:`, `mode:`, or a title."""

from typing import NamedTuple

from engine.errors import LevelError
from engine.formats.lines import Line, is_numbers, number_words, one_line, read_cell
from engine.formats.notations import NOTATIONS
from engine.grid import Cell
from engine.puzzle import Board, Level

_KEYS = ("name", "origin", "mode")


class Header(NamedTuple):
    name: str = ""
    origin: Cell = (0, 0)
    origin_line: int | None = None
    places_obstacle: bool = False
    is_draft: bool = False

    def finish(self, board: Board) -> Board:
        """The board in this header's mode, and checked unless it is a draft. Every reader ends with this."""
        if self.origin_line and not NOTATIONS[board.kind].has_origin:
            raise LevelError("origin_on_garden", self.origin_line)
        if self.places_obstacle:
            board = board.with_placing(True)
        if not self.is_draft:
            board.check()
        return board


def split_header(lines: list[Line]) -> tuple[Header, list[Line]]:
    """The header, and the board's lines, of which there is at least one."""
    fields: dict[str, Line] = {}
    numbers_follow = any(is_numbers(line.text) and not line.text.endswith(":") for line in lines[:8])
    for index, line in enumerate(lines):
        label, colon, value = line.text.partition(":")
        key = label.strip().lower()
        if colon and key in _KEYS:
            if key in fields:
                raise LevelError("key_twice", line.number, text=key)
            fields[key] = Line(line.number, value.strip())
        elif not _is_title(line.text, numbers_follow):
            if "origin" in fields and is_numbers(line.text):
                raise LevelError("origin_on_numbers", fields["origin"].number)
            return _header_of(fields), lines[index:]
        elif value and not numbers_follow:
            raise LevelError("unknown_key", line.number, text=label)
        elif _ends_in_numbers(value if colon else label):
            # Skipping a mistyped first line would make the next one the start of another level.
            raise LevelError("words_and_numbers", line.number, text=line.text)
    raise LevelError("no_board", lines[-1].number)


def _is_title(text: str, numbers_follow: bool) -> bool:
    if is_numbers(text):
        return text.endswith(":") and _has_words(text)
    # Above a picture only a colon marks a title, since any other line may be a mistyped row.
    return ":" in text or (numbers_follow and _has_words(text))


def _ends_in_numbers(text: str) -> bool:
    return sum(word.lstrip("+-").isdigit() for word in number_words(text)[-2:]) == 2


def _has_words(text: str) -> bool:
    return any(letter.isalpha() for letter in set(text.upper()) - set("PST"))


def _header_of(fields: dict[str, Line]) -> Header:
    name, origin, mode = map(fields.get, _KEYS)
    if mode and mode.text.lower() != "place":
        raise LevelError("unknown_mode", mode.number, text=mode.text)
    return Header(
        name.text if name else "",
        read_cell(origin.text, origin.number) if origin else (0, 0),
        origin.number if origin else None,
        mode is not None,
    )


def header_text(level: Level, origin: Cell = (0, 0)) -> str:
    name = one_line(level.name)
    lines = [f"name: {name}\n"] if name else []
    if origin != (0, 0):
        lines.append(f"origin: {origin[0]} {origin[1]}\n")
    if level.board.places_obstacle:
        lines.append("mode: place\n")
    return "".join(lines)
