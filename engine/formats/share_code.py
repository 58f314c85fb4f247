"""Share codes: `SS1-`, then base 32 of a flags byte, the body and a CRC-32. See docs/formats.md."""

import base64
import binascii
import zlib
from collections.abc import Iterable
from itertools import accumulate, pairwise

from engine.errors import IllegalMoveError, LevelError
from engine.formats.lines import MAX_BYTES, one_line
from engine.grid import DIRECTIONS, Cell, Move, letters_of, picks_of
from engine.puzzle import Board, Level, play_through
from engine.shadow import MAX_TREES, Forest
from engine.snake import Garden, check_size

MAX_REPLAY = 50_000

_PREFIX = "SS1-"
_GARDEN, _PLACE, _DEFLATED = 1, 2, 4
_RAW_DEFLATE = -15
_DAMAGED = "this share code was mistyped or cut short"
# Soft hyphens and zero-width spaces are how chat programs break long words.
_BREAKS = str.maketrans("", "", "\u00ad\u200b")


def share_code(level: Level) -> str:
    if len(level.replay) > MAX_REPLAY:
        raise LevelError(f"a share code holds at most {MAX_REPLAY:,} moves")
    board = level.board
    if isinstance(board, Garden):
        flags = _GARDEN | _PLACE * board.places_obstacle
        numbers = [board.height, board.width, *_gaps(map(board.index_of, board.rocks))]
    else:
        assert isinstance(board, Forest)
        flags, numbers = 0, _forest_numbers(board)
    body = _varints([*numbers, *_replay_numbers(level.replay)]) + level.name.encode(errors="replace")
    deflated = zlib.compress(body, 9, _RAW_DEFLATE)
    payload = bytes([flags | _DEFLATED]) + deflated if len(deflated) < len(body) else bytes([flags]) + body
    return _PREFIX + _base32(payload + _checksum(payload))


def read_share_code(text: str) -> Level:
    flags, body = _open("".join(text.translate(_BREAKS).split()).upper())
    reader = _Reader(body)
    board = _read_garden(reader, bool(flags & _PLACE)) if flags & _GARDEN else _read_forest(reader)
    board.check()
    replay = _read_replay(reader)
    try:
        play_through(board.opening(), replay)
        return Level(board, one_line(reader.rest().decode()), replay)
    except (IllegalMoveError, UnicodeDecodeError):
        raise LevelError(_DAMAGED) from None


def _base32(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=")


def _checksum(payload: bytes) -> bytes:
    return zlib.crc32(payload).to_bytes(4)


def _open(code: str) -> tuple[int, bytes]:
    if not code.startswith(_PREFIX):
        raise LevelError(f"{_DAMAGED}, or is from a newer version of the game")
    letters = code.removeprefix(_PREFIX)
    try:
        data = base64.b32decode(letters + "=" * (-len(letters) % 8))
        payload = data[:-4]
        if not payload or data[-4:] != _checksum(payload) or _base32(data) != letters:
            raise LevelError(_DAMAGED)
        flags, body = payload[0], payload[1:]
        if flags & _DEFLATED:
            body = zlib.decompressobj(_RAW_DEFLATE).decompress(body, MAX_BYTES + 1)
    except (binascii.Error, zlib.error, ValueError):
        raise LevelError(_DAMAGED) from None
    if flags & ~_DEFLATED not in (0, _GARDEN, _GARDEN | _PLACE):
        raise LevelError("this share code is from a newer version of the game")
    if len(body) > MAX_BYTES:
        raise LevelError("this share code expands past the limit of 1 MB")
    return flags, body


def _varints(numbers: Iterable[int]) -> bytes:
    data = bytearray()
    for number in numbers:
        while number >= 128:
            data.append(number & 127 | 128)
            number >>= 7
        data.append(number)
    return bytes(data)


def _unsigned(cells: Iterable[Cell]) -> list[int]:
    return [2 * number if number >= 0 else -2 * number - 1 for cell in cells for number in cell]


def _gaps(indices: Iterable[int]) -> list[int]:
    """A count, then the number of free cells before each index."""
    ordered = sorted(indices)
    return [len(ordered), *(after - before - 1 for before, after in pairwise([-1, *ordered]))]


def _forest_numbers(forest: Forest) -> list[int]:
    (left, bottom), (right, _) = forest.bounds()
    width = right - left + 1
    indices = ((y - bottom) * width + x - left for x, y in forest.trees)
    return [*_unsigned([forest.princess, forest.shadow, (left, bottom)]), width, *_gaps(indices)]


def _replay_numbers(moves: tuple[Move, ...]) -> list[int]:
    picks, letters = picks_of(moves), letters_of(moves)
    triples = (letters[start : start + 3] for start in range(0, len(letters), 3))
    packed = (sum(DIRECTIONS.index(move) << 2 * place for place, move in enumerate(three)) for three in triples)
    return [len(picks), *_unsigned(picks), len(letters), *packed]


class _Reader:
    def __init__(self, data: bytes) -> None:
        self._bytes = iter(data)

    def number(self, most: int = 1 << 28) -> int:
        value = 0
        for shift, byte in zip(range(0, 28, 7), self._bytes, strict=False):
            value |= (byte & 127) << shift
            if byte < 128:
                if value > most:
                    raise LevelError(f"this share code holds a count of {value:,}, past the limit of {most:,}")
                return value
        raise LevelError(_DAMAGED)

    def cell(self) -> Cell:
        first, second = (~(number >> 1) if number & 1 else number >> 1 for number in (self.number(), self.number()))
        return first, second

    def indices(self, most: int) -> list[int]:
        return [total - 1 for total in accumulate(self.number() + 1 for _ in range(self.number(most)))]

    def rest(self) -> bytes:
        return bytes(self._bytes)


def _read_garden(reader: _Reader, places_obstacle: bool) -> Board:
    garden = Garden(reader.number(), reader.number(), frozenset(), places_obstacle)
    check_size(garden.height, garden.width)
    return garden._replace(rocks=frozenset(map(garden.cell_at, reader.indices(garden.fruit_count))))


def _read_forest(reader: _Reader) -> Board:
    princess, shadow, (left, bottom), width = reader.cell(), reader.cell(), reader.cell(), reader.number()
    if width == 0:
        raise LevelError(_DAMAGED)
    trees = frozenset((left + index % width, bottom + index // width) for index in reader.indices(MAX_TREES))
    return Forest.plain(princess, shadow, trees)


def _read_replay(reader: _Reader) -> tuple[Move, ...]:
    picks = [reader.cell() for _ in range(reader.number(2))]
    count = reader.number(MAX_REPLAY)
    packed = [reader.number() for _ in range(0, count, 3)]
    return (*picks, *(DIRECTIONS[packed[place // 3] >> 2 * (place % 3) & 3] for place in range(count)))
