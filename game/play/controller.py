"""One level in play. It takes the player's actions and the solver's answers, and decides what follows."""

from collections.abc import Callable
from datetime import date
from typing import Protocol

from engine.grid import Cell, Move, picks_of
from engine.history import History
from engine.puzzle import Board, Pick, Position, play_through
from game.levels.entries import Source
from game.play.actions import Action, Cue, Mode, Setup
from game.play.advice import HintWords, Rung
from game.play.analysis import Analysis
from game.play.autoplay import Autoplay
from game.play.hint_display import HintDisplay
from game.play.overlays import Overlays, start_board
from game.play.playthrough import Playthrough
from game.play.scoring import Result, follow_par, record_line, result_of
from game.saves.progress import Progress
from game.saves.recent import RecentLevels
from game.saves.settings import Settings
from game.saves.steps import steps_text
from game.solving.queue import Query, SolverQueue
from solvers.answers import Route

_HELP = {Action.HINT, Action.STEP, Action.REWIND, Action.AUTO, Action.OVERLAY, Action.WATCH}
_NEEDS_STEERING = {Action.HINT, Action.REWIND, Action.OVERLAY, Action.PIN, Action.TO_PIN}
_LEADS_TO_HELP = {Action.REVIEW, Action.COPY, Action.COPY_REPLAY}
"""In any mode. A copied code would open as a level of its own, with help."""
_NEEDS_WHOLE_LINE = {Action.REVIEW, Action.COPY_REPLAY}
_SECONDS_PER_WALKED_STEP = 0.08


class PlayServices(Protocol):
    """What a controller is handed."""

    settings: Settings
    progress: Progress
    recent: RecentLevels
    solver: SolverQueue

    def today(self) -> date: ...


class Controller:
    def __init__(self, setup: Setup, words: HintWords, services: PlayServices) -> None:
        self.setup, self.entry, self.mode = setup, setup.entry, setup.mode
        self.board = setup.board
        self.services = services
        self.is_saved = self.mode.is_steered and self.entry.source is not Source.TRIAL
        self.scores = self.is_saved and self.mode is Mode.PLAYING
        self.play = Playthrough(self.board, services.progress.of(self.entry), services.today, self.is_saved)
        if setup.replay_start:
            self.play.history = History((), (setup.replay_start,), 0)
        self.record = services.progress.record(self.entry)
        self.analysis = Analysis(setup, services.solver, self.record)
        self.hints = HintDisplay(words)
        self.overlays = Overlays(self._overlay_board)
        self.autoplay = Autoplay()
        self.result: Result | None = None
        self.waiting: list[Action] = []
        """Each step and rewind that was asked for before the solver had answered."""
        self.effects: list[Cue | Setup] = []
        """For the window to take: sounds to play, and levels to open over this one."""
        self._first_hinted_after: tuple[Move, ...] | None = None
        self._is_late = self.entry.day not in ("", services.today().isoformat())
        self._walk: tuple[Move, ...] = ()
        self._until_walked_step = 0.0
        self._is_recorded = self._is_hint_counted = False
        self._followed_par: Route | None = None
        if not self.mode.is_steered:
            self.autoplay.toggle()

    @property
    def position(self) -> Position:
        return self.play.position

    @property
    def plan(self) -> tuple[Move, ...]:
        """What a step or auto-solve would play."""
        return self.entry.level.replay[len(self.play.moves) :] if self.mode is Mode.REPLAYING else self.analysis.plan

    @property
    def pick(self) -> Pick | None:
        """What choosing a cell would choose, while the player can."""
        return (self.overlays.shown or self.position.next_pick) if self.mode.is_steered else None

    @property
    def shows_result(self) -> bool:
        has_ended = self.result or (self.mode is Mode.REPLAYING and not (self.plan or self.position.finished))
        return bool(has_ended) and not (self.overlays.shown or self.hints.rung)

    @property
    def is_gem_at_stake(self) -> bool:
        """Help would cost the player the gem."""
        return self.scores and self.entry.allows_help and not (self.record.unaided or self.play.is_aided)

    @property
    def first_rung(self) -> Rung:
        return Rung.MOVE if self.services.settings.hints_start_at_move else Rung.NUDGE

    def allows(self, action: Action) -> bool:
        if self.setup.replay_start and action in _NEEDS_WHOLE_LINE:
            return False
        if not self.entry.allows_help and action in _LEADS_TO_HELP:
            return False
        if not self.mode.is_steered:
            return action not in _NEEDS_STEERING
        return self.entry.allows_help or action not in _HELP

    def enter(self) -> None:
        self.play.reread_help()
        if self.is_saved:
            self.services.recent.set_latest(self.entry, self.setup.sandbox)

    def queries(self) -> list[Query]:
        hint = Query(self.analysis.question, bool(self.hints.rung) or self.analysis.hint is None)
        overlays = self.overlays.queries() if self.allows(Action.OVERLAY) else []
        return [*overlays, hint] if self.overlays.shown and self.analysis.hint else [hint, *overlays]

    def act(self, action: Action) -> None:
        commands: dict[Action, Callable[[], object]] = {
            Action.HINT: self._show_next_rung,
            Action.STEP: lambda: self._when_answered(action),
            Action.REWIND: lambda: self._when_answered(action),
            Action.AUTO: self._toggle_autoplay,
            Action.WATCH: self._watch,
            Action.OVERLAY: self._cycle_overlay,
            Action.ALL_CELLS: lambda: setattr(self.overlays, "shows_all", not self.overlays.shows_all),
            Action.NEXT_PROOF: self.hints.show_next_line,
            Action.UNDO: lambda: self._move_in_history(self._undo),
            Action.REDO: lambda: self._move_in_history(self.play.redo),
            Action.RESTART: lambda: self._move_in_history(self.play.restart),
            Action.PIN: self._pin,
            Action.TO_PIN: lambda: self._move_in_history(self.play.return_to_pin),
            Action.FASTER: lambda: self.autoplay.change_speed(1),
            Action.SLOWER: lambda: self.autoplay.change_speed(-1),
            Action.STOP: self._stop,
        }
        if self.allows(action):
            self._finish_walk()
            commands[action]()

    def steer(self, direction: str) -> None:
        """Raises `IllegalMoveError`."""
        if self.mode.is_steered:
            self.take_over()
            self._play(direction)

    def walk(self, moves: tuple[Move, ...]) -> None:
        """Legal moves, taken one after another. Any other input completes them at once."""
        self.take_over()
        self._walk, self._until_walked_step = moves, 0

    def choose(self, cell: Cell) -> None:
        """From an overlay this begins a new line, or a sandbox with one more obstacle. Raises `IllegalMoveError`."""
        self.take_over()
        if question := self.overlays.question:
            opening = question.board.opening()
            if opening.next_pick is not question.pick:
                self.effects.append(Setup(self.entry, Mode.SANDBOX, question.board.with_obstacle(cell)))
                self.overlays.shown = None
                return
            opening.play(cell)  # a refused cell must not cost the player this line
            earlier_picks = self.play.moves[: self.play.history.line.index(opening)]
            if earlier_picks != self.play.moves:
                self.play.restart()
                self.play.return_to(earlier_picks)
        self._play(cell)

    def return_to(self, moves: tuple[Move, ...]) -> None:
        self._move_in_history(lambda: self.play.return_to(moves))

    def advance(self, seconds: float) -> bool:
        """Time passes. Tells whether that made a move."""
        if not self.result:
            self.play.pass_time(seconds)
        self._until_walked_step -= seconds
        if self._walk and self._until_walked_step <= 0:
            move, self._walk, self._until_walked_step = self._walk[0], self._walk[1:], _SECONDS_PER_WALKED_STEP
            self._play(move)
            return True
        if due := self.autoplay.moves_due(seconds, len(self.plan)):
            self._play_plan(due)
        return bool(due)

    def refresh(self) -> None:
        """Brings everything up to date with the position and the solver's answers."""
        analysis = self.analysis
        self._follow_position()
        while self.waiting and self._can_answer(self.waiting[0]):
            self._step() if self.waiting.pop(0) is Action.STEP else self._rewind()
            self._follow_position()
        nothing_will_come = analysis.answer.settled or self.position.finished or self.mode is Mode.REPLAYING
        if self.autoplay.is_on and not self.plan and nothing_will_come:
            self.autoplay.stop()
            if self.mode.is_steered and not self.position.finished:
                self.hints.rung = Rung.MOVE  # it says why there is no way on
        self.hints.update(analysis.hint, self.position, self._idea(), analysis.plan)
        if self.hints.advice and self.hints.rung is not Rung.NUDGE and analysis.hint and analysis.hint.route.moves:
            self._count_hint()
        self._score()

    def _idea(self) -> str:
        """The level's own nudge: for the opening, and for wherever the player first asks.

        It may speak of the pick, so after a good pick the position's nudge is of more use.
        """
        hint, moves = self.analysis.hint, self.play.moves
        has_picked_well = picks_of(moves[:1]) and not (hint and hint.rewind)
        is_first = moves in ((), self._first_hinted_after) and not has_picked_well
        is_due = self.hints.rung and self.mode is Mode.PLAYING and is_first
        return listed.idea if is_due and (listed := self.entry.in_campaign()) else ""

    def _overlay_board(self, pick: Pick) -> Board | None:
        return self.board if pick is Pick.OBSTACLE else start_board(self.position.board)

    def _follow_position(self) -> None:
        if self.analysis.move_to(self.play.moves):
            if self.result and self.result.is_win:
                self.enter()  # it is unfinished again
            self.result, self._is_recorded = None, False
            if not (self.plan and self.hints.rung is Rung.ROUTE):
                self.hints.rung, self._is_hint_counted = None, False
        self.analysis.take_answer()

    def _score(self) -> None:
        services, par = self.services, self.analysis.par
        is_new_line = self.position.finished and not self._is_recorded
        is_new_par = par != self._followed_par
        self._is_recorded, self._followed_par = self.position.finished, par
        if self.scores and (is_new_line or is_new_par):
            if is_new_line:
                record_line(services.progress, self.entry, self.play, par, self._is_late)
            elif par:
                follow_par(services.progress, self.entry, par)
            self.record = services.progress.record(self.entry)
        is_due = self.position.finished and ((par and par.proven) or self.analysis.answer.settled)
        if is_due and (is_new_par or not self.result):
            is_first, self.result = not self.result, result_of(self.play, par)
            if is_first:
                self.effects.append(Cue.WON if self.result.is_win else Cue.STUCK)
            if self.result.is_win and self.is_saved:
                self.play.save_win()
                if self.scores:
                    services.recent.forget(self.entry)

    def _play(self, *moves: Move, by_solver: bool = False) -> None:
        if self.services.settings.play_forced and self.mode.is_steered and not self.autoplay.is_on:
            position = play_through(self.position, moves)
            while forced := position.forced_move:
                moves, position = (*moves, forced), position.play(forced)
        self.play.play(*moves, by_solver=by_solver)
        self.overlays.shown = None
        self.effects.append(Cue.MOVED)

    def _play_plan(self, count: int) -> None:
        is_own_replay = self.mode is Mode.REPLAYING and steps_text(self.entry.level.replay) == self.record.route
        self._play(*self.plan[:count], by_solver=True)
        if not is_own_replay:
            self.play.take_help()

    def _count_hint(self) -> None:
        if not self._is_hint_counted:
            self._is_hint_counted = True
            self.play.take_help(hints=1)

    def _is_at_par(self) -> bool:
        """Finished so well that there is nothing left to hint at."""
        return bool(self.result and self.position.score == self.result.target)

    def _show_next_rung(self) -> None:
        self.autoplay.stop()
        self.overlays.shown = None
        if not self._is_at_par():
            if self._first_hinted_after is None:
                self._first_hinted_after = self.play.moves
            self.hints.rung = self.hints.next_rung(self.first_rung)
            self.effects.append(Cue.HINTED if self.hints.rung else Cue.TOGGLED)

    def _when_answered(self, action: Action) -> None:
        if action is Action.REWIND:
            self.autoplay.stop()
        self.autoplay.is_paused = self.autoplay.is_on
        self.overlays.shown = None
        if not self._is_at_par():
            self.waiting.append(action)

    def _can_answer(self, action: Action) -> bool:
        hint = self.analysis.hint
        known = self.plan or self.mode is Mode.REPLAYING if action is Action.STEP else hint and hint.rewind
        return bool(known) or self.analysis.answer.settled

    def _step(self) -> None:
        if self.plan:
            if self.mode.is_steered and not self.autoplay.is_on:
                self._count_hint()
            self._play_plan(1)
        elif self.mode.is_steered:
            self.hints.rung = None if self.result else Rung.MOVE

    def _rewind(self) -> None:
        hint = self.analysis.hint
        if hint and hint.rewind:
            self._count_hint()
            self.play.undo(hint.rewind)
            self.effects.append(Cue.TOOK_BACK)
        else:
            self.hints.rung = self.first_rung  # it says that there is nothing to take back

    def _toggle_autoplay(self) -> None:
        if self.position.finished or self.shows_result:
            self._watch()
            return
        self.overlays.shown = None
        self.waiting.clear()
        if self.hints.rung is not Rung.ROUTE:
            self.hints.rung = None
        self.autoplay.toggle()

    def _watch(self) -> None:
        if self.mode.is_steered:
            self.effects.append(self.setup._replace(mode=Mode.WATCHING))
        else:
            self._move_in_history(self.play.restart)
            self.autoplay.toggle()

    def _cycle_overlay(self) -> None:
        self._stop()
        self.overlays.cycle()
        self.effects.append(Cue.HINTED if self.overlays.shown else Cue.TOGGLED)
        if self.overlays.shown:
            self.play.take_help()

    def _pin(self) -> None:
        if not self.position.finished:
            self.play.pin()
            self.effects.append(Cue.PINNED)

    def _undo(self) -> None:
        line, count = self.play.history.line, 1
        while self.services.settings.play_forced and count < len(line) - 1 and line[-1 - count].forced_move:
            count += 1
        self.play.undo(count)

    def _stop(self) -> None:
        """This also cancels a long search, since nobody is waiting for it any more."""
        self.take_over()
        self.hints.rung = None

    def take_over(self) -> None:
        self._finish_walk()
        self.autoplay.stop()
        self.waiting.clear()

    def _finish_walk(self) -> None:
        if moves := self._walk:
            self._walk = ()
            self._play(*moves)
            self.refresh()

    def _move_in_history(self, go: Callable[[], None]) -> None:
        self.take_over()
        self.overlays.shown = None
        before = self.play.history
        go()
        if self.play.history is not before:
            self.effects.append(Cue.TOOK_BACK)
