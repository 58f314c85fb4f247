"""The levels that the player made, and the ways to bring in someone else's."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from engine.errors import LevelError
from engine.puzzle import Level
from game.levels.entries import Entry
from game.puzzles import window_puzzles
from game.saves.my_levels import LevelFile
from game.text.catalogue import say
from game.text.errors import explain
from game.window import sharing
from game.window.input.events import InputEvent, Press
from game.window.scenes.editor.scene import EditorScene, edit_new
from game.window.scenes.files import FilesScene
from game.window.scenes.level.scene import PlayScene
from game.window.scenes.level_cards import CardGrid, LevelCard
from game.window.scenes.naming import NamingScene
from game.window.scenes.page import Dialog, Page
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack
from game.window.ui.lettering import BODY
from game.window.ui.widgets import BUTTON_HEIGHT, Row, draw_button_row

if TYPE_CHECKING:
    from game.window.app import App


class MyLevelsScene(Page):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.shelf_page = self
        self.levels: list[LevelFile] = []
        self._deleted: list[LevelFile] = []
        self._reported: set[str] = set()

    @property
    def heading(self) -> str:
        return say("button.my_levels")

    def enter(self) -> None:
        self.levels, problems = self.app.shelf.read_all()
        for problem in sorted(set(problems) - self._reported):
            self.app.notify(say("notice.cannot_open", cause=problem))
        self._reported.update(problems)

    def handle(self, event: InputEvent) -> None:
        if isinstance(event, Press) and event.action == "undo" and not event.on_pad and self._deleted:
            self._undo_delete()
        else:
            super().handle(event)

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        app, stack = self.app, Stack(rect, canvas.px(18))
        buttons = [
            self.button(f"new_{kind}", partial(edit_new, app, Level(puzzle.blank)))._replace(icon=puzzle.obstacle)
            for kind, puzzle in window_puzzles().items()
        ]
        buttons += [
            self.button("paste", lambda: sharing.paste(app)),
            self.button("open_file", lambda: app.push(FilesScene(app))),
        ]
        draw_button_row(canvas, stack.top(canvas.grown(BUTTON_HEIGHT)), buttons)
        if self._deleted:
            undo = self.button("undo_delete", self._undo_delete, lit=True)
            draw_button_row(canvas, stack.bottom(canvas.grown(BUTTON_HEIGHT)), [undo])
        if not self.levels:
            middle = stack.rest.inflate(-stack.rest.width // 3, -stack.rest.height // 2)
            canvas.icon("icon", (middle.centerx, middle.y), canvas.px(110))
            canvas.paragraph(
                say("editor.no_levels"), middle.move(0, canvas.px(80)), BODY, canvas.palette.muted, "center"
            )
            return
        cards = [
            LevelCard(item.path.name, Entry(item.level).name, item.level.board, partial(self._offer, item))
            for item in self.levels
        ]
        grid = CardGrid(canvas, stack.rest.width, has_stars=False)
        with canvas.scrolling(stack.rest, grid.height(len(cards))) as page:
            grid.draw(Stack(page, 0), cards, app.thumbnails)

    def _offer(self, item: LevelFile) -> None:
        app = self.app

        def rows(dialog: Dialog) -> list[Row]:
            actions = {
                "play": lambda: self._play(item.level),
                "edit": lambda: app.push(EditorScene(app, item)),
                "rename": lambda: app.push(NamingScene(app, item.level.name, partial(self._rename, item))),
                "duplicate": lambda: self._duplicate(item.level),
                "copy": lambda: sharing.copy_code(app, item.level),
                "delete": lambda: self._delete(item),
                "cancel": lambda: None,
            }
            return [
                [dialog.button(name, dialog.closing(action), lit=name == "play")] for name, action in actions.items()
            ]

        app.push(Dialog(app, Entry(item.level).name, rows))

    def _play(self, level: Level) -> None:
        try:
            level.board.check()
        except LevelError as error:
            self.app.notify(say("notice.cannot_open", cause=explain(error)))
        else:
            self.app.push(PlayScene(self.app, Entry(level)))

    def _rename(self, item: LevelFile, name: str) -> None:
        self.app.shelf.write(item.path, item.level._replace(name=name))
        self.enter()

    def _duplicate(self, level: Level) -> None:
        name = say("editor.copy_of", name=Entry(level).name)
        self._rename(LevelFile(self.app.shelf.fresh_path(name), level), name)

    def _delete(self, item: LevelFile) -> None:
        self.app.shelf.delete(item.path)
        self._deleted.append(item)
        self.enter()

    def _undo_delete(self) -> None:
        self.app.shelf.restore(self._deleted.pop())
        self.enter()
