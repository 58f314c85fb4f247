"""The title screen: the main menu, beside a board that the solver plays."""

from game.levels.entries import Source
from game.play.actions import Mode, Setup
from game.play.demo import Demo
from game.solving.queue import Query
from game.text.catalogue import say
from game.window.base.scene import Scene
from game.window.input.events import InputEvent
from game.window.places import Chapters, Screen
from game.window.services import Services
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, split_left
from game.window.ui.lettering import BODY, DISPLAY, Style
from game.window.ui.widgets import GAP, Button, draw_button_row

_LOGO = Style(DISPLAY, 41)
_RESTS_AFTER_SECONDS = 120
"""With no input for this long the demo stops, and the screen costs nothing."""


class TitleScene(Scene):
    NOTICE_ALIGNMENT = 1.0

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._demo = Demo(services.solver, list(services.puzzles))
        self._show_new_board()
        self._resumed: list[Setup] = []
        self._has_recent = False
        self._idle_seconds = 0.0

    def enter(self) -> None:
        entry, sandbox = self.services.recent.latest()
        self._has_recent = self.services.recent.has_earlier()
        if entry and not sandbox and self.services.progress.of(entry).play(entry.level.board).won:
            entry = entry.next_in_campaign()
        self._resumed = [Setup(entry), *([Setup(entry, Mode.SANDBOX, sandbox)] if sandbox else [])] if entry else []

    def back(self) -> None:
        self.focus.name = "quit"

    def queries(self) -> list[Query]:
        return self._demo.queries()

    def handle(self, event: InputEvent) -> None:
        self._idle_seconds = 0
        super().handle(event)

    def update(self, seconds: float) -> bool:
        self._idle_seconds += seconds
        is_playing = self._idle_seconds < _RESTS_AFTER_SECONDS and not self.services.settings.reduced_motion
        if moved := is_playing and self._demo.advance(seconds):
            self._follow_demo()
        return self._view.advance(self.services.animation_seconds(seconds)) or moved

    def draw(self, canvas: Canvas) -> None:
        left, viewport = split_left(canvas.rect, canvas.grown(440))
        self._view.draw(canvas.surface, canvas.rect, viewport, canvas.palette)
        panel = canvas.inset(left, 10, 20).move(canvas.px(10), 0)
        canvas.panel(panel)
        stack = Stack(canvas.inset(panel, 26), canvas.px(GAP))
        rows = self._rows()
        heights = [canvas.px(62 if row[0].icon else 48) for row in rows]
        menu = Stack(stack.bottom(sum(heights) + canvas.px(GAP) * (len(rows) - 1)), canvas.px(GAP))
        for height, row in zip(heights, rows, strict=True):
            draw_button_row(canvas, menu.top(height), row)
        tagline = stack.bottom(canvas.line_height(BODY) + canvas.px(30), 0)
        canvas.text(say("game.tagline"), tagline.move(0, -canvas.px(12)), BODY, canvas.palette.muted, "center")
        canvas.text(say("game.name"), stack.bottom(canvas.px(68), 0), _LOGO, align="center")
        canvas.icon("icon", stack.rest.center, min(stack.rest.height, canvas.px(170)))

    def _show_new_board(self) -> None:
        line = self._demo.history.line
        puzzle = self.services.puzzles[line[0].board.kind]
        self._view, self.palette = puzzle.view(line), puzzle.palette

    def _follow_demo(self) -> None:
        history = self._demo.history
        if not history.steps:
            self._show_new_board()
        self._view.show(history.line)
        self._view.follow()
        if history.position.finished:
            self._view.celebrate()

    def _rows(self) -> list[list[Button]]:
        link = self.link
        rows = [
            [link(kind, Chapters(kind))._replace(icon=puzzle.figure)] for kind, puzzle in self.services.puzzles.items()
        ]
        if self._resumed:
            top = self._resumed[-1]
            label = say("button.continue_sandbox" if top.sandbox else "button.continue", name=top.entry.name)
            rows.insert(0, [Button("continue", label, self._resume, lit=True)])
        return [
            *rows,
            [link("daily", Screen.DAILY), link("endless", Screen.ENDLESS)],
            [link("my_levels", Screen.MY_LEVELS), link("statistics", Screen.STATISTICS)],
            [link("settings", Screen.SETTINGS), link("help", Screen.HELP)],
            [*[link("recent", Screen.RECENT)] * self._has_recent, self.button("quit", self.services.quit)],
        ]

    def _resume(self) -> None:
        entry = self._resumed[0].entry
        self.go(*[Chapters(entry.level.board.kind)] * (entry.source is Source.CAMPAIGN), *self._resumed)
