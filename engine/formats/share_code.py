"""Share codes: a level in one word. See docs/formats.md.

Version 1 holds the boards of the two contests, and version 2 any drawing. A level gets the lowest that holds it.
"""

from collections.abc import Callable

from engine.errors import IllegalMoveError, LevelError
from engine.formats.code_bytes import CodeReader, cell_numbers, index_numbers, replay_numbers, seal, unseal, varints
from engine.formats.drawing import BLANK, Drawing
from engine.formats.header import Header
from engine.formats.lines import Line, one_line
from engine.formats.notations import NOTATIONS
from engine.light_typing import Any
from engine.puzzle import Board, Level, play_through
from engine.shadow import MAX_TREES, Forest
from engine.snake import MAX_SIDE, Garden, check_size

_GARDEN, _PLACE = 1, 2


def share_code(level: Level) -> str:
    """Raises `LevelError` for a replay that is too long."""
    version, flags, numbers = level_numbers(level)
    words = f"{one_line(level.name)}\n{one_line(level.note)}".rstrip("\n") if version > 1 else level.name
    return f"SS{version}-" + seal(flags, varints(numbers) + words.encode(errors="replace"))


def read(lines: list[Line], header: Header) -> Level:
    """A name or a note in the header takes the place of the code's own."""
    prefix, _, letters = lines[0].text.partition("-")
    if prefix not in ("SS1", "SS2"):
        raise LevelError("code_damaged_or_newer")
    header.refuse_origin()
    flags, reader = unseal(letters)
    level = read_level_numbers(int(prefix[2]), flags, reader, header)
    words = reader.rest_as_text()
    name, _, note = (words, "", "") if prefix == "SS1" else words.partition("\n")
    return level._replace(name=level.name or one_line(name), note=level.note or one_line(note))


def level_numbers(level: Level) -> tuple[int, int, list[int]]:
    """The version, the flags, and the numbers of the board and the replay."""
    board = level.board
    flags = list(NOTATIONS).index(board.kind) | _PLACE * board.places_obstacle
    write = _VERSION_1_WRITERS.get(flags) if board.is_plain and not one_line(level.note) else None
    return 1 if write else 2, flags, [*(write or _drawing_numbers)(board), *replay_numbers(level.replay)]


def read_level_numbers(version: int, flags: int, reader: CodeReader, header: Header) -> Level:
    if version == 1 and flags in _VERSION_1_READERS:
        board = _VERSION_1_READERS[flags](reader)
    elif version == 2 and flags <= _GARDEN | _PLACE:
        board = _read_drawing(reader, flags & _GARDEN)
    else:
        raise LevelError("code_newer")
    level = header.level(board.with_placing(bool(flags & _PLACE)))
    if replay := reader.replay():
        level.board.check()
        try:
            play_through(level.board.opening(), replay)
        except IllegalMoveError:
            raise LevelError("code_damaged") from None
    return level._replace(replay=replay)


def _forest_numbers(forest: Forest) -> list[int]:
    (left, bottom), (right, _) = forest.bounds()
    width = right - left + 1
    indices = ((y - bottom) * width + x - left for x, y in forest.trees)
    return [*cell_numbers([forest.princess, forest.shadow, (left, bottom)]), width, *index_numbers(indices)]


def _read_forest(reader: CodeReader) -> Board:
    princess, shadow, (left, bottom), width = reader.cell(), reader.cell(), reader.cell(), reader.number()
    if width == 0:
        raise LevelError("code_damaged")
    trees = frozenset((left + index % width, bottom + index // width) for index in reader.indices(MAX_TREES))
    return Forest.plain(princess, shadow, trees)


def _garden_numbers(garden: Garden) -> list[int]:
    return [garden.height, garden.width, *index_numbers(map(garden.index_of, garden.rocks))]


def _read_garden(reader: CodeReader) -> Board:
    garden = Garden(reader.number(), reader.number(), frozenset())
    check_size(garden.height, garden.width)
    return garden._replace(rocks=frozenset(map(garden.cell_at, reader.indices(garden.fruit_count))))


_VERSION_1_WRITERS: dict[int, Callable[[Any], list[int]]] = {
    0: _forest_numbers,
    _GARDEN: _garden_numbers,
    _GARDEN | _PLACE: _garden_numbers,
}
_VERSION_1_READERS = {0: _read_forest, _GARDEN: _read_garden, _GARDEN | _PLACE: _read_garden}


def _drawing_numbers(board: Board) -> list[int]:
    drawing = NOTATIONS[board.kind].draw(board)
    indices: dict[str, list[int]] = {}
    for (row, column), mark in drawing.marks.items():
        indices.setdefault(mark, []).append(row * drawing.width + column)
    numbers = [drawing.height, drawing.width, bool(drawing.frame), *cell_numbers([drawing.origin]), len(indices)]
    return numbers + [number for mark in sorted(indices) for number in (ord(mark), *index_numbers(indices[mark]))]


def _read_drawing(reader: CodeReader, puzzle: int) -> Board:
    notation = list(NOTATIONS.values())[puzzle]
    height, width, edge, origin = reader.number(), reader.number(), reader.number(1), reader.cell()
    marks = {}
    for _ in range(reader.number(len(notation.marks))):
        mark = chr(reader.number(127))
        if mark == BLANK or mark not in notation.marks:
            raise LevelError("code_newer")
        for index in reader.indices(MAX_SIDE * MAX_SIDE):
            row, column = divmod(index, width or 1)
            if not (edge <= row < height - edge and edge <= column < width - edge):
                raise LevelError("code_damaged")
            marks[row, column] = mark
    board: Board = notation.build(Drawing(height, width, notation.frame * edge, marks, origin))
    return board
