"""The settings page."""

from functools import partial

from pygame import Rect

from game.saves.settings import CHOICES
from game.text.catalogue import say
from game.window.base.page import Page
from game.window.places import Screen
from game.window.ui.canvas import Canvas
from game.window.ui.widgets import Chooser, Row, draw_rows, rows_height, stepped

_SHOWN = (
    "volume",
    "music_volume",
    "animation_speed",
    "reduced_motion",
    "text_size",
    "high_contrast",
    "full_screen",
    "warn_lost_par",
    "play_forced",
    "hints_start_at_move",
    "show_trail",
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
        rows.append([self.link("controls", Screen.CONTROLS)])
        draw_rows(canvas, rect, rows)

    def _value(self, name: str) -> str:
        value = getattr(self.services.settings, name)
        return say("value.percent", percent=value) if name in CHOICES else say("value.on" if value else "value.off")

    def _change(self, name: str, step: int) -> None:
        value = getattr(self.services.settings, name)
        changed = stepped(CHOICES.get(name, (False, True)), value, step)
        # Turning the volume down past nothing must not wrap round to full.
        if not (name.endswith("volume") and (changed - value) * step < 0):
            self.services.change_settings(**{name: changed})
