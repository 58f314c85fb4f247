"""Getting changes onto the disk. One that fails is kept, and tried again until it succeeds."""

import contextlib
import os
import re
import time
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from game.text.catalogue import say
from game.text.errors import explain

if TYPE_CHECKING:
    from filelock import BaseFileLock

RETRY_SECONDS = 1.0
LOCK_SECONDS = 1.0

_PARTIAL_NAME = re.compile(r".+\.(json|txt|log)\.[0-9]+\.tmp")
_ABANDONED_SECONDS = 60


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


class Writer:
    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self.folder = folder
        self.notify = notify
        self.failure = ""
        """Why the last write failed, for as long as any waits."""
        self.is_paused = False
        """Writes wait for `flush`."""
        self._waiting: dict[Path, Callable[[], None]] = {}
        self._until_retry = 0.0
        self._has_warned = False
        self._remove_partial_files()

    def prepare(self) -> None:
        """Imports the lock's library, which would otherwise delay the first move."""
        _ = self._lock

    @cached_property
    def _lock(self) -> "BaseFileLock":
        from filelock import FileLock  # too slow an import for the first frame

        return FileLock(self.folder / "lock")

    def submit(self, path: Path, write: Callable[[], None]) -> None:
        """`write` raises `OSError` if it fails. It replaces any that still waits for this file."""
        is_waiting = path in self._waiting
        self._waiting[path] = write
        if not (is_waiting or self.is_paused):
            self._try([path])

    @contextlib.contextmanager
    def gathering(self) -> Iterator[None]:
        """Each file is written once at the end, however often it was changed."""
        earlier, was_paused, self.is_paused = set(self._waiting), self.is_paused, True
        try:
            yield
        finally:
            self.is_paused = was_paused
            if not was_paused:
                self._try([path for path in self._waiting if path not in earlier])

    def cancel(self, path: Path) -> None:
        self._waiting.pop(path, None)

    def advance(self, seconds: float) -> None:
        self._until_retry -= seconds
        if self._until_retry <= 0:
            self.flush()

    def flush(self) -> bool:
        """Tries every write that waits, and tells whether all is saved now."""
        had_failed, self.is_paused, self._until_retry = bool(self.failure), False, RETRY_SECONDS
        self._try(list(self._waiting))
        if not self._waiting:
            if self._has_warned:
                self.notify(say("notice.saved_again"))
            self.failure, self._has_warned = "", False
        elif had_failed and not self._has_warned:
            # A single refusal, as from a virus scanner, is not worth a warning.
            self._has_warned = True
            self.notify(say("notice.cannot_save", cause=self.failure, folder=self.folder))
        return not self._waiting

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps other open copies out. Where there can be no lock, or its holder hangs, saving matters more."""
        with contextlib.ExitStack() as stack:
            with contextlib.suppress(OSError, NotImplementedError):
                stack.enter_context(self._lock.acquire(LOCK_SECONDS, poll_interval=0.001))
            yield

    def _try(self, paths: list[Path]) -> None:
        with self.locked() if paths else contextlib.nullcontext():
            for path in paths:
                try:
                    self._waiting[path]()
                    del self._waiting[path]
                except OSError as error:
                    self.failure = explain(error)

    def _remove_partial_files(self) -> None:
        """Those of copies that were killed. A fresh one may still be in use."""
        with contextlib.suppress(OSError):
            for path in (*self.folder.glob("*.tmp"), *self.folder.glob("*/*.tmp")):
                with contextlib.suppress(OSError):
                    if _PARTIAL_NAME.fullmatch(path.name) and time.time() - path.stat().st_mtime > _ABANDONED_SECONDS:
                        path.unlink()


def unused_path(path: Path) -> Path:
    """This path, or the first free one with a number after its name."""
    number, found = 1, path
    while os.path.lexists(found):
        number += 1
        found = path.with_stem(f"{path.stem}-{number}")
    return found
