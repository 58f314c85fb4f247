"""What Continue opens, and the unfinished levels that were open before it."""

from time import time_ns
from typing import NamedTuple

from engine.formats import read_draft, read_level
from engine.formats.writing import level_text
from engine.puzzle import Board, Level
from game.levels.entries import Entry, Source
from game.saves.progress import Progress
from game.saves.store import Store, require


class _SavedEntry(NamedTuple):
    level: str = ""
    source: str = Source.OPENED.value
    detail: str = ""
    par: int = -1
    allows_help: bool = True
    sandbox: str = ""
    """The sandbox that was open over it."""
    left_at: int = 0
    """In microseconds since 1970."""

    def check(self) -> None:
        require(self.source in set(Source))
        if entry := self.entry():
            entry.check()
        self.sandbox_board()

    def entry(self) -> Entry | None:
        if not (text := self.level or self.sandbox):
            return None
        return Entry(
            read_level(text), Source(self.source), self.detail, None if self.par < 0 else self.par, self.allows_help
        )

    def sandbox_board(self) -> Board | None:
        # A draft, as one more rock may have covered the last fruit.
        return read_draft(self.sandbox).board if self.level and self.sandbox else None


class RecentLevels:
    def __init__(self, store: Store, progress: Progress) -> None:
        self._store, self._progress = store, progress
        self._last_set: dict[_SavedEntry, Entry] = {}
        """Reading a large level back from its text would drop frames."""

    def latest(self) -> tuple[Entry | None, Board | None]:
        """The last level, and any sandbox that was open over it."""
        saved = self._store.read("latest", _SavedEntry())
        return saved.entry(), saved.sandbox_board()

    def set_latest(self, entry: Entry, sandbox: Board | None = None) -> None:
        entry = entry._replace(level=entry.level._replace(replay=()))
        saved = _SavedEntry(
            level_text(entry.level),
            entry.source.value,
            entry.detail,
            -1 if entry.par is None else entry.par,
            entry.allows_help,
            level_text(Level(sandbox)) if sandbox else "",
        )
        before = self._store.read("latest", _SavedEntry())
        known, self._last_set = self._last_set.get(before), {saved: entry}
        if saved == before:
            return
        if (left := known or before.entry()) and left != entry and self._is_unfinished(left):
            fields = before._replace(left_at=time_ns() // 1000)._asdict()
            self._store.update(self._name(left), _SavedEntry(), durable=False, **fields)
        self._store.update("latest", _SavedEntry(), durable=False, **saved._asdict())

    def has_earlier(self) -> bool:
        return bool(self._store.names("recent"))

    def forget(self, entry: Entry) -> None:
        if self._name(entry) in self._store.names("recent"):
            self._store.remove(self._name(entry))

    def unfinished(self) -> list[Entry]:
        """The latest first."""
        earlier = [self._store.read(name, _SavedEntry()) for name in self._store.names("recent")]
        earlier.sort(key=lambda saved: -saved.left_at)
        by_name: dict[str, Entry] = {}
        for entry in (self.latest()[0], *(saved.entry() for saved in earlier)):
            if entry and self._is_unfinished(entry):
                by_name.setdefault(self._name(entry), entry)
        return list(by_name.values())

    def _name(self, entry: Entry) -> str:
        return f"recent/{self._progress.of(entry).key(entry.level.board)}"

    def _is_unfinished(self, entry: Entry) -> bool:
        """A level of the campaign or of a pack that was only looked at is left to its own page."""
        play = self._progress.of(entry).play(entry.level.board)
        return not play.won and bool(play.steps or entry.source not in (Source.CAMPAIGN, Source.PACK))
