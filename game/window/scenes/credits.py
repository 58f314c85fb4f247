"""Who and what made the game."""

from pygame import Rect

from game.text.catalogue import say
from game.window.base.page import Page
from game.window.land.figures import figure
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack
from game.window.ui.lettering import BODY, CARD_TITLE
from game.window.ui.sprites import blit_centred

_PARTS = ("team", "model", "puzzles", "fonts", "libraries")
_CAST = ("shadow.caught", "princess.cheer", "snake.fed.happy", "snake.fed.content.dark")
_CAST_HEIGHT = 120
_GAP = 20


class CreditsScene(Page):
    WIDTH = 760

    @property
    def heading(self) -> str:
        return say("credits.heading")

    def content_height(self, canvas: Canvas) -> int:
        width = self.content_width(canvas)
        texts = sum(canvas.paragraph_height(say(f"credits.part.{part}.text"), width, BODY) for part in _PARTS)
        return canvas.px(_CAST_HEIGHT) + texts + len(_PARTS) * (canvas.line_height(CARD_TITLE) + canvas.px(_GAP))

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        with canvas.scrolling(rect, self.content_height(canvas)) as page:
            stack = Stack(page, canvas.px(_GAP))
            stage = stack.top(canvas.px(_CAST_HEIGHT))
            for index, name in enumerate(_CAST):
                at = stage.centerx + (index - 1.5) * stage.height * 0.9, stage.centery
                blit_centred(canvas.surface, figure(name, stage.height, is_flipped=index > 1), at)
            for part in _PARTS:
                row, text = stack.top(canvas.line_height(CARD_TITLE), 0), say(f"credits.part.{part}.text")
                canvas.text(say(f"credits.part.{part}.heading"), row, CARD_TITLE, canvas.palette.accent, "center")
                canvas.paragraph(text, stack.top(canvas.paragraph_height(text, page.width, BODY)), BODY, align="center")
