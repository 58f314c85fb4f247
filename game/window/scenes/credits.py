"""Who and what made the game, and after the ending what the player has done and what is left."""

import math

from pygame import Rect

from game.levels.campaign import levels_by_id
from game.text.catalogue import say
from game.window.base.page import Page
from game.window.base.standing import standing_figures
from game.window.boards.motion import Pulse
from game.window.land.figures import figure
from game.window.ui.canvas import Canvas
from game.window.ui.card import draw_figures
from game.window.ui.layout import Stack
from game.window.ui.lettering import BODY, CARD_TITLE
from game.window.ui.sprites import blit_centred

_PARTS = ("team", "model", "puzzles", "fonts", "libraries")
_CAST = ("shadow.caught", "princess.cheer", "snake.fed.happy", "snake.fed.content.dark")
_CAST_HEIGHT, _HOP_HEIGHT = 126, 12
_GAP = 16
_TILE_HEIGHT = 80
_HOPS, _SECONDS_OF_HOPS = 8, 6


class CreditsScene(Page):
    WIDTH = 760

    @property
    def heading(self) -> str:
        return say("credits.heading")

    def enter(self) -> None:
        journey, every = self.services.journey, levels_by_id().values()
        journey.catch_up()
        self._standing = journey.standing(every) if journey.is_over() else None
        self._waiting = sum(not (listed.is_main or journey.is_finished(listed)) for listed in every)
        self._hops = Pulse(_SECONDS_OF_HOPS)
        self._hops.start()

    def update(self, seconds: float) -> bool:
        return self._hops.advance(self.services.animation_seconds(seconds))

    def content_height(self, canvas: Canvas) -> int:
        width = self.content_width(canvas)
        texts = sum(canvas.paragraph_height(say(f"credits.part.{part}.text"), width, BODY) for part in _PARTS)
        if self._standing:
            texts += canvas.grown(_TILE_HEIGHT) + canvas.px(_GAP)
        if invitation := self._invitation():
            texts += canvas.paragraph_height(invitation, width, BODY) + canvas.px(_GAP)
        return canvas.px(_CAST_HEIGHT) + texts + len(_PARTS) * (canvas.line_height(CARD_TITLE) + canvas.px(_GAP))

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        with canvas.scrolling(rect, self.content_height(canvas)) as page:
            stack = Stack(page, canvas.px(_GAP))
            stage = stack.top(canvas.px(_CAST_HEIGHT))
            for index, name in enumerate(_CAST):
                hop = max(math.sin(self._hops.progress * _HOPS * math.tau) * (-1) ** index, 0) * canvas.px(_HOP_HEIGHT)
                image = figure(name, stage.height - canvas.px(_HOP_HEIGHT), is_flipped=index > 1)
                at = stage.centerx + (index - 1.5) * stage.height * 0.9, stage.bottom - image.height / 2 - hop
                blit_centred(canvas.surface, image, at)
            if self._standing:
                draw_figures(canvas, stack.top(canvas.grown(_TILE_HEIGHT)), standing_figures(self._standing))
            if text := self._invitation():
                canvas.paragraph(text, stack.top(canvas.paragraph_height(text, page.width, BODY)), BODY, align="center")
            for part in _PARTS:
                row, text = stack.top(canvas.line_height(CARD_TITLE), 0), say(f"credits.part.{part}.text")
                canvas.text(say(f"credits.part.{part}.heading"), row, CARD_TITLE, canvas.palette.accent, "center")
                canvas.paragraph(text, stack.top(canvas.paragraph_height(text, page.width, BODY)), BODY, align="center")

    def _invitation(self) -> str:
        return say("credits.side_paths", n=self._waiting) if self._standing and self._waiting else ""
