"""Reads a level from wherever a player names it: a file, standard input or a share code."""

import os
import sys

from engine.errors import InputError, LevelError
from engine.formats import decode, is_share_code, read_level
from engine.formats.lines import MAX_BYTES
from engine.puzzle import Level


def read_text(path: str | os.PathLike[str]) -> str:
    """Reads no further than the limit, however large the file. Raises `InputError`."""
    try:
        with open(path, "rb") as file:
            return decode(file.read(MAX_BYTES + 1))
    except (FileNotFoundError, NotADirectoryError):
        raise InputError("no_such_file") from None
    except OSError as error:
        raise InputError("is_folder" if os.path.isdir(path) else "unreadable", detail=error.strerror) from None


def _standard_input() -> str:
    if sys.stdin is None:
        raise LevelError("no_standard_input")
    try:
        return decode(sys.stdin.buffer.read(MAX_BYTES + 1))
    except OSError as error:
        raise InputError("unreadable", detail=error.strerror) from None


def load_level(source: str) -> Level:
    """Raises `InputError`."""
    if source == "-":
        return read_level(_standard_input())
    if is_share_code(source) and "." not in source and not os.path.exists(source):
        return read_level(source)
    return load_file(source)


def load_file(path: str) -> Level:
    """Raises `InputError`."""
    try:
        return read_level(read_text(path))
    except InputError as error:
        raise error.from_source(path) from None
