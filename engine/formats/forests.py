"""How forests and islands are written down."""

from engine.errors import LevelError
from engine.formats.drawing import BLANK, Drawing, Notation, Square, first_gap_in_frame
from engine.formats.lines import Line
from engine.grid import Cell, Figure
from engine.light_typing import Any
from engine.shadow import MAX_ISLAND_SIDE, MAX_TREES, Forest

PRINCESS, WATER = "P", "~"
_FIELD_OF_MARK = {"T": "trees", "L": "lanterns"}
"""A new kind of cell is a set of cells in `Forest`, and an entry here."""
_SHADOW_MARKS = "SM"
"""Plain, then mirror."""

_LARGEST_ISLAND_DRAFT = 128


def _check_island_draft(height: int, width: int, line: int | None = None) -> None:
    if max(height, width) - 2 > _LARGEST_ISLAND_DRAFT:
        raise LevelError("island_too_large", line, width=width - 2, height=height - 2, limit=MAX_ISLAND_SIDE)


class ForestNotation(Notation[Forest]):
    marks = BLANK + "".join(_FIELD_OF_MARK) + PRINCESS + _SHADOW_MARKS + WATER
    frame = WATER
    has_origin = True

    def frame_of(self, rows: list[Line]) -> str:
        gap = first_gap_in_frame(rows, WATER)
        if not gap:
            _check_island_draft(len(rows), len(rows[0].text), rows[0].number)
            return WATER
        things = 0
        for row in rows:
            if WATER in row.text:
                # Where the top row is water, a ring was meant, and its gap is the thing to mend.
                raise LevelError("water_needs_ring", (row if rows[0].text.strip(WATER) else gap).number)
            things += len(row.text) - row.text.count(BLANK)
            if things > 2 * MAX_TREES:
                raise LevelError("too_many_trees", row.number, limit=MAX_TREES)
        return ""

    def draw(self, board: Forest, margin: int = 0) -> Drawing:
        (left, bottom), (right, top) = board.bounds()
        marks = {cell: mark for mark, field in _FIELD_OF_MARK.items() for cell in getattr(board, field)}
        marks |= {cell: _SHADOW_MARKS[is_mirror] for cell, is_mirror in board.shadows} | {board.princess: PRINCESS}
        if board.is_island:
            box = ((x, y) for x in range(left, right + 1) for y in range(bottom, top + 1))
            marks = dict.fromkeys(filter(board.is_water, box), WATER) | marks
            margin = 1
        left, bottom, right, top = left - margin, bottom - margin, right + margin, top + margin
        squares = {(top - y, x - left): mark for (x, y), mark in marks.items()}
        return Drawing(top - bottom + 1, right - left + 1, WATER * board.is_island, squares, (left, bottom))

    def build(self, drawing: Drawing) -> Forest:
        cells = self.cells_by_mark(drawing)
        if not cells[PRINCESS]:
            raise LevelError("no_princess")
        if cells[PRINCESS][1:]:
            raise LevelError("second_princess", cell=cells[PRINCESS][1])
        land = None
        if drawing.frame:
            _check_island_draft(drawing.height, drawing.width)
            inside = ((row, column) for row in range(1, drawing.height - 1) for column in range(1, drawing.width - 1))
            land = frozenset(self.cell_at(drawing, square) for square in inside).difference(cells[WATER])
        shadows = sorted(Figure(cell, mark != _SHADOW_MARKS[0]) for mark in _SHADOW_MARKS for cell in cells[mark])
        fields: dict[str, Any] = {field: frozenset(cells[mark]) for mark, field in _FIELD_OF_MARK.items()}
        return Forest(cells[PRINCESS][0], tuple(shadows), land=land, **fields)

    def cell_at(self, drawing: Drawing, square: Square) -> Cell:
        return drawing.origin[0] + square[1], drawing.origin[1] + drawing.height - 1 - square[0]

    def stored_cells(self, board: Forest) -> int:
        return len(board.land or board.trees)

    def contest_rows(self, board: Forest) -> list[tuple[int, ...]]:
        if not board.is_plain:
            raise LevelError("contest_holds_no_island")
        if board.places_obstacle:
            raise LevelError("contest_holds_no_mode")
        return [(*board.princess, *board.shadow, len(board.trees)), *sorted(board.trees)]
