"""The settings page."""

from functools import partial

from pygame import Rect

from game.saves.settings import CHOICES
from game.text.catalogue import say
from game.text.language import current, languages
from game.window.base.page import Page
from game.window.places import Screen
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack
from game.window.ui.lettering import SMALL
from game.window.ui.widgets import GAP, Chooser, Row, menu_height, stack_rows, stepped

_SHOWN = (
    "text_size",
    "volume",
    "music_volume",
    "animation_speed",
    "reduced_motion",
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
        width = self.content_width(canvas)
        return menu_height(canvas, width, self._rows()) + self._note_height(canvas, width) + canvas.px(GAP)

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        language, *rest = self._rows()
        with canvas.scrolling(rect, self.content_height(canvas)) as page:
            stack = Stack(page, 0)
            stack_rows(canvas, stack.top(menu_height(canvas, page.width, [language]), canvas.px(GAP)), [language])
            note = stack.top(self._note_height(canvas, page.width), canvas.px(GAP))
            canvas.paragraph(say("language.unchecked"), note, SMALL, canvas.palette.muted, "center")
            stack_rows(canvas, stack.rest, rest)

    def _note_height(self, canvas: Canvas, width: int) -> int:
        return canvas.paragraph_height(say("language.unchecked"), width, SMALL)

    def _rows(self) -> list[Row]:
        return [
            Chooser("language", say("setting.language"), self._language_name(), self._change_language),
            *(Chooser(name, say(f"setting.{name}"), self._value(name), partial(self._change, name)) for name in _SHOWN),
            [self.link("controls", Screen.CONTROLS)],
        ]

    def _language_name(self) -> str:
        name = say("language.name")
        return name if self.services.settings.language == current() else say("language.system", name=name)

    def _change_language(self, step: int) -> None:
        choices, chosen = ["", *languages()], self.services.settings.language
        self.services.change_settings(language=stepped(choices, chosen if chosen in choices else "", step))

    def _value(self, name: str) -> str:
        value = getattr(self.services.settings, name)
        return say("value.percent", percent=value) if name in CHOICES else say("value.on" if value else "value.off")

    def _change(self, name: str, step: int) -> None:
        value = getattr(self.services.settings, name)
        changed = stepped(CHOICES.get(name, (False, True)), value, step)
        # Turning the volume down past nothing must not wrap round to full.
        if not (name.endswith("volume") and (changed - value) * step < 0):
            self.services.change_settings(**{name: changed})
