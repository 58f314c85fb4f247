"""Rows as other programs write them, turned into our own pictures."""

from engine.errors import LevelError
from engine.formats.drawing import BLANK, first_gap_in_frame
from engine.formats.forests import PRINCESS, WATER
from engine.formats.gardens import ROCK, WALL
from engine.formats.lines import Line, is_numbers, read_numbers
from engine.formats.notations import NOTATIONS

_SOLID, _FREE, _SPACES = "Xx▓█▒■", "░□·", " \u00a0"
_OUR_GARDEN_MARKS = str.maketrans(dict.fromkeys(_SOLID, WALL) | dict.fromkeys(_FREE, BLANK))
_BLANK_SPACES = str.maketrans(dict.fromkeys(_SPACES, BLANK))
_BETWEEN_CELLS = _SPACES + "\t,;"

ANY_MARK = "".join(notation.marks for notation in NOTATIONS.values()) + _SOLID + _FREE
_WITHOUT_MARKS = str.maketrans("", "", "".join(mark for mark in ANY_MARK + ANY_MARK.lower() if not mark.isdigit()))


def is_row(text: str) -> bool:
    """Whether a line was meant as a row of a picture, even if it has a slip in it."""
    if text[0] == text[-1] and text[0] in WALL + WATER + _SOLID:
        return True
    is_capitalised_word = len(text) > 3 and text.isalpha() and text[:2].istitle()
    return not is_capitalised_word and " " not in text and 2 * len(text.translate(_WITHOUT_MARKS)) <= len(text)


def size_lines(lines: list[Line]) -> int:
    """How many lines of numbers stand above the rows: 0, or up to 2 that give the size."""
    count = next((index for index, line in enumerate(lines[:3]) if not is_numbers(line.text)), 0)
    return count if count and is_row(_closed_up(lines[count : count + 1])[0].text) else 0


def own_rows(lines: list[Line]) -> list[Line]:
    """The rows with no size line and no gaps between cells; a garden's in our marks, and with a wall."""
    above = size_lines(lines)
    rows = _closed_up(lines[above:])
    height, width = len(rows), len(rows[0].text)
    is_garden = not any(PRINCESS in row.text.upper() for row in rows)
    if is_garden:
        rows = [Line(number, text.translate(_OUR_GARDEN_MARKS)) for number, text in rows]
    is_framed = not first_gap_in_frame(rows, WALL if is_garden else WATER)
    if above:
        _check_size_lines(lines[:above], height, width, is_framed)
    if is_framed:
        return [Line(number, text.translate(_BLANK_SPACES)) for number, text in rows]
    return _with_wall(rows, is_sized=above > 0) if is_garden else rows


def _closed_up(rows: list[Line]) -> list[Line]:
    """Drops the space or comma after each cell. With only walls and spaces, the spaces may be the free cells."""
    if all(not row.text[1::2].strip(_BETWEEN_CELLS) for row in rows):
        closed = [Line(number, text[::2]) for number, text in rows]
        if len(rows) == 1 or any(row.text.strip(WALL + _SOLID + _SPACES) for row in closed):
            return closed
    return rows


def _check_size_lines(lines: list[Line], height: int, width: int, is_framed: bool) -> None:
    """Programs differ on the order, and on whether the wall counts. The rows settle both."""
    text = " ".join(line.text for line in lines)
    stated = sorted(read_numbers(text.lower().replace("x", " ").replace("×", " "), lines[0].number))
    sizes = [sorted((height - wall, width - wall)) for wall in ((0, 2) if is_framed else (0,))]
    if stated not in sizes and stated * 2 not in sizes:
        raise LevelError("wrong_size_line", lines[0].number, text=text, width=width, height=height)


def _with_wall(rows: list[Line], is_sized: bool) -> list[Line]:
    """Only two or more rows of rocks and fruit get one. The picture's reader refuses any others."""
    marks = set("".join(row.text for row in rows))
    if not marks <= set(BLANK + WALL + ROCK + _SPACES) or not (rows[1:] or is_sized):
        return rows
    ring = rows[0].text + rows[-1].text + "".join(row.text[0] + row.text[-1] for row in rows[1:-1])
    if not is_sized and len(rows) > 2 and 4 * ring.count(WALL) >= 3 * len(ring):
        return [Line(number, text.translate(_BLANK_SPACES)) for number, text in rows]  # a wall with a gap in it
    for row in rows:
        if any(space in row.text for space in _SPACES):
            raise LevelError("spaces_need_wall", row.number)
        require_width(row, len(rows[0].text))
    edge = WALL * (len(rows[0].text) + 2)
    walled = [Line(number, WALL + text + WALL) for number, text in rows]
    return [Line(rows[0].number, edge), *walled, Line(rows[-1].number, edge)]


def require_width(line: Line, width: int) -> None:
    if len(line.text) != width:
        raise LevelError("uneven_row", line.number, width=len(line.text), first=width)
