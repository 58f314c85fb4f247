"""Versioned JSON files that survive damage, newer versions and other open copies of the game."""

import contextlib
import json
import os
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, Generic, Protocol, Self, TypeVar

from game.saves.migrations import VERSION, migrated
from game.saves.writer import Writer, write_atomically
from game.text.catalogue import say

_LARGEST_NUMBER = 2**53
_FILES_REMEMBERED = 6


class Saved(Protocol):
    """A named tuple whose fields all default to a value of their JSON type."""

    def _asdict(self) -> dict[str, Any]: ...

    @property
    def _replace(self) -> Callable[..., Self]: ...

    def check(self) -> None:
        """Raise `ValueError` for values that the game could not have written."""


AnySaved = TypeVar("AnySaved", bound=Saved)


class _NewerFileError(Exception):
    """A later version of the game wrote the file, so it must be left as it is."""


class _Unwritten(Generic[AnySaved]):
    """Changes that wait for the disk. They are applied to whatever the file holds by then."""

    def __init__(self, blank: AnySaved) -> None:
        self.blank = blank
        self.changes: list[Callable[[AnySaved], AnySaved]] = []
        self.fields: dict[str, Any] = {}
        self.value: AnySaved | None = None
        """What they have led to so far."""

    def applied_to(self, saved: AnySaved) -> AnySaved:
        for change in self.changes:
            saved = change(saved)
        return saved._replace(**self.fields)


def require(condition: object) -> None:
    if not condition:
        raise ValueError("a saved value is out of range")


def _filled(blank: AnySaved, data: dict[str, Any]) -> AnySaved:
    defaults = blank._asdict()
    fields = {name: data.get(name, default) for name, default in defaults.items()}
    for value, default in zip(fields.values(), defaults.values(), strict=True):
        require(type(value) is type(default) and not (type(value) is int and abs(value) > _LARGEST_NUMBER))
    saved = blank._replace(**fields)
    saved.check()
    return saved


class Store:
    def __init__(self, writer: Writer) -> None:
        self.writer = writer
        self.updated: set[str] = set()
        """The names of all that this copy of the game has changed."""
        self._has_met_newer = False
        self._unwritten: dict[str, _Unwritten[Any]] = {}
        self._written: dict[str, tuple[bytes, Any]] = {}
        """The latest, which need not be checked again while they hold the same."""

    def read(self, name: str, blank: AnySaved) -> AnySaved:
        """The saved value with any changes that still wait, or `blank` if there is none."""
        unwritten: _Unwritten[AnySaved] | None = self._unwritten.get(name)
        if unwritten and unwritten.value is not None:
            return unwritten.value
        saved = blank
        with contextlib.suppress(OSError, _NewerFileError):
            saved = self._load(name, blank)
        if unwritten:
            saved = unwritten.value = unwritten.applied_to(saved)
        return saved

    def update(
        self,
        name: str,
        blank: AnySaved,
        change: Callable[[AnySaved], AnySaved] | None = None,
        durable: bool = True,
        **fields: Any,
    ) -> None:
        """Changes what is on disk, then sets `fields`, so that the rest of what another copy saved there stays."""
        self.updated.add(name)
        unwritten = self._unwritten.setdefault(name, _Unwritten(blank))
        unwritten.changes += [change] if change else []
        unwritten.fields |= fields
        if (value := unwritten.value) is not None:
            unwritten.value = (change(value) if change else value)._replace(**fields)
        self.writer.submit(self._path(name), partial(self._write, name, durable))

    def remove(self, name: str) -> None:
        self._unwritten.pop(name, None)
        self.writer.submit(self._path(name), partial(self._path(name).unlink, missing_ok=True))

    def names(self, folder: str) -> list[str]:
        names = {name for name in self._unwritten if name.rpartition("/")[0] == folder}
        with contextlib.suppress(OSError):
            files = os.listdir(self.writer.folder / folder)
            names.update(f"{folder}/{file.removesuffix('.json')}" for file in files if file.endswith(".json"))
        return sorted(names)

    def set_aside(self, name: str) -> None:
        """Keeps a damaged file under another name. Raises `OSError`."""
        path = self._path(name)
        names = (path.with_suffix(f".damaged-{number}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        with contextlib.suppress(FileNotFoundError):  # another open copy was first
            path.rename(aside)
            self.writer.notify(say("notice.damaged", path=aside))

    def _path(self, name: str) -> Path:
        return self.writer.folder / f"{name}.json"

    def _write(self, name: str, durable: bool) -> None:
        unwritten = self._unwritten[name]
        with contextlib.suppress(_NewerFileError):  # its changes then stay in memory
            saved = unwritten.applied_to(self._load(name, unwritten.blank))
            write_atomically(self._path(name), text := json.dumps({"version": VERSION, **saved._asdict()}), durable)
            self._written = dict([*self._written.items()][-_FILES_REMEMBERED:]) | {name: (text.encode(), saved)}
            del self._unwritten[name]

    def _load(self, name: str, blank: AnySaved) -> AnySaved:
        """Raises `OSError` and `_NewerFileError`."""
        try:
            content = self._path(name).read_bytes()
            written: tuple[bytes, AnySaved] | None = self._written.get(name)
            if written and written[0] == content:
                return written[1]
            data = json.loads(content)
            require(isinstance(data, dict) and type(data.get("version")) is int and data["version"] >= 1)
            if data["version"] <= VERSION:
                return _filled(blank, migrated(data))
        except (FileNotFoundError, NotADirectoryError):
            return blank
        except (ValueError, RecursionError):
            self.set_aside(name)
            return blank
        if not self._has_met_newer:
            self._has_met_newer = True
            self.writer.notify(say("notice.newer"))
        raise _NewerFileError
