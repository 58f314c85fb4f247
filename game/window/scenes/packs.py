"""The packs that the player has opened."""

from pygame import Rect

from game.text.catalogue import say
from game.window import sharing
from game.window.base.page import Page
from game.window.places import Screen
from game.window.ui.canvas import Canvas
from game.window.ui.widgets import draw_rows


class PacksScene(Page):
    @property
    def heading(self) -> str:
        return say("button.packs")

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        paste = self.button("paste", lambda: sharing.paste(self.services))
        draw_rows(canvas, rect, [[paste, self.link("open_file", Screen.FILES)]])
