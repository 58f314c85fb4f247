"""The moves on one board, who made them and with what help, saved as they are made."""

from collections.abc import Callable
from datetime import date
from typing import Any

from engine.grid import Cell, Move, picks_of
from engine.history import History
from engine.puzzle import Board, Position
from game.saves.progress import Progress, SavedPlay, Tally
from game.saves.steps import read_steps, steps_text
from solvers.hints import shared_length

_IDLE_SECONDS = 60
"""Time with no move beyond this is not counted as play."""
_MOST_TRIED = 500


class Playthrough:
    def __init__(self, board: Board, progress: Progress, today: Callable[[], date], is_saved: bool) -> None:
        self.board = board
        self.history, saved = progress.resume(board) if is_saved else (History.begin(board), SavedPlay())
        self.checkpoint = read_steps(saved.checkpoint)
        self._is_solvers_checkpoint = saved.is_solvers_checkpoint
        self._progress, self._today, self._is_saved = progress, today, is_saved
        self._had_help: dict[date, bool] = {}
        """As last read. The panel asks in every frame."""
        self._seconds = 0.0
        """Played since the last save."""
        self._steps_text = steps_text(self.history.steps)
        self._tried = [read_steps(picks) for picks in saved.tried]
        # Both hold places in the history, so that undo and redo cannot shake them off.
        self._aided_lines = set(saved.aided)
        self._solver_steps = set(saved.automatic)

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.history.moves

    @property
    def saved(self) -> SavedPlay:
        return self._progress.play(self.board)

    @property
    def had_help_today(self) -> bool:
        if (today := self._today()) not in self._had_help:
            self._had_help = {today: self._progress.had_help(self.board, today)}
        return self._had_help[today]

    @property
    def is_aided(self) -> bool:
        """There was help today, or on this line when it was begun on another day."""
        return self.had_help_today or (self.history.has_moves and self.history.line_start in self._aided_lines)

    @property
    def is_solvers_line(self) -> bool:
        start, end = self.history.line_start, self.history.cursor
        return 2 * sum(start <= step < end for step in self._solver_steps) > end - start

    def tried_picks(self) -> tuple[Cell, ...]:
        """The cells that earlier lines chose at this point."""
        made = self.moves
        return tuple(
            picks_of(line[len(made)] for line in self._tried if line[len(made) :] and line[: len(made)] == made)
        )

    def play(self, *moves: Move, by_solver: bool = False) -> None:
        """Raises `IllegalMoveError`."""
        before, played = self.history, self.history.play(*moves)
        self.reread_help()
        self._forget_redo()
        if by_solver:
            self._solver_steps.update(range(before.cursor, played.cursor))
        if self.is_aided:
            self._aided_lines.add(before.line_start)
        else:
            self._aided_lines.discard(before.line_start)
        picks = tuple(picks_of(played.steps[played.line_start : played.line_start + 2]))
        if picks and played.cursor - played.line_start > len(picks) and picks not in self._tried:
            self._tried = [*self._tried[-_MOST_TRIED:], picks]
        self._go_to(played, Tally(moves=0 if by_solver else len(moves), tries=int(not before.has_moves)))

    def undo(self, count: int = 1) -> None:
        self.reread_help()
        self._go_to(self.history.undo(count))

    def redo(self) -> None:
        self.reread_help()
        self._go_to(self.history.redo())

    def restart(self) -> None:
        if self.history.has_moves:
            self.reread_help()
            self._forget_redo()
            self._go_to(self.history.restart())

    def return_to(self, moves: tuple[Move, ...], by_solver: bool = False) -> None:
        """Undoes as far as these moves, or plays them as a new line if the present one has left them."""
        if shared_length(self.moves, moves) == len(moves):
            self.undo(len(self.moves) - len(moves))
        else:
            self.restart()
            self.play(*moves, by_solver=by_solver)

    def pin(self) -> None:
        self.checkpoint, self._is_solvers_checkpoint = self.moves, self.is_solvers_line
        self._save(checkpoint=steps_text(self.checkpoint), is_solvers_checkpoint=self._is_solvers_checkpoint)

    def return_to_pin(self) -> None:
        if self.checkpoint:
            self.return_to(self.checkpoint, self._is_solvers_checkpoint)

    def take_help(self, hints: int = 0) -> None:
        if not self.had_help_today:
            self._progress.note_help(self.board, today := self._today())
            self._had_help = {today: True}
        if hints or (self.history.has_moves and self.history.line_start not in self._aided_lines):
            self._aided_lines.add(self.history.line_start)
            self._save(Tally(hints=hints), aided=sorted(self._aided_lines))

    def reread_help(self) -> None:
        """Another screen or another open copy may have given some."""
        self._had_help = {}

    def pass_time(self, seconds: float) -> None:
        self._seconds = min(self._seconds + seconds, _IDLE_SECONDS)

    def save_time(self) -> None:
        if self._seconds >= 1:
            self._save()

    def save_win(self) -> None:
        self._save(won=True, was_won=True)

    def _forget_redo(self) -> None:
        cursor = self.history.cursor
        if cursor < len(self.history.steps):
            self._aided_lines = {start for start in self._aided_lines if start <= cursor}
            self._solver_steps = {step for step in self._solver_steps if step < cursor}

    def _go_to(self, history: History, tally: Tally | None = None) -> None:
        if history.cursor != self.history.cursor:
            if history.steps is not self.history.steps:
                # Only the end has changed, and writing out a long history again would drop frames.
                dropped, added = (steps_text(each.steps[self.history.cursor :]) for each in (self.history, history))
                self._steps_text = self._steps_text.removesuffix(dropped) + added
            self.history = history
            self._save(
                tally,
                steps=self._steps_text,
                cursor=history.cursor,
                aided=sorted(self._aided_lines),
                automatic=sorted(self._solver_steps),
                tried=list(map(steps_text, self._tried)),
                won=False,
            )

    def _save(self, tally: Tally | None = None, **fields: Any) -> None:
        if self._is_saved:
            whole_seconds, self._seconds = divmod(self._seconds, 1)
            self._progress.save_play(self.board, (tally or Tally())._replace(seconds=int(whole_seconds)), **fields)
