"""Mortal Coil boards: gardens with no wall, drawn with `.` and `X`."""

from engine.errors import LevelError
from engine.formats.header import Header
from engine.formats.lines import Line, read_numbers
from engine.formats.picture import require_marks
from engine.puzzle import Board
from engine.snake import Garden, check_size


def read_coil(lines: list[Line], header: Header) -> Board:
    number = lines[0].number
    pairs = [field.partition("=") for field in "".join(line.text for line in lines).split("&", 3)]
    fields = {key.lower(): value for key, _, value in pairs}
    sides = [read_numbers(fields.get(key, ""), number) for key in "yx"]
    if len(pairs) != 3 or "board" not in fields or any(len(side) != 1 for side in sides):
        raise LevelError("not_a_coil_line", number)
    ((height,), (width,)), marks = sides, fields["board"]
    check_size(height, width, number)
    require_marks(Line(number, marks), ".X")
    if len(marks) != height * width:
        raise LevelError("coil_cell_count", number, width=width, height=height, cells=height * width, found=len(marks))
    garden = Garden(height, width, frozenset())
    rocks = frozenset(garden.cell_at(index) for index, mark in enumerate(marks) if mark != ".")
    return header.finish(garden._replace(rocks=rocks))
