"""What the player has done, summed up."""

from pygame import Rect

from game.levels.campaign import campaign_levels
from game.levels.entries import Source, campaign_entry
from game.text.catalogue import say
from game.window.base.page import Page
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack
from game.window.ui.lettering import CARD_TITLE
from game.window.ui.widgets import draw_figures

_TILE_HEIGHT = 80
_GAP = 14


class StatisticsScene(Page):
    WIDTH = 860

    @property
    def heading(self) -> str:
        return say("button.statistics")

    def enter(self) -> None:
        progress = self.services.progress
        self.sections: dict[str, dict[str, str]] = {}
        for kind in self.services.puzzles:
            results = [progress.record(campaign_entry(listed)) for listed in campaign_levels(kind)]
            self.sections[say(f"{kind}.name")] = {
                "finished": f"{sum(record.stars > 0 for record in results)} / {len(results)}",
                "stars": f"{sum(record.stars for record in results)} / {3 * len(results)}",
                "gems": str(sum(record.unaided for record in results)),
            }
        records, plays = progress.records(), list(progress.plays())
        self.sections[say("statistics.beyond")] = {
            "daily": str(sum(record.stars > 0 for record in progress.daily_records())),
            "streak": str(progress.streak(self.services.today())),
            "endless": str(sum(record.source == Source.ENDLESS and record.stars > 0 for record in records)),
        }
        hours, minutes = divmod(sum(play.seconds for play in plays) // 60, 60)
        self.sections[say("statistics.all")] = {
            "moves": f"{sum(play.moves for play in plays):,}",
            "hints": f"{sum(play.hints for play in plays):,}",
            "time": say("statistics.duration" if hours else "statistics.minutes", hours=hours, minutes=minutes),
        }

    def content_height(self, canvas: Canvas) -> int:
        section = canvas.line_height(CARD_TITLE) + canvas.px(6) + canvas.grown(_TILE_HEIGHT) + canvas.px(_GAP)
        return len(self.sections) * section - canvas.px(_GAP)

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        with canvas.scrolling(rect, self.content_height(canvas)) as page:
            stack = Stack(page, canvas.px(_GAP))
            for title, figures in self.sections.items():
                row = stack.top(canvas.line_height(CARD_TITLE), canvas.px(6))
                canvas.text(title, row, CARD_TITLE, canvas.palette.accent)
                tiles = [(say(f"statistics.{name}"), figure) for name, figure in figures.items()]
                draw_figures(canvas, stack.top(canvas.grown(_TILE_HEIGHT)), tiles)
