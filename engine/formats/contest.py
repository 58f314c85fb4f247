"""The two contest inputs: a line of numbers, then one line for each tree or rock."""

from collections.abc import Iterator

from engine.errors import LevelError, excerpt
from engine.formats.lines import Line, is_numbers, read_cell, read_numbers
from engine.grid import Cell
from engine.puzzle import Board
from engine.shadow import MAX_COORDINATE, MAX_TREES, Forest, within_limits
from engine.snake import FIRST, Garden, check_size


def read_contest(lines: list[Line]) -> Board:
    first = lines[0]
    numbers = read_numbers(first.text, first.number)
    if len(numbers) == 5:
        return _read_forest((numbers[0], numbers[1]), (numbers[2], numbers[3]), numbers[4], lines)
    if len(numbers) == 2:
        return _read_garden(numbers[0] - 2, numbers[1], lines)
    cause = f"a level opens with five numbers (Shadow) or two (Snake), not {len(numbers)}"
    raise LevelError(cause, first.number)


def _listed_cells(lines: list[Line], count: int, thing: str) -> Iterator[tuple[Cell, int]]:
    listed = len(lines) - 1
    if listed != count:
        if stray := next((line for line in lines[1:] if not is_numbers(line.text)), None):
            raise LevelError(f"{excerpt(stray.text)} is not one of the {thing}; give one input alone", stray.number)
        follow = "1 line follows" if listed == 1 else f"{listed} lines follow"
        raise LevelError(f"the count of {thing} is {count}, but {follow}", lines[0].number)
    return ((read_cell(text, number), number) for number, text in lines[1:])


def _require_within_limits(cell: Cell, line: int) -> None:
    if not within_limits(cell):
        raise LevelError(f"{cell} is past the limit of ±{MAX_COORDINATE:,}", line)


def _read_forest(princess: Cell, shadow: Cell, count: int, lines: list[Line]) -> Forest:
    _require_within_limits(princess, lines[0].number)
    _require_within_limits(shadow, lines[0].number)
    if princess == shadow:
        raise LevelError(f"the princess and the shadow both start on {princess}", lines[0].number)
    trees = set()
    for cell, line in _listed_cells(lines, count, "trees"):
        _require_within_limits(cell, line)
        if cell in (princess, shadow):
            figure = "princess" if cell == princess else "shadow"
            raise LevelError(f"the {figure} stands on a tree at {cell}", line)
        trees.add(cell)
        if len(trees) > MAX_TREES:
            raise LevelError(f"there are more trees than the limit of {MAX_TREES:,}", line)
    return Forest.plain(princess, shadow, frozenset(trees))


def _read_garden(side: int, count: int, lines: list[Line]) -> Garden:
    check_size(side, side, lines[0].number)
    garden = Garden(side, side, frozenset())
    rocks = set()
    for cell, line in _listed_cells(lines, count, "rocks"):
        if not garden.contains(cell):
            span = f"rows and columns run from {FIRST} to {side + 1}"
            raise LevelError(f"the rock at {cell} is outside the field, whose {span}", line)
        rocks.add(cell)
    return garden._replace(rocks=frozenset(rocks))


def contest_text(board: Board) -> str:
    """Raises `LevelError` for a garden that this format cannot describe."""
    if isinstance(board, Forest):
        rows = [(*board.princess, *board.shadow, len(board.trees)), *sorted(board.trees)]
    elif isinstance(board, Garden) and board.height == board.width:
        rows = [(board.width + 2, len(board.rocks)), *sorted(board.rocks)]
    else:
        raise LevelError("the contest input describes square gardens only")
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)
