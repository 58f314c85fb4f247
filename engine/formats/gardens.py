"""How gardens are written down."""

from engine.errors import LevelError
from engine.formats.drawing import BLANK, Drawing, Notation, Square, first_gap_in_frame
from engine.formats.lines import Line
from engine.grid import Cell, Figure
from engine.light_typing import Any
from engine.snake import FIRST, MAX_BURROWS, Garden, check_size

WALL, ROCK = "#", "@"
_FIELD_OF_MARK = {ROCK: "rocks", "O": "melons", "G": "golden_apples"}
"""A new kind of cell is a set of cells in `Garden`, and an entry here."""
_SNAKE_MARKS = "HM"
"""Plain, then mirror."""
_BURROW_MARKS = "123456789"
_SUGGESTED_START = "S"
"""The contest's write-up marks a start so. It is plain fruit."""


class GardenNotation(Notation[Garden]):
    marks = WALL + BLANK + "".join(_FIELD_OF_MARK) + _SNAKE_MARKS + _BURROW_MARKS + _SUGGESTED_START
    frame = WALL
    has_origin = False

    def frame_of(self, rows: list[Line]) -> str:
        if gap := first_gap_in_frame(rows, WALL):
            raise LevelError("needs_wall", gap.number)
        check_size(len(rows) - 2, len(rows[0].text) - 2, rows[0].number)
        return WALL

    def draw(self, board: Garden, margin: int = 0) -> Drawing:
        if len(board.burrows) > MAX_BURROWS:
            raise LevelError("too_many_burrows", limit=MAX_BURROWS)
        marks = {cell: mark for mark, field in _FIELD_OF_MARK.items() for cell in getattr(board, field)}
        marks |= {cell: _SNAKE_MARKS[is_mirror] for cell, is_mirror in board.starts}
        marks |= {cell: digit for digit, pair in zip(_BURROW_MARKS, board.burrows, strict=False) for cell in pair}
        squares = {(row - FIRST + 1, column - FIRST + 1): mark for (row, column), mark in marks.items()}
        return Drawing(board.height + 2, board.width + 2, WALL, squares)

    def build(self, drawing: Drawing) -> Garden:
        check_size(drawing.height - 2, drawing.width - 2)
        cells = self.cells_by_mark(drawing)
        cells[ROCK] += cells[WALL]
        mates = [cells[digit] for digit in _BURROW_MARKS if cells[digit]]
        for pair in mates:
            if pair[2:]:
                raise LevelError("third_burrow", cell=pair[2])
        starts = sorted(Figure(cell, mark != _SNAKE_MARKS[0]) for mark in _SNAKE_MARKS for cell in cells[mark])
        burrows = sorted((pair[0], pair[-1]) for pair in mates)
        fields: dict[str, Any] = {field: frozenset(cells[mark]) for mark, field in _FIELD_OF_MARK.items()}
        return Garden(drawing.height - 2, drawing.width - 2, starts=tuple(starts), burrows=tuple(burrows), **fields)

    def cell_at(self, drawing: Drawing, square: Square) -> Cell:
        return square[0] + FIRST - 1, square[1] + FIRST - 1

    def stored_cells(self, board: Garden) -> int:
        return board.height * board.width - board.plain_fruit_count

    def contest_rows(self, board: Garden) -> list[tuple[int, ...]]:
        """`mode: place` is no obstacle, as the contest asks for the best rock of every garden."""
        if not board.is_plain:
            raise LevelError("contest_holds_no_marks")
        if board.height != board.width:
            raise LevelError("contest_needs_square")
        return [(board.width + 2, len(board.rocks)), *sorted(board.rocks)]
