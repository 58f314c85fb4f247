"""A level on screen: it turns input into the controller's actions, and draws what the controller describes."""

from collections.abc import Callable
from functools import partial

import pygame

from engine.errors import IllegalMoveError
from engine.grid import Cell, Move
from engine.puzzle import Pick
from game.levels.entries import Source
from game.levels.generated import LevelRequest, daily_variant
from game.play.actions import Action, Cue, Setup
from game.play.controller import Controller
from game.play.describe import describe
from game.play.marks import Marks
from game.play.results import daily_result
from game.play.screen import Offer, Offers
from game.saves.bindings import DEFAULTS, MOVES
from game.solving.questions import LevelQuestion
from game.solving.queue import Query
from game.text.catalogue import say
from game.window import sharing
from game.window.base.board import BoardScene
from game.window.base.overlay_card import overlay_report
from game.window.boards.motion import Pulse
from game.window.input.events import Pointer, Press
from game.window.input.steering import Steering
from game.window.level_menu import LevelMenu, copy_line
from game.window.onward import following, go_on, onward_name
from game.window.places import Reviewing
from game.window.services import Services
from game.window.ui.card import Card, Stars
from game.window.ui.side_panel import Panel
from game.window.ui.widgets import Button


class LevelScene(BoardScene):
    def __init__(self, services: Services, setup: Setup) -> None:
        setup = setup._replace(entry=services.packs.up_to_date(setup.entry))
        self.level = Controller(setup, services.puzzles[setup.entry.level.board.kind].words, services)
        super().__init__(services, self.level.play.history.line, self.level.overlays, setup.entry.region)
        self.result_reveal = Pulse(0.8)
        leads_on = self.level.scores or setup.entry.source is Source.RESULTS
        self._following = following(setup.entry, services) if leads_on else None
        self._was_gem_at_stake = self.level.is_gem_at_stake
        self._steering = Steering()
        self._shown: object = None
        self._walk: tuple[Move, ...] = ()
        """What a click on the cell under the pointer would do."""
        self._pointed_at: Cell | None = None
        self._is_cursor_idle = False
        """The player has not moved the cursor since the overlay opened."""

    @property
    def title(self) -> str:
        result = self.level.result
        return say("window.solved" if result and result.is_win else "window.page", page=self.level.entry.name)

    @property
    def navigates_by_focus(self) -> bool:
        return self.level.shows_result

    def enter(self) -> None:
        self.level.enter()

    def leave(self) -> None:
        self.level.play.save_time()

    def queries(self) -> list[Query]:
        ahead = [Query(LevelQuestion(self._following))] if isinstance(self._following, LevelRequest) else []
        return self.level.queries() + ahead

    def update(self, seconds: float) -> bool:
        revealing = self.result_reveal.advance(self.services.animation_seconds(seconds))
        return any([self.level.advance(seconds), super().update(seconds), revealing])

    def refresh(self) -> None:
        level = self.level
        with self.services.writer.gathering():  # a hinted move that wins changes its file four times
            level.refresh()
        self._show_position()
        super().refresh()
        badges = self.view.badges
        if badges and badges.is_proven and self._is_cursor_idle:
            self._put_cursor(badges.best_cell_near(self.cursor))  # so that confirming takes it
        self._mark_board()
        if self._was_gem_at_stake and level.play.is_aided:
            self._was_gem_at_stake = False
            if not level.record.unaided:
                self.services.notices.replace_remark(say("notice.gem_lost"))
        effects, level.effects = level.effects, []
        for effect in effects:
            self._take_effect(effect)

    def press(self, press: Press) -> None:
        level, action = self.level, press.action
        if level.shows_result and (action in MOVES or action == "confirm"):
            if not press.repeat:
                self.navigate(press)
        elif action in MOVES:
            self._steer(MOVES[action])
        elif action == "confirm":
            if level.pick:
                self._choose(self.cursor)
            elif (level.hints.advice and level.hints.advice.marks.move) or level.hints.line is not None:
                level.act(Action.STEP)
        elif action in (Action.FASTER, Action.SLOWER) and not level.autoplay.is_on:
            self.zoom(1 if action == Action.FASTER else -1)
        elif action == self._second_action():
            self._act(Action.ALL_CELLS if level.overlays.shown else Action.NEXT_PROOF)
        elif action in set(Action):
            self._act(Action(action))

    def point_at_board(self, pointer: Pointer) -> None:
        level, cell = self.level, self.view.cell_at(pointer.at)
        is_left = pointer.button == pygame.BUTTON_LEFT
        if level.pick:
            if pointer.what != "up" and self.view.has_cell(cell):
                self.cursor, self._is_cursor_idle = cell, False
                if pointer.what == "down" and is_left:
                    self._choose(cell)
                    self._steering.hold(pointer.at)
        elif level.mode.is_steered and not level.position.finished:
            is_panning = pointer.button and not is_left
            if cell != self._pointed_at and not is_panning and self.view.camera.viewport.collidepoint(pointer.at):
                self._pointed_at, self._walk = cell, self.puzzle.aids.walk_to(level.position, cell)
            camera = self.view.camera
            is_click = pointer.what == "up" and self._steering.is_click(pointer, camera.cell)
            figure = camera.pixel(self.view.spot(self.view.player_cell()))
            direction = self._steering.direction(pointer, figure, camera.cell)
            if is_click and self._walk[1:]:
                level.take_over()  # a walk under way ends first, and the new one starts from there
                level.walk(() if level.position.finished else self.puzzle.aids.walk_to(level.position, cell))
            elif direction:
                self._steer(direction, is_quiet=pointer.what == "move")

    def point(self, pointer: Pointer) -> None:
        self._pointed_at, self._walk = None, ()
        super().point(pointer)

    def panel(self) -> Panel:
        level, reader = self.level, self.services.input
        keys = reader.labels() | {"tool": reader.label(self._second_action())}
        screen = describe(level, self.puzzle.aids, keys, bool(self._following))
        if message := screen.message:
            result = level.result if level.shows_result and level.scores else None
            stars = result and Stars(result.stars, result.has_gem, self.result_reveal.progress, not result.is_proven)
            buttons = self._buttons(message.offers)
            figures = screen.figures
            card = Card(message.title, message.text, buttons, message.is_loud, stars, message.footnote)
        else:
            figures, card = self._overlay_report()
        return Panel(
            screen.caption,
            level.entry.name,
            self.corner_buttons(),
            figures,
            card,
            self._buttons(screen.offers),
            self._buttons(screen.quiet_offers),
            "" if level.overlays.shown else self.puzzle.aids.readout(level.position),
            card_has_focus=level.shows_result,
        )

    def _overlay_report(self) -> tuple[list[tuple[str, str]], Card]:
        level = self.level
        places = level.board.places_obstacle
        use = "own" if places and level.pick is Pick.OBSTACLE else level.pick
        advice = say(f"{self.kind}.overlay.use.{use}", confirm=self.services.input.label("confirm"))
        figures, card = overlay_report(self, None if places else level.analysis.par, advice)
        offer = Offer("changed_cells" if level.overlays.shows_all else "all_cells", Action.ALL_CELLS)
        return figures, card._replace(buttons=self._buttons([[offer]]))

    def _second_action(self) -> str:
        """The binding that shows proofs and all numbers. A gamepad has no button to spare, so it lends its redo."""
        is_lent = self.services.input.on_pad and (self.level.hints.lines or self.level.overlays.shown)
        return Action.REDO if is_lent else Action.NEXT_PROOF

    def _buttons(self, rows: Offers) -> list[list[Button]]:
        def button(offer: Offer) -> Button:
            binding = self._second_action() if offer.action is Action.ALL_CELLS else offer.action
            key = self.services.input.label(binding) if binding in DEFAULTS and not offer.way else ""
            activate = (
                partial(self.level.hints.show_next_line, offer.way) if offer.way else partial(self._act, offer.action)
            )
            name = onward_name(self._following, offer.name) if offer.action is Action.GO_ON else offer.name
            return Button(offer.name, offer.label or say(f"button.{name}"), activate, key, offer.lit)

        return [list(map(button, row)) for row in rows]

    def _act(self, action: Action) -> None:
        level = self.level
        commands: dict[Action, Callable[[], object]] = {
            Action.MENU: LevelMenu(self, level, self._act).open,
            Action.COPY: lambda: copy_line(self.services, level, ()),
            Action.COPY_REPLAY: lambda: copy_line(self.services, level, level.play.moves),
            Action.COPY_RESULT: self._copy_result,
            Action.REVIEW: self._review,
            Action.LEAVE: self.back,
            Action.GO_ON: lambda: go_on(self.services, self._following),
        }
        if level.allows(action):
            commands.get(action, partial(level.act, action))()
            if action is Action.OVERLAY:
                self._is_cursor_idle = True
        elif not level.entry.allows_help:
            self.services.refuse(say("card.no_help"))

    def _review(self) -> None:
        level = self.level
        level.play.take_help()
        self.go(Reviewing(level.setup, level.play.moves, level.return_to if level.mode.is_steered else None))

    def _copy_result(self) -> None:
        if result := self.level.result:
            text = daily_result(self.level, result, daily_variant(self.level.entry).name)
            sharing.copy_text(self.services, text, say("notice.copied_result"))

    def _steer(self, direction: str, is_quiet: bool = False) -> None:
        if self.level.pick:
            self.level.take_over()
            self._is_cursor_idle = False
            if self.view.has_cell(self.view.neighbour(self.cursor, direction)):
                self.move_cursor(direction)
            return
        try:
            self.level.steer(direction)
        except IllegalMoveError:
            if not is_quiet:
                self.view.nudge(direction)
                self.services.sounds.play("bump")

    def _choose(self, cell: Cell) -> None:
        self.services.notices.replace_remark()
        try:
            self.level.choose(cell)
        except IllegalMoveError as error:
            self.refuse(error)

    def _put_cursor(self, cell: Cell) -> None:
        self.cursor, self._is_cursor_idle = cell, False
        self.view.reveal(cell)

    def _show_position(self) -> None:
        question, history = self.overlays.question, self.level.play.history
        shown = question.board if question else history
        if shown is not self._shown:
            self._shown, self._pointed_at, self._walk = shown, None, ()
            self.view.show([question.board.opening()] if question else history.line)
            if not self.level.pick:
                self.view.follow()
            elif not question:
                self.cursor = self.view.pickable_near(self.cursor)

    def _mark_board(self) -> None:
        level, advice = self.level, self.level.hints.advice
        marks = advice.marks if advice else Marks(walk=self._walk if self._walk[1:] else ())
        if isinstance(marks.move, tuple) and marks.move != self.view.marks.move:
            self._put_cursor(marks.move)  # so that confirming takes it
        if level.setup.refused_move and level.shows_result:
            marks = marks._replace(wrong=level.setup.refused_move)
        is_plain = not (advice or level.overlays.shown)
        self.view.mark(
            marks._replace(
                tried=level.play.tried_picks() if is_plain and level.pick else (),
                trail=is_plain and self.services.settings.show_trail,
                cursor=self.cursor if level.pick and not level.autoplay.is_on else None,
                carrying=self.puzzle.obstacle if is_plain and level.pick is Pick.OBSTACLE else "",
            )
        )

    def _take_effect(self, effect: Cue | Setup) -> None:
        if isinstance(effect, Setup):
            # One sandbox takes another's place, so that going back always leads to the level itself.
            self.go(effect, keep=-1 if effect.mode is self.level.mode else None)
            return
        self.services.sounds.play(effect or self.view.sound_of_last_move())
        if effect is Cue.PINNED:
            key = self.services.input.label(Action.TO_PIN)
            self.services.notices.replace_remark(say("notice.pinned", key=key) if key else say("notice.pinned_on_pad"))
        elif effect in (Cue.WON, Cue.STUCK):
            self.focus.name = ""
            self.result_reveal.start()
            if effect is Cue.WON and not self.services.settings.reduced_motion:
                self.view.celebrate()
