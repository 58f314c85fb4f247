"""Reads pygame's events into the game's own, and repeats the keys that are held."""

import pygame

from game.saves.bindings import DEFAULTS, MOVES, PAD_SLOT
from game.text.catalogue import say
from game.text.language import current
from game.window.input.events import InputEvent, Pointer, Press, Released, Typed
from game.window.input.gamepads import Gamepads
from game.window.input.keymap import Keymap, current_layout, physical

_REPEATING = {*MOVES, "undo", "redo", "step", "zoom_in", "zoom_out", "scroll_up", "scroll_down"}
_FIRST_REPEAT_SECONDS, _REPEAT_SECONDS = 0.35, 0.09
_MODIFIER_KEYS = range(224, 232)
_MOUSE_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
_NOWHERE = (-1, -1)
_LOSES_POINTER = (pygame.WINDOWLEAVE, pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED)
_FORGETS_HELD_KEYS = (pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED)


class InputReader:
    def __init__(self, bindings: dict[str, list[str]]) -> None:
        self.gamepads = Gamepads()
        self.on_pad = False
        """The player last used a gamepad, so labels name its buttons."""
        self.pointer = _NOWHERE
        self._held: Press | None = None
        self._until_repeat = 0.0
        self.rebind(bindings)

    def rebind(self, bindings: dict[str, list[str]]) -> None:
        self._bindings = bindings
        self._labels: dict[tuple[bool, str], dict[str, str]] = {}
        self.keymap = Keymap(bindings, current_layout())

    def label(self, action: str) -> str:
        """The name of the action's key or button, on the device in use."""
        if self.on_pad:
            return self.keymap.label(action, PAD_SLOT)
        return self.keymap.label(action, 0) or self.keymap.label(action, 1)

    def labels(self) -> dict[str, str]:
        """Of every action, and of the four directions together as `move`."""
        if (key := (self.on_pad, current())) not in self._labels:
            self._labels[key] = self._all_labels()
        return self._labels[key]

    def _all_labels(self) -> dict[str, str]:
        labels = {action: self.label(action) for action in DEFAULTS}
        ways = ("up", "left", "down", "right")
        is_usual = all(labels[way] == say(f"pad.{way}") for way in ways)
        usual = say("key.pad_moves" if self.on_pad else "key.arrows")
        return labels | {"move": usual if is_usual else " ".join(labels[way] for way in ways)}

    def read(self, event: pygame.Event, density: float) -> list[InputEvent]:
        """`density` is the number of pixels to each of the window's own units."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            if event.scancode in _MODIFIER_KEYS:
                return []
            ctrl = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not event.mod & pygame.KMOD_ALT
            key = physical(event.scancode, ctrl, bool(event.mod & pygame.KMOD_SHIFT))
            return [self._key(key, event.type == pygame.KEYDOWN)]
        if event.type == pygame.TEXTINPUT:
            return [Typed(event.text)]
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            return self._mouse(event, density)
        if event.type == pygame.MOUSEWHEEL:
            return [Pointer("wheel", self.pointer, by=(event.x, event.y))]
        if event.type in _LOSES_POINTER:
            self.pointer = _NOWHERE
        if event.type == pygame.KEYMAPCHANGED:
            self.rebind(self._bindings)
        events: list[InputEvent] = [self._key(f"pad:{name}", down) for name, down in self.gamepads.changes(event)]
        if event.type in _FORGETS_HELD_KEYS:
            self._held = None
            events.append(Released("confirm"))
        return events

    def repeats(self, seconds: float) -> list[InputEvent]:
        if self._held is None:
            return []
        self._until_repeat -= seconds
        if self._until_repeat > 0:
            return []
        self._until_repeat = _REPEAT_SECONDS
        return [self._held._replace(repeat=True)]

    def _key(self, key: str, down: bool) -> InputEvent:
        action = self.keymap.action(key)
        if not down:
            # Ctrl may be let go before the key it went with.
            if self._held and self._held.key.rpartition("+")[2] == key.rpartition("+")[2]:
                self._held = None
            return Released(action)
        press = Press(action, key)
        self.on_pad = press.on_pad
        self._held = press if action in _REPEATING else None
        self._until_repeat = _FIRST_REPEAT_SECONDS
        return press

    def _mouse(self, event: pygame.Event, density: float) -> list[InputEvent]:
        before, self.pointer = self.pointer, (round(event.pos[0] * density), round(event.pos[1] * density))
        if event.type == pygame.MOUSEMOTION:
            if before in (_NOWHERE, self.pointer):
                return []  # SDL reports a pointer that merely rests where the window has appeared
            self.on_pad = False  # before the click, since buttons can move when their labels change
            held = next((button for button, down in zip(_MOUSE_BUTTONS, event.buttons, strict=False) if down), 0)
            return [Pointer("move", self.pointer, held, (self.pointer[0] - before[0], self.pointer[1] - before[1]))]
        if event.button not in _MOUSE_BUTTONS:
            return []
        self.on_pad = False
        return [Pointer("down" if event.type == pygame.MOUSEBUTTONDOWN else "up", self.pointer, event.button)]
