"""Reads from wherever a player names: a file, standard input, or a code or Mortal Coil line typed in its place."""

import errno
import os
import sys
from collections.abc import Callable

from engine.errors import InputError
from engine.formats import read_pack, read_packs
from engine.formats.lines import MAX_BYTES, decode, is_share_code
from engine.light_typing import TypeVar
from engine.pack import Pack
from engine.puzzle import Level

STANDARD_INPUT = "-"

_Read = TypeVar("_Read")
_CAUSES = {
    errno.ENOENT: "no_such_file",
    errno.ENOTDIR: "no_such_file",
    errno.EINVAL: "bad_file_name",  # Windows, for a name with ? or * in it
    errno.ENAMETOOLONG: "bad_file_name",
}


def read_text(path: str | os.PathLike[str], limit: int = MAX_BYTES) -> str:
    """Reads no further than the limit, however large the file. Raises `InputError`."""
    try:
        with open(path, "rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        cause = "is_folder" if os.path.isdir(path) else _CAUSES.get(error.errno or 0, "unreadable")
        raise InputError(cause, detail=error) from None
    except ValueError:
        raise InputError("bad_file_name") from None
    return decode(data, limit)


def _standard_input(limit: int) -> str:
    if sys.stdin is None:
        raise InputError("no_standard_input")
    try:
        return decode(sys.stdin.buffer.read(limit + 1), limit)
    except OSError as error:
        raise InputError("unreadable", detail=error) from None


def _is_typed_in(source: str) -> bool:
    is_code = is_share_code(source) and "." not in source
    return (is_code or (source[:2].lower() == "x=" and "&" in source)) and not os.path.exists(source)


def _is_file(source: str) -> bool:
    return source != STANDARD_INPUT and not _is_typed_in(source)


def file_name(source: str) -> str:
    """With no folder or ending, and fit to show. Empty if the source is no file."""
    stem = os.path.splitext(os.path.basename(source))[0]
    return os.fsencode(stem).decode(errors="replace") if os.path.isfile(source) else ""


def source_text(source: str, limit: int = MAX_BYTES) -> str:
    """Raises `InputError`."""
    if not _is_file(source):
        return _standard_input(limit) if source == STANDARD_INPUT else source
    try:
        return read_text(source, limit)
    except InputError as error:
        raise error.from_source(source) from None


def load_pack(source: str) -> Pack:
    """A single level is a pack of one. Raises `InputError`."""
    return _load(source, read_pack)


def load_packs(source: str) -> list[Pack]:
    """One, or one for each results code. Raises `InputError`."""
    return _load(source, read_packs)


def _load(source: str, read: Callable[[str], _Read]) -> _Read:
    try:
        return read(source_text(source))
    except InputError as error:
        raise error.from_source(source) if _is_file(source) else error from None


def pick_level(pack: Pack, number: int | None = None) -> Level:
    """The level of that number, from 1, or else the only one. Raises `InputError`."""
    if number is None:
        if pack.levels[1:]:
            raise InputError("choose_a_level", n=len(pack.levels))
        return pack.levels[0]
    if number not in pack.numbers:
        raise InputError("level_not_played" if pack.results else "no_such_level", number=number, n=len(pack.levels))
    return pack.levels[pack.numbers.index(number)]


def load_level(source: str, number: int | None = None) -> Level:
    """Raises `InputError`."""
    return pick_level(load_pack(source), number)
