"""One level in play: its history, the help that was taken, and saving as it goes."""

from typing import NamedTuple

from engine.grid import Move
from engine.history import History
from engine.puzzle import Pick, Position, stars
from game.levels.entries import Entry
from game.saves.progress import Progress, Record, SavedPlay


class Result(NamedTuple):
    is_win: bool
    stars: int
    unaided: bool
    automatic: bool


class Session:
    def __init__(self, entry: Entry, progress: Progress) -> None:
        self.entry = entry
        self.board = entry.level.board
        self.result: Result | None = None
        self.seconds = 0.0
        """Played since the last save."""
        self._progress = progress
        fresh = (History.begin(self.board), SavedPlay())
        self.history, saved = progress.unfinished(self.board) if entry.is_saved else fresh
        # Both hold places in the history, so that undo and redo cannot shake them off.
        self._aided_tries = set(saved.aided)
        self._automatic_steps = set(saved.automatic)
        self._retry_is_clean = False

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def is_aided(self) -> bool:
        return self.history.line_start in self._aided_tries

    @property
    def replay_stopped_short(self) -> bool:
        replay = self.entry.level.replay
        return bool(replay) and self.history.moves == replay and not self.position.finished

    def play(self, *moves: Move, automatic: bool = False) -> None:
        """Raises `IllegalMoveError`."""
        played = self.history.play(*moves)
        self._forget_redo()
        if automatic:
            self._automatic_steps.update(range(self.history.cursor, played.cursor))
        self._go_to(played, moves=0 if automatic else len(moves))

    def play_with_forced(self, move: Move) -> None:
        """The move, and after it every one that leaves no choice. Raises `IllegalMoveError`."""
        moves, position = [move], self.position.play(move)
        while forced := position.forced_move:
            moves.append(forced)
            position = position.play(forced)
        self.play(*moves)

    def return_to_pick(self, pick: str) -> None:
        """Begins a new try, with the same picks before this one, unless play has not passed it yet."""
        before = self.history.moves[: [position.next_pick for position in self.history.line].index(Pick(pick))]
        if before != self.history.moves:
            self.restart()
            self.play(*before)

    def undo(self, count: int = 1) -> None:
        self._go_to(self.history.undo(count))

    def undo_with_forced(self) -> None:
        line, count = self.history.line, 1
        while count < len(line) - 1 and line[-1 - count].forced_move:
            count += 1
        self.undo(count)

    def redo(self) -> None:
        self._go_to(self.history.redo())

    def restart(self) -> None:
        """What a hint showed is still known after a restart, so only a win wipes the slate."""
        if not self.history.moves:
            return
        stays_aided = self.is_aided and not self._retry_is_clean
        restarted = self.history.restart()
        self._forget_redo()
        if stays_aided:
            self._aided_tries.add(restarted.line_start)
        self._go_to(restarted)

    def take_aid(self, hints: int = 0) -> None:
        is_news = hints or not self.is_aided
        self._aided_tries.add(self.history.line_start)
        self._retry_is_clean = False
        if is_news:
            self.save(hints=hints)

    def conclude(self, par: int) -> None:
        """Scores the finished position."""
        start, end = self.history.line_start, self.position
        automatic = any(start <= index < self.history.cursor for index in self._automatic_steps)
        earned = 0 if automatic else stars(end, par)
        self.result = Result(end.is_win(par), earned, earned == 3 and not self.is_aided, automatic)
        self._retry_is_clean = self.result.is_win and not automatic
        if earned and self.entry.scores:
            day = self.entry.detail if self.entry.source == "daily" else ""
            record = Record(self.board.kind, self.entry.source, day, end.score, par, earned, self.result.unaided)
            self._progress.add_record(self.board, record)
        self.save()

    def save(self, moves: int = 0, hints: int = 0) -> None:
        if not self.entry.is_saved:
            return
        whole_seconds, self.seconds = divmod(self.seconds, 1)
        play = SavedPlay(
            steps=list(self.history.steps),
            cursor=self.history.cursor,
            aided=sorted(self._aided_tries),
            automatic=sorted(self._automatic_steps),
            won=bool(self.result and self.result.is_win),
            moves=moves,
            hints=hints,
            seconds=int(whole_seconds),
        )
        self._progress.save_play(self.board, play)

    def save_time(self) -> None:
        whole_seconds, self.seconds = divmod(self.seconds, 1)
        if whole_seconds and self.entry.is_saved:
            self._progress.add_seconds(self.board, int(whole_seconds))

    def _forget_redo(self) -> None:
        cursor = self.history.cursor
        self._aided_tries = {start for start in self._aided_tries if start <= cursor}
        self._automatic_steps = {index for index in self._automatic_steps if index < cursor}

    def _go_to(self, history: History, moves: int = 0) -> None:
        if history.cursor != self.history.cursor:
            self.history, self.result, self._retry_is_clean = history, None, False
            self.save(moves=moves)
