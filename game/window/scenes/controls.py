"""Rebinding keys and gamepad buttons."""

from functools import partial

from pygame import Rect

from game.saves.bindings import DEFAULTS, ESCAPE, PAD_SLOT, rebound
from game.text.catalogue import say
from game.window.base.page import Page
from game.window.input.events import InputEvent, Pointer, Press
from game.window.services import Services
from game.window.ui.blocks import Block, Column
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, columns, split_left
from game.window.ui.lettering import BODY, CAPTION, LABEL
from game.window.ui.widgets import BUTTON_HEIGHT, GAP, Button, draw_button

_LISTENS_FOR_SECONDS = 6
_LEAST_TABLE_WIDTH = 700


class ControlsScene(Page):
    HEADING = "button.controls"
    WIDTH = 900

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._listening: tuple[str, int] | None = None
        self._seconds_left = 0.0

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
        stack, gap, muted = Stack(rect, canvas.px(14)), canvas.px(GAP), canvas.palette.muted
        # Room for the longer text, so that the rows stay where they are when one is chosen.
        advice = say("controls.text"), say("controls.listening")
        height = max(canvas.text_height(text, rect.width, BODY) for text in advice)
        canvas.text(advice[self._listening is not None], stack.top(height), BODY, muted)
        # With large text, each action's name stands above its keys.
        beside = rect.width * 2 // 5 if rect.width >= canvas.px(_LEAST_TABLE_WIDTH * canvas.text_scale) else 0
        slots = columns(split_left(rect, beside)[1], PAD_SLOT + 1, gap)
        heads = [say(f"controls.slot.{slot}").upper() for slot in range(len(slots))]
        row = stack.top(max(canvas.text_height(head, slots[0].width, CAPTION) for head in heads))
        for head, place in zip(heads, slots, strict=True):
            canvas.text(head, place.move_to(y=row.y, height=row.height), CAPTION, muted, "center")
        column, keys = Column(canvas, rect.width), canvas.grown(BUTTON_HEIGHT)

        def draw_keys(action: str, row: Rect) -> None:
            for slot, place in enumerate(slots):
                draw_button(canvas, place.move_to(y=row.centery - keys // 2, height=keys), self._slot(action, slot))

        def block(action: str) -> Block:
            name = partial(Column.text, text=say(f"action.{action}"), style=LABEL)
            buttons = Block(keys, partial(draw_keys, action))
            if beside:
                return column.beside(GAP, rect.width - beside, name, lambda _: buttons)
            return column.stack(0, name(column), buttons)

        reset = column.menu([self.button("reset_controls", lambda: self.services.change_settings(bindings={}))])
        column.scrolling(column.stack(GAP, *map(block, DEFAULTS), reset)).draw(stack.rest)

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
