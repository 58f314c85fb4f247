"""The levels that the player made, and the ways to bring in someone else's."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from engine.errors import InputError
from engine.puzzle import Level
from game.levels.entries import Entry
from game.play.actions import Setup
from game.saves.my_levels import LevelFile
from game.text.catalogue import say
from game.text.errors import explain
from game.window import sharing
from game.window.base.level_cards import LevelCard, draw_card_list, draw_no_cards
from game.window.base.page import Page, draw_buttons_below, draw_buttons_on_top
from game.window.input.events import Press
from game.window.places import Menu, Naming, Screen
from game.window.services import Services
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack
from game.window.ui.widgets import Row


class MyLevelsScene(Page):
    HEADING = "button.my_levels"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.levels: list[LevelFile] = []
        self._has_deleted = False
        self._reported: set[str] = set()

    def enter(self) -> None:
        self.levels, problems = self.services.my_levels.read_all()
        self._has_deleted = self.services.my_levels.has_deleted()
        for problem in sorted(set(problems) - self._reported):
            self.services.notify(say("notice.cannot_open", cause=problem))
        self._reported.update(problems)

    def navigate(self, press: Press) -> None:
        if press.action == "undo" and self._has_deleted:
            self._undo_delete()
        else:
            super().navigate(press)

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        services, stack = self.services, Stack(rect, canvas.px(18))
        buttons = [
            self.button(f"new_{kind}", partial(self._edit_new, Level(puzzle.blank)))._replace(icon=puzzle.obstacle)
            for kind, puzzle in self.services.puzzles.items()
        ]
        others = [
            self.button("paste", lambda: sharing.paste(services)),
            self.link("open_file", Screen.FILES),
            self.link("make_pack", Screen.MAKE_PACK),
        ]
        draw_buttons_on_top(canvas, stack, buttons, others)
        if self._has_deleted:
            draw_buttons_below(canvas, stack, [self.button("undo_delete", self._undo_delete)])
        if names := [file.path.name for file in self.levels]:
            draw_card_list(canvas, stack.rest, names, self._card, services.thumbnails)
        else:
            draw_no_cards(canvas, stack.rest, say("editor.no_levels"))

    def _card(self, index: int) -> LevelCard:
        file = self.levels[index]
        return LevelCard(file.path.name, Entry(file.level).name, file.level.board, partial(self._offer, file))

    def _edit_new(self, level: Level) -> None:
        self.go(self.services.my_levels.new(level))

    def _offer(self, listed: LevelFile) -> None:
        def rename(name: str) -> None:
            self._with_file(
                listed.path, lambda file: self.services.my_levels.save(file, file.level._replace(name=name))
            )

        actions: dict[str, Callable[[LevelFile], object]] = {
            "play": self._play,
            "edit": self.go,
            "rename": lambda file: self.go(Naming(file.level.name, rename)),
            "duplicate": self._duplicate,
            "copy": lambda file: sharing.copy_code(self.services, file.level),
            "delete": self.services.my_levels.delete,
        }
        rows: list[Row] = [
            [self.button(name, self.closing(partial(self._with_file, listed.path, action)), lit=name == "play")]
            for name, action in actions.items()
        ]
        self.go(Menu(Entry(listed.level).name, lambda: [*rows, [self.button("cancel", self.services.navigator.close)]]))

    def _with_file(self, path: Path, action: Callable[[LevelFile], object]) -> None:
        """On the file as it is now: another open copy, or a text editor, may have changed it."""
        try:
            action(self.services.my_levels.read(path))
        except InputError as error:
            self.services.refuse(say("notice.cannot_open", cause=explain(error)))
        except OSError as error:
            self.services.refuse(say("notice.cannot_move", cause=explain(error)))
        self.enter()

    def _play(self, file: LevelFile) -> None:
        file.level.board.check()
        self.go(Setup(Entry(file.level)))

    def _duplicate(self, file: LevelFile) -> None:
        copy = file.level._replace(name=say("editor.copy_of", name=Entry(file.level).name))
        self.services.my_levels.save(self.services.my_levels.new(copy), copy)

    def _undo_delete(self) -> None:
        with self.services.refusing("notice.cannot_move"):
            self.services.my_levels.undo_delete()
        self.enter()
