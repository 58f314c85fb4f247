"""Versioned JSON files, written atomically, that survive damage, newer versions and a full disk."""

import contextlib
import json
import os
import re
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, Protocol, Self, TypeVar

from game.saves.lock import locked
from game.text.catalogue import say

VERSION = 1

_LARGEST_NUMBER = 2**53
_MOST_WAITING_CHANGES = 64
_PARTIAL_NAME = re.compile(r".+\.(json|txt|log)\.[0-9]+\.tmp")
_ABANDONED_SECONDS = 60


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


class _Unwritten(NamedTuple):
    value: Any
    changes: list[Callable[[Any], Any]]
    """What led to it, to be done again on whatever the file holds once it can be written."""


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


def _sweep(folder: Path) -> None:
    """Removes the partial files of copies that were killed. A fresh one may still be in use."""
    with contextlib.suppress(OSError):
        for path in (*folder.glob("*.tmp"), *folder.glob("*/*.tmp")):
            with contextlib.suppress(OSError):
                if _PARTIAL_NAME.fullmatch(path.name) and time.time() - path.stat().st_mtime > _ABANDONED_SECONDS:
                    path.unlink()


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
        self._unwritten: dict[str, _Unwritten] = {}
        """What could not go to disk, so that this sitting still sees it."""
        _sweep(folder)

    def read(self, name: str, blank: AnySaved) -> AnySaved:
        """The saved value, or `blank` if there is none."""
        if name in self._unwritten:
            unwritten: AnySaved = self._unwritten[name].value
            return unwritten
        try:
            return self._load(name, blank)
        except _KeepOffError:
            return blank

    def update(self, name: str, blank: AnySaved, change: Callable[[AnySaved], AnySaved], durable: bool = True) -> None:
        """Changes what is on disk now, so that whatever another open copy saved there stays."""
        earlier = self._unwritten.pop(name, _Unwritten(blank, []))
        changes = [*earlier.changes, change]
        with locked(self.folder):
            try:
                saved = self._load(name, blank)
                for waiting in changes:
                    saved = waiting(saved)
                write_atomically(self._path(name), json.dumps({"version": VERSION, **saved._asdict()}), durable)
                return
            except _KeepOffError:
                saved = change(earlier.value)
            except OSError as error:
                self.report_failure(error)
        # A long play on a full disk must not keep every one of its states.
        self._unwritten[name] = _Unwritten(
            saved, changes if len(changes) < _MOST_WAITING_CHANGES else [lambda _: saved]
        )

    def names(self, folder: str) -> list[str]:
        names = {name for name in self._unwritten if name.startswith(f"{folder}/")}
        with contextlib.suppress(OSError):
            names.update(f"{folder}/{path.stem}" for path in (self.folder / folder).glob("*.json"))
        return sorted(names)

    def set_aside(self, name: str) -> bool:
        """Keeps a damaged file under another name. Tells whether its place is now free."""
        path = self._path(name)
        names = (path.with_suffix(f".damaged-{number}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            path.rename(aside)
        except FileNotFoundError:
            return True  # another open copy was first
        except OSError as error:
            self.report_failure(error)
            return False
        self._notify(say("notice.damaged", path=aside))
        return True

    def report_failure(self, error: OSError) -> None:
        self._tell_once("notice.cannot_save", cause=error.strerror or error, folder=self.folder)

    def _tell_once(self, key: str, **values: object) -> None:
        if key not in self._told:
            self._told.add(key)
            self._notify(say(key, **values))

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.json"

    def _load(self, name: str, blank: AnySaved) -> AnySaved:
        try:
            data = json.loads(self._path(name).read_bytes())
            require(isinstance(data, dict) and type(data.get("version")) is int and data["version"] >= 1)
            if data["version"] > VERSION:
                self._tell_once("notice.newer")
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
