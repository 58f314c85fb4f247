"""Gamepads, with hot-plug. Sticks and triggers act as buttons."""

import contextlib
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "left_click",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "right_click",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "left_bumper",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "right_bumper",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("scroll_up", "scroll_down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "left_trigger"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "right_trigger"),
}
# Two thresholds, so that a stick resting near one does not chatter.
_PUSHED, _LET_GO = 20_000, 12_000


class Gamepads:
    def __init__(self) -> None:
        self._open: list[Controller] = []
        self._pushed: dict[int, str] = {}

    def start(self) -> None:
        """SDL then announces each pad that is plugged in, now or later."""
        from pygame._sdl2 import controller  # the first frame does not wait for it

        with contextlib.suppress(pygame.error, RuntimeError):
            controller.init()

    def changes(self, event: pygame.Event) -> list[tuple[str, bool]]:
        """The pad buttons that went down (True) or up."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            from pygame._sdl2 import controller

            # It may be gone again by now.
            with contextlib.suppress(pygame.error, RuntimeError, IndexError):
                self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open = [pad for pad in self._open if pad.attached()]
            self._pushed.clear()
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP) and event.button in BUTTONS:
            return [(BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)]
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            return self._axis_changes(event.axis, event.value)
        return []

    def _axis_changes(self, axis: int, value: int) -> list[tuple[str, bool]]:
        before, toward = self._pushed.get(axis, ""), _AXES[axis][value > 0]
        now = toward if abs(value) > (_LET_GO if toward == before else _PUSHED) else ""
        self._pushed[axis] = now
        return [] if now == before else [change for change in ((before, False), (now, True)) if change[0]]
