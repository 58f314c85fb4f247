"""The title screen: the main menu, beside a board that the solver plays."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.levels.entries import Entry
from game.puzzles import window_puzzles
from game.solving.queue import Want
from game.text.catalogue import say
from game.window.input.events import InputEvent
from game.window.scenes.chapters import ChaptersScene
from game.window.scenes.demo import Demo
from game.window.scenes.generated import DailyScene, EndlessScene
from game.window.scenes.help import HelpScene
from game.window.scenes.level.scene import PlayScene
from game.window.scenes.my_levels import MyLevelsScene
from game.window.scenes.scene import Scene
from game.window.scenes.settings import SettingsScene
from game.window.scenes.statistics import StatisticsScene
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, split_left
from game.window.ui.lettering import BODY, DISPLAY, Style
from game.window.ui.widgets import GAP, Button, draw_button_row

if TYPE_CHECKING:
    from game.window.app import App

_LOGO = Style(DISPLAY, 41)
_RESTS_AFTER_SECONDS = 120
"""With no input for this long the demo stops, and the screen costs nothing."""


class TitleScene(Scene):
    NOTICE_ALIGNMENT = 1.0

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._demo = Demo(app.desk)
        self._resumed: list[Entry] = []
        self._idle_seconds = 0.0

    def enter(self) -> None:
        entries = self._resumed = self.app.progress.latest()
        if entries and entries[-1].source == "campaign" and self.app.progress.play(entries[-1].level.board).won:
            following = entries[-1].next_in_campaign()
            self._resumed = [following] if following else []

    def back(self) -> None:
        self.focus.name = "quit"

    def wants(self) -> list[Want]:
        return self._demo.wants()

    def handle(self, event: InputEvent) -> None:
        self._idle_seconds = 0
        super().handle(event)

    def update(self, seconds: float) -> bool:
        self._idle_seconds += seconds
        is_playing = self._idle_seconds < _RESTS_AFTER_SECONDS and not self.app.settings.reduced_motion
        moved = is_playing and self._demo.advance(seconds)
        self.palette = self._demo.puzzle.palette
        return self._demo.view.advance(self.app.animation_seconds(seconds)) or moved

    def draw(self, canvas: Canvas) -> None:
        left, viewport = split_left(canvas.rect, canvas.grown(440))
        self._demo.view.draw(canvas.surface, canvas.rect, viewport, canvas.palette)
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

    def _rows(self) -> list[list[Button]]:
        app = self.app

        def page(name: str, scene: Callable[["App"], Scene]) -> Button:
            return self.button(name, lambda: app.push(scene(app)))

        rows = [
            [page(kind, partial(ChaptersScene, kind=kind))._replace(icon=puzzle.figure)]
            for kind, puzzle in window_puzzles().items()
        ]
        if self._resumed:
            top = self._resumed[-1]
            label = say("button.continue" + "_sandbox" * (top.source == "sandbox"), name=top.name)
            rows.insert(0, [Button("continue", label, partial(self._resume, self._resumed), lit=True)])
        return [
            *rows,
            [page("daily", DailyScene), page("endless", EndlessScene)],
            [page("my_levels", MyLevelsScene), page("statistics", StatisticsScene)],
            [page("settings", SettingsScene), page("help", HelpScene)],
            [self.button("quit", app.quit)],
        ]

    def _resume(self, entries: list[Entry]) -> None:
        beneath = [ChaptersScene(self.app, entries[0].level.board.kind)] if entries[0].source == "campaign" else []
        self.app.switch(1, *beneath, *(PlayScene(self.app, entry) for entry in entries))
