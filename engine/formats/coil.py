"""Mortal Coil boards: gardens with no wall, drawn with `.` and `X`."""

from engine.errors import LevelError
from engine.formats.drawing import BLANK
from engine.formats.gardens import ROCK
from engine.formats.header import Header
from engine.formats.lines import Line, read_numbers
from engine.formats.picture import draw_picture, require_marks
from engine.puzzle import Board, Level
from engine.snake import Garden, check_size


def read(lines: list[Line], header: Header) -> Level:
    header.refuse_origin()
    number = lines[0].number
    pairs = [field.partition("=") for field in lines[0].text.split("&", 3)]
    fields = {key.lower(): value for key, _, value in pairs}
    sides = [read_numbers(fields.get(key, ""), number) for key in "yx"]
    if len(pairs) != 3 or "board" not in fields or any(len(side) != 1 for side in sides):
        raise LevelError("not_a_coil_line", number)
    ((height,), (width,)), marks = sides, fields["board"]
    check_size(height, width, number)
    require_marks(Line(number, marks), ".X")
    if len(marks) != height * width:
        raise LevelError("coil_cell_count", number, width=width, height=height, n=height * width, found=len(marks))
    garden = Garden(height, width, frozenset())
    rocks = frozenset(garden.cell_at(index) for index, mark in enumerate(marks) if mark != BLANK)
    return header.level(garden._replace(rocks=rocks))


def coil_text(board: Board) -> str:
    """Raises `LevelError` for a board that this format cannot hold."""
    if board.kind != "snake":
        raise LevelError("coil_holds_no_forest")
    if not board.is_plain:
        raise LevelError("coil_holds_no_marks")
    if board.places_obstacle:
        raise LevelError("coil_holds_no_mode")
    rows = [row[1:-1].replace(ROCK, "X") for row in draw_picture(board).rows[1:-1]]
    return f"x={len(rows[0])}&y={len(rows)}&board={''.join(rows)}\n"
