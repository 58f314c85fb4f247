"""Playing a level of either puzzle: input becomes moves, hints and overlays."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from engine.errors import IllegalMoveError
from engine.grid import Cell, Move, picks_of
from engine.puzzle import Board, Level
from game.levels.entries import Entry
from game.play.advice import Advice, Rung, advise
from game.play.autoplay import Autoplay
from game.play.coach import HIDDEN, NEXT_MOVE, WHOLE_ROUTE, Coach
from game.play.marks import Marks
from game.play.session import Session
from game.saves.bindings import MOVES
from game.solving.queue import Want
from game.text.catalogue import say
from game.window import sharing
from game.window.boards.motion import Pulse
from game.window.input.events import Pointer, Press
from game.window.input.steering import Steering
from game.window.scenes.board import BoardScene
from game.window.scenes.growing import Order, endless_order, play_when_grown
from game.window.scenes.level.menu import pause_menu
from game.window.scenes.level.panel import play_panel
from game.window.ui.side_panel import Panel
from solvers.hints import Hint

if TYPE_CHECKING:
    from game.window.app import App

_IDLE_SECONDS = 60
"""Time with no move beyond this is not counted as play."""


class PlayScene(BoardScene):
    def __init__(self, app: "App", entry: Entry) -> None:
        self.entry = entry
        self.session = Session(entry, app.progress)
        super().__init__(app, self.session.history.line)
        self.coach = Coach(self.session, app.desk)
        self.autoplay = Autoplay()
        self.next_entry = entry.next_in_campaign()
        self.next_order: Order | None = None
        if entry.source == "endless":
            places_rock = self.session.board.opening().next_pick == "obstacle"
            self.next_order = endless_order(self.kind, entry.detail, places_rock)
        if entry.source == "watch":
            self.autoplay.toggle()
        self.result_reveal = Pulse(0.8)
        self._steering = Steering()
        self._shown: object = None
        self._idle_cursor: Cell | None = None
        """Where the cursor was when the overlay opened, until the overlay has placed it."""

    @property
    def title(self) -> str:
        result = self.session.result
        return say("window.solved" if result and result.is_win else "window.page", page=self.entry.name)

    @property
    def is_choosing_cell(self) -> bool:
        return bool(self.overlay_mode or self.session.position.next_pick)

    @property
    def shows_result(self) -> bool:
        return self.session.result is not None and not self.overlay_mode and self.coach.showing == HIDDEN

    def enter(self) -> None:
        if self.entry.is_saved:
            self.app.progress.set_latest(self.entry)

    def leave(self) -> None:
        self.session.save_time()

    def wants(self) -> list[Want]:
        wants = [self.coach.want(), *self.overlay_wants()]
        if self.overlay_mode and self.coach.hint:
            wants.append(wants.pop(0))
        return wants + ([Want(self.next_order.question)] if self.next_order else [])

    def overlay_board(self, mode: str) -> Board | None:
        position = self.session.position
        if mode == "obstacle":
            return self.session.board
        return None if position.next_pick == "obstacle" else position.board

    def refresh(self) -> None:
        session, coach = self.session, self.coach
        coach.refresh()
        while request := coach.next_answerable():
            {"step": self._step, "rewind": self._rewind}[request]()
            coach.refresh()
        if self.autoplay.is_on and not coach.plan and (coach.is_settled or session.position.finished):
            self.autoplay.stop()
            if coach.hint and coach.hint.verdict == "impossible":
                coach.showing = NEXT_MOVE
        self._show_position()
        par = coach.par
        if session.position.finished and not session.result and par and (par.proven or coach.is_settled):
            self._conclude(par.result or 0)
        super().refresh()
        self._offer_best_cell()
        self._mark_board()

    def update(self, seconds: float) -> bool:
        if not self.session.result:
            self.session.seconds = min(self.session.seconds + seconds, _IDLE_SECONDS)
        if due := self.autoplay.moves_due(seconds, len(self.coach.plan)):
            self._play(*self.coach.plan[:due])
        return any([super().update(seconds), self.result_reveal.advance(self.app.animation_seconds(seconds)), due])

    def panel(self) -> Panel:
        return play_panel(self)

    def press(self, press: Press) -> None:
        action = press.action
        if self.shows_result and (action in MOVES or action == "confirm"):
            if not press.repeat:
                self.navigate(press)
        elif action in MOVES:
            self._steer(MOVES[action])
        elif action in ("zoom_in", "zoom_out"):
            (self.autoplay.change_speed if self.autoplay.is_on else self.zoom)(1 if action == "zoom_in" else -1)
        elif command := self._commands().get(action):
            command()

    def point_at_board(self, pointer: Pointer) -> None:
        if self.is_choosing_cell:
            cell = self.view.cell_at(pointer.at)
            if pointer.what != "up" and self.view.has_cell(cell):
                self.cursor = cell
                if pointer.what == "down" and pointer.button == pygame.BUTTON_LEFT:
                    self._choose(cell)
                    self._steering.hold(pointer.at)
            return
        camera = self.view.camera
        figure = camera.pixel(self.view.spot(self.view.player_cell()))
        if (direction := self._steering.direction(pointer, figure, camera.cell)) and not self.session.position.finished:
            self._steer(direction, is_quiet=pointer.what == "move")

    def show_hint(self) -> None:
        self.autoplay.stop()
        self.overlay_mode = ""
        if self._is_at_par():
            return
        self.coach.showing = self.coach.next_showing
        if self.coach.showing != HIDDEN:
            self.session.take_aid(hints=self.coach.showing == NEXT_MOVE)
            self.app.sounds.play("hint")

    def take_step(self) -> None:
        if self.autoplay.is_on:
            self.autoplay.is_paused = True
        self._when_answered("step")

    def rewind(self) -> None:
        self.autoplay.stop()
        self._when_answered("rewind")

    def auto_solve(self) -> None:
        if self.session.position.finished or self.session.replay_stopped_short:
            self.watch_best()
            return
        self.session.take_aid()
        self.overlay_mode = ""
        self.coach.waiting.clear()
        if self.coach.showing == NEXT_MOVE:
            self.coach.showing = HIDDEN
        self.autoplay.toggle()

    def cycle_overlay(self) -> None:
        self._take_over()
        self.coach.showing = HIDDEN
        super().cycle_overlay()
        self._idle_cursor = self.cursor
        if self.overlay_mode:
            self.session.take_aid()
        elif not self.is_choosing_cell:
            self.view.follow()

    def undo(self) -> None:
        self._travel(self.session.undo_with_forced if self.app.settings.play_forced else self.session.undo)

    def redo(self) -> None:
        self._travel(self.session.redo)

    def restart(self) -> None:
        self._travel(self.session.restart)

    def watch_best(self) -> None:
        if self.entry.source == "watch":
            self.restart()
            self.autoplay.toggle()
        else:
            self.session.take_aid()
            self.app.push(PlayScene(self.app, self.entry._replace(source="watch")))

    def go_on(self) -> None:
        if self.next_entry:
            self.app.replace(PlayScene(self.app, self.next_entry))
        elif self.next_order:
            play_when_grown(self.app, self.next_order, replacing=True)
        else:
            self.back()

    def copy_code(self, with_moves: bool = False) -> None:
        level = Level(self.session.board, self.entry.level.name, self.session.history.moves if with_moves else ())
        sharing.copy_code(self.app, level)

    def open_menu(self) -> None:
        self.app.push(pause_menu(self))

    def _commands(self) -> dict[str, Callable[[], None]]:
        return {
            "confirm": self._confirm,
            "hint": self.show_hint,
            "step": self.take_step,
            "rewind": self.rewind,
            "auto": self.auto_solve,
            "overlay": self.cycle_overlay,
            "undo": self.undo,
            "redo": self.redo,
            "restart": self.restart,
            "menu": self.open_menu,
            "copy": self.copy_code,
            "copy_replay": lambda: self.copy_code(with_moves=True),
        }

    def _confirm(self) -> None:
        if self.is_choosing_cell:
            self._choose(self.cursor)
        elif self.coach.showing != HIDDEN:
            self.take_step()
        elif self.session.replay_stopped_short:
            self.back()

    def _steer(self, direction: str, is_quiet: bool = False) -> None:
        self._take_over()
        if self.is_choosing_cell:
            if self.view.has_cell(self.view.neighbour(self.cursor, direction)):
                self.move_cursor(direction)
            return
        try:
            self._play(direction)
        except IllegalMoveError:
            if not is_quiet:
                self.view.nudge(direction)
                self.app.sounds.play("bump")

    def _choose(self, cell: Cell) -> None:
        """Picks a cell. From an overlay that begins a new try, or a sandbox with one more obstacle."""
        self._take_over()
        self.app.notices.replace_refusal()
        try:
            if board := self._overlaid_board():
                if board.opening().next_pick != self.overlay_mode:
                    self._open_sandbox(board.with_obstacle(cell))
                    return
                board.opening().play(cell)  # a refused cell must not cost the player this try
                self.session.return_to_pick(self.overlay_mode)
            self._play(cell)
        except IllegalMoveError as error:
            self.refuse(error)

    def _open_sandbox(self, board: Board) -> None:
        self.overlay_mode = ""
        self.app.sounds.play("place")
        sandbox = PlayScene(self.app, Entry(Level(board, self.entry.level.name), "sandbox"))
        # One sandbox takes another's place, so that going back always leads to the level itself.
        (self.app.replace if self.entry.source == "sandbox" else self.app.push)(sandbox)

    def _play(self, *moves: Move) -> None:
        if self.app.settings.play_forced and not self.autoplay.is_on:
            self.session.play_with_forced(*moves)
        else:
            self.session.play(*moves, automatic=self.autoplay.is_on)
        self.overlay_mode = ""
        self._show_position()
        if self.session.position.next_pick:
            self.cursor = self.view.player_cell()
        self.app.sounds.play(self.view.sound_of_last_move())

    def _when_answered(self, request: str) -> None:
        self.overlay_mode = ""
        if not self._is_at_par():
            self.coach.waiting.append(request)

    def _is_at_par(self) -> bool:
        """Finished so well that there is nothing left to hint at."""
        par = self.coach.par
        return bool(self.session.result and par and self.session.position.score == par.result)

    def _step(self) -> None:
        if not self.coach.plan:
            self.coach.showing = HIDDEN if self.session.result else NEXT_MOVE
            return
        self.session.take_aid(hints=self.coach.showing == HIDDEN and not self.autoplay.is_on)
        self._play(self.coach.plan[0])

    def _rewind(self) -> None:
        hint = self.coach.hint
        self.session.take_aid(hints=self.coach.showing == HIDDEN)
        if hint and hint.rewind:
            self.session.undo(hint.rewind)
            self.app.sounds.play("undo")
        else:
            self.coach.showing = NEXT_MOVE

    def _take_over(self) -> None:
        self.autoplay.stop()
        self.coach.waiting.clear()

    def _travel(self, go: Callable[[], None]) -> None:
        self._take_over()
        self.overlay_mode = ""
        before = self.session.history
        go()
        if self.session.history is not before:
            self.app.sounds.play("undo")

    def _overlaid_board(self) -> Board | None:
        return self.overlay_board(self.overlay_mode) if self.overlay_mode else None

    def _show_position(self) -> None:
        board, history = self._overlaid_board(), self.session.history
        if (board or history) is not self._shown:
            self._shown = board or history
            self.view.show([board.opening()] if board else history.line)
            if not self.is_choosing_cell:
                self.view.follow()

    def _offer_best_cell(self) -> None:
        """So that confirming takes it, unless the player has begun to choose."""
        badges = self.view.badges
        if badges and badges.is_proven and self.cursor == self._idle_cursor:
            self.cursor, self._idle_cursor = badges.best_cell_near(self.cursor), None
            self.view.reveal(self.cursor)

    def _mark_board(self) -> None:
        coach = self.coach
        hint = coach.hint if coach.showing != HIDDEN else None
        if hint and hint.route.moves[0:1] != (self.view.marks.move,) and self.session.position.next_pick:
            # Confirm then takes the hinted cell.
            self.cursor = picks_of(hint.route.moves)[0]
            self.view.reveal(self.cursor)
        holds_obstacle = self.session.position.next_pick == "obstacle" and not (hint or self.overlay_mode)
        cursor = self.cursor if self.is_choosing_cell and not self.autoplay.is_on else None
        marks = self.advice(hint).marks if hint else Marks()
        self.view.mark(marks._replace(cursor=cursor, carrying=self.puzzle.obstacle * holds_obstacle))

    def advice(self, hint: Hint) -> Advice:
        rung = Rung.ROUTE if self.coach.showing == WHOLE_ROUTE else Rung.MOVE
        return advise(self.puzzle.words, hint, self.session.position, rung)

    def _conclude(self, par: int) -> None:
        self.session.conclude(par)
        self.focus.name = ""
        self.result_reveal.start()
        assert self.session.result
        self.app.sounds.play("win" if self.session.result.is_win else "stuck")
        if self.session.result.is_win and not self.app.settings.reduced_motion:
            self.view.celebrate()
