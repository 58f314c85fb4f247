"""The settings page."""

from functools import partial

from pygame import Rect

from game.saves.settings import CHOICES
from game.text.catalogue import say
from game.window.scenes.controls import ControlsScene
from game.window.scenes.page import Page
from game.window.ui.canvas import Canvas
from game.window.ui.widgets import Chooser, Row, draw_rows, rows_height, stepped

_SHOWN = (
    "volume",
    "animation_speed",
    "reduced_motion",
    "text_size",
    "high_contrast",
    "full_screen",
    "warn_lost_par",
    "play_forced",
)


class SettingsScene(Page):
    WIDTH = 680

    @property
    def heading(self) -> str:
        return say("button.settings")

    def content_height(self, canvas: Canvas) -> int:
        return rows_height(canvas, len(_SHOWN) + 1)

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        rows: list[Row] = [
            Chooser(name, say(f"setting.{name}"), self._value(name), partial(self._change, name)) for name in _SHOWN
        ]
        rows.append([self.button("controls", lambda: self.app.push(ControlsScene(self.app)))])
        draw_rows(canvas, rect, rows)

    def _value(self, name: str) -> str:
        value = getattr(self.app.settings, name)
        return say("value.percent", n=value) if name in CHOICES else say("value.on" if value else "value.off")

    def _change(self, name: str, step: int) -> None:
        value = getattr(self.app.settings, name)
        changed = stepped(CHOICES.get(name, (False, True)), value, step)
        # Turning the volume down past nothing must not wrap round to full.
        if not (name == "volume" and (changed - value) * step < 0):
            self.app.change_settings(**{name: changed})
