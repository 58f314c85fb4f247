"""Rebinding keys and gamepad buttons."""

from functools import partial

from pygame import Rect

from game.saves.bindings import DEFAULTS, ESCAPE, PAD_SLOT, rebound
from game.text.catalogue import say
from game.window.base.page import Page
from game.window.input.events import InputEvent, Pointer, Press
from game.window.services import Services
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, columns, split_left
from game.window.ui.lettering import BODY, CAPTION, LABEL
from game.window.ui.widgets import BUTTON_HEIGHT, GAP, Button, draw_button_row, rows_height

_LISTENS_FOR_SECONDS = 6


class ControlsScene(Page):
    WIDTH = 900

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._listening: tuple[str, int] | None = None
        self._seconds_left = 0.0

    @property
    def heading(self) -> str:
        return say("button.controls")

    def update(self, seconds: float) -> bool:
        self._seconds_left -= seconds
        if gave_up := self._listening is not None and self._seconds_left <= 0:
            self._listen(None)
        return gave_up

    def handle(self, event: InputEvent) -> None:
        if self._listening is None:
            super().handle(event)
        elif isinstance(event, Press) and not event.repeat:
            action, slot = self._listening
            self._listen(None)
            cancels = event.key == ESCAPE and action != "menu"
            if event.on_pad == (slot == PAD_SLOT) and not cancels:
                self._bind(action, slot, event.key)
        elif isinstance(event, Pointer) and event.what == "down":
            self._listen(None)

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        stack = Stack(rect, canvas.px(14))
        advice = "controls.text" if not self._listening else "controls.listening"
        canvas.text(say(advice), stack.top(canvas.line_height(BODY)), BODY, canvas.palette.muted)
        _, heads = split_left(stack.top(canvas.line_height(CAPTION)), rect.width * 2 // 5, canvas.px(GAP))
        for slot, head in enumerate(columns(heads, PAD_SLOT + 1, canvas.px(GAP))):
            canvas.text(say(f"controls.slot.{slot}").upper(), head, CAPTION, canvas.palette.muted, "center")
        with canvas.scrolling(stack.rest, rows_height(canvas, len(DEFAULTS) + 1)) as page:
            rows = Stack(page, canvas.px(GAP))
            for action in DEFAULTS:
                name, slots = split_left(rows.top(canvas.grown(BUTTON_HEIGHT)), page.width * 2 // 5, canvas.px(GAP))
                canvas.text(say(f"action.{action}"), name, LABEL)
                draw_button_row(canvas, slots, [self._slot(action, slot) for slot in range(PAD_SLOT + 1)])
            draw_button_row(
                canvas,
                rows.rest,
                [self.button("reset_controls", lambda: self.services.change_settings(bindings={}))],
            )

    def _slot(self, action: str, slot: int) -> Button:
        is_listening = self._listening == (action, slot)
        label = say("controls.press") if is_listening else self.services.input.keymap.label(action, slot) or "–"
        return Button(f"{action}:{slot}", label, partial(self._listen, (action, slot)), lit=is_listening)

    def _listen(self, place: tuple[str, int] | None) -> None:
        self._listening, self._seconds_left = place, _LISTENS_FOR_SECONDS
        self.takes_every_key = place is not None

    def _bind(self, action: str, slot: int, key: str) -> None:
        keymap, bindings = self.services.input.keymap, self.services.settings.bindings
        holder = keymap.holder(key)
        changed = rebound(bindings, action, slot, keymap.binding_for(action, key), holder)
        if holder and holder[0] != action:
            left = (DEFAULTS | changed)[holder[0]]
            if not any(left[PAD_SLOT:] if slot == PAD_SLOT else left[:PAD_SLOT]):
                self.services.notify(say("controls.needed", action=say(f"action.{holder[0]}")))
                return
            self.services.notify(say("controls.swapped", action=say(f"action.{holder[0]}")))
        self.services.change_settings(bindings=changed)
