"""Reads the assets that are TOML. An install keeps a parsed copy of each, as parsing was a third of a `hint`."""

import marshal
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pathlib import Path
    from typing import Any

_FOLDER = os.path.dirname(__file__)
_COPIES = "parsed"
_MARSHAL_VERSION = 4
"""Every Python that runs the game can read it."""


def read_table(name: str, folder: str = _FOLDER) -> "dict[str, Any]":
    """For a name such as `levels/journey.toml`. A copy holds the text it was made from, so an edit shows at once."""
    with open(os.path.join(folder, name), "rb") as file:
        source = file.read()
    try:
        with open(_copy_path(name, folder), "rb") as file:
            copied_source, table = marshal.loads(file.read())
    except (OSError, EOFError, ValueError, TypeError):
        return _parse(source)
    return table if copied_source == source else _parse(source)


def write_parsed_copies(folder: "Path") -> None:
    """For setup.py and build.spec. The game itself never writes among its assets."""
    (folder / _COPIES).mkdir(exist_ok=True)
    for path in folder.rglob("*.toml"):
        source = path.read_bytes()
        with open(_copy_path(path.relative_to(folder).as_posix(), str(folder)), "wb") as file:
            marshal.dump((source, _parse(source)), file, _MARSHAL_VERSION)


def _copy_path(name: str, folder: str) -> str:
    return os.path.join(folder, _COPIES, name.replace("/", ".") + ".marshal")


def _parse(source: bytes) -> "dict[str, Any]":
    import tomllib

    return tomllib.loads(source.decode())
