"""One puzzle's campaign: chapters, with a picture and the stars of each level. Nothing is locked."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.levels.campaign import CampaignLevel, campaign_levels, chapters
from game.levels.entries import campaign_entry
from game.puzzles import window_puzzles
from game.saves.progress import Record
from game.text.catalogue import say
from game.window.scenes.level.scene import PlayScene
from game.window.scenes.level_cards import CardGrid, LevelCard
from game.window.scenes.page import Page
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, split_right
from game.window.ui.lettering import BODY, CARD_TITLE, LABEL

if TYPE_CHECKING:
    from game.window.app import App


class ChaptersScene(Page):
    def __init__(self, app: "App", kind: str) -> None:
        super().__init__(app)
        self.kind = kind
        self.palette = window_puzzles()[kind].palette
        self._records: dict[str, Record] = {}
        self._scrolls_to_focus = False

    @property
    def heading(self) -> str:
        return say(f"{self.kind}.name")

    def enter(self) -> None:
        progress = self.app.progress
        self._records = {listed.id: progress.record(listed.level.board) for listed in campaign_levels(self.kind)}
        latest = next(iter(progress.latest()), None)
        if latest and latest.source == "campaign" and latest.detail in self._records:
            self.focus.name = latest.detail
        else:
            self.focus.name = next((name for name, record in self._records.items() if not record.stars), "")
        self._scrolls_to_focus = True

    def update(self, seconds: float) -> bool:
        control = self.focus.current()
        if not (self._scrolls_to_focus and control):
            return False
        self._scrolls_to_focus = False
        self.focus.reveal(control)
        return True

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        grid = CardGrid(canvas, rect.width, has_stars=True)
        title, idea, gap = canvas.line_height(CARD_TITLE), canvas.line_height(BODY), canvas.px(12)
        height = sum(title + idea + 2 * gap + grid.height(len(chapter.levels)) for chapter in chapters(self.kind))
        with canvas.scrolling(rect, height - 2 * gap) as page:
            stack = Stack(page, gap)
            for number, chapter in enumerate(chapters(self.kind), 1):
                words, tally = split_right(stack.top(title, 0), canvas.grown(130))
                canvas.text(f"{number} · {chapter.title}", words, CARD_TITLE, canvas.palette.accent)
                earned = sum(self._records[listed.id].stars for listed in chapter.levels)
                drawn = canvas.text(f"{earned} / {3 * len(chapter.levels)}", tally, LABEL, align="midright")
                canvas.icon("star", (drawn.left - canvas.px(18), drawn.centery), canvas.px(24))
                canvas.text(chapter.idea, stack.top(idea), BODY, canvas.palette.muted)
                grid.draw(stack, [self._card(listed) for listed in chapter.levels], self.app.thumbnails)
                stack.top(0)

    def _card(self, listed: CampaignLevel) -> LevelCard:
        label = f"{listed.number}  {listed.level.name}"
        return LevelCard(listed.id, label, listed.level.board, partial(self._play, listed), self._records[listed.id])

    def _play(self, listed: CampaignLevel) -> None:
        self.app.push(PlayScene(self.app, campaign_entry(listed)))
