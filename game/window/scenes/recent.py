"""Every level that was left unfinished, the latest first."""

from functools import partial

from game.levels.entries import Entry
from game.play.actions import Setup
from game.text.catalogue import say
from game.window.base.level_cards import CardGrid, LevelCard
from game.window.base.page import Page
from game.window.ui.blocks import Block, Column
from game.window.ui.lettering import BODY


class RecentScene(Page):
    HEADING = "button.recent"

    def enter(self) -> None:
        self.entries: list[Entry] = self.services.recent.unfinished()

    def content(self, column: Column) -> Block:
        canvas, names = column.canvas, [f"recent {index}" for index in range(len(self.entries))]
        text = column.paragraph(say("game.recent" if names else "game.no_recent"), BODY, canvas.palette.muted)
        cards = CardGrid(canvas, column.width, has_stars=False).block(names, self._card, self.services.thumbnails)
        return column.stack(16, text, column.scrolling(cards))

    def _card(self, index: int) -> LevelCard:
        entry = self.entries[index]
        return LevelCard(f"recent {index}", entry.name, entry.level.board, partial(self.go, Setup(entry)))
