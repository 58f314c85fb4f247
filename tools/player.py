"""Drives the game through pygame's own events, as a player's hands would: for tests and pictures."""

import math
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame

from engine.grid import Cell, Move
from game.play.controller import Controller
from game.puzzles import window_puzzles
from game.solving.messages import Reply, Request
from game.window.app import App
from game.window.boards.motion import Point
from game.window.boards.view import BoardView
from game.window.input.gamepads import BUTTONS
from game.window.input.keymap import US_LAYOUT
from game.window.places import Place
from game.window.ui.focus import Control
from solvers.budget import Budget

FRAME = 1 / 60
NAMED_KEYS = {
    "enter": 40, "esc": 41, "backspace": 42, "tab": 43, "space": 44, "f1": 58, "f11": 68,
    "home": 74, "page_up": 75, "end": 77, "page_down": 78,
    "right": 79, "left": 80, "down": 81, "up": 82, "num2": 90, "num4": 92, "num6": 94, "num8": 96,
}  # fmt: skip
ARROWS = {"L": "left", "R": "right", "U": "up", "D": "down"}
_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}
PAD_BUTTONS = {name: button for button, name in BUTTONS.items()}


class InlineLink:
    """Answers in this process and by node count, so that no test depends on timing."""

    nodes = 20_000_000

    def __init__(self) -> None:
        self.replies: deque[Reply[object]] = deque()
        self.alive = True
        self.held: list[Request[object]] | None = None
        """A list here keeps requests waiting, as a slow worker would."""

    def send(self, request: Request[object]) -> None:
        if self.held is not None:
            self.held.append(request)
        elif question := request.question:
            found: object = None

            def keep(value: object) -> None:
                nonlocal found
                found = question.joined(found, value)

            keep(question.solve(Budget(self.nodes), keep))
            self.replies.append(Reply(request.ticket, found, done=True))

    def release(self) -> None:
        held, self.held = self.held, None
        for request in held or ():
            self.send(request)

    def close(self) -> None:
        self.alive = False


def key_event(kind: int, name: str) -> pygame.Event:
    *modifiers, key = name.split("+")
    scancode = NAMED_KEYS.get(key) or US_LAYOUT[key]
    return pygame.Event(kind, scancode=scancode, key=0, mod=sum(_MODIFIERS[each] for each in modifiers))


class Player:
    def __init__(self, home: Path, size: tuple[int, int] | None = (800, 600)) -> None:
        self.link = InlineLink()
        self.app = App(home, window_puzzles(), size, lambda: self.link)
        self.app.painting_seconds = math.inf  # so that no picture depends on timing
        self.services = self.app.services
        self.wait()

    @property
    def scene(self) -> Any:
        return self.app.scene

    @property
    def level(self) -> Controller:
        level: Controller = self.scene.level
        return level

    @property
    def title(self) -> str:
        return self.services.display.window.title

    @property
    def moves(self) -> Any:
        return self.level.play.moves

    @property
    def notices(self) -> str:
        return " ".join(self.services.notices.seconds_left)

    def close(self) -> None:
        self.app.close()
        self.services.display.window.destroy()

    def send(self, *events: pygame.Event) -> None:
        for event in events:
            self.app.handle(event)
        self.wait()

    def wait(self, seconds: float = 0) -> None:
        """Runs frames for that long, and until every answer and picture is in."""
        self.app.tick(FRAME)
        for _ in range(round(seconds / 0.1)):
            self.app.tick(0.1)
        while self.link.replies or self.app.is_painting:
            self.app.tick(FRAME)

    def keys(self, *names: str) -> None:
        for name in names:
            self.send(key_event(pygame.KEYDOWN, name), key_event(pygame.KEYUP, name))

    def steer(self, letters: str) -> None:
        self.keys(*(ARROWS[letter] for letter in letters))

    def pad(self, *names: str) -> None:
        for name in names:
            kinds = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
            self.send(*(pygame.Event(kind, button=PAD_BUTTONS[name], instance_id=0) for kind in kinds))

    def type(self, text: str) -> None:
        self.send(pygame.Event(pygame.TEXTINPUT, text=text))

    def drag(self, *points: Point, button: int = pygame.BUTTON_LEFT) -> None:
        held = tuple(button == each for each in (1, 2, 3))
        self.send(
            pygame.Event(pygame.MOUSEMOTION, pos=points[0], buttons=(0, 0, 0)),
            pygame.Event(pygame.MOUSEBUTTONDOWN, pos=points[0], button=button),
            *(pygame.Event(pygame.MOUSEMOTION, pos=point, buttons=held) for point in points[1:]),
            pygame.Event(pygame.MOUSEBUTTONUP, pos=points[-1], button=button),
        )

    def wheel(self, steps: int) -> None:
        self.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=steps))

    def pixel(self, cell: Cell) -> Point:
        view: BoardView[Any] = self.scene.view
        return view.camera.pixel(view.spot(cell))

    def click_cell(self, cell: Cell) -> None:
        self.drag(self.pixel(cell))

    def control(self, name: str) -> Control:
        self.app.lay_out()
        found = [control for control in self.app.scene.focus.controls if control.name == name]
        assert found, f"no control {name!r} among {[control.name for control in self.scene.focus.controls]}"
        return found[0]

    def click(self, *names: str) -> None:
        """Wheels each control into sight, and clicks it."""
        for name in names:
            self._go_down_to(name, lambda: self.wheel(-1))
            for _ in range(200):
                control = self.control(name)
                if control.window is None or control.holds(control.rect.center):
                    break
                self.send(pygame.Event(pygame.MOUSEMOTION, pos=control.window.center, buttons=(0, 0, 0)))
                self.wheel(1 if control.rect.centery < control.window.centery else -1)
            self.drag(control.rect.center)

    def reach(self, name: str, press: Callable[[str], None]) -> None:
        """Walks the focus to a control with the four directions alone."""
        self._go_down_to(name, lambda: press("down"))
        for _ in range(200):
            target, here = self.control(name).rect, self.scene.focus.current()
            if here.name == name:
                return
            if abs(target.centery - here.rect.centery) >= (target.height + here.rect.height) / 2:
                press("down" if target.centery > here.rect.centery else "up")
            else:
                press("right" if target.centerx > here.rect.centerx else "left")
        raise AssertionError(f"the focus never reaches {name!r}")

    def _go_down_to(self, name: str, step: Callable[[], None]) -> None:
        """A long list lays out only the controls that are near."""
        for _ in range(200):
            self.app.lay_out()
            if any(control.name == name for control in self.scene.focus.controls):
                return
            step()

    def choose_by_keys(self, *names: str) -> None:
        for name in names:
            self.reach(name, self.keys)
            self.keys("enter")

    def choose_by_pad(self, *names: str) -> None:
        for name in names:
            self.reach(name, self.pad)
            self.pad("a")

    def open(self, text: str) -> None:
        """Drops it on the window, a line at a time as SDL does."""
        self.send(*(pygame.Event(pygame.DROPTEXT, text=line) for line in text.split("\n")))

    def go(self, *places: Place) -> None:
        """Straight there from the title screen."""
        self.app.stack.open(*places, keep=1)
        self.wait()

    def make(self, *moves: Move) -> None:
        for move in moves:
            self.steer(move) if isinstance(move, str) else self.click_cell(move)

    def follow_hints(self) -> None:
        """Asks for each move, and makes it by hand."""
        for _ in range(500):
            if self.level.result and self.level.result.is_win:
                return
            self.keys("h", "h")
            move = self.scene.view.marks.move
            self.keys(ARROWS[move] if isinstance(move, str) else "enter")
        raise AssertionError("the hints never lead to a win")

    def reads(self) -> str:
        """All the text on screen."""
        return " ".join(drawn.text for drawn in self.app.draw().texts)
