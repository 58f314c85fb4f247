"""My levels: one readable text file each. No change to a file ever replaces what its writer has not seen."""

import contextlib
import os
import re
from functools import partial
from pathlib import Path

from engine.errors import InputError
from engine.formats import read_draft
from engine.formats.writing import level_text, rewritten
from engine.puzzle import Level
from game.levels.files import read_text
from game.saves.writer import Writer, unused_path, write_atomically
from game.text.catalogue import say
from game.text.errors import explain


class LevelFile:
    """A level, and the file that it is saved in."""

    def __init__(self, path: Path, level: Level, text: str = "") -> None:
        self.path = path
        self.level = level
        self.text = text
        """What the file held when it was last read or written from here."""
        self.is_unadorned = not text
        """The text has no title lines or comments to keep, which spares reading it again at each save."""


class MyLevels:
    def __init__(self, writer: Writer) -> None:
        self.folder = writer.folder / "levels"
        self._writer = writer
        self._bin = self.folder / "deleted"
        self._unwritten: dict[Path, LevelFile] = {}
        self._deleted: list[tuple[LevelFile, Path | None]] = []
        """Since the game was opened, each with where it went; None if it had changes that were not on the disk."""

    def read_all(self) -> tuple[list[LevelFile], list[str]]:
        """The levels by name, and a line for each file that could not be read."""
        files, problems = [], []
        for path in {*self.folder.glob("*.txt"), *self._unwritten}:
            try:
                files.append(self.read(path))
            except InputError as error:
                problems.append(f"{path.name}: {explain(error)}")
        return sorted(files, key=lambda file: (file.level.name.casefold(), file.path)), problems

    def read(self, path: Path) -> LevelFile:
        """As it is now. Raises `InputError`."""
        if path in self._unwritten:
            return self._unwritten[path]
        text = read_text(path)
        return LevelFile(path, read_draft(text), text)

    def fresh_path(self, name: str, folder: str = "levels") -> Path:
        """The file's name is made by us, whatever the level is called."""
        words = "-".join(re.findall("[a-z0-9]+", name.lower()))[:32] or "level"
        return self._writer.folder / folder / f"{words}-{os.urandom(4).hex()}.txt"

    def new(self, level: Level) -> LevelFile:
        """Its file is made by the first `save`."""
        return LevelFile(self.fresh_path(level.name or level.board.kind), level)

    def save(self, file: LevelFile, level: Level, durable: bool = True) -> None:
        file.level = level
        self._unwritten[file.path] = file
        self._writer.submit(file.path, partial(self._write, file, durable))

    def keep(self, level: Level) -> None:
        """Adds a level, unless it is here already."""
        if all(file.level != level for file in self.read_all()[0]):
            self.save(self.new(level), level)

    def delete(self, file: LevelFile) -> None:
        """Moves the file to `deleted/`, from where `undo_delete` brings it back. Raises `OSError`."""
        is_unwritten = file.path in self._unwritten
        moved_to = None if is_unwritten and not file.text else self._move(file.path, self._bin)
        if moved_to:
            with contextlib.suppress(OSError):
                os.utime(moved_to)  # so that a later run knows which went last
        self._writer.cancel(file.path)
        self._deleted.append((self._unwritten.pop(file.path, file), None if is_unwritten else moved_to))

    def has_deleted(self) -> bool:
        return bool(self._deleted) or any(self._bin.glob("*.txt"))

    def undo_delete(self) -> None:
        """Brings back the last deleted level, in whichever run that was. Raises `OSError`."""
        if self._deleted:
            file, moved_to = self._deleted[-1]
            if not moved_to:
                self.save(self.new(file.level), file.level)
            elif moved_to.exists():
                self._move(moved_to, self.folder, file.path.name)
            self._deleted.pop()
        elif latest := max(self._bin.glob("*.txt"), key=os.path.getmtime, default=None):
            self._move(latest, self.folder)

    def _move(self, source: Path, folder: Path, name: str = "") -> Path:
        with self._writer.locked():
            folder.mkdir(exist_ok=True)
            return source.rename(unused_path(folder / (name or source.name)))

    def _write(self, file: LevelFile, durable: bool) -> None:
        text = level_text(file.level) if file.is_unadorned else rewritten(file.text, file.level)
        path = self.fresh_path(file.level.name) if self._was_changed_elsewhere(file) else file.path
        write_atomically(path, text, durable)
        if path != file.path:
            self._writer.notify(say("notice.saved_as_copy"))
        del self._unwritten[file.path]
        file.path, file.text = path, text
        file.is_unadorned = file.is_unadorned or text == level_text(file.level)

    def _was_changed_elsewhere(self, file: LevelFile) -> bool:
        try:
            return file.path.exists() and read_text(file.path).splitlines() != file.text.splitlines()
        except InputError:
            file.path.open("rb").close()  # a file that is merely busy raises here, and is tried again
            return True
