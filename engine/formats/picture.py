"""Pictures: boards drawn with one mark for each cell."""

from collections.abc import Callable

from engine.errors import LevelError
from engine.formats.drawing import BLANK, Drawing, Notation
from engine.formats.forests import PRINCESS
from engine.formats.gardens import WALL
from engine.formats.header import Header
from engine.formats.lines import Line
from engine.formats.notations import NOTATIONS
from engine.formats.rows import own_rows, require_width
from engine.grid import Cell
from engine.light_typing import Any, NamedTuple
from engine.puzzle import Board, Level
from engine.shadow import MAX_COORDINATE

_MOST_ROWS = 2 * MAX_COORDINATE + 1


def read(lines: list[Line], header: Header) -> Level:
    if len(lines) > _MOST_ROWS:
        raise LevelError("too_many_rows", lines[_MOST_ROWS].number, limit=_MOST_ROWS)
    lines = own_rows(lines)
    notation = _notation_of(lines)
    if header.origin_line and not notation.has_origin:
        raise LevelError("origin_on_garden", header.origin_line)
    for line in lines:
        require_marks(line, notation.marks)
        require_width(line, len(lines[0].text))
    rows = [Line(number, text.upper()) for number, text in lines]
    frame = notation.frame_of(rows)
    edge = len(frame)
    marks = {
        (row, column): mark
        for row in range(edge, len(rows) - edge)
        for column, mark in enumerate(rows[row].text[edge : -edge or None], edge)
        if mark != BLANK
    }
    drawing = Drawing(len(rows), len(rows[0].text), frame, marks, header.origin)
    try:
        return header.level(notation.build(drawing))
    except LevelError as error:
        at_fault = (rows[row].number for row, column in marks if notation.cell_at(drawing, (row, column)) == error.cell)
        raise error.on_line(next(at_fault, None)) from None


def _notation_of(lines: list[Line]) -> Notation[Any]:
    marks = set("".join(line.text for line in lines).upper())
    forests, gardens = NOTATIONS["shadow"], NOTATIONS["snake"]
    is_forest = PRINCESS in marks or (WALL not in marks and any(mark in marks for mark in "T~"))
    notation = forests if is_forest else gardens
    if len(marks - set(notation.marks)) > len(marks) / 2 + 1:
        raise LevelError("unknown_format", lines[0].number, text=lines[0].text)
    return notation


def require_marks(line: Line, allowed: str) -> None:
    if stray := line.text.lstrip(allowed + allowed.lower()):
        raise LevelError("not_a_mark", line.number, text=stray[0], marks=" ".join(allowed))


class Picture(NamedTuple):
    """A board as rows of marks, top row first."""

    rows: list[str]
    cell_at: Callable[[int, int], Cell]
    """The cell at a row and a column of the picture."""


def draw_picture(board: Board, margin: int = 0) -> Picture:
    """`margin` widens a forest. An island has its ring of water instead."""
    notation = NOTATIONS[board.kind]
    drawing = notation.draw(board, margin)
    return Picture(drawing.rows(), lambda row, column: notation.cell_at(drawing, (row, column)))
