"""Results codes: a player's lines on a pack, with the boards, so that the code opens with no other file."""

from collections.abc import Mapping

from engine.errors import LevelError
from engine.formats.code_bytes import seal, text_bytes, unseal, varints
from engine.formats.header import Header
from engine.formats.lines import MAX_BYTES, RESULTS_PREFIX
from engine.formats.notations import stored_size
from engine.formats.share_code import level_numbers, read_level_numbers
from engine.grid import Move
from engine.light_typing import NamedTuple
from engine.pack import MAX_LEVELS, Pack, Results
from engine.puzzle import Level

_PREFIX = f"{RESULTS_PREFIX}1-"
_HELP_OFF = 1


class PlayedLine(NamedTuple):
    moves: tuple[Move, ...]
    was_helped: bool = False


def results_code(pack: Pack, lines: Mapping[int, PlayedLine], player: str = "") -> str:
    """`lines` are by index into `pack.levels`. Raises `LevelError` if there are none, or too much for a code."""
    if not lines:
        raise LevelError("no_results")
    parts = [*map(text_bytes, (pack.title, pack.author, player)), varints([len(pack.levels), len(lines)])]
    size = 0
    for index, line in sorted(lines.items()):
        level = Level(pack.levels[index].board, pack.levels[index].name, line.moves)
        version, flags, numbers = level_numbers(level)
        parts += [varints([index, line.was_helped, version, flags, *numbers]), text_bytes(level.name)]
        size += stored_size(level)
    body = b"".join(parts)
    code = _PREFIX + seal(0 if pack.allows_help else _HELP_OFF, body)
    if max(size, len(body), len(code)) > MAX_BYTES:
        raise LevelError("code_too_large")
    return code


def read_results_code(code: str) -> Pack:
    """The levels that were played, each with its line as `replay`. Raises `LevelError`."""
    if not code.startswith(_PREFIX):
        raise LevelError("code_damaged_or_newer")
    pack_flags, reader = unseal(code.removeprefix(_PREFIX))
    if pack_flags & ~_HELP_OFF:
        raise LevelError("code_newer")
    title, author, player = reader.text(), reader.text(), reader.text()
    pack_size = reader.number(MAX_LEVELS)
    levels, numbers, helped = [], [0], []
    size = 0
    for _ in range(reader.number(pack_size)):
        numbers.append(reader.number() + 1)
        helped.append(bool(reader.number(1)))
        level = read_level_numbers(reader.number(), reader.number(), reader, Header())
        levels.append(level._replace(name=reader.text()))
        size += stored_size(levels[-1])
        if size > MAX_BYTES:
            raise LevelError("code_too_large")
        if not numbers[-2] < numbers[-1] <= pack_size:
            raise LevelError("code_damaged")
    if not levels:
        raise LevelError("code_damaged")
    results = Results(player, pack_size, tuple(numbers[1:]), tuple(helped))
    return Pack(tuple(levels), title, author, not pack_flags & _HELP_OFF, results)
