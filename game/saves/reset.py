"""Starting afresh. Progress is moved into a backup and never deleted. Settings, levels and packs stay."""

import contextlib
import errno
import os
from datetime import datetime
from pathlib import Path

from game.levels.campaign import levels_by_id
from game.levels.entries import campaign_entry
from game.saves.journey import Standing
from game.saves.progress import Progress
from game.saves.store import Store
from game.saves.writer import Writer, unused_path

_PROGRESS = ("records", "dailies", "plays", "recent", "latest.json", "layout.json", "journey.json")
_EARNED = ("records", "dailies", "plays")


def backup_folder(writer: Writer) -> Path:
    return writer.folder / "backups"


def backups(writer: Writer) -> list[Path]:
    """The latest first."""
    with contextlib.suppress(OSError):
        found = (path for path in backup_folder(writer).iterdir() if _holds_progress(path))
        return sorted(found, reverse=True)
    return []


def standing_in(writer: Writer, backup: Path) -> Standing:
    progress = Progress(Store(Writer(backup, writer.notify)))
    return Standing.of([progress.record(campaign_entry(listed)) for listed in levels_by_id().values()])


def has_progress(writer: Writer) -> bool:
    return _holds_progress(writer.folder)


def _holds_progress(folder: Path) -> bool:
    return any(os.path.isdir(folder / name) for name in _EARNED)


def start_from(writer: Writer, source: Path | None) -> Path:
    """From that backup, or afresh. Gives the backup of what was there. Raises `OSError`, with everything as it was."""
    if not writer.flush():  # what waits would be missing from the backup, and then turn up in the fresh start
        raise OSError(errno.EIO, writer.failure)
    with writer.locked():
        backup = unused_path(backup_folder(writer) / f"{datetime.now():%Y-%m-%d_%H-%M-%S}")
        backup.mkdir(parents=True)
        try:
            _move_all(_moves(writer.folder, backup) + (_moves(source, writer.folder) if source else []))
        finally:
            for folder in filter(None, (backup, source)):
                with contextlib.suppress(OSError):
                    folder.rmdir()  # only if it is empty
    return backup


def _moves(source: Path, target: Path) -> list[tuple[Path, Path]]:
    return [(source / name, target / name) for name in _PROGRESS if os.path.lexists(source / name)]


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    with contextlib.ExitStack() as undo:
        for source, target in moves:
            source.rename(target)
            undo.callback(target.rename, source)
        undo.pop_all()
