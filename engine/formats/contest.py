"""The two contest inputs: a line of numbers, then one line for each tree or rock."""

from engine.errors import LevelError
from engine.formats.header import Header
from engine.formats.lines import Line, ends_in_numbers, is_numbers, number_words, read_cell, read_numbers
from engine.grid import Cell
from engine.puzzle import Board, Level

_BRACKETS = str.maketrans("[]{}", "    ")


def is_contest_input(lines: list[Line]) -> bool:
    """True of any lines of numbers but a picture's size, so that this reader says what is wrong with them."""
    if all(is_numbers(line.text) for line in lines[:3]):
        return True
    if is_numbers(lines[0].text):
        from engine.formats.rows import size_lines

        return not size_lines(lines)
    return ends_in_numbers(lines[0].text) or (lines[0].text[0] in "[{" and _is_number_grid(lines))


def read(lines: list[Line], header: Header) -> Level:
    try:
        board = _read_board(_one_cell_to_a_line(lines))
    except LevelError:
        if _is_number_grid(lines) or _is_number_grid(lines[1:]):
            raise LevelError("number_grid") from None
        raise
    header.refuse_origin()
    return header.level(board)


def _read_board(lines: list[Line]) -> Board:
    first = lines[0]
    if not is_numbers(first.text):
        raise LevelError("words_and_numbers", first.number, text=first.text)
    numbers = read_numbers(first.text, first.number)
    if len(numbers) == 5:
        return _read_forest((numbers[0], numbers[1]), (numbers[2], numbers[3]), numbers[4], lines)
    if len(numbers) == 2:
        return _read_garden(numbers[0] - 2, numbers[1], lines)
    raise LevelError("first_line_count", first.number, count=len(numbers))


def _one_cell_to_a_line(lines: list[Line]) -> list[Line]:
    """A judge reads numbers whatever the line breaks. So do we, where the count and the breaks leave no doubt."""
    first = number_words(lines[0].text)
    if len(first) in (2, 5) and first[-1] == str(len(lines) - 1):
        return lines
    rows = [number_words(line.text) for line in lines]
    words = [Line(line.number, word) for line, row in zip(lines, rows, strict=True) for word in row]
    opening = 5 if len(words) % 2 else 2
    breaks_no_cell = len(first) >= opening if len(rows) == 1 else len(first) == opening
    breaks_no_cell = breaks_no_cell and not any(len(row) % 2 for row in rows[1:])
    is_regular = breaks_no_cell or len(words) == len(lines) >= opening
    if not is_regular or words[opening - 1].text != str((len(words) - opening) // 2):
        return lines
    groups = [words[:opening], *(words[start : start + 2] for start in range(opening, len(words), 2))]
    return [Line(group[0].number, " ".join(word.text for word in group)) for group in groups]


def _is_number_grid(lines: list[Line]) -> bool:
    """Rows of three or more numbers, or of three or more digits with nothing between them."""
    texts = [text for line in lines[:50] for text in line.text.split("]")]
    rows = [words for text in texts if (words := number_words(text.translate(_BRACKETS)))]
    if not all(word.lstrip("-").isdigit() for row in rows for word in row):
        return False
    widths = {len(row) if row[1:] else len(row[0]) for row in rows}
    return len(rows) > 1 and len(widths) == 1 and widths.pop() > 2


def _cell_lines(lines: list[Line], count: int, wrong_count: str) -> list[Line]:
    if len(lines) - 1 != count:
        if stray := next((line for line in lines[1:] if not is_numbers(line.text)), None):
            raise LevelError("not_a_cell", stray.number, text=stray.text)
        raise LevelError(wrong_count, lines[0].number, count=count, n=len(lines) - 1)
    return lines[1:]


def _read_forest(princess: Cell, shadow: Cell, count: int, lines: list[Line]) -> Board:
    from engine.shadow import MAX_COORDINATE, MAX_TREES, Forest, within_limits

    def checked(cell: Cell, line: int) -> Cell:
        if not within_limits(cell):
            raise LevelError("cell_too_far", line, cell, limit=MAX_COORDINATE)
        return cell

    figures = checked(princess, lines[0].number), checked(shadow, lines[0].number)
    if princess == shadow:
        raise LevelError("same_start", lines[0].number, princess)
    trees = set()
    for line, text in _cell_lines(lines, count, "tree_count"):
        if (cell := checked(read_cell(text, line), line)) in figures:
            raise LevelError("princess_on_tree" if cell == princess else "shadow_on_tree", line, cell)
        trees.add(cell)
        if len(trees) > MAX_TREES:
            raise LevelError("too_many_trees", line, limit=MAX_TREES)
    return Forest.plain(princess, shadow, frozenset(trees))


def _read_garden(side: int, count: int, lines: list[Line]) -> Board:
    from engine.snake import FIRST, Garden, check_size

    check_size(side, side, lines[0].number)
    garden = Garden(side, side, frozenset())
    rocks = set()
    for line, text in _cell_lines(lines, count, "rock_count"):
        if not garden.contains(cell := read_cell(text, line)):
            raise LevelError("rock_outside_field", line, cell, first=FIRST, last=side + 1)
        rocks.add(cell)
    return garden._replace(rocks=frozenset(rocks))


def contest_text(board: Board) -> str:
    """Raises `LevelError` for a board that this format cannot hold."""
    from engine.formats.notations import NOTATIONS

    return "".join(" ".join(map(str, row)) + "\n" for row in NOTATIONS[board.kind].contest_rows(board))
