"""Versioned JSON files, written atomically, that survive damage, newer versions and a full disk."""

import contextlib
import json
import os
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, Protocol, Self, TypeVar

from game.words import say

VERSION = 1

_LARGEST_NUMBER = 2**53


class Saved(Protocol):
    """A named tuple whose fields all default to a value of their JSON type."""

    def _asdict(self) -> dict[str, Any]: ...

    @property
    def _replace(self) -> Callable[..., Self]: ...

    def check(self) -> None:
        """Raise `ValueError` for values that the game could not have written."""


AnySaved = TypeVar("AnySaved", bound=Saved)


class _KeepOffError(Exception):
    """The file must be left as it is."""


def home_folder() -> Path:
    if chosen := os.environ.get("SHADOW_SNAKE_HOME"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("shadow-snake", appauthor=False)


def write_atomically(path: Path, text: str, durable: bool = True) -> None:
    """`durable` also waits for the disk, so that the file outlasts a power cut. Raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with partial.open("w", encoding="utf-8", errors="replace") as file:
            file.write(text)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        partial.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            partial.unlink()
        raise


def require(condition: bool) -> None:
    if not condition:
        raise ValueError("a saved value is out of range")


def _filled(blank: AnySaved, data: dict[str, Any]) -> AnySaved:
    fields = {name: data.get(name, default) for name, default in blank._asdict().items()}
    for value, default in zip(fields.values(), blank._asdict().values(), strict=True):
        require(type(value) is type(default) and not (type(value) is int and abs(value) > _LARGEST_NUMBER))
    saved = blank._replace(**fields)
    saved.check()
    return saved


class Store:
    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self.folder = folder
        self._notify = notify
        self._told: set[str] = set()
        self._unwritten: dict[str, Any] = {}
        """What could not go to disk, so that this sitting still sees it."""

    def read(self, name: str, blank: AnySaved) -> AnySaved:
        """The saved value, or `blank` if there is none."""
        if name in self._unwritten:
            unwritten: AnySaved = self._unwritten[name]
            return unwritten
        try:
            return self._load(name, blank)
        except _KeepOffError:
            return blank

    def update(self, name: str, blank: AnySaved, change: Callable[[AnySaved], AnySaved], durable: bool = True) -> None:
        """Changes what is on disk now, so that whatever another open copy saved there stays."""
        saved = self._unwritten.get(name, blank)
        try:
            on_disk = self._load(name, blank)
        except _KeepOffError:
            self._unwritten[name] = change(saved)
            return
        saved = change(self._unwritten.pop(name, on_disk))
        try:
            write_atomically(self._path(name), json.dumps({"version": VERSION, **saved._asdict()}), durable)
        except OSError as error:
            self._unwritten[name] = saved
            self.report_failure(error)

    def names(self, folder: str) -> list[str]:
        on_disk = (f"{folder}/{path.stem}" for path in (self.folder / folder).glob("*.json"))
        return sorted({*on_disk, *(name for name in self._unwritten if name.startswith(f"{folder}/"))})

    def set_aside(self, name: str) -> bool:
        """Keeps a damaged file under another name. Tells whether its place is now free."""
        path = self._path(name)
        names = (path.with_suffix(f".damaged-{number}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            path.rename(aside)
        except OSError as error:
            self.report_failure(error)
            return False
        self._notify(say("notice.damaged", path=aside))
        return True

    def report_failure(self, error: OSError) -> None:
        self._tell_once(say("notice.cannot_save", cause=error.strerror, folder=self.folder))

    def _tell_once(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self._notify(message)

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.json"

    def _load(self, name: str, blank: AnySaved) -> AnySaved:
        try:
            data = json.loads(self._path(name).read_bytes())
            require(isinstance(data, dict) and type(data.get("version")) is int and data["version"] >= 1)
            if data["version"] > VERSION:
                self._tell_once(say("notice.newer"))
                raise _KeepOffError
            return _filled(blank, data)
        except (FileNotFoundError, NotADirectoryError):
            return blank
        except OSError as error:
            self.report_failure(error)
            raise _KeepOffError from None
        except (ValueError, RecursionError):
            if not self.set_aside(name):
                raise _KeepOffError from None
            return blank
