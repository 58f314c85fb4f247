"""Who and what made the game, and after the ending what the player has done and what is left."""

import math
from functools import partial

from pygame import Rect

from game.levels.campaign import levels_by_id, main_path
from game.text.catalogue import say
from game.window.base.page import Page
from game.window.base.standing import standing_figures
from game.window.boards.motion import Pulse
from game.window.land.figures import figure
from game.window.places import Screen
from game.window.ui.blocks import Block, Column
from game.window.ui.canvas import Canvas
from game.window.ui.card import draw_figures
from game.window.ui.lettering import CARD_TITLE
from game.window.ui.sprites import blit_centred
from game.window.ui.widgets import Button

_PARTS = ("team", "model", "puzzles", "fonts", "libraries")
_CAST = ("shadow.caught", "princess.cheer", "snake.fed.happy", "snake.fed.content.dark")
_CAST_HEIGHT, _HOP_HEIGHT = 126, 12
_GAP = 16
_TILE_HEIGHT = 80
_HOPS, _SECONDS_OF_HOPS = 8, 6


class CreditsScene(Page):
    HEADING = "credits.heading"
    WIDTH = 760

    def enter(self) -> None:
        journey, every = self.services.journey, levels_by_id().values()
        journey.catch_up()
        self._standing = journey.standing(main_path()) if journey.is_over() else None
        self._waiting = sum(not (listed.is_main or journey.is_finished(listed)) for listed in every)
        self._hops = Pulse(_SECONDS_OF_HOPS)
        self._hops.start()

    def back_button(self) -> Button:
        """After the ending, it goes on."""
        if not self._standing:
            return super().back_button()
        return self.button("to_map", lambda: self.go(Screen.MAP, keep=1), "confirm", lit=True)

    def update(self, seconds: float) -> bool:
        return self._hops.advance(self.services.animation_seconds(seconds))

    def content(self, column: Column) -> Block:
        canvas = column.canvas
        blocks = [Block(canvas.px(_CAST_HEIGHT), partial(self._draw_cast, canvas))]
        if self._standing:
            (_, solved), *earned = standing_figures(self._standing)
            figures = [(say("credits.starred"), solved), *earned]
            blocks.append(Block(canvas.grown(_TILE_HEIGHT), lambda row: draw_figures(canvas, row, figures)))
        if self._standing and self._waiting:
            blocks.append(column.paragraph(say("credits.side_paths", n=self._waiting), align="center"))
        for part in _PARTS:
            heading = column.text(say(f"credits.part.{part}.heading"), CARD_TITLE, canvas.palette.accent, "center")
            blocks.append(column.stack(0, heading, column.paragraph(say(f"credits.part.{part}.text"), align="center")))
        return column.scrolling(column.stack(_GAP, *blocks))

    def _draw_cast(self, canvas: Canvas, stage: Rect) -> None:
        for index, name in enumerate(_CAST):
            hop = max(math.sin(self._hops.progress * _HOPS * math.tau) * (-1) ** index, 0) * canvas.px(_HOP_HEIGHT)
            image = figure(name, stage.height - canvas.px(_HOP_HEIGHT), is_flipped=index > 1)
            at = stage.centerx + (index - 1.5) * stage.height * 0.9, stage.bottom - image.height / 2 - hop
            blit_centred(canvas.surface, image, at)
