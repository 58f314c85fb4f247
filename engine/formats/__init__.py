"""Reads a level in any format: the content tells which format and which puzzle it is."""

from engine.errors import LevelError
from engine.formats.contest import contest_text, read_contest
from engine.formats.header import header_text, split_header
from engine.formats.lines import MAX_BYTES, NOT_UTF8, TOO_LARGE, is_numbers, numbered_lines, split_rows
from engine.formats.picture import draw_picture, picture_size, read_coil, read_picture
from engine.puzzle import Level

_LARGEST_PICTURE = 40_000
_CODE_WRAPPING = " \t\r\n\u00a0\u200b\ufeff`'\"<>"


def decode(data: bytes) -> str:
    """The text of a level file. Pass at most one byte more than `MAX_BYTES`."""
    if len(data) > MAX_BYTES:
        raise LevelError(TOO_LARGE)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise LevelError(NOT_UTF8, len(split_rows(error.object[: error.start].decode()))) from None


def is_share_code(text: str) -> bool:
    """Whether the text opens like a share code of any version, as in `SS1-`."""
    opening = "".join(text.lstrip(_CODE_WRAPPING)[:16].split()).upper()
    return opening[:2] == "SS" and opening[2:3].isdigit()


def read_level(text: str) -> Level:
    """Raises `LevelError`."""
    level, board_line = _read(text)
    try:
        level.board.check()
    except LevelError as error:
        raise LevelError(str(error), board_line) from None
    return level


def read_draft(text: str) -> Level:
    """A level that is well formed but may not be playable yet, such as a garden with no fruit."""
    return _read(text)[0]


def _read(text: str) -> tuple[Level, int]:
    """The level, and the line on which its board starts."""
    if len(text) > MAX_BYTES:
        raise LevelError(TOO_LARGE)
    if is_share_code(text):
        # Imported here to keep zlib and base64 out of every other command's start-up.
        from engine.formats.share_code import read_share_code

        return read_share_code(text.strip(_CODE_WRAPPING)), 1
    header, body = split_header(numbered_lines(text))
    if is_numbers(body[0].text):
        board = read_contest(body)
    elif body[0].text[:2].lower() == "x=":
        board = read_coil(body)
    else:
        board = read_picture(body, header.origin)
    return Level(header.applied_to(board), header.name), body[0].number


def level_text(level: Level) -> str:
    """A picture, or a list of coordinates for a forest that is too wide to draw."""
    if picture_size(level.board) > _LARGEST_PICTURE:
        return header_text(level, with_origin=False) + contest_text(level.board)
    return header_text(level, with_origin=True) + "\n".join(draw_picture(level.board).rows) + "\n"
