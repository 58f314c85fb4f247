"""A level as a card with a picture, for the pages that list levels."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from engine.puzzle import Board
from game.saves.records import Record
from game.text.catalogue import say
from game.window.thumbnails import Thumbnails, draw_thumbnail
from game.window.ui.blocks import Block, Column
from game.window.ui.canvas import Canvas
from game.window.ui.card import Stars, draw_stars
from game.window.ui.layout import Stack, columns
from game.window.ui.lettering import BODY, CAPTION, LABEL, SMALL

_GAP, _INSET = 12, 7
_USUAL_WIDTH, _DETAILED_WIDTH = 168, 200


class LevelCard(NamedTuple):
    name: str
    label: str
    board: Board | None
    activate: Callable[[], object]
    record: Record | None = None
    region: str = ""
    """By default, one that fits the board."""
    details: tuple[str, ...] = ()
    """Lines under the label."""
    badge: str = ""
    """A few characters on the picture's corner, which mark the card as chosen or as of another kind."""
    warning: str = ""
    """One more line, which stands out."""
    verdict: str = ""
    """A word in place of the stars."""


def numbered_name(number: int, name: str) -> str:
    """What a level is called in a pack."""
    return f"{number}  {name}" if name else say("pack.unnamed_level", number=number)


def draw_no_cards(canvas: Canvas, rect: Rect, text: str) -> None:
    """What a page says while it has nothing to list."""
    width, icon, gap = rect.width * 2 // 3, canvas.px(110), canvas.px(24)
    height = canvas.paragraph_height(text, width, BODY)
    block = Rect(0, 0, width, icon + gap + height).move_to(center=rect.center)
    stack = Stack(block.clip(rect), gap)
    if block.height <= rect.height:
        canvas.icon("icon", stack.top(icon).center, icon)
    canvas.paragraph(text, stack.rest, BODY, canvas.palette.muted, "center")


def stars_of(record: Record) -> Stars:
    return Stars(record.shown_stars, record.unaided, are_provisional=record.is_provisional)


class CardGrid:
    def __init__(self, canvas: Canvas, width: int, has_stars: bool, across: int = 0, detail_lines: int = 0) -> None:
        self.across = across or max(width // canvas.grown(_DETAILED_WIDTH if detail_lines else _USUAL_WIDTH), 1)
        self._canvas = canvas
        self._gap = canvas.px(_GAP)
        self._style = LABEL if across else CAPTION
        self._picture_height = round(width / self.across * 0.66)
        self._card_height = self._picture_height + canvas.line_height(self._style) + canvas.px(48 if has_stars else 22)
        self._details_height = detail_lines * canvas.line_height(SMALL)
        self._card_height += self._details_height

    def height(self, count: int) -> int:
        return -(-count // self.across) * (self._card_height + self._gap)

    def block(self, names: Sequence[str], card_at: Callable[[int], LevelCard], thumbnails: Thumbnails) -> Block:
        return Block(self.height(len(names)), lambda area: self._draw(area, names, card_at, thumbnails))

    def _draw(
        self, area: Rect, names: Sequence[str], card_at: Callable[[int], LevelCard], thumbnails: Thumbnails
    ) -> None:
        """Asks only for the cards that are in sight, or that are activated. `names` are those of all."""

        def activate(index: int) -> None:
            card_at(index).activate()

        pitch = self._card_height + self._gap
        for row in self._rows_needed(area, names):
            places = columns(Rect(area.x, area.y + row * pitch, area.width, self._card_height), self.across, self._gap)
            for place, index in zip(places, range(row * self.across, len(names)), strict=False):
                is_pointed_at = self._canvas.control(names[index], place, partial(activate, index))
                if self._canvas.is_visible(place):
                    self._draw_card(place, card_at(index), is_pointed_at, thumbnails)

    def _rows_needed(self, area: Rect, names: Sequence[str]) -> list[int]:
        pitch, sight, focused = self._card_height + self._gap, self._canvas.surface.get_clip(), self._canvas.focus.name
        count = area.height // pitch
        # The focus goes round from either end to the other.
        rows = {0, count - 1, *range((sight.top - area.y) // pitch, (sight.bottom - area.y) // pitch + 1)}
        if focused in names:
            rows.add(names.index(focused) // self.across)
        return sorted({row + step for row in rows for step in (-1, 0, 1) if 0 <= row + step < count})

    def _draw_card(self, rect: Rect, card: LevelCard, is_pointed_at: bool, thumbnails: Thumbnails) -> None:
        canvas, width = self._canvas, rect.width - 2 * self._canvas.px(_INSET)
        lines = [(card.label, self._style, ""), *((line, SMALL, canvas.palette.muted) for line in card.details)]
        lines += [(card.warning, CAPTION, canvas.palette.second)] if card.warning else []
        words = [(canvas.text_height(line[0], width, line[1], most_lines=2), *line) for line in lines]
        # Words that wrap take their room from the picture, so that all cards keep one height.
        spare = canvas.line_height(self._style) + self._details_height - sum(line[0] for line in words)
        size = width, self._picture_height + min(spare, 0)
        picture = thumbnails.picture(canvas, size, card.board, card.region) if card.board else None
        with canvas.kept(rect, (card._replace(activate=object), is_pointed_at, self._style, bool(picture))):
            if canvas.is_visible(rect):
                fill = canvas.palette.hover if is_pointed_at else canvas.palette.raised
                canvas.box(rect, fill, outline=canvas.palette.accent if card.badge else "")
                stack = Stack(canvas.inset(rect, _INSET), canvas.px(6))
                draw_thumbnail(canvas, place := stack.top(size[1]), picture, fill)
                for height, text, style, colour in words:
                    canvas.text(text, stack.top(height, 0), style, colour, "center")
                stack.top(max(spare, 0), 0)
                self._draw_marks(card, place, stack.rest)

    def _draw_marks(self, card: LevelCard, picture: Rect, below: Rect) -> None:
        canvas = self._canvas
        if card.badge:
            side = canvas.line_height(LABEL) + canvas.px(8)
            width = min(max(side, canvas.text_width(card.badge, LABEL) + canvas.px(16)), picture.width)
            corner = Rect(picture.topleft, (width, side))
            canvas.box(corner, canvas.palette.accent, 9)
            canvas.text(card.badge, corner, LABEL, canvas.palette.on_accent, "center")
        if card.verdict:
            canvas.text(card.verdict, below, CAPTION, canvas.palette.muted, "center")
        elif card.record is not None:
            draw_stars(canvas, below.center, canvas.px(22), stars_of(card.record))


def draw_card_list(
    canvas: Canvas,
    rect: Rect,
    names: Sequence[str],
    card_at: Callable[[int], LevelCard],
    thumbnails: Thumbnails,
    has_stars: bool = False,
    detail_lines: int = 0,
) -> None:
    grid = CardGrid(canvas, rect.width, has_stars, detail_lines=detail_lines)
    Column(canvas, rect.width).scrolling(grid.block(names, card_at, thumbnails)).draw(rect)
