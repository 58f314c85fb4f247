"""The journey as a plain list: every path, with a picture and the stars of each level."""

from functools import partial

from pygame import Rect

from game.levels.campaign import Chapter, levels_by_id, main_path, stops
from game.levels.entries import campaign_entry
from game.play.actions import Setup
from game.text.catalogue import say
from game.window import onward
from game.window.base.level_cards import CardGrid, LevelCard
from game.window.base.page import Page
from game.window.base.standing import draw_counts
from game.window.input.events import Press
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, split_right
from game.window.ui.lettering import BODY, CARD_TITLE


class ChaptersScene(Page):
    HEADING = "map.list"

    def enter(self) -> None:
        journey = self.services.journey
        journey.catch_up()
        listed = journey.latest() or journey.next_level(None)
        self.focus.jump_to(listed.id if listed else main_path()[0].id)

    def navigate(self, press: Press) -> None:
        if onward.switches_view(press):
            self.back()
        elif press.action in ("first", "last"):
            self.focus.jump_to(list(levels_by_id())[0 if press.action == "first" else -1])
        else:
            super().navigate(press)

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        grid, gap = CardGrid(canvas, rect.width, has_stars=True), canvas.px(12)
        chapters = [(stop, chapter) for stop in stops() for chapter in stop.chapters]
        title = canvas.line_height(CARD_TITLE)
        ideas = [canvas.paragraph_height(chapter.idea, rect.width, BODY) for _, chapter in chapters]
        height = sum(ideas) + sum(title + 2 * gap + grid.height(len(chapter.levels)) for _, chapter in chapters)
        # The focus moves to the chapter before or after its own, and goes round from either end to the other.
        focused = levels_by_id().get(self.focus.name)
        own = next((index for index, (_, chapter) in enumerate(chapters) if focused and chapter is focused.chapter), 0)
        within_reach = {0, own - 1, own, own + 1, len(chapters) - 1}
        with canvas.scrolling(rect, height - 2 * gap) as page:
            stack = Stack(page, gap)
            for index, ((stop, chapter), idea) in enumerate(zip(chapters, ideas, strict=True)):
                head, below = stack.top(title, 0), stack.top(idea)
                if canvas.is_visible(head.union(below)):
                    words, counts = split_right(head, canvas.grown(170))
                    is_main = chapter is stop.main
                    heading = say("map.place" if is_main else "map.side_path", number=stop.number, title=chapter.title)
                    canvas.text(heading, words, CARD_TITLE, canvas.palette.accent if is_main else "")
                    draw_counts(canvas, counts, self.services.journey.standing(chapter.levels))
                    canvas.paragraph(chapter.idea, below, BODY, canvas.palette.muted)
                names = [listed.id for listed in chapter.levels]
                cards = grid.block(names, partial(self._card, chapter), self.services.thumbnails)
                if canvas.is_visible(place := stack.top(cards.height)) or index in within_reach:
                    cards.draw(place)

    def _card(self, chapter: Chapter, index: int) -> LevelCard:
        listed = chapter.levels[index]
        entry, record = campaign_entry(listed), self.services.journey.records[listed.id]
        label = f"{listed.number}  {listed.name}"
        card = LevelCard(listed.id, label, entry.level.board, partial(self.go, Setup(entry)), record, listed.region)
        return card._replace(verdict=say("map.watched")) if self.services.journey.is_watched(listed) else card
