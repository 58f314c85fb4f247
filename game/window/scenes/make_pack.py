"""Making a pack out of My levels: its title, its order and its export."""

from functools import partial
from pathlib import Path
from typing import Any

from pygame import Rect

from engine.errors import LevelError
from engine.formats.writing import pack_text
from engine.pack import Pack
from game.saves.my_levels import LevelFile
from game.saves.pack_draft import PackDraft, read_pack_draft, save_pack_draft
from game.saves.writer import write_atomically
from game.text.catalogue import say
from game.window import sharing
from game.window.base.level_cards import draw_no_cards, numbered_name
from game.window.base.page import Page, draw_buttons_on_top
from game.window.places import Menu, Naming, Screen
from game.window.services import Services
from game.window.thumbnails import draw_thumbnail
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, columns, split_left, split_right
from game.window.ui.lettering import LABEL, SMALL
from game.window.ui.widgets import BUTTON_HEIGHT, GAP, Button, Row, draw_button

_ROW_HEIGHT = 70
_ROW_BUTTONS = (("earlier", -1, 3), ("later", 1, 1), ("out", 0, 0))
"""The name, the step and the quarter turns of the icon."""


class MakePackScene(Page):
    HEADING = "button.make_pack"
    WIDTH = 960

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.draft = PackDraft()
        self.chosen: list[LevelFile] = []

    def enter(self) -> None:
        self.draft = read_pack_draft(self.services.store)
        self.chosen = self.draft.chosen(self.services.my_levels.read_all()[0])

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        draft, stack, height = self.draft, Stack(rect, canvas.px(18)), canvas.grown(BUTTON_HEIGHT)
        help_label = say("pack.help_is_on" if draft.allows_help else "pack.help_is_off")
        switch = Button("allows_help", help_label, partial(self._change, allows_help=not draft.allows_help))
        choose = self.link("choose_levels", Screen.CHOOSE_LEVELS)._replace(lit=not self.chosen)
        draw_buttons_on_top(canvas, stack, [self._field("title"), self._field("author")], [switch, choose])
        if not self.chosen:
            draw_no_cards(canvas, stack.rest, say("pack.nothing_gathered"))
            return
        export_row, pitch = stack.bottom(height), canvas.grown(_ROW_HEIGHT) + canvas.px(GAP)
        with canvas.scrolling(stack.rest, len(self.chosen) * pitch - canvas.px(GAP)) as page:
            for index in range(len(self.chosen)):
                row = Rect(page.x, page.y + index * pitch, page.width, canvas.grown(_ROW_HEIGHT))
                self._draw_level(canvas, row, index)
        export = Button("export_pack", say("pack.export", n=len(self.chosen)), self._export, lit=True)
        draw_button(canvas, export_row, export)

    def _field(self, name: str) -> Button:
        value = getattr(self.draft, name)
        naming = Naming(value, lambda typed: self._change(**{name: typed}), say(f"pack.{name}.heading"))
        label = say(f"pack.{name}.given", text=value) if value else say(f"pack.{name}.missing")
        return Button(f"pack_{name}", label, partial(self.go, naming))

    def _draw_level(self, canvas: Canvas, rect: Rect, index: int) -> None:
        file, side, gap = self.chosen[index], canvas.grown(BUTTON_HEIGHT), canvas.px(GAP)
        words, buttons = split_right(canvas.inset(rect, 7), 3 * (side + gap), gap)
        if canvas.is_visible(rect):
            canvas.box(rect, canvas.palette.raised)
            picture, words = split_left(words, round(words.height * 1.5), canvas.px(14))
            thumbnail = self.services.thumbnails.picture(canvas, picture.size, file.level.board)
            draw_thumbnail(canvas, picture, thumbnail, canvas.palette.raised)
            if file.level.note:
                lines = Stack(words, 0)
                note, words = lines.bottom(words.height * 2 // 5), lines.rest
                canvas.text(file.level.note, note, SMALL, canvas.palette.muted)
            canvas.text(numbered_name(index + 1, file.level.name), words, LABEL)
        places = columns(Rect(buttons.x, rect.centery - side // 2, buttons.width - gap, side), 3, gap)
        for place, (name, step, turns) in zip(places, _ROW_BUTTONS, strict=True):
            button = Button(f"{name} {file.path.name}", "", partial(self._move, index, step))
            draw_button(canvas, place, button, on_card=True)
            if canvas.is_visible(place):
                is_idle = not 0 <= index + step < len(self.chosen)
                ink = canvas.palette.hover if is_idle else canvas.palette.text
                canvas.icon("chevron" if step else "cross", place.center, side // 2, ink, turns)

    def _move(self, index: int, step: int) -> None:
        """By one place; with no step, out of the pack."""
        file = self.chosen.pop(index)
        if step:
            self.chosen.insert(max(index + step, 0), file)
        elif self.chosen:
            self.focus.name = f"out {self.chosen[min(index, len(self.chosen) - 1)].path.name}"
        self._change(files=[each.path.name for each in self.chosen])
        if (control := self.focus.current()) and step and 0 <= index + step < len(self.chosen):
            self.focus.reveal(control._replace(rect=control.rect.move(0, step * control.rect.height * 2)))

    def _change(self, **changes: Any) -> None:
        self.draft = self.draft._replace(**changes)
        save_pack_draft(self.services.store, self.draft)

    def _text(self) -> str:
        """Raises `LevelError`."""
        for number, file in enumerate(self.chosen, 1):
            try:
                file.level.board.check()
            except LevelError as why:
                raise LevelError("in_level", number=number, why=why) from None
        title, author, allows_help, _ = self.draft
        levels = tuple(file.level for file in self.chosen)
        return pack_text(Pack(levels, title or say("pack.untitled"), author, allows_help))

    def _export(self) -> None:
        self.enter()  # a text editor may have changed a level meanwhile
        path = self.services.my_levels.fresh_path(self.draft.title or "pack", "exports")
        with self.services.refusing("notice.cannot_export"):
            write_atomically(path, text := self._text())
            self._announce_export(path, text)

    def _announce_export(self, path: Path, text: str) -> None:
        services = self.services
        is_copied = sharing.copy_text(services, text)
        rows: list[Row] = [
            [self.button("done", services.navigator.close, lit=True)],
            [self.button("copy_path", lambda: sharing.copy_text(services, str(path), say("pack.path_copied")))],
            [self.button("open_as_player", self.closing(lambda: sharing.open_text(services, text)))],
        ]
        words = say("pack.exported_and_copied" if is_copied else "pack.exported", path=path)
        self.go(Menu(say("pack.exported_heading"), lambda: rows, words))
