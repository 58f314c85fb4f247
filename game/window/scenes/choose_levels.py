"""Which of My levels go into the pack that is being made."""

from functools import partial

from pygame import Rect

from engine.errors import LevelError
from game.levels.entries import Entry
from game.saves.my_levels import LevelFile
from game.saves.pack_draft import read_pack_draft, save_pack_draft
from game.text.catalogue import say
from game.text.errors import explain
from game.window.base.level_cards import LevelCard, draw_card_list, draw_no_cards
from game.window.base.page import Page, draw_buttons_below
from game.window.services import Services
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack
from game.window.ui.lettering import BODY


class ChooseLevelsScene(Page):
    HEADING = "button.choose_levels"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.levels: list[LevelFile] = []
        self._numbers: dict[str, int] = {}
        """The place in the pack of each chosen file."""

    def enter(self) -> None:
        self.levels = self.services.my_levels.read_all()[0]
        if self.levels and not self.focus.name:
            self.focus.name = self.levels[0].path.name
        chosen = read_pack_draft(self.services.store).chosen(self.levels)
        self._numbers = {file.path.name: number for number, file in enumerate(chosen, 1)}

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        if not self.levels:
            draw_no_cards(canvas, rect, say("pack.no_own_levels"))
            return
        stack = Stack(rect, canvas.px(14))
        advice = say("pack.choose")
        canvas.text(advice, stack.top(canvas.text_height(advice, rect.width, BODY)), BODY, canvas.palette.muted)
        buttons = [
            self.button("choose_all", lambda: self._add(*self.levels)),
            self.button("choose_none", lambda: self._choose([])),
            self.button("done", self.back, lit=True),
        ]
        draw_buttons_below(canvas, stack, buttons)
        names = [file.path.name for file in self.levels]
        draw_card_list(canvas, stack.rest, names, self._card, self.services.thumbnails)

    def _card(self, index: int) -> LevelCard:
        file = self.levels[index]
        card = LevelCard(file.path.name, Entry(file.level).name, file.level.board, partial(self._toggle, file))
        return card._replace(badge=str(self._numbers.get(file.path.name, "")))

    def _toggle(self, file: LevelFile) -> None:
        if file.path.name in self._numbers:
            self._choose([name for name in self._numbers if name != file.path.name])
        else:
            self._add(file)

    def _add(self, *files: LevelFile) -> None:
        names = list(self._numbers)
        for file in files:
            try:
                file.level.board.check()
                names.append(file.path.name)
            except LevelError as error:
                self.services.refuse(say("pack.unplayable", name=Entry(file.level).name[:60], cause=explain(error)))
        self._choose(list(dict.fromkeys(names)))

    def _choose(self, names: list[str]) -> None:
        store = self.services.store
        self._numbers = {name: number for number, name in enumerate(names, 1)}
        save_pack_draft(store, read_pack_draft(store)._replace(files=names))
