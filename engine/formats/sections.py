"""Cuts a text into sections: the lines of a board, with the fields above them. Headings and talk fall away."""

from functools import lru_cache

from engine.errors import LevelError
from engine.formats.header import LEVEL_KEYS, PACK_KEYS, Fields, add_field, key_lacking_colon, key_of
from engine.formats.lines import (
    Line,
    ends_in_numbers,
    is_bare_numbers,
    is_coil_line,
    is_numbers,
    is_share_code,
    number_words,
)
from engine.light_typing import NamedTuple
from engine.pack import MAX_LEVELS

# The headings of the two judges, in English, Russian and Chinese.
_INPUT_WORDS = ("input", "входные", "ввод", "输入")
_OUTPUT_WORDS = ("output", "answer", "выходные", "вывод", "输出")
_HEADING_OPENINGS = ("map", "sample", "example", "output", "```")
"""These have so many of our marks among their letters that they would pass for rows."""
_LONGEST_HEADING = 40


class Section:
    def __init__(self) -> None:
        self.fields: Fields = {}
        self.doubt: LevelError | None = None
        """About a line that may be a mistyped field, or may be talk."""
        self.wrapped: set[int] = set()
        """The numbers of the lines on which the note goes on with no key."""
        self.lines: list[Line] = []


class Split(NamedTuple):
    pack_fields: Fields
    sections: list[Section]
    """At least one."""
    fault: LevelError | None
    """What is wrong below these sections. A fault in one of them comes first."""


def is_one_line_board(text: str) -> bool:
    return is_coil_line(text) or (text[:1] in "Ss" and is_share_code(text))


def split_sections(lines: list[Line]) -> Split:
    pack_fields: Fields = {}
    sections = [Section()]
    try:
        _fill(pack_fields, sections, lines)
    except LevelError as fault:
        if not sections[1:] or fault.cause == "too_many_levels":
            raise
        return Split(pack_fields, sections[:-1], fault)
    return Split(pack_fields, sections[:-1], None)


def _fill(pack_fields: Fields, sections: list[Section], lines: list[Line]) -> None:
    """Leaves a last section that has no lines."""
    output_lines = 0  # how many more lines may be the output of a judge's sample
    first_heading = None

    def close_section() -> Section:
        if sections[-1].lines:
            if len(sections) > MAX_LEVELS:
                raise LevelError("too_many_levels", sections[-1].lines[0].number, limit=MAX_LEVELS)
            sections.append(Section())
        return sections[-1]

    for line, below in zip(lines, [*lines[1:], Line(0, "")], strict=True):
        if not output_lines and is_bare_numbers(line.text):
            sections[-1].lines.append(line)
        elif key := key_of(line.text):
            section, output_lines = close_section(), 0
            if key in PACK_KEYS and sections[1:]:
                raise LevelError("pack_key_late", line.number, text=key)
            add_field(pack_fields if key in PACK_KEYS else section.fields, key, line)
        elif is_one_line_board(line.text):
            close_section().lines.append(line)
            close_section()
        elif output_lines and _is_output(line.text):
            output_lines = _output_lines_after(line.text, output_lines)
        elif _is_heading(line.text, is_above_numbers := is_numbers(below.text) and not _is_numbered(below.text)):
            first_heading, section = first_heading or line, close_section()
            if _goes_on_with_note(section, line, is_above_numbers):
                add_field(section.fields, "note", line)
                section.wrapped.add(line.number)
            elif _announces(line.text, _OUTPUT_WORDS):
                output_lines = _output_lines_after(_label_and_rest(line.text)[1], 2)
            else:
                output_lines *= not _announces(line.text, _INPUT_WORDS)
                _take_heading(section, line)
        else:
            output_lines = 0
            sections[-1].lines.append(line)
    last = close_section()
    if last.fields or (pack_fields and not sections[1:]):
        raise LevelError("no_board", max(line.number for line in (last.fields or pack_fields).values()))
    if not sections[1:]:
        line = first_heading or lines[0]
        raise LevelError("unknown_format", line.number, text=line.text)


def _is_output(text: str) -> bool:
    return not text.strip("LRUD") or (is_numbers(text) and len(number_words(text)) <= 2)


def _output_lines_after(text: str, before: int) -> int:
    """Only the first line of Snake's output, which is two numbers, has another after it."""
    if not text:
        return before
    return before - 1 if ends_in_numbers(text) else 0


@lru_cache(maxsize=1024)  # a text can have very many lines only if they are short, and then they repeat
def _is_heading(text: str, is_above_numbers: bool) -> bool:
    """Words, or a rule between boards. A row or a line of numbers with a slip in it is neither."""
    if is_numbers(text):
        return _is_numbered(text) or (text.endswith((":", "：")) and _has_words(text))
    from engine.formats.rows import is_row

    if text.lower().startswith(_HEADING_OPENINGS) or key_lacking_colon(text):
        return True
    if len(text) >= 3 and not text.strip("-=*"):
        return True
    if not is_row(text):
        return ":" in text or _has_words(text)
    # A word such as `test` is mostly marks, but no row has a colon after it, or numbers below it.
    return (text.endswith(":") or is_above_numbers) and "." not in text and _has_words(text)


def _is_numbered(text: str) -> bool:
    """As in `1. Warm up` or `4 moves will do`. Two numbers before the words are a board's line with a slip."""
    if not text[:1].isdigit():
        return False
    rest = text.lstrip("0123456789.").lstrip(" \t,;")
    return _is_list_item(text) or (not is_numbers(rest) and _has_words(rest))


def _is_list_item(text: str) -> bool:
    rest = text.lstrip("0123456789")
    return rest != text and rest.startswith(tuple(".)、．）")) and (not rest[1:] or any(map(str.isalpha, rest[:200])))


def _has_words(text: str) -> bool:
    from engine.formats.rows import ANY_MARK

    words = "".join(letter if letter.isalpha() else " " for letter in text[:200].upper()).split()
    return any(len(word) > 1 and word.strip(ANY_MARK) for word in words)


def _announces(text: str, words: tuple[str, ...]) -> bool:
    label = _label_and_rest(text)[0].lower()
    return len(label) <= _LONGEST_HEADING and len(label.split()) <= 4 and any(word in label for word in words)


def _label_and_rest(text: str) -> tuple[str, str]:
    label, _, rest = text.replace("：", ":").partition(":")
    return label, rest.strip()


def _may_open_board(text: str) -> bool:
    """Skipping a mistyped first line would make the next one the start of another level."""
    return ends_in_numbers(_label_and_rest(text)[1] or text) and not text.startswith("#") and not _is_list_item(text)


def _unknown_key(text: str) -> str:
    label, rest = _label_and_rest(text)
    return label.strip() if rest and label.strip().isalpha() else ""


def _goes_on_with_note(section: Section, line: Line, is_above_numbers: bool) -> bool:
    note, text = section.fields.get("note"), line.text
    if not note or note.number != line.number - 1 or text.startswith(("#", "```")) or not text.strip("-=*"):
        return False
    is_judges = _announces(text, _INPUT_WORDS) and (is_above_numbers or text.endswith((":", "：")))
    return not (is_judges or _may_open_board(text) or _unknown_key(text))


def _take_heading(section: Section, line: Line) -> None:
    label, rest = _label_and_rest(line.text)
    if is_numbers(rest) and _announces(label, _INPUT_WORDS) and ends_in_numbers(rest):
        section.lines.append(Line(line.number, rest))
    elif _may_open_board(line.text):
        section.lines.append(line)
    elif key := _unknown_key(line.text):
        keys = ", ".join(LEVEL_KEYS + PACK_KEYS)
        section.doubt = section.doubt or LevelError("unknown_key", line.number, text=key, keys=keys)
    elif bare_key := key_lacking_colon(line.text):
        section.doubt = section.doubt or LevelError("key_needs_colon", line.number, text=bare_key)


def paragraphs(lines: list[Line]) -> list[list[Line]]:
    """The lines, cut wherever another board could begin: after a blank line, or at a size line below rows."""
    found = [[lines[0]]]
    before, was_numbers = lines[0], is_numbers(lines[0].text)
    for line in lines[1:]:
        has_numbers = is_numbers(line.text)
        opens_board = has_numbers and (not was_numbers or (len(line.text) > 8 and _opens_forest(line, before)))
        if opens_board or line.number > before.number + 1:
            found.append([])
        found[-1].append(line)
        before, was_numbers = line, has_numbers
    return found


def _opens_forest(line: Line, before: Line) -> bool:
    """The first line of a forest, after the last tree of another."""
    return len(number_words(line.text)) == 5 and len(number_words(before.text)) == 2
