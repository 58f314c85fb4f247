"""A level as a card with a picture, for the chapter map, the daily page and My levels."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from engine.puzzle import Board
from game.saves.records import Record
from game.window.thumbnails import Thumbnails
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, columns
from game.window.ui.lettering import CAPTION, LABEL
from game.window.ui.widgets import Stars, draw_stars

_GAP = 12
_USUAL_WIDTH = 168


class LevelCard(NamedTuple):
    name: str
    label: str
    board: Board | None
    activate: Callable[[], object]
    record: Record | None = None


def stars_of(record: Record) -> Stars:
    return Stars(record.shown_stars, record.unaided, are_provisional=record.is_provisional)


class CardGrid:
    def __init__(self, canvas: Canvas, width: int, has_stars: bool, across: int = 0) -> None:
        self.across = across or max(width // canvas.grown(_USUAL_WIDTH), 1)
        self._canvas = canvas
        self._gap = canvas.px(_GAP)
        self._style = LABEL if across else CAPTION
        self._picture_height = round(width / self.across * 0.66)
        self._card_height = self._picture_height + canvas.line_height(self._style) + canvas.px(48 if has_stars else 22)

    def height(self, count: int) -> int:
        return -(-count // self.across) * (self._card_height + self._gap)

    def draw(self, stack: Stack, cards: list[LevelCard], thumbnails: Thumbnails) -> None:
        for first in range(0, len(cards), self.across):
            places = columns(stack.top(self._card_height, self._gap), self.across, self._gap)
            for place, card in zip(places, cards[first : first + self.across], strict=False):
                self._draw_card(place, card, thumbnails)

    def _draw_card(self, rect: Rect, card: LevelCard, thumbnails: Thumbnails) -> None:
        canvas = self._canvas
        fill = canvas.palette.hover if canvas.control(card.name, rect, card.activate) else canvas.palette.raised
        if not canvas.is_visible(rect):
            return
        canvas.box(rect, fill)
        stack = Stack(canvas.inset(rect, 7), canvas.px(6))
        picture = stack.top(self._picture_height)
        if card.board:
            thumbnails.draw(canvas, picture, card.board, fill)
        canvas.text(card.label, stack.top(canvas.line_height(self._style), 0), self._style, align="center")
        if card.record is not None:
            draw_stars(canvas, stack.rest.center, canvas.px(22), stars_of(card.record))
