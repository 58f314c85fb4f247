"""The two contest inputs: a line of numbers, then one line for each tree or rock."""

from collections.abc import Iterator

from engine.errors import LevelError
from engine.formats.header import Header
from engine.formats.lines import Line, is_numbers, read_cell, read_numbers
from engine.formats.notations import NOTATIONS
from engine.grid import Cell
from engine.puzzle import Board
from engine.shadow import MAX_COORDINATE, MAX_TREES, Forest, within_limits
from engine.snake import FIRST, Garden, check_size


def read_contest(lines: list[Line], header: Header) -> Board:
    first = lines[0]
    numbers = read_numbers(first.text, first.number)
    if len(numbers) == 5:
        return header.finish(_read_forest((numbers[0], numbers[1]), (numbers[2], numbers[3]), numbers[4], lines))
    if len(numbers) == 2:
        return header.finish(_read_garden(numbers[0] - 2, numbers[1], lines))
    raise LevelError("first_line_count", first.number, count=len(numbers))


def _listed_cells(lines: list[Line], count: int, wrong_count: str) -> Iterator[tuple[Cell, int]]:
    if len(lines) - 1 != count:
        if stray := next((line for line in lines[1:] if not is_numbers(line.text)), None):
            raise LevelError("not_a_cell", stray.number, text=stray.text)
        raise LevelError(wrong_count, lines[0].number, count=count, n=len(lines) - 1)
    return ((read_cell(text, number), number) for number, text in lines[1:])


def _require_within_limits(cell: Cell, line: int) -> None:
    if not within_limits(cell):
        raise LevelError("cell_too_far", line, cell, limit=MAX_COORDINATE)


def _read_forest(princess: Cell, shadow: Cell, count: int, lines: list[Line]) -> Forest:
    _require_within_limits(princess, lines[0].number)
    _require_within_limits(shadow, lines[0].number)
    if princess == shadow:
        raise LevelError("same_start", lines[0].number, princess)
    trees = set()
    for cell, line in _listed_cells(lines, count, "tree_count"):
        _require_within_limits(cell, line)
        if cell in (princess, shadow):
            raise LevelError("princess_on_tree" if cell == princess else "shadow_on_tree", line, cell)
        trees.add(cell)
        if len(trees) > MAX_TREES:
            raise LevelError("too_many_trees", line, limit=MAX_TREES)
    return Forest.plain(princess, shadow, frozenset(trees))


def _read_garden(side: int, count: int, lines: list[Line]) -> Garden:
    check_size(side, side, lines[0].number)
    garden = Garden(side, side, frozenset())
    rocks = set()
    for cell, line in _listed_cells(lines, count, "rock_count"):
        if not garden.contains(cell):
            raise LevelError("rock_outside_field", line, cell, first=FIRST, last=side + 1)
        rocks.add(cell)
    return garden._replace(rocks=frozenset(rocks))


def contest_text(board: Board) -> str:
    """Raises `LevelError` for a board that this format cannot hold."""
    return "".join(" ".join(map(str, row)) + "\n" for row in NOTATIONS[board.kind].contest_rows(board))
