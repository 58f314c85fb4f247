"""A board beside the side panel: what play and the editor share."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import pygame

from engine.errors import IllegalMoveError
from engine.grid import Cell
from engine.puzzle import Board, Position
from game.puzzles import window_puzzles
from game.solving.questions import Question, overlay_question
from game.solving.queue import PULSE_SECONDS, Answer, Want
from game.text.catalogue import say
from game.text.errors import explain
from game.window.boards.badges import Badges
from game.window.input.events import InputEvent, Pointer, Press
from game.window.scenes.help import toggle_help
from game.window.scenes.scene import Scene
from game.window.scenes.settings import SettingsScene
from game.window.ui.canvas import Canvas
from game.window.ui.side_panel import Panel, divide_window, draw_panel
from game.window.ui.widgets import Button

if TYPE_CHECKING:
    from game.window.app import App


class BoardScene(Scene):
    NOTICE_ALIGNMENT = 0.0

    def __init__(self, app: "App", line: Sequence[Position]) -> None:
        super().__init__(app)
        self.kind = line[0].board.kind
        self.puzzle = window_puzzles()[self.kind]
        self.palette = self.puzzle.palette
        self.view = self.puzzle.view(line)
        self.cursor: Cell = self.view.player_cell()
        self.overlay_mode = ""
        self._overlay_stage: object = None

    @abstractmethod
    def overlay_board(self, mode: str) -> Board | None:
        """The board that an overlay is about; None while there is no such overlay."""

    @abstractmethod
    def press(self, press: Press) -> None: ...

    @abstractmethod
    def point_at_board(self, pointer: Pointer) -> None: ...

    @abstractmethod
    def panel(self) -> Panel: ...

    def overlay_questions(self) -> dict[str, Question]:
        boards = {mode: self.overlay_board(mode) for mode in self.puzzle.overlays}
        return {mode: overlay_question(mode, board) for mode, board in boards.items() if board}

    def overlay_wants(self) -> list[Want]:
        """The one on show first; the others so that they are ready."""
        wants = [Want(question, mode == self.overlay_mode) for mode, question in self.overlay_questions().items()]
        return sorted(wants, key=lambda want: not want.awaited)

    def next_overlay(self) -> str:
        modes = ["", *self.overlay_questions(), ""]
        return modes[modes.index(self.overlay_mode) + 1] if self.overlay_mode in modes else ""

    def cycle_overlay(self) -> None:
        self.overlay_mode = self.next_overlay()
        self.app.sounds.play("hint" if self.overlay_mode else "tick")

    def overlay_button(self) -> Button:
        label = say(f"{self.kind}.overlay.{self.overlay_mode or 'obstacle'}.button")
        return Button("overlay", label, self.cycle_overlay, self.app.input.label("overlay"), bool(self.overlay_mode))

    def corner_buttons(self) -> list[Button]:
        return [
            Button("help", "", lambda: toggle_help(self.app), icon="help"),
            Button("full_screen", "", self.app.toggle_full_screen, icon="full_screen"),
        ]

    def settings_and_help(self, closing: Callable[[Callable[[], object]], Callable[[], None]]) -> list[Button]:
        return [
            self.button("settings", closing(lambda: self.app.push(SettingsScene(self.app)))),
            self.button("help", closing(lambda: toggle_help(self.app))),
        ]

    def refresh(self) -> None:
        question = self.overlay_questions().get(self.overlay_mode)
        answer = self.app.desk.answer(question) if question else Answer()
        # While an overlay fills in, the board is painted afresh only now and then.
        stage = (question, answer.value is None, answer.done, answer.seconds // PULSE_SECONDS)
        if stage != self._overlay_stage:
            self._overlay_stage = stage
            self.view.show_badges(answer.value and Badges(self.overlay_mode, answer.value))

    def update(self, seconds: float) -> bool:
        return self.view.advance(self.app.animation_seconds(seconds))

    def move_cursor(self, direction: str) -> None:
        self.cursor = self.view.neighbour(self.cursor, direction)
        self.view.reveal(self.cursor)

    def refuse(self, error: IllegalMoveError) -> None:
        self.app.refuse(say("notice.cannot_choose", cause=explain(error)))

    def zoom(self, steps: int) -> None:
        self.view.camera.zoom(steps)
        self.view.reveal(self.view.marks.cursor or self.view.player_cell())

    def handle(self, event: InputEvent) -> None:
        if isinstance(event, Press):
            self.press(event)
        elif isinstance(event, Pointer):
            camera = self.view.camera
            is_over_board = camera.viewport.collidepoint(event.at)
            if event.what == "move" and event.button in (pygame.BUTTON_RIGHT, pygame.BUTTON_MIDDLE):
                camera.pan(event.by)
            elif event.what == "wheel":
                camera.zoom(event.by[1], event.at if is_over_board else None)
            elif is_over_board or event.what == "up":
                self.point_at_board(event)
            else:
                self.point(event)

    def draw(self, canvas: Canvas) -> None:
        viewport, panel = divide_window(canvas)
        self.view.draw(canvas.surface, canvas.rect, viewport, canvas.palette)
        draw_panel(canvas, panel, self.panel())
