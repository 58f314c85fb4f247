"""Every level that was left unfinished, the latest first."""

from functools import partial

from pygame import Rect

from game.levels.entries import Entry
from game.play.actions import Setup
from game.text.catalogue import say
from game.window.base.level_cards import CardGrid, LevelCard
from game.window.base.page import Page
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack
from game.window.ui.lettering import BODY


class RecentScene(Page):
    @property
    def heading(self) -> str:
        return say("button.recent")

    def enter(self) -> None:
        self.entries: list[Entry] = self.services.recent.unfinished()

    def content_height(self, canvas: Canvas) -> int:
        grid = CardGrid(canvas, self.content_width(canvas), has_stars=False)
        return self._text_height(canvas) + canvas.px(16) + grid.height(len(self.entries))

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        stack = Stack(rect, canvas.px(16))
        canvas.paragraph(self._text(), stack.top(self._text_height(canvas)), BODY, canvas.palette.muted)
        cards = [
            LevelCard(f"recent {index}", entry.name, entry.level.board, partial(self.go, Setup(entry)))
            for index, entry in enumerate(self.entries)
        ]
        grid = CardGrid(canvas, stack.rest.width, has_stars=False)
        with canvas.scrolling(stack.rest, grid.height(len(cards))) as page:
            grid.draw(Stack(page, 0), cards, self.services.thumbnails)

    def _text(self) -> str:
        return say("game.recent" if self.entries else "game.no_recent")

    def _text_height(self, canvas: Canvas) -> int:
        return canvas.paragraph_height(self._text(), self.content_width(canvas), BODY)
