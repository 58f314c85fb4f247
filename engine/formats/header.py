"""The optional lines above a board: `name:`, `origin:`, `mode:`, or a title."""

from typing import NamedTuple

from engine.errors import LevelError, excerpt
from engine.formats.lines import Line, is_numbers, number_words, one_line, read_cell
from engine.grid import Cell
from engine.puzzle import Board, Level
from engine.shadow import Forest
from engine.snake import Garden

_KEYS = ("name", "origin", "mode")


class Header(NamedTuple):
    name: str = ""
    origin: Cell = (0, 0)
    origin_line: int | None = None
    place_line: int | None = None
    """Where `mode: place` stands."""

    def applied_to(self, board: Board) -> Board:
        if self.origin_line and isinstance(board, Garden):
            raise LevelError("'origin' is for forests, and this is a garden", self.origin_line)
        if self.place_line is None:
            return board
        if not isinstance(board, Garden):
            raise LevelError("'mode: place' is for gardens, and this is a forest", self.place_line)
        return board._replace(places_obstacle=True)


def split_header(lines: list[Line]) -> tuple[Header, list[Line]]:
    """The header, and the board's lines, of which there is at least one."""
    fields: dict[str, Line] = {}
    numbers_follow = any(is_numbers(line.text) and not line.text.endswith(":") for line in lines[:8])
    for index, line in enumerate(lines):
        label, colon, value = line.text.partition(":")
        key = label.strip().lower()
        if colon and key in _KEYS:
            if key in fields:
                raise LevelError(f"'{key}' is given twice", line.number)
            fields[key] = Line(line.number, value.strip())
        elif not _is_title(line.text, numbers_follow):
            if "origin" in fields and is_numbers(line.text):
                raise LevelError("'origin' belongs above a picture, not above numbers", fields["origin"].number)
            return _header_of(fields), lines[index:]
        elif value and not numbers_follow:
            raise LevelError(f"{excerpt(label)} is not one of name, origin and mode", line.number)
        elif _ends_in_numbers(value if colon else label):
            # Skipping a mistyped first line would make the next one the start of another level.
            raise LevelError(f"{excerpt(line.text)} mixes words and numbers; a title needs its own line", line.number)
    raise LevelError("no board follows", lines[-1].number)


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
        raise LevelError(f"the only mode is 'place', not {excerpt(mode.text)}", mode.number)
    return Header(
        name.text if name else "",
        read_cell(origin.text, origin.number) if origin else (0, 0),
        origin.number if origin else None,
        mode.number if mode else None,
    )


def header_text(level: Level, with_origin: bool) -> str:
    board = level.board
    name = one_line(level.name)
    lines = [f"name: {name}\n"] if name else []
    if isinstance(board, Forest) and with_origin and (origin := board.bounds()[0]) != (0, 0):
        lines.append(f"origin: {origin[0]} {origin[1]}\n")
    if isinstance(board, Garden) and board.places_obstacle:
        lines.append("mode: place\n")
    return "".join(lines)
