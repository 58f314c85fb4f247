"""Someone's results on a pack. The code holds only moves: each score and par is worked out here."""

import contextlib

from pygame import Rect

from engine.errors import InputError
from game.levels.entries import Entry
from game.saves.records import Record
from game.solving.questions import HintQuestion
from game.solving.queue import Query
from game.text.catalogue import say
from game.window.base.level_cards import LevelCard
from game.window.base.pack_page import PackPage
from game.window.base.result_stars import Counting, Steps, count_stars, earned, stars_text
from game.window.places import PackResults
from game.window.services import Services
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack


class PackResultsScene(PackPage):
    DETAIL_LINES = 2

    def __init__(self, services: Services, place: PackResults) -> None:
        super().__init__(services, place.key)
        self._other_boards: set[str] = set()
        self._counting = Counting()
        self._asked_about: list[int] = []

    @property
    def heading(self) -> str:
        player = self.pack.cover.player
        return say("pack.results_of", player=player) if player else say("pack.results")

    def enter(self) -> None:
        super().enter()
        self._other_boards = self.services.packs.other_boards(self.pack, self.services.packs.covers())
        self._counting = Counting(self._count() if self.names and not self.pack.cover.are_stars_proven else None)
        if self.names and not self.focus.name:
            self.focus_on(0)

    def queries(self) -> list[Query]:
        return [Query(HintQuestion(entry.level.board)) for entry in self.in_sight.values()] + self._counting.queries

    def update(self, seconds: float) -> bool:
        before, self._asked_about = self._asked_about, list(self.in_sight)
        return any([self._counting.advance(), super().update(seconds), before != self._asked_about])

    def card(self, index: int, entry: Entry, plain: LevelCard) -> LevelCard:
        level, contents = entry.level, self.pack.contents
        hint = self.services.solver.answer(HintQuestion(level.board)).value
        record = earned(level, contents.helped[index], hint.par if hint else None)
        if not record:
            outcome = say("pack.unfinished_line")
        else:
            outcome = say(f"pack.score.{level.board.kind}", n=record.best)
            if hint and hint.par.result is not None:
                outcome += " · " + say("pack.par" if record.is_proven else "pack.best_known", par=record.par)
        details = outcome, say("pack.helped" if contents.helped[index] else "pack.unaided")
        warning = say("pack.other_board") if contents.board_keys[index] in self._other_boards else ""
        return plain._replace(record=record or Record(), details=details, warning=warning)

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        cover, stack = self.pack.cover, Stack(rect, canvas.px(14))
        played = say("pack.played", n=cover.held, size=cover.size)
        self.draw_facts(canvas, stack, cover.title[:60] or say("pack.untitled"), played, stars_text(cover))
        self.draw_buttons(canvas, stack, self.button("watch_lines", lambda: self.activate(0), lit=True))
        self.draw_cards(canvas, stack.rest)

    def _count(self) -> Steps:
        with contextlib.suppress(InputError):
            self.pack.cover = yield from count_stars(self.services, self.pack, {})
