"""Typing a name, on the keyboard or on keys drawn for the mouse and the gamepad."""

from functools import partial

import pygame

from game.saves.bindings import BACKSPACE, ENTER, ESCAPE, NUMBER_PAD_ENTER
from game.text.catalogue import say
from game.window import sharing
from game.window.base.page import draw_dialog
from game.window.base.scene import Scene
from game.window.input.events import InputEvent, Press, Typed
from game.window.places import Naming
from game.window.services import Services
from game.window.ui.blocks import Block, Column
from game.window.ui.canvas import Canvas
from game.window.ui.lettering import CARD_TITLE, displayable
from game.window.ui.widgets import Button

_WIDTH = 680


class NamingScene(Scene):
    IS_DIALOG = True

    def __init__(self, services: Services, naming: Naming) -> None:
        super().__init__(services)
        self.name, self._accept, self._heading, self._longest = naming
        self.takes_every_key = True
        self._is_selected = True
        """The old name is replaced by whatever is typed first."""
        self._capitals = True

    def enter(self) -> None:
        pygame.key.start_text_input()

    def leave(self) -> None:
        pygame.key.stop_text_input()

    def handle(self, event: InputEvent) -> None:
        if isinstance(event, Typed):
            self._type(event.text)
        elif not isinstance(event, Press) or event.on_pad or event.key == ESCAPE:
            super().handle(event)
        elif event.key in (ENTER, NUMBER_PAD_ENTER):
            self._done()
        elif event.key == BACKSPACE:
            self._erase()
        elif event.action == "paste":
            self._type(sharing.clipboard_text())

    def draw(self, canvas: Canvas) -> None:
        draw_dialog(canvas, self._heading or say("naming.heading"), _WIDTH, self._content)

    def _content(self, column: Column) -> Block:
        letters = [
            [Button(f"letter {letter}", self._cased(letter), partial(self._tap, letter)) for letter in row]
            for row in say("naming.letters").split()
        ]
        edits = [
            self.button("shift", self._shift, lit=self._capitals),
            self.button("space", partial(self._tap, " ")),
            self.button("erase", self._erase),
        ]
        keys = column.menu(
            *letters, edits, [self.button("cancel", self.back), self.button("done", self._done, lit=True)]
        )
        field = Block(column.canvas.grown(54), partial(self._draw_field, column.canvas))
        return column.stack(18, field, column.scrolling(keys))

    def _draw_field(self, canvas: Canvas, field: pygame.Rect) -> None:
        canvas.box(field, canvas.palette.raised, 13, canvas.palette.accent)
        ink = canvas.palette.muted if self._is_selected else canvas.palette.text
        line, shown = canvas.inset(field, 18, 0), displayable(self.name[-self._longest :])
        while canvas.text_width(shown, CARD_TITLE) > line.width:  # the end is where the typing goes on
            shown = "…" + shown[4:]
        written = canvas.text(shown, line, CARD_TITLE, ink)
        canvas.surface.fill(
            canvas.palette.accent,
            (written.right + 2, field.y + field.height // 4, canvas.px(2), field.height // 2),
        )

    def _tap(self, letter: str) -> None:
        self._type(self._cased(letter))
        self._capitals = letter == " "

    def _cased(self, letter: str) -> str:
        """The capital of ß would be two letters."""
        return letter.upper() if self._capitals and len(letter.upper()) == 1 else letter

    def _shift(self) -> None:
        self._capitals = not self._capitals

    def _type(self, text: str) -> None:
        self.name = (("" if self._is_selected else self.name) + displayable(text))[: self._longest]
        self._is_selected = False

    def _erase(self) -> None:
        self.name, self._is_selected = self.name[:-1], False

    def _done(self) -> None:
        self.back()
        self._accept(self.name.strip())
