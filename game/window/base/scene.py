"""What every screen is: something that takes input, asks the solvers, and draws itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable

import pygame

from game.saves.bindings import MOVES
from game.solving.queue import Query
from game.text.catalogue import say
from game.window.input.events import InputEvent, Pointer, Press
from game.window.places import Menu, Place
from game.window.services import Services
from game.window.ui.canvas import Canvas
from game.window.ui.focus import Control, Focus
from game.window.ui.palette import NIGHT
from game.window.ui.widgets import Button

_SCROLL_STEPS_PER_WINDOW = 5


class Scene(ABC):
    IS_DIALOG = False
    """The screen beneath shows through."""
    CAN_REST = False
    """It does no work in frames that draw nothing."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self.palette = NIGHT
        self.focus = Focus()
        self.dims_page = self.IS_DIALOG
        self.takes_every_key = False
        """Even those that otherwise work on any screen."""
        self._drags_scroll_bar = False

    @property
    def title(self) -> str:
        return say("game.name")

    @property
    def navigates_by_focus(self) -> bool:
        """Keys move among its controls, which must therefore be laid out first."""
        return True

    def enter(self) -> None:  # noqa: B027
        """It has come to the top, for the first time or again."""

    def leave(self) -> None:  # noqa: B027
        """It is about to be covered or closed."""

    def refresh(self) -> None:  # noqa: B027
        """Something happened: input, an answer or an animation."""

    def queries(self) -> list[Query]:
        return []

    def update(self, seconds: float) -> bool:
        """Time passes. Tells whether anything changed."""
        return False

    def notice_place(self, canvas: Canvas) -> tuple[pygame.Rect, float]:
        """The area that notices keep within, and how far across it they stand."""
        return canvas.rect, 0.5

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def back(self) -> None:
        self.services.navigator.close()

    def go(self, *places: Place, keep: int | None = None) -> None:
        self.services.navigator.open(*places, keep=keep)

    def closing(self, activate: Callable[[], object]) -> Callable[[], None]:
        """For a button of this scene's menu: it closes the menu first, and any that it was opened from."""

        def close_and_activate() -> None:
            while isinstance(self.services.navigator.places[-1], Menu):
                self.services.navigator.close()
            activate()

        return close_and_activate

    def link(self, name: str, place: Place) -> Button:
        return self.button(name, lambda: self.go(place))

    def button(self, name: str, activate: Callable[[], object], action: str = "", lit: bool = False) -> Button:
        """One whose label is `button.<name>`, showing the key of `action`."""
        return Button(name, say(f"button.{name}"), activate, self.services.input.label(action) if action else "", lit)

    def back_button(self) -> Button:
        back = self.button("back", self.back, "menu")
        return back._replace(key=say("pad.b")) if self.services.input.on_pad else back

    def handle(self, event: InputEvent) -> None:
        if isinstance(event, Pointer):
            self.point(event)
        elif isinstance(event, Press):
            if event.goes_back:
                self.back()
            else:
                self.navigate(event)

    def navigate(self, press: Press) -> None:
        control = self.focus.current()
        if control and press.action in ("confirm", "step") and not press.repeat:
            self._activate(control)
        elif control and control.adjust and press.action in ("left", "right"):
            control.adjust(1 if press.action == "right" else -1)
            self.services.sounds.play("tick")
        elif press.action in MOVES:
            if self.focus.move(press.action):
                self.services.sounds.play("tick")
            elif press.action in ("up", "down"):
                self.scroll(1 if press.action == "down" else -1)

    def point(self, pointer: Pointer) -> None:
        focus, area = self.focus, self.focus.scroll_area
        control = focus.at(pointer.at)
        if pointer.what == "wheel":
            self.scroll(-pointer.by[1])
        elif pointer.what == "down" and pointer.button == pygame.BUTTON_LEFT:
            bar = area and pygame.Rect(area.right, area.y, area.height // 16, area.height)
            self._drags_scroll_bar = bool(bar and focus.scroll_limit and bar.collidepoint(pointer.at))
            if control and not self._drags_scroll_bar:
                self._activate(control)
        elif pointer.button != pygame.BUTTON_LEFT or pointer.what == "up":
            self._drags_scroll_bar = False
            if pointer.what == "move":
                focus.take_at(pointer.at)
        if self._drags_scroll_bar and area:
            share = (pointer.at[1] - area.y) / area.height
            focus.scroll_by(round(share * (focus.scroll_limit + area.height) - area.height / 2) - focus.scroll)

    def scroll(self, steps: int) -> None:
        if self.focus.scroll_area:
            self.focus.scroll_by(steps * self.focus.scroll_area.height // _SCROLL_STEPS_PER_WINDOW)

    def _activate(self, control: Control) -> None:
        if control.focusable:
            self.focus.name = control.name
            self.services.sounds.play("choose")
        control.activate()
