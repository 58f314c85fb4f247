"""Reads a level in any format: the content tells which format and which puzzle it is."""

from engine.errors import LevelError
from engine.formats.coil import read_coil
from engine.formats.contest import contest_text, read_contest
from engine.formats.header import Header, header_text, split_header
from engine.formats.lines import MAX_BYTES, is_numbers, numbered_lines, split_rows
from engine.formats.notations import NOTATIONS
from engine.formats.picture import read_picture
from engine.puzzle import Board, Level

_LARGEST_PICTURE = 40_000
_CODE_WRAPPING = " \t\r\n\u00a0\u200b\ufeff`'\"<>"


def decode(data: bytes) -> str:
    """The text of a level file. Pass at most one byte more than `MAX_BYTES`."""
    if len(data) > MAX_BYTES:
        raise LevelError("too_large")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise LevelError("not_utf8", len(split_rows(error.object[: error.start].decode()))) from None


def is_share_code(text: str) -> bool:
    """Whether the text opens like a share code of any version, as in `SS1-`."""
    opening = "".join(text.lstrip(_CODE_WRAPPING)[:16].split()).upper()
    return opening[:2] == "SS" and opening[2:3].isdigit()


def read_level(text: str) -> Level:
    """Raises `LevelError`."""
    return _read(text, is_draft=False)


def read_draft(text: str) -> Level:
    """A level that is well formed but may not be playable yet, such as a garden with no fruit."""
    return _read(text, is_draft=True)


def _read(text: str, is_draft: bool) -> Level:
    if len(text) > MAX_BYTES:
        raise LevelError("too_large")
    if is_share_code(text):
        # Imported here to keep zlib and base64 out of every other command's start-up.
        from engine.formats.share_code import read_share_code

        return read_share_code(text.strip(_CODE_WRAPPING), Header(is_draft=is_draft))
    header, body = split_header(numbered_lines(text))
    read = read_contest if is_numbers(body[0].text) else read_coil if body[0].text[:2].lower() == "x=" else read_picture
    try:
        return Level(read(body, header._replace(is_draft=is_draft)), header.name)
    except LevelError as error:
        raise error.on_line(body[0].number) from None


def level_text(level: Level) -> str:
    """A picture. A forest that is too wide to draw becomes a list of coordinates, or failing that a code."""
    board = level.board
    drawing = NOTATIONS[board.kind].draw(board)
    if drawing.height * drawing.width <= _LARGEST_PICTURE:
        return header_text(level, drawing.origin) + "\n".join(drawing.rows()) + "\n"
    if board.is_plain:
        return header_text(level) + contest_text(board.with_placing(False))
    from engine.formats.share_code import share_code

    return share_code(level._replace(replay=())) + "\n"


def board_text(board: Board) -> str:
    """One text for each board, which never changes: saves are named by its hash."""
    is_contest_forest = board.kind == "shadow" and board.is_plain and not board.places_obstacle
    return contest_text(board) if is_contest_forest else level_text(Level(board))
