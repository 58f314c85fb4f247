"""The optional lines above a board: `name:`, `origin:`, `mode:`, or a title."""

from typing import NamedTuple

from engine.errors import LevelError, excerpt
from engine.formats.lines import Line, is_numbers, read_cell
from engine.grid import Cell
from engine.puzzle import Board, Level
from engine.shadow import Forest
from engine.snake import Garden

_KEYS = ("name", "origin", "mode")


class Header(NamedTuple):
    name: str = ""
    origin: Cell | None = None
    place_line: int | None = None
    """Where `mode: place` stands."""

    def applied_to(self, board: Board) -> Board:
        if self.place_line is None:
            return board
        if not isinstance(board, Garden):
            raise LevelError("'mode: place' is for gardens, and this is a forest", self.place_line)
        return board._replace(place_rock=True)


def split_header(lines: list[Line]) -> tuple[Header, list[Line]]:
    """The header, and the board's lines, of which there is at least one."""
    fields: dict[str, Line] = {}
    # Above a picture only a colon marks a title, since any other line may be a mistyped row.
    numbers_follow = any(is_numbers(line.text) for line in lines[:8])
    for index, line in enumerate(lines):
        label, colon, value = line.text.partition(":")
        key = label.strip().lower()
        if colon and key in _KEYS:
            if key in fields:
                raise LevelError(f"'{key}' is given twice", line.number)
            fields[key] = Line(line.number, value.strip())
        elif is_numbers(line.text) or not (colon or (numbers_follow and _has_words(line.text))):
            if "origin" in fields and is_numbers(line.text):
                raise LevelError("'origin' belongs above a picture, not above numbers", fields["origin"].number)
            return _header_of(fields), lines[index:]
        elif value and not numbers_follow:
            raise LevelError(f"{excerpt(label)} is not one of name, origin and mode", line.number)
        elif is_numbers(value.strip()) and len(value.split()) > 1:
            raise LevelError("the numbers must start on a line of their own", line.number)
    raise LevelError("no board follows", lines[-1].number)


def _has_words(text: str) -> bool:
    return any(letter.isalpha() for letter in set(text.upper()) - set("PST"))


def _header_of(fields: dict[str, Line]) -> Header:
    name, origin, mode = map(fields.get, _KEYS)
    if mode and mode.text.lower() != "place":
        raise LevelError(f"the only mode is 'place', not {excerpt(mode.text)}", mode.number)
    return Header(
        name.text if name else "",
        read_cell(origin.text, origin.number) if origin else None,
        mode.number if mode else None,
    )


def header_text(level: Level, with_origin: bool) -> str:
    board = level.board
    name = level.name.replace("\r", " ").replace("\n", " ").strip()
    lines = [f"name: {name}\n"] if name else []
    if isinstance(board, Forest) and with_origin and (origin := board.bounds()[0]) != (0, 0):
        lines.append(f"origin: {origin[0]} {origin[1]}\n")
    if isinstance(board, Garden) and board.place_rock:
        lines.append("mode: place\n")
    return "".join(lines)
