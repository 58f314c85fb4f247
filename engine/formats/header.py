"""The optional `key: value` lines above a board, and those at the top of a pack."""

from engine.errors import LevelError
from engine.formats.lines import Line, number_words, one_line, read_cell, read_numbers
from engine.grid import Cell
from engine.light_typing import NamedTuple
from engine.puzzle import Board, Level

LEVEL_KEYS = ("name", "note", "origin", "mode", "id", "par")
PACK_KEYS = ("title", "author", "help")

_KEYS = LEVEL_KEYS + PACK_KEYS
_OPENINGS = {key[:2] for key in _KEYS}
_SWITCHES = {"help": ("on", "yes", "off", "no"), "mode": ("place",)}
_FOR_A_COLON = " \t\u00a0\u3000=＝-–—;,"

Fields = dict[str, Line]
"""The value of each key, with the number of its line."""


class Header(NamedTuple):
    name: str = ""
    note: str = ""
    id: str = ""
    par: int | None = None
    origin: Cell = (0, 0)
    origin_line: int | None = None
    places_obstacle: bool = False
    is_draft: bool = False

    def level(self, board: Board) -> Level:
        """The board under this header, checked unless it is a draft. Every reader ends with this."""
        if self.places_obstacle:
            board = board.with_placing(True)
        if not self.is_draft:
            board.check()
        return Level(board, self.name, (), self.note, self.id, self.par)

    def refuse_origin(self) -> None:
        """For the formats that give their own coordinates."""
        if self.origin_line:
            raise LevelError("origin_needs_picture", self.origin_line)


def _first_word(text: str) -> tuple[str, str]:
    """The key that the line opens with, if any, and the rest."""
    if text[:2].lower() in _OPENINGS:
        for key in _KEYS:
            if text[: len(key)].lower() == key:
                return key, text[len(key) :]
    return "", text


def _field(text: str) -> tuple[str, str] | None:
    """The key and its value. The colon may be missing where the value leaves no doubt."""
    key, rest = _first_word(text.lstrip())
    if not key:
        return None
    if rest.lstrip().startswith((":", "：")):
        return key, rest.lstrip()[1:].strip()
    if key == "origin":
        words = number_words(value := rest.lstrip().lstrip("="))
        return (key, value) if len(words) == 2 and all(word.lstrip("+-").isdigit() for word in words) else None
    value = rest.strip(_FOR_A_COLON + ".!")
    return (key, value) if value.lower() in _SWITCHES.get(key, ()) else None


def key_of(text: str) -> str | None:
    """The key, if the line is one of ours."""
    return field[0] if (field := _field(text)) else None


def key_lacking_colon(text: str) -> str | None:
    """For a line of words that was more likely meant as one of ours. `Note that…` and `Help her…` were not."""
    key, rest = _first_word(text)
    value = rest.lstrip(_FOR_A_COLON)
    if not (key and value and value != rest) or text.endswith((":", "：")):
        return None
    is_switch = key in _SWITCHES and not value.split()[1:]
    return key if is_switch or key in ("title", "author", "name") or text.startswith("note") else None


def add_field(fields: Fields, key: str, line: Line) -> None:
    """The line may also be the rest of a wrapped note."""
    value = field[1] if (field := _field(line.text)) else line.text
    if key in fields:
        if key != "note":
            raise LevelError("key_twice", line.number, text=key)
        value = f"{fields[key].text} {value}".strip()
    fields[key] = Line(line.number, value)


def text_of(fields: Fields, key: str) -> str:
    return fields[key].text if key in fields else ""


def read_header(fields: Fields, is_draft: bool) -> Header:
    origin, mode, par = map(fields.get, ("origin", "mode", "par"))
    if mode and mode.text.lower() not in _SWITCHES["mode"]:
        raise LevelError("unknown_mode", mode.number, text=mode.text)
    if par and not (par.text.isascii() and par.text.isdigit()):
        raise LevelError("not_a_number", par.number, text=par.text)
    return Header(
        text_of(fields, "name"),
        text_of(fields, "note"),
        text_of(fields, "id"),
        read_numbers(par.text, par.number)[0] if par else None,
        read_cell(origin.text, origin.number) if origin else (0, 0),
        origin.number if origin else None,
        mode is not None,
        is_draft,
    )


def read_allows_help(fields: Fields) -> bool:
    line = fields.get("help")
    if line and line.text.lower() not in _SWITCHES["help"]:
        raise LevelError("unknown_help", line.number, text=line.text)
    return not line or line.text.lower() in ("on", "yes")


def fields_text(**values: str) -> str:
    return "".join(f"{key}: {one_line(value)}\n" for key, value in values.items() if one_line(value))


def header_text(level: Level, origin: Cell = (0, 0)) -> str:
    return fields_text(
        name=level.name,
        note=level.note,
        id=level.id,
        par="" if level.par is None else str(level.par),
        origin="" if origin == (0, 0) else f"{origin[0]} {origin[1]}",
        mode="place" * level.board.places_obstacle,
    )
