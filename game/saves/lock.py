"""Lets one open copy of the game at a time change the saves. The system frees the lock of a killed copy."""

import contextlib
import sys
import time
from collections.abc import Iterator
from pathlib import Path

_TRIES = 1000
_PAUSE_SECONDS = 0.001

if sys.platform == "win32":
    import msvcrt

    def _take(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _take(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Goes on without the lock where there can be none, or where its holder hangs: play matters more."""
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            _wait_for(stack.enter_context((folder / "lock").open("ab")).fileno())
        yield


def _wait_for(descriptor: int) -> None:
    for _ in range(_TRIES):
        try:
            _take(descriptor)
            return
        except (BlockingIOError, PermissionError):
            time.sleep(_PAUSE_SECONDS)
