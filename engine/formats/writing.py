"""Writes levels and packs as text."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from engine.errors import LevelError
from engine.formats.contest import contest_text
from engine.formats.header import LEVEL_KEYS, fields_text, header_text, key_of
from engine.formats.lines import MAX_BYTES, check_line_count, split_rows
from engine.formats.reading import lines_of, read_draft
from engine.formats.sections import is_one_line_board, split_sections
from engine.pack import MAX_LEVELS, Pack
from engine.puzzle import Board, Level

_LARGEST_PICTURE = 40_000


def picture_text(level: Level, most_cells: int = MAX_BYTES // 2) -> str:
    """Raises `LevelError` for a forest that is too wide to draw."""
    from engine.formats.notations import NOTATIONS

    drawing = NOTATIONS[level.board.kind].draw(level.board)
    if drawing.height * drawing.width > most_cells:
        raise LevelError("picture_too_large", width=drawing.width, height=drawing.height, n=most_cells)
    return header_text(level, drawing.origin) + "\n".join(drawing.rows()) + "\n"


def level_text(level: Level) -> str:
    """A picture. A forest that is too wide to draw becomes a list of coordinates, or failing that a code."""
    with suppress(LevelError):
        return picture_text(level, _LARGEST_PICTURE)
    if level.board.is_plain:
        return header_text(level) + contest_text(level.board.with_placing(False))
    from engine.formats.share_code import share_code

    return header_text(level) + share_code(Level(level.board)) + "\n"


def pack_text(pack: Pack, write: Callable[[Level], str] = level_text) -> str:
    """Results are left out. Raises `LevelError` if `write` does, or for a pack that could not be read again."""
    if len(pack.levels) > MAX_LEVELS:
        raise LevelError("too_many_levels", limit=MAX_LEVELS)
    top = fields_text(title=pack.title, author=pack.author, help="" if pack.allows_help else "off")
    parts = [top] if top else []
    for number, level in zip(pack.numbers, pack.levels, strict=True):
        try:
            parts.append(write(level))
        except LevelError as why:
            raise LevelError("in_level", number=number, why=why) if pack.levels[1:] else why from None
    text = "---\n".join(parts)
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise LevelError("too_large", megabytes=1)
    check_line_count(split_rows(text))
    return text


def board_text(board: Board) -> str:
    """One text for each board, which never changes: saves are named by its hash."""
    is_contest_forest = board.kind == "shadow" and board.is_plain and not board.places_obstacle
    return contest_text(board) if is_contest_forest else level_text(Level(board))


def rewritten(old_text: str, level: Level) -> str:
    """The level's text, keeping as much as it can of the file that held it: titles, comments, a board as typed."""
    with suppress(LevelError):
        for rows in _rewritings(old_text, level):
            text = "\n".join(rows).rstrip("\n") + "\n"
            with suppress(LevelError):
                if read_draft(text) == level:
                    return text
    return level_text(level)


def _rewritings(old_text: str, level: Level) -> Iterator[list[str]]:
    """Those that change the least come first."""
    rows = split_rows(old_text)
    section = split_sections(lines_of(old_text)).sections[0]
    board_lines = section.lines
    start, end = board_lines[0].number - 1, board_lines[-1].number
    unwrapped = (row for number, row in enumerate(rows[:start], 1) if number not in section.wrapped)
    above = [row for row in unwrapped if key_of(row) not in ("name", "note")]
    place = next((index for index, row in enumerate(rows[:start]) if key_of(row) in LEVEL_KEYS), start)
    words = split_rows(fields_text(name=level.name, note=level.note))[:-1]
    yield [*above[:place], *words, *above[place:], *rows[start:]]
    titles = [row for row in above if key_of(row) not in LEVEL_KEYS]
    below = [] if is_one_line_board(board_lines[0].text) else rows[end:]
    fresh = split_rows(level_text(level))[:-1]
    yield [*titles, *fresh, *below]
    # `Source: a book` may stand above numbers, but above a picture it would be taken for a mistyped key.
    yield [*(f"# {row}" if ":" in row and not key_of(row) else row for row in titles), *fresh, *below]
