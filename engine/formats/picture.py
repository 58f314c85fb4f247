"""Boards drawn with one character a cell: our pictures, and Mortal Coil lines."""

from collections.abc import Callable
from typing import NamedTuple

from engine.errors import LevelError, excerpt
from engine.formats.lines import Line, read_numbers
from engine.grid import Cell
from engine.puzzle import Board
from engine.shadow import MAX_COORDINATE, MAX_TREES, Forest
from engine.snake import FIRST, Garden, check_size

_MOST_ROWS = 2 * MAX_COORDINATE + 1


def read_picture(lines: list[Line], origin: Cell) -> Board:
    if len(lines) > _MOST_ROWS:
        raise LevelError(f"the picture has more rows than the limit of {_MOST_ROWS:,}", lines[_MOST_ROWS].number)
    rows = [Line(number, text.upper()) for number, text in lines]
    marks = set("".join(row.text for row in rows))
    if len(marks - set(".TPS#@")) > len(marks) / 2 + 1:
        raise LevelError(f"{excerpt(lines[0].text)} is not a picture, a contest input or a share code", lines[0].number)
    is_forest = "P" in marks or ("T" in marks and "#" not in marks)
    for row, line in zip(rows, lines, strict=True):
        _require_marks(line, ".TPS" if is_forest else "#.@S")
        if len(row.text) != len(rows[0].text):
            cause = f"this row is {len(row.text)} wide, but the first is {len(rows[0].text)}"
            raise LevelError(cause, row.number)
    return _read_forest(rows, origin) if is_forest else _read_garden(rows)


def _require_marks(line: Line, allowed: str) -> None:
    stray = line.text.lstrip(allowed + allowed.lower())
    if stray:
        raise LevelError(f"{excerpt(stray[0])} is no cell; this board is drawn with {' '.join(allowed)}", line.number)


def _read_forest(rows: list[Line], origin: Cell) -> Forest:
    figures = {"P": "princess", "S": "shadow"}
    found: dict[str, Cell] = {}
    trees = set()
    for from_top, row in enumerate(rows):
        y = origin[1] + len(rows) - 1 - from_top
        for x, mark in enumerate(row.text, origin[0]):
            if mark == "T":
                trees.add((x, y))
            elif mark in found:
                raise LevelError(f"there is a second {figures[mark]}", row.number)
            elif mark != ".":
                found[mark] = (x, y)
        if len(trees) > MAX_TREES:
            raise LevelError(f"there are more trees than the limit of {MAX_TREES:,}", row.number)
    for mark, figure in figures.items():
        if mark not in found:
            raise LevelError(f"the forest has no {figure}; mark the cell with {mark}", rows[0].number)
    return Forest.plain(found["P"], found["S"], frozenset(trees))


def _read_garden(rows: list[Line]) -> Garden:
    for index, row in enumerate(rows):
        wall = row.text if index in (0, len(rows) - 1) else row.text[0] + row.text[-1]
        if wall.strip("#"):
            raise LevelError("a garden needs a wall of # all round, and a forest needs a P", row.number)
    height, width = len(rows) - 2, len(rows[0].text) - 2
    check_size(height, width, rows[0].number)
    return _garden_of(height, width, "".join(row.text[1:-1] for row in rows[1:-1]))


def _garden_of(height: int, width: int, marks: str) -> Garden:
    garden = Garden(height, width, frozenset())
    rocks = frozenset(garden.cell_at(index) for index, mark in enumerate(marks) if mark not in ".S")
    return garden._replace(rocks=rocks)


def read_coil(lines: list[Line]) -> Garden:
    number = lines[0].number
    pairs = [field.partition("=") for field in "".join(line.text for line in lines).split("&", 3)]
    fields = {key.lower(): value for key, _, value in pairs}
    sides = [read_numbers(fields.get(key, ""), number) for key in "yx"]
    if len(pairs) != 3 or "board" not in fields or any(len(side) != 1 for side in sides):
        raise LevelError("a Mortal Coil line reads x=WIDTH&y=HEIGHT&board=CELLS", number)
    ((height,), (width,)), marks = sides, fields["board"]
    check_size(height, width, number)
    _require_marks(Line(number, marks), ".X")
    if len(marks) != height * width:
        raise LevelError(f"a {width}×{height} board has {height * width} cells, not {len(marks)}", number)
    return _garden_of(height, width, marks)


class Picture(NamedTuple):
    """A board as rows of marks, top row first."""

    rows: list[str]
    cell_at: Callable[[int, int], Cell]
    """The cell at a row and a column of the picture."""


def picture_size(board: Board) -> int:
    """How many cells a picture holds, without drawing it."""
    if isinstance(board, Garden):
        return board.height * board.width
    assert isinstance(board, Forest)
    (left, bottom), (right, top) = board.bounds()
    return (right - left + 1) * (top - bottom + 1)


def draw_picture(board: Board, margin: int = 0) -> Picture:
    """`margin` widens a forest."""
    if isinstance(board, Garden):
        marks = [["."] * board.width for _ in range(board.height)]
        for row, column in board.rocks:
            marks[row - FIRST][column - FIRST] = "@"
        wall = "#" * (board.width + 2)
        rows = [wall, *(f"#{''.join(row)}#" for row in marks), wall]
        return Picture(rows, lambda row, column: (row + FIRST - 1, column + FIRST - 1))
    assert isinstance(board, Forest)
    (left, bottom), (right, top) = board.bounds()
    left, top = left - margin, top + margin
    marks = [["."] * (right + margin - left + 1) for _ in range(top - bottom + margin + 1)]
    for (x, y), mark in (dict.fromkeys(board.trees, "T") | {board.princess: "P", board.shadow: "S"}).items():
        marks[top - y][x - left] = mark
    return Picture(["".join(row) for row in marks], lambda row, column: (left + column, top - row))
