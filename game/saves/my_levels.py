"""My levels: one readable text file each. A file's name is made by us, whatever the level is called."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from engine.errors import InputError
from engine.formats import level_text, read_draft
from engine.puzzle import Level
from game.levels.files import read_text
from game.saves.store import Store, write_atomically
from game.text.errors import explain


class LevelFile(NamedTuple):
    path: Path
    level: Level


class MyLevels:
    def __init__(self, store: Store) -> None:
        self.folder = store.folder / "levels"
        self._store = store
        self._unwritten: dict[Path, Level] = {}

    def read_all(self) -> tuple[list[LevelFile], list[str]]:
        """The levels by name, and a line for each file that could not be read."""
        levels, problems = {}, []
        for path in self.folder.glob("*.txt"):
            try:
                levels[path] = read_draft(read_text(path))
            except InputError as error:
                problems.append(explain(error.from_source(path.name)))
        shelved = [LevelFile(path, level) for path, level in (levels | self._unwritten).items()]
        return sorted(shelved, key=lambda item: (item.level.name.casefold(), item.path)), problems

    def fresh_path(self, name: str, folder: str = "levels") -> Path:
        words = "-".join(re.findall("[a-z0-9]+", name.lower()))[:32] or "level"
        return self._store.folder / folder / f"{words}-{os.urandom(4).hex()}.txt"

    def write(self, path: Path, level: Level, durable: bool = True) -> None:
        try:
            write_atomically(path, level_text(level), durable)
            self._unwritten.pop(path, None)
        except OSError as error:
            self._unwritten[path] = level
            self._store.report_failure(error)

    def keep(self, level: Level) -> None:
        """Adds a level, unless it is here already."""
        if all(item.level != level for item in self.read_all()[0]):
            self.write(self.fresh_path(level.name), level)

    def delete(self, path: Path) -> None:
        """Moves the file to `deleted/`, from where `restore` brings it back."""
        if not self._unwritten.pop(path, None) or path.exists():
            self._move(path, self._deleted(path))

    def restore(self, item: LevelFile) -> None:
        if self._deleted(item.path).exists():
            self._move(self._deleted(item.path), item.path)
        else:
            self.write(*item)

    def _deleted(self, path: Path) -> Path:
        return self.folder / "deleted" / path.name

    def _move(self, source: Path, target: Path) -> None:
        try:
            target.parent.mkdir(exist_ok=True)
            source.replace(target)
        except OSError as error:
            self._store.report_failure(error)
