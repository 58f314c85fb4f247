"""The packs that the player has opened, and the results that others have sent."""

import contextlib
from functools import lru_cache, partial

from pygame import Rect

from engine.errors import InputError
from engine.formats import read_level
from engine.puzzle import Board
from game.saves.pack_contents import Cover
from game.saves.records import Record
from game.solving.queue import Query
from game.text.catalogue import say
from game.window import sharing
from game.window.base.level_cards import LevelCard, draw_card_list, draw_no_cards
from game.window.base.page import Page, draw_buttons_below, draw_buttons_on_top
from game.window.base.result_stars import Counting, Steps, count_stars, stars_text
from game.window.input.events import Press
from game.window.opening import page_of
from game.window.places import Screen
from game.window.services import Services
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack
from solvers.answers import Route


@lru_cache(maxsize=64)
def _board_of(code: str) -> Board | None:
    try:
        return read_level(code).board
    except InputError:
        return None


class PacksScene(Page):
    HEADING = "button.packs"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.covers: dict[str, Cover] = {}
        self._finished: dict[str, int] = {}
        self._other_boards: dict[str, int] = {}
        self._counting = Counting()

    def enter(self) -> None:
        self.covers = self.services.packs.covers()
        self._counting = Counting(self._count())

    def queries(self) -> list[Query]:
        return self._counting.queries

    def update(self, seconds: float) -> bool:
        return self._counting.advance()

    def navigate(self, press: Press) -> None:
        if press.action == "undo" and self.services.packs.removed:
            self._undo_remove()
        else:
            super().navigate(press)

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        services, stack = self.services, Stack(rect, canvas.px(18))
        buttons = [
            self.button("paste_pack", lambda: sharing.paste(services)),
            self.link("open_file", Screen.FILES),
            self.link("make_pack", Screen.MAKE_PACK),
        ]
        draw_buttons_on_top(canvas, stack, buttons)
        if services.packs.removed:
            draw_buttons_below(canvas, stack, [self.button("undo_remove", self._undo_remove, lit=True)])
        if keys := list(self.covers):
            lines = 3 if any(cover.is_results for cover in self.covers.values()) else 2
            draw_card_list(canvas, stack.rest, keys, lambda at: self._card(keys[at]), services.thumbnails, False, lines)
        else:
            draw_no_cards(canvas, stack.rest, say("pack.none"))

    def _card(self, key: str) -> LevelCard:
        cover = self.covers[key]
        title = cover.title or say("pack.untitled")
        card = LevelCard(key, title, _board_of(cover.first_code), partial(self.go, page_of(key, cover)))
        if cover.is_results:
            others = self._other_boards.get(key)
            return card._replace(
                label=cover.player or say("pack.results"),
                details=(title, say("pack.played", n=cover.held, size=cover.size), stars_text(cover)),
                warning=say("pack.other_boards", n=others) if others else "",
                badge=say("pack.results"),
            )
        author, finished = say("pack.by", author=cover.author) if cover.author else "", self._finished.get(key)
        details = author, "" if finished is None else say("pack.finished", n=finished, size=cover.size)
        return card._replace(details=tuple(filter(None, details)))

    def _count(self) -> Steps:
        """What needs the solver comes last."""
        packs = self.services.packs
        for key, cover in self.covers.items():
            with contextlib.suppress(InputError):
                pack = packs.open(key)
                if cover.is_results:
                    self._other_boards[key] = len(packs.other_boards(pack, self.covers))
                else:
                    records: dict[str, Record] = {}
                    yield from ([] for _ in packs.read_records(pack, records))
                    self._finished[key] = pack.tally(records)[0]
            yield []
        pars: dict[str, Route | None] = {}
        for key in [key for key, cover in self.covers.items() if cover.is_results and cover.stars < 0]:
            with contextlib.suppress(InputError):
                self.covers[key] = yield from count_stars(self.services, packs.open(key), pars)

    def _undo_remove(self) -> None:
        self.services.packs.undo_remove()
        self.enter()
