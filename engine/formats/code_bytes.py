"""What every kind of code is made of: small numbers, deflated, with a checksum, in base 32."""

import base64
import zlib
from collections.abc import Iterable
from itertools import accumulate, islice, pairwise

from engine.errors import LevelError
from engine.formats.lines import MAX_BYTES, one_line
from engine.grid import DIRECTIONS, Cell, Move, letters_of, picks_of

MAX_REPLAY = 50_000

_DEFLATED = 4
_RAW_DEFLATE = -15
_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_AS_DIGITS = str.maketrans(_ALPHABET, "0123456789abcdefghijklmnopqrstuv")


def seal(flags: int, body: bytes) -> str:
    deflated = zlib.compress(body, 9, _RAW_DEFLATE)
    payload = bytes([flags | _DEFLATED]) + deflated if len(deflated) < len(body) else bytes([flags]) + body
    return _base32(payload + _checksum(payload))


def unseal(letters: str) -> tuple[int, "CodeReader"]:
    """The flags and the body. Raises `LevelError`."""
    try:
        data = _bytes_of(letters)
        payload = data[:-4]
        if not payload or data[-4:] != _checksum(payload) or _base32(data) != letters:
            raise LevelError("code_damaged")
        flags, body = payload[0], payload[1:]
        if flags & _DEFLATED:
            body = zlib.decompressobj(_RAW_DEFLATE).decompress(body, MAX_BYTES + 1)
    except (zlib.error, ValueError):
        raise LevelError("code_damaged") from None
    if len(body) > MAX_BYTES:
        raise LevelError("code_too_large")
    return flags & ~_DEFLATED, CodeReader(body)


def words_in_code(words: list[str]) -> int:
    """How many of the words, joined, end in their own checksum; 0 if no number of them do."""
    letters = "".join(words)
    letters = letters[: len(letters) - len(letters.lstrip(_ALPHABET))]
    data = _bytes_of(letters)
    checksum = checked = 0
    for count, length in enumerate(accumulate(map(len, words)), 1):
        end = length * 5 // 8 - 4
        if end > 0 and length <= len(letters):
            checksum, checked = zlib.crc32(data[checked:end], checksum), end
            if data[end : end + 4] == checksum.to_bytes(4):
                return count
    return 0


def _bytes_of(letters: str) -> bytes:
    """Decodes base 32 of any length, dropping the bits that fill no byte."""
    size, spare_bits = divmod(5 * len(letters), 8)
    return (int(letters.translate(_AS_DIGITS) or "0", 32) >> spare_bits).to_bytes(size)


def _base32(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=")


def _checksum(payload: bytes) -> bytes:
    return zlib.crc32(payload).to_bytes(4)


def varints(numbers: Iterable[int]) -> bytes:
    data = bytearray()
    for number in numbers:
        while number >= 128:
            data.append(number & 127 | 128)
            number >>= 7
        data.append(number)
    return bytes(data)


def text_bytes(text: str) -> bytes:
    """A length, then UTF-8."""
    data = one_line(text).encode(errors="replace")
    return varints([len(data)]) + data


def cell_numbers(cells: Iterable[Cell]) -> list[int]:
    return [2 * number if number >= 0 else -2 * number - 1 for cell in cells for number in cell]


def index_numbers(indices: Iterable[int]) -> list[int]:
    """A count, then how many were skipped before each index."""
    ordered = sorted(indices)
    return [len(ordered), *(after - before - 1 for before, after in pairwise([-1, *ordered]))]


def replay_numbers(moves: tuple[Move, ...]) -> list[int]:
    if len(moves) > MAX_REPLAY:
        raise LevelError("replay_too_long", n=MAX_REPLAY)
    picks, letters = picks_of(moves), letters_of(moves)
    triples = (letters[start : start + 3] for start in range(0, len(letters), 3))
    packed = (sum(DIRECTIONS.index(move) << 2 * place for place, move in enumerate(three)) for three in triples)
    return [len(picks), *cell_numbers(picks), len(letters), *packed]


class CodeReader:
    """Reads back what the functions above wrote. Every method raises `LevelError`."""

    def __init__(self, data: bytes) -> None:
        self._bytes = iter(data)

    def number(self, most: int = 1 << 28) -> int:
        value = 0
        for shift, byte in zip(range(0, 28, 7), self._bytes, strict=False):
            value |= (byte & 127) << shift
            if byte < 128:
                if value > most:
                    raise LevelError("code_count_too_large", count=value, limit=most)
                return value
        raise LevelError("code_damaged")

    def cell(self) -> Cell:
        first, second = (~(number >> 1) if number & 1 else number >> 1 for number in (self.number(), self.number()))
        return first, second

    def indices(self, most: int) -> list[int]:
        return [total - 1 for total in accumulate(self.number() + 1 for _ in range(self.number(most)))]

    def replay(self) -> tuple[Move, ...]:
        picks = [self.cell() for _ in range(self.number(2))]
        count = self.number(MAX_REPLAY)
        packed = [self.number() for _ in range(0, count, 3)]
        return (*picks, *(DIRECTIONS[packed[place // 3] >> 2 * (place % 3) & 3] for place in range(count)))

    def text(self) -> str:
        return one_line(self.rest_as_text(self.number()))

    def rest_as_text(self, most: int | None = None) -> str:
        try:
            return bytes(islice(self._bytes, most)).decode()
        except UnicodeDecodeError:
            raise LevelError("code_damaged") from None
