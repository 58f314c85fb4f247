"""Someone's results on a pack. The code holds only moves: each score and par is worked out here."""

import contextlib
from functools import lru_cache

from pygame import Rect

from engine.errors import InputError
from engine.puzzle import Level, play_through
from game.levels.entries import Entry
from game.saves.records import Record
from game.solving.questions import HintQuestion
from game.solving.queue import Query
from game.text.catalogue import say
from game.window.base.level_cards import LevelCard
from game.window.base.pack_page import PackPage
from game.window.places import PackResults
from game.window.services import Services
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack
from solvers.answers import Route


@lru_cache(maxsize=64)
def _record(level: Level, was_helped: bool, par: Route | None) -> Record | None:
    """What the line would have earned here. None if it stops before the level is over."""
    end = play_through(level.board.opening(), level.replay)
    if not end.finished:
        return None
    return Record().with_line(level.board, level.replay, end.score, not was_helped, False).against(level.board, par)


class PackResultsScene(PackPage):
    DETAIL_LINES = 2

    def __init__(self, services: Services, place: PackResults) -> None:
        super().__init__(services, place.key)
        self._own_boards: set[str] = set()
        """Those of the pack itself, if it is kept here too."""
        self._asked_about: list[int] = []

    @property
    def heading(self) -> str:
        player = self.pack.cover.player
        return say("pack.results_of", player=player) if player else say("pack.results")

    def enter(self) -> None:
        super().enter()
        packs, cover = self.services.packs, self.pack.cover
        for key, other in packs.covers().items():
            if other.identity == cover._replace(is_results=False, player="").identity:
                with contextlib.suppress(InputError):
                    self._own_boards.update(packs.open(key).contents.board_keys)
        if self.names and not self.focus.name:
            self.focus_on(0)

    def queries(self) -> list[Query]:
        return [Query(HintQuestion(entry.level.board)) for entry in self.in_sight.values()]

    def update(self, seconds: float) -> bool:
        before, self._asked_about = self._asked_about, list(self.in_sight)
        return super().update(seconds) or before != self._asked_about

    def card(self, index: int, entry: Entry, plain: LevelCard) -> LevelCard:
        level, contents = entry.level, self.pack.contents
        hint = self.services.solver.answer(HintQuestion(level.board)).value
        record = _record(level, contents.helped[index], hint.par if hint else None)
        if not record:
            outcome = say("pack.unfinished_line")
        else:
            outcome = say(f"pack.score.{level.board.kind}", n=record.best)
            if hint and hint.par.result is not None:
                outcome += " · " + say("pack.par" if record.is_proven else "pack.best_known", par=record.par)
        is_foreign = self._own_boards and contents.board_keys[index] not in self._own_boards
        remark = "other_board" if is_foreign else "helped" if contents.helped[index] else "unaided"
        return plain._replace(record=record or Record(), details=(outcome, say(f"pack.{remark}")))

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        cover, stack = self.pack.cover, Stack(rect, canvas.px(14))
        played = say("pack.played", n=cover.held, size=cover.size)
        self.draw_facts(canvas, stack, cover.title[:60] or say("pack.untitled"), played)
        self.draw_buttons(canvas, stack, self.button("watch_lines", lambda: self.activate(0), lit=True))
        self.draw_cards(canvas, stack.rest)
