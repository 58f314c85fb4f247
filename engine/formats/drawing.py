"""A board as marks on a sheet: what pictures and version 2 share codes both hold."""

from engine.formats.lines import Line
from engine.grid import Cell
from engine.light_typing import Generic, NamedTuple, TypeVar
from engine.puzzle import Board

BLANK = "."
"""Grass, or plain fruit."""

Square = tuple[int, int]
"""A row and a column of a drawing, from 0 at the top left."""

AnyBoard = TypeVar("AnyBoard", bound=Board)


class Drawing(NamedTuple):
    height: int
    width: int
    """Both count the frame."""
    frame: str
    """The mark that fills the outer ring, or "" if the board has none."""
    marks: dict[Square, str]
    """What is not blank, inside the frame."""
    origin: Cell = (0, 0)
    """The bottom-left cell, where the puzzle lets a level say."""

    def rows(self) -> list[str]:
        rows = [[BLANK] * self.width for _ in range(self.height)]
        for (row, column), mark in self.marks.items():
            rows[row][column] = mark
        if not self.frame:
            return ["".join(row) for row in rows]
        edge = self.frame * self.width
        return [edge, *(self.frame + "".join(row[1:-1]) + self.frame for row in rows[1:-1]), edge]


def first_gap_in_frame(rows: list[Line], frame: str) -> Line | None:
    for index, row in enumerate(rows):
        ring = row.text if index in (0, len(rows) - 1) else row.text[0] + row.text[-1]
        if ring.strip(frame):
            return row
    return None


class Notation(Generic[AnyBoard]):
    """How one puzzle's boards are written down."""

    marks: str
    """Every mark that its pictures may hold."""
    frame: str
    """The mark round a board that has an edge."""
    has_origin: bool

    def frame_of(self, rows: list[Line]) -> str:
        """The picture's frame. Raises `LevelError` for rows that no board of this puzzle could have."""
        raise NotImplementedError

    def draw(self, board: AnyBoard, margin: int = 0) -> Drawing:
        """`margin` adds blank cells round a board that has no edge."""
        raise NotImplementedError

    def build(self, drawing: Drawing) -> AnyBoard:
        """The board, unchecked. Raises `LevelError` only for what not even a draft can hold."""
        raise NotImplementedError

    def cell_at(self, drawing: Drawing, square: Square) -> Cell:
        raise NotImplementedError

    def stored_cells(self, board: AnyBoard) -> int:
        """About how many cells the board keeps in memory."""
        raise NotImplementedError

    def contest_rows(self, board: AnyBoard) -> list[tuple[int, ...]]:
        """The numbers of the contest's input. Raises `LevelError` for a board that it cannot hold."""
        raise NotImplementedError

    def cells_by_mark(self, drawing: Drawing) -> dict[str, list[Cell]]:
        """The cells of each of `marks`, in reading order."""
        cells: dict[str, list[Cell]] = {mark: [] for mark in self.marks}
        for square in sorted(drawing.marks):
            cells[drawing.marks[square]].append(self.cell_at(drawing, square))
        return cells
