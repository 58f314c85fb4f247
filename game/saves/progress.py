"""Best results and unfinished play. Each level has files of its own, so open copies keep out of each other's way."""

import hashlib
from datetime import date, timedelta
from functools import lru_cache
from typing import Any, NamedTuple

from engine.errors import IllegalMoveError
from engine.formats import board_text, level_text, read_level
from engine.grid import DIRECTIONS
from engine.history import RESTART, History
from engine.puzzle import Board
from game.levels.entries import SOURCES, Entry
from game.saves.store import Store, require


class Record(NamedTuple):
    """The best that the player has done on a level."""

    kind: str = ""
    source: str = ""
    day: str = ""
    """The date of which this was the daily puzzle."""
    best: int = 0
    par: int = 0
    stars: int = 0
    unaided: bool = False
    """Three stars were reached with no hint or overlay."""

    def check(self) -> None:
        require(0 <= self.stars <= 3)

    def joined(self, other: "Record") -> "Record":
        if not self.stars:
            return other
        return self._replace(
            day=self.day or other.day,
            best=min(self.best, other.best),
            par=min(self.par, other.par),
            stars=max(self.stars, other.stars),
            unaided=self.unaided or other.unaided,
        )


class SavedPlay(NamedTuple):
    """A level's latest play with its undo history, and the tallies of all play on it."""

    steps: list[Any] = []  # noqa: RUF012  (never changed in place)
    cursor: int = 0
    aided: list[int] = []  # noqa: RUF012
    automatic: list[int] = []  # noqa: RUF012
    won: bool = False
    moves: int = 0
    hints: int = 0
    seconds: int = 0

    def check(self) -> None:
        require(0 <= self.cursor <= len(self.steps))
        require(all(type(index) is int for index in self.aided + self.automatic))
        for step in self.steps:
            is_cell = isinstance(step, list) and [type(number) for number in step] == [int, int]
            require(is_cell or step in DIRECTIONS or step == RESTART)


class _Latest(NamedTuple):
    """The level that Continue opens."""

    level: str = ""
    source: str = "opened"
    detail: str = ""
    par: int = -1
    sandbox: str = ""
    """The sandbox that was open over it."""

    def check(self) -> None:
        require(self.source in SOURCES)
        for entry in self.entries():
            entry.check()

    def entries(self) -> list[Entry]:
        par = None if self.par < 0 else self.par
        played = [Entry(read_level(self.level), self.source, self.detail, par)] if self.level else []
        return [*played, Entry(read_level(self.sandbox), "sandbox")] if self.sandbox else played


@lru_cache(maxsize=256)
def board_key(board: Board) -> str:
    """Names a board by what it is, so that renaming or reordering levels loses nothing."""
    return hashlib.sha256(board_text(board).encode()).hexdigest()[:20]


class Progress:
    def __init__(self, store: Store) -> None:
        self._store = store

    def record(self, board: Board) -> Record:
        return self._store.read(f"records/{board_key(board)}", Record())

    def records(self) -> list[Record]:
        return [self._store.read(name, Record()) for name in self._store.names("records")]

    def add_record(self, board: Board, result: Record) -> None:
        self._store.update(f"records/{board_key(board)}", Record(), lambda saved: saved.joined(result))

    def play(self, board: Board) -> SavedPlay:
        return self._store.read(f"plays/{board_key(board)}", SavedPlay())

    def plays(self) -> list[SavedPlay]:
        return [self._store.read(name, SavedPlay()) for name in self._store.names("plays")]

    def unfinished(self, board: Board) -> tuple[History, SavedPlay]:
        """Where the player left off; the opening if that was a win."""
        saved = self.play(board)
        if not saved.won:
            steps = [step if isinstance(step, str) else (step[0], step[1]) for step in saved.steps]
            try:
                return History.begin(board).play(*steps)._replace(cursor=saved.cursor), saved
            except IllegalMoveError:
                self._store.set_aside(f"plays/{board_key(board)}")
        return History.begin(board), SavedPlay()

    def save_play(self, board: Board, play: SavedPlay) -> None:
        """The tallies in `play` are added to those saved."""

        def change(saved: SavedPlay) -> SavedPlay:
            return play._replace(
                moves=saved.moves + play.moves,
                hints=saved.hints + play.hints,
                seconds=saved.seconds + play.seconds,
            )

        # Waiting for the disk on every move would drop frames.
        self._store.update(f"plays/{board_key(board)}", SavedPlay(), change, durable=False)

    def add_seconds(self, board: Board, seconds: int) -> None:
        """Leaves the saved play alone, since another open copy may have moved it on."""

        def change(saved: SavedPlay) -> SavedPlay:
            return saved._replace(seconds=saved.seconds + seconds)

        self._store.update(f"plays/{board_key(board)}", SavedPlay(), change, durable=False)

    def latest(self) -> list[Entry]:
        """The last level, and then any sandbox that was open over it."""
        return self._store.read("latest", _Latest()).entries()

    def set_latest(self, entry: Entry) -> None:
        text = level_text(entry.level)

        def change(saved: _Latest) -> _Latest:
            if entry.source == "sandbox":
                return saved._replace(sandbox=text)
            return _Latest(text, entry.source, entry.detail, -1 if entry.par is None else entry.par)

        self._store.update("latest", _Latest(), change, durable=False)


def streak(records: list[Record], today: date) -> int:
    """Days in a row with a daily puzzle solved. Today does not break it until it is over."""
    solved = {record.day for record in records if record.stars}
    day = today if today.isoformat() in solved else today - timedelta(1)
    days = 0
    while (day - timedelta(days)).isoformat() in solved:
        days += 1
    return days
