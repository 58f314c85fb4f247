"""Lifts codes and Mortal Coil boards out of the messages and web pages in which people copy them."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from engine.errors import LevelError
from engine.formats.header import key_of
from engine.formats.lines import Line
from engine.pack import MAX_LEVELS

_Found = tuple[int, int, str]
"""Where a board starts and ends in the text, and the board on one line."""

_FIELD = "\0"
"""Stands for a line such as `name: …`, which is text whatever it holds."""

# Chat programs break long words with soft hyphens and zero-width spaces, and mail quotes lines with `>`.
_GAP = r"[\s\u00ad\u200b>]"
_CODE = rf"(?<![A-Za-z0-9])[Ss]{_GAP}*[Ss]{_GAP}*(?:[Rr]{_GAP}*)?[0-9]{_GAP}*[-‐‑–]"
_CODE_WORD = rf"{_GAP}*+([A-Za-z0-9]+)"
_CELLS = r"""(?i)\bboard(?:str)?["']?[^\S\n]*(?:=\n?|:)[^\S\n]*["']?((?:[^\s\0"'`&<>;,)]+)(?:\n[.X]+(?=$|[\n"'&]))*)"""
_SIDE = r"""(?i)\b(x|y|width|height)["']?\s*[=:]\s*["']?([0-9]+)\b"""
_SIDES_WITHIN = 200


def lift_codes(lines: list[Line]) -> list[Line]:
    return _lift(lines, _find_codes)


def lift_coil_boards(lines: list[Line]) -> list[Line]:
    return _lift(lines, _find_coil_boards)


def _lift(lines: list[Line], find: Callable[[str], Iterator[_Found]]) -> list[Line]:
    """Each board that is found takes the place of the lines on which it stood."""
    text = "\n".join(_FIELD if key_of(line.text) else line.text for line in lines)
    lifted: list[Line] = []
    place = index = next_kept = 0
    for start, end, board in find(text):
        index += text.count("\n", place, start)
        lifted += [*lines[next_kept:index], Line(lines[index].number, board)]
        index += text.count("\n", start, end)
        place, next_kept = end, index + 1
    return lifted + lines[next_kept:]


def _matches(pattern: str, text: str) -> list[re.Match[str]]:
    matches = list(islice(re.finditer(pattern, text), MAX_LEVELS + 1))
    if matches[MAX_LEVELS:]:
        raise LevelError("too_many_levels", limit=MAX_LEVELS)
    return matches


def _find_codes(text: str) -> Iterator[_Found]:
    from engine.formats.code_bytes import words_in_code  # keeps zlib out of the start-up for other texts

    openings = _matches(_CODE, text)
    next_word = re.compile(_CODE_WORD).match
    for opening, limit in zip(openings, [*(match.start() for match in openings[1:]), len(text)], strict=False):
        words, ends = [], [opening.end()]
        while word := next_word(text, ends[-1], limit):
            words.append(word[1].upper())
            ends.append(word.end())
        count = words_in_code(words) or len(words[:1])
        prefix = "".join(filter(str.isalnum, opening[0])).upper()
        yield opening.start(), ends[count], f"{prefix}-{''.join(words[:count])}"


def _find_coil_boards(text: str) -> Iterator[_Found]:
    side = re.compile(_SIDE)
    place = 0
    for cells in _matches(_CELLS, text):
        earliest = max(place, cells.start() - _SIDES_WITHIN)
        earliest = max(earliest, text.rfind(_FIELD, earliest, cells.start()))
        rest_of_line = text[cells.end() : cells.end() + _SIDES_WITHIN].partition("\n")[0]
        before = {match[1].lower(): match for match in side.finditer(text, earliest, cells.start())}
        after = {match[1].lower(): match for match in side.finditer(text, cells.end(), cells.end() + len(rest_of_line))}
        sides = after | before
        for across, down in (("x", "y"), ("width", "height")):
            if across in sides and down in sides and cells.start() >= place:
                parts = (sides[across], sides[down], cells)
                place = max(part.end() for part in parts)
                marks = cells[1].replace("\n", "")
                yield min(part.start() for part in parts), place, f"x={parts[0][2]}&y={parts[1][2]}&board={marks}"
                break
