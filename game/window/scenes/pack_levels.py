"""One pack: its levels with their stars, and the player's results to send to its author."""

from collections.abc import Iterator

from pygame import Rect

from game.levels.entries import Entry
from game.saves.records import Record
from game.text.catalogue import say
from game.window import sharing
from game.window.base.level_cards import LevelCard
from game.window.base.pack_page import PackPage
from game.window.places import Naming, PackLevels
from game.window.services import Services
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack
from game.window.ui.lettering import BODY, LABEL


class PackLevelsScene(PackPage):
    def __init__(self, services: Services, place: PackLevels) -> None:
        super().__init__(services, place.key)
        self.records: dict[str, Record] = {}
        """By board key."""
        self._reading: Iterator[None] | None = None
        self._finished = self._stars = 0
        self._latest: Entry | None = None

    @property
    def heading(self) -> str:
        return self.pack.cover.title or say("pack.untitled")

    def enter(self) -> None:
        super().enter()
        self._reading = self.services.packs.read_records(self.pack, self.records)
        latest = self.services.recent.latest()[0]
        if latest and latest != self._latest and (index := self.pack.index_of(latest)) is not None:
            self.focus_on(index)
        self._latest = latest
        self._read_on()

    def update(self, seconds: float) -> bool:
        return any([self._read_on(), super().update(seconds)])

    def card(self, index: int, entry: Entry, plain: LevelCard) -> LevelCard:
        return plain._replace(record=self.records.get(self.pack.contents.board_keys[index], Record()))

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        cover, stack = self.pack.cover, Stack(rect, canvas.px(14))
        author = say("pack.by", author=cover.author[:60]) if cover.author else ""
        finished, stars = say("pack.finished", n=self._finished, size=cover.size), f"{self._stars} / {3 * cover.size}"
        tally = self.draw_facts(
            canvas, stack, author, finished, kept_clear=canvas.text_width(stars, LABEL) + canvas.px(50)
        )
        drawn = canvas.text(stars, tally, LABEL, align="midright")
        canvas.icon("star", (drawn.left - canvas.px(18), drawn.centery), canvas.px(24))
        play = self.button("play_on" if self._finished else "play", self._play_on, lit=True)
        self.draw_buttons(canvas, stack, play, self.button("copy_results", self._sign_results))
        notes = {self.names[index]: entry.level.note for index, entry in self.in_sight.items()}
        if any(notes.values()):
            note = notes.get(self.focus.name, "")
            line = stack.bottom(canvas.text_height(note, stack.rest.width, BODY, most_lines=3))
            canvas.text(note, line, BODY, canvas.palette.muted, "center")
        self.draw_cards(canvas, stack.rest)

    def _read_on(self) -> bool:
        if not self._reading:
            return False
        if next(self._reading, True):
            self._reading = None
            self._finished, self._stars = self.pack.tally(self.records)
        return True

    def _read_the_rest(self) -> None:
        while self._read_on():
            pass

    def _play_on(self) -> None:
        """The first level with no star, or else the first that could earn more."""
        self._read_the_rest()
        stars = [self.records.get(key, Record()).shown_stars for key in self.pack.contents.board_keys]
        if stars:
            self.activate(stars.index(min(stars)))

    def _sign_results(self) -> None:
        self._read_the_rest()
        if self.pack.best_lines(self.records):
            self.go(Naming(self.services.packs.player, self._copy_results, say("pack.your_name")))
        else:
            self.services.refuse(say("pack.no_results"))

    def _copy_results(self, player: str) -> None:
        self._read_the_rest()
        self.services.packs.set_player(player)
        sharing.copy_results(self.services, self.pack.cover, self.pack.best_lines(self.records), player)
