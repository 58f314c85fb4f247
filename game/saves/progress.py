"""Best results and unfinished play. Each level has files of its own, so open copies keep out of each other's way."""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from datetime import date, timedelta
from functools import lru_cache
from typing import Any, NamedTuple

from engine.errors import IllegalMoveError
from engine.formats.writing import board_text
from engine.history import History
from engine.puzzle import Board
from game.levels.entries import Entry
from game.saves.records import Record
from game.saves.steps import is_steps_text, read_steps
from game.saves.store import Store, require

_RECORDS_PER_STEP = 100


class Tally(NamedTuple):
    moves: int = 0
    hints: int = 0
    seconds: int = 0
    tries: int = 0


class SavedPlay(NamedTuple):
    """A board's latest play with its undo history, and the tally of all play on it."""

    steps: str = ""
    cursor: int = 0
    aided: list[int] = []  # noqa: RUF012  (never changed in place)
    """Where in the history the lines start that had help."""
    automatic: list[int] = []  # noqa: RUF012
    """The steps that the solver took."""
    won: bool = False
    was_won: bool = False
    """Ever, and by anyone. `won` holds only until the next move."""
    helped_on: str = ""
    """The last date on which help was taken."""
    checkpoint: str = ""
    is_solvers_checkpoint: bool = False
    tried: list[str] = []  # noqa: RUF012
    """The picks with which lines have begun."""
    moves: int = 0
    hints: int = 0
    seconds: int = 0
    tries: int = 0

    def check(self) -> None:
        require(0 <= self.cursor <= len(self.steps) and set(map(type, self.aided + self.automatic)) <= {int})
        require(all(map(is_steps_text, (self.steps, self.checkpoint, *self.tried))))


class _Layout(NamedTuple):
    has_dated_dailies: bool = False

    def check(self) -> None:
        pass


@lru_cache(maxsize=2048)
def board_key(board: Board) -> str:
    """Names a board by what it is, so that renaming or reordering levels loses nothing."""
    from hashlib import sha256  # it loads OpenSSL, which a first start has no need of

    return sha256(board_text(board).encode()).hexdigest()[:20]


class Progress:
    def __init__(self, store: Store, prefix: str = "") -> None:
        self._store, self._prefix = store, prefix

    def of(self, entry: Entry) -> "Progress":
        """Where this level's play is kept. A pack's is apart from all other play on the same boards."""
        place = entry.in_pack()
        return Progress(self._store, f"{place.key}-" if place else "")

    def key(self, board: Board) -> str:
        return self._prefix + board_key(board)

    def record(self, entry: Entry) -> Record:
        return self._store.read(self._record_name(entry), Record())

    def change_record(self, entry: Entry, change: Callable[[Record], Record]) -> None:
        first = Record(entry.level.board.kind, entry.source.value, entry.day)
        self._store.update(self._record_name(entry), Record(), lambda saved: change(saved if saved.kind else first))

    def has_changed(self, entry: Entry) -> bool:
        """Its record or its play, since the game was opened."""
        return not self._store.updated.isdisjoint((self._record_name(entry), f"plays/{self.key(entry.level.board)}"))

    def records(self) -> Iterator[Record]:
        """Read as they are asked for. Any with a day are version 1's, and have a copy among `daily_records`."""
        return (self._store.read(name, Record()) for name in self._store.names("records"))

    def pack_records(self, key: str) -> Iterator[tuple[str, Record]]:
        """With the key of each one's board, read as they are asked for."""
        for name in self._store.names("records"):
            if name.startswith(f"records/{key}-"):
                yield name.rpartition("-")[2], self._store.read(name, Record())

    def daily_records(self, prefix: str = "") -> Iterator[Record]:
        """Those whose date opens with `prefix`, the latest first."""
        self._date_dailies()
        names = (name for name in reversed(self._store.names("dailies")) if name.startswith(f"dailies/{prefix}"))
        return (self._store.read(name, Record()) for name in names)

    def streak(self, today: date, dailies: Iterable[Record] | None = None) -> int:
        """Days in a row with a daily puzzle solved on its day. Today does not break it until it is over."""
        solved: set[str] = set()
        for record in dailies or self.daily_records():
            missed_at_most = today - timedelta(len(solved - {today.isoformat()}) + 1)
            if record.day < missed_at_most.isoformat():
                break
            if record.stars and not record.is_late and record.day <= today.isoformat():
                solved.add(record.day)
        return len(solved)

    def play(self, board: Board) -> SavedPlay:
        return self._store.read(f"plays/{self.key(board)}", SavedPlay())

    def plays(self) -> Iterator[SavedPlay]:
        return (self._store.read(name, SavedPlay()) for name in self._store.names("plays"))

    def resume(self, board: Board) -> tuple[History, SavedPlay]:
        """Where the player left off; the opening if that was a win."""
        saved, opening = self.play(board), History.begin(board)
        if saved.won:
            return opening, saved._replace(aided=[], automatic=[])
        try:
            opening.play(*read_steps(saved.checkpoint))
            history = opening.play(*read_steps(saved.steps))
            return history._replace(cursor=min(saved.cursor, history.cursor)), saved
        except IllegalMoveError:
            with contextlib.suppress(OSError):
                self._store.set_aside(f"plays/{self.key(board)}")
            return opening, SavedPlay()

    def save_play(self, board: Board, tally: Tally, **fields: Any) -> None:
        """Adds to the tally and sets these fields alone, since another open copy may have changed the rest."""

        def add(saved: SavedPlay) -> SavedPlay:
            sums: dict[str, Any] = {name: getattr(saved, name) + more for name, more in tally._asdict().items()}
            return saved._replace(**sums)

        # Waiting for the disk on every move would drop frames.
        self._store.update(f"plays/{self.key(board)}", SavedPlay(), add, durable=False, **fields)

    def note_help(self, board: Board, today: date) -> None:
        """The answer was on show, so there is no gem on this board today, however it is opened."""
        if not self.had_help(board, today):
            Progress(self._store).save_play(board, Tally(), helped_on=today.isoformat())

    def had_help(self, board: Board, today: date) -> bool:
        return Progress(self._store).play(board).helped_on == today.isoformat()

    def _record_name(self, entry: Entry) -> str:
        key = self.of(entry).key(entry.level.board)
        if not entry.day:
            return f"records/{key}"
        self._date_dailies()
        return f"dailies/{entry.day}-{key}"

    def has_dated_dailies(self) -> bool:
        return self._store.read("layout", _Layout()).has_dated_dailies

    def _date_dailies(self) -> None:
        for _ in self.dating_dailies():
            pass

    def dating_dailies(self) -> Iterator[None]:
        """Version 1 filed a daily's record under its board alone. Once, each is copied to its date, in short steps."""
        store = self._store
        if self.has_dated_dailies():
            return
        for count, name in enumerate(store.names("records"), 1):
            if count % _RECORDS_PER_STEP == 0:
                yield
            record = store.read(name, Record())
            with contextlib.suppress(ValueError):
                dated = f"dailies/{date.fromisoformat(record.day)}-{name.removeprefix('records/')}"
                if not store.read(dated, Record()).kind:
                    store.update(dated, Record(), durable=False, **record._asdict())
                    yield
        if not store.writer.failure:
            store.update("layout", _Layout(), has_dated_dailies=True)
