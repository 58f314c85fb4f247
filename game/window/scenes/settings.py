"""The settings page."""

from functools import partial

from game.saves.settings import CHOICES
from game.text.catalogue import say
from game.text.language import current, languages
from game.window.base.page import Page
from game.window.places import Screen
from game.window.ui.blocks import Block, Column
from game.window.ui.lettering import SMALL
from game.window.ui.widgets import GAP, Chooser, stepped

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
    HEADING = "button.settings"
    WIDTH = 680

    def content(self, column: Column) -> Block:
        language = Chooser("language", say("setting.language"), self._language_name(), self._change_language)
        note = column.paragraph(say("language.unchecked"), SMALL, column.canvas.palette.muted, "center")
        rows = [
            Chooser(name, say(f"setting.{name}"), self._value(name), partial(self._change, name)) for name in _SHOWN
        ]
        rest = column.menu(*rows, [self.link("controls", Screen.CONTROLS)])
        return column.scrolling(column.stack(GAP, column.menu(language), note, rest))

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
