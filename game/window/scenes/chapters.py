"""One puzzle's campaign: chapters, with a picture and the stars of each level. Nothing is locked."""

from functools import partial

from pygame import Rect

from game.levels.campaign import CampaignLevel, campaign_levels, chapters
from game.levels.entries import Source, campaign_entry
from game.play.actions import Setup
from game.saves.records import Record
from game.text.catalogue import say
from game.window.base.level_cards import CardGrid, LevelCard
from game.window.base.page import Page
from game.window.places import Chapters
from game.window.services import Services
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, split_right
from game.window.ui.lettering import BODY, CARD_TITLE, LABEL


class ChaptersScene(Page):
    def __init__(self, services: Services, place: Chapters) -> None:
        super().__init__(services)
        self.kind = kind = place.kind
        self.palette = self.services.puzzles[kind].palette
        self._records: dict[str, Record] = {}
        self._scrolls_to_focus = False

    @property
    def heading(self) -> str:
        return say(f"{self.kind}.name")

    def enter(self) -> None:
        progress = self.services.progress
        self._records = {listed.id: progress.record(campaign_entry(listed)) for listed in campaign_levels(self.kind)}
        latest = self.services.recent.latest()[0]
        if latest and latest.source is Source.CAMPAIGN and latest.detail in self._records:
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
                grid.draw(stack, [self._card(listed) for listed in chapter.levels], self.services.thumbnails)
                stack.top(0)

    def _card(self, listed: CampaignLevel) -> LevelCard:
        label = f"{listed.number}  {listed.level.name}"
        return LevelCard(listed.id, label, listed.level.board, partial(self._play, listed), self._records[listed.id])

    def _play(self, listed: CampaignLevel) -> None:
        self.go(Setup(campaign_entry(listed)))
