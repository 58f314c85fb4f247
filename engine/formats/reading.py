"""Reads any text into a pack. The content tells which format and which puzzle each level is.

Throughout this package, what a contest input has no need of is imported late: start-up is most of a short `solve`.
"""

from collections.abc import Callable
from importlib import import_module

from engine.errors import LevelError
from engine.formats.contest import is_contest_input
from engine.formats.header import Header, read_allows_help, read_header, text_of
from engine.formats.lines import (
    MAX_BYTES,
    RESULTS_PREFIX,
    Line,
    is_coil_line,
    is_numbers,
    is_share_code,
    numbered_lines,
)
from engine.formats.sections import Section, is_one_line_board, paragraphs, split_sections
from engine.pack import MAX_LEVELS, MAX_RESULTS, Pack
from engine.puzzle import Level

_FORMATS: dict[str, Callable[[list[Line]], bool]] = {
    "share_code": lambda lines: is_share_code(lines[0].text),
    "coil": lambda lines: is_coil_line(lines[0].text),
    "contest": is_contest_input,
    "picture": lambda lines: True,
}
"""How to tell each format. The first that fits is taken, and the `read` of its module reads the lines."""


def read_pack(text: str, is_draft: bool = False) -> Pack:
    """Raises `LevelError`. With `is_draft`, the boards need to be well formed but not playable."""
    first, *others = read_packs(text, is_draft)
    if others:
        raise LevelError("several_results")
    return first


def read_packs(text: str, is_draft: bool = False) -> list[Pack]:
    """One pack, or one for each results code. Raises `LevelError`."""
    if len(text) > MAX_BYTES:
        raise LevelError("too_large", megabytes=1)
    fields, sections, fault = split_sections(lines_of(text))
    if any(is_one_line_board(section.lines[0].text) for section in sections):
        sections = [section for section in sections if not _is_talk(section)]
    if any(section.lines[0].text.startswith(RESULTS_PREFIX) for section in sections):
        packs = _read_results([section.lines[0] for section in sections])
    else:
        allows_help = read_allows_help(fields)
        packs = [
            Pack(_read_levels(sections, is_draft), text_of(fields, "title"), text_of(fields, "author"), allows_help)
        ]
    if fault:
        raise fault
    return packs


def _read_levels(sections: list[Section], is_draft: bool) -> tuple[Level, ...]:
    levels: list[Level] = []
    size = 0
    for section in sections:
        for level in _read_section(section, is_draft):
            levels.append(level)
            size += _size_from_code(level) if is_share_code(section.lines[0].text) else 0
            if len(levels) > MAX_LEVELS:
                raise LevelError("too_many_levels", section.lines[0].number, limit=MAX_LEVELS)
            if size > MAX_BYTES:
                raise LevelError("code_too_large", section.lines[0].number)
    return tuple(levels)


def _size_from_code(level: Level) -> int:
    from engine.formats.notations import stored_size

    return stored_size(level)


def lines_of(text: str) -> list[Line]:
    """The lines that are not blank, with each code or Mortal Coil board on a line of its own."""
    lines, lower = numbered_lines(text), text.lower()
    # These two tests spare other texts the time that regular expressions take to compile.
    if "ss" in lower or is_share_code(text):
        from engine.formats.messages import lift_codes

        lines = lift_codes(lines)
    if "board" in lower:
        from engine.formats.messages import lift_coil_boards

        lines = lift_coil_boards(lines)
    return lines


def _is_talk(section: Section) -> bool:
    """Round a code or a page's board, stray lines such as `10:42` or `}` are no levels."""
    lines = section.lines
    if section.fields or is_one_line_board(lines[0].text):
        return False
    if lines[1:]:
        from engine.formats.rows import is_row

        is_drawn = len(lines[0].text) == len(lines[1].text) and is_row(lines[0].text)
        return not is_drawn and not all(is_numbers(line.text) and ":" not in line.text for line in lines)
    try:
        _read_board(lines, Header())
    except LevelError:
        return True
    return False


def _read_results(lines: list[Line]) -> list[Pack]:
    from engine.formats.results_code import read_results_code

    packs: list[Pack] = []
    size = 0
    for line in lines:
        try:
            if not line.text.startswith(RESULTS_PREFIX):
                raise LevelError("results_not_alone")
            if len(packs) == MAX_RESULTS:
                raise LevelError("too_many_results", limit=MAX_RESULTS)
            packs.append(read_results_code(line.text))
            size += sum(map(_size_from_code, packs[-1].levels))
            if size > MAX_BYTES:
                raise LevelError("code_too_large")
        except LevelError as error:
            raise error.on_line(line.number) from None
    return packs


def _read_section(section: Section, is_draft: bool) -> list[Level]:
    """One board, or several with nothing but blank lines between them."""
    lines = section.lines
    if section.doubt and _format_of(lines) == "picture":
        raise section.doubt
    header = read_header(section.fields, is_draft)
    parts = paragraphs(lines)
    if not parts[1:]:
        return [_read_board(lines, header)]
    # Blank lines may also stand inside a board, as between all its rows when it was copied from a page.
    is_double_spaced = len(parts) == len(lines)
    whole, whole_error = _attempt([lines], header)
    if is_double_spaced and not whole_error:
        return whole
    apart, apart_error = _attempt(parts, header)
    if not apart_error:
        return apart
    if not whole_error:
        return whole
    looks_like_several = len(apart) >= (2 if is_double_spaced else 1)
    raise apart_error if looks_like_several else whole_error


def _attempt(boards: list[list[Line]], header: Header) -> tuple[list[Level], LevelError | None]:
    """The levels up to the first that is refused, and that error. The header is the first one's."""
    levels: list[Level] = []
    try:
        for lines in boards:
            if len(levels) == MAX_LEVELS:
                raise LevelError("too_many_levels", lines[0].number, limit=MAX_LEVELS)
            levels.append(_read_board(lines, Header(is_draft=header.is_draft) if levels else header))
    except LevelError as error:
        return levels, error
    return levels, None


def _format_of(lines: list[Line]) -> str:
    return next(name for name, fits in _FORMATS.items() if fits(lines))


def _read_board(lines: list[Line], header: Header) -> Level:
    try:
        level: Level = import_module(f"engine.formats.{_format_of(lines)}").read(lines, header)
    except LevelError as error:
        raise error.on_line(lines[0].number) from None
    return level


def read_level(text: str) -> Level:
    """The one level in a text. Raises `LevelError`."""
    return _only_level(read_pack(text))


def read_draft(text: str) -> Level:
    """A level that is well formed but may not be playable yet, such as a garden with no fruit."""
    return _only_level(read_pack(text, is_draft=True))


def _only_level(pack: Pack) -> Level:
    if pack.levels[1:]:
        raise LevelError("not_one_level", n=len(pack.levels))
    return pack.levels[0]
