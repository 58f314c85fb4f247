"""The levels of a kept pack as cards: what its own page and a page of results share."""

from abc import abstractmethod
from functools import partial

from pygame import Rect

from engine.errors import InputError
from game.levels.entries import Entry
from game.saves.pack_contents import Contents, Cover
from game.saves.packs import KeptPack
from game.text.catalogue import say
from game.text.errors import explain
from game.window.base.level_cards import LevelCard, draw_card_list, numbered_name
from game.window.base.page import Page, draw_buttons_on_top
from game.window.input.events import Press
from game.window.onward import switches_view, view_switch_label
from game.window.opening import setups_for
from game.window.places import Naming
from game.window.services import Services
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, split_right
from game.window.ui.lettering import BODY
from game.window.ui.widgets import Button

_CODE_READ_PER_FRAME = 600
"""In characters: a row of small levels, or one large one."""
_MOST_ENTRIES_KEPT = 400
_MOST_LEVELS_TO_SCROLL = 36


class PackPage(Page):
    DETAIL_LINES = 0

    def __init__(self, services: Services, key: str) -> None:
        super().__init__(services)
        self.pack = KeptPack(key, Cover(), Contents())
        self.names: list[str] = []
        """Of the cards' controls."""
        self.in_sight: dict[int, Entry] = {}
        """By index, as last drawn."""
        self._entries: dict[int, Entry | None] = {}
        self._may_read = 0

    @abstractmethod
    def card(self, index: int, entry: Entry, plain: LevelCard) -> LevelCard:
        """The plain card with what this page adds to it."""

    def enter(self) -> None:
        try:
            pack = self.services.packs.open(self.pack.key)
        except InputError as error:
            self.services.notify(say("notice.cannot_open", cause=explain(error)))
            return
        if pack.cover != self.pack.cover:
            self.pack, self._entries = pack, {}
            self.names = [f"level {number}" for number in pack.contents.numbers]

    def navigate(self, press: Press) -> None:
        if switches_view(press) and len(self.names) > _MOST_LEVELS_TO_SCROLL:
            self._ask_for_level()
        else:
            super().navigate(press)

    def focus_on(self, index: int) -> None:
        self.focus.jump_to(self.names[index])

    def activate(self, index: int) -> None:
        with self.services.refusing("notice.cannot_open"):
            self.go(*setups_for(self.pack.entry(index)))

    def draw_buttons(self, canvas: Canvas, stack: Stack, *buttons: Button) -> None:
        """These, and the ones that every pack has."""
        jump = self.button("go_to_level", self._ask_for_level)._replace(key=view_switch_label(self.services))
        jumps = [jump] if len(self.names) > _MOST_LEVELS_TO_SCROLL else []
        draw_buttons_on_top(canvas, stack, [*buttons, *jumps, self.button("remove", self._remove)])

    def draw_facts(self, canvas: Canvas, stack: Stack, *facts: str, kept_clear: int = 0) -> Rect:
        """Gives the room at their right that was kept clear."""
        text = " · ".join(filter(None, (*facts, "" if self.pack.cover.allows_help else say("pack.help_off"))))
        height = canvas.text_height(text, stack.rest.width - kept_clear, BODY, most_lines=2)
        words, rest = split_right(stack.top(height), kept_clear)
        canvas.text(text, words, BODY, canvas.palette.muted)
        return rest

    def draw_cards(self, canvas: Canvas, rect: Rect) -> None:
        self._may_read, before, self.in_sight = _CODE_READ_PER_FRAME, self.in_sight, {}
        card_at, thumbnails = partial(self._card_at, canvas), self.services.thumbnails
        draw_card_list(canvas, rect, self.names, card_at, thumbnails, True, self.DETAIL_LINES)
        # What stands round the cards may speak of them.
        canvas.allowance.has_refused |= before.keys() != self.in_sight.keys()

    def _card_at(self, canvas: Canvas, index: int) -> LevelCard:
        number = self.pack.contents.numbers[index]
        card = LevelCard(self.names[index], str(number), None, partial(self.activate, index))
        if index not in self._entries and self._may_read <= 0:
            canvas.allowance.has_refused = True
        elif entry := self._entry(index):
            self.in_sight[index] = entry
            label = numbered_name(number, entry.level.name)
            return self.card(index, entry, card._replace(label=label, board=entry.level.board))
        return card

    def _entry(self, index: int) -> Entry | None:
        if index not in self._entries:
            if len(self._entries) == _MOST_ENTRIES_KEPT:
                del self._entries[next(iter(self._entries))]
            self._may_read -= len(self.pack.contents.codes[index])
            try:
                self._entries[index] = self.pack.entry(index)
            except InputError:
                self._entries[index] = None
        return self._entries[index]

    def _ask_for_level(self) -> None:
        self.focus.name = "go_to_level"  # cancelling is then a short way up from deep in the list
        self.go(Naming("", self._go_to_level, say("pack.which_level", size=self.pack.cover.size), 6))

    def _go_to_level(self, typed: str) -> None:
        if (name := f"level {typed.lstrip('0')}") in self.names:
            self.focus_on(self.names.index(name))
        elif typed:
            self.services.refuse(say("pack.no_such_level", number=typed))

    def _remove(self) -> None:
        self.services.packs.remove(self.pack.key)
        self.back()
