"""Finding a level file without dropping it on the window."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect

from game.text.catalogue import say
from game.window import sharing
from game.window.scenes.page import Page
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack
from game.window.ui.lettering import BODY
from game.window.ui.widgets import Button, Row, draw_rows

if TYPE_CHECKING:
    from game.window.app import App

_MOST_LISTED = 600
_ACROSS = 2


class FilesScene(Page):
    WIDTH = 900

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.shelf_page = app.scene.shelf_page
        self._folder = Path()
        self._buttons: list[Button] = []
        self._list(Path(os.path.expanduser("~")))

    @property
    def heading(self) -> str:
        return say("button.open_file")

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        stack = Stack(rect, canvas.px(14))
        canvas.text(str(self._folder), stack.top(canvas.line_height(BODY)), BODY, canvas.palette.muted)
        rows: list[Row] = [[self.button("folder_up", lambda: self._list(self._folder.parent))]]
        rows += [self._buttons[first : first + _ACROSS] for first in range(0, len(self._buttons), _ACROSS)]
        if not self._buttons:
            canvas.text(say("files.empty"), stack.rest, BODY, canvas.palette.muted, "center")
        draw_rows(canvas, stack.rest, rows)

    def _list(self, folder: Path) -> None:
        try:
            with os.scandir(folder) as listing:
                found = [entry for entry in listing if entry.name[0] != "." and (entry.is_dir() or entry.is_file())]
        except OSError as error:
            self.app.notify(say("notice.cannot_list", cause=error.strerror))
            return
        # Folders first, then the files most likely to be levels.
        found.sort(
            key=lambda entry: (
                not entry.is_dir(),
                not entry.name.lower().endswith(".txt"),
                entry.name.casefold(),
            )
        )
        if len(found) > _MOST_LISTED:
            self.app.notify(say("notice.long_folder", n=_MOST_LISTED))
        self._folder, self.focus.scroll, self.focus.name = folder, 0, ""
        self._buttons = [
            Button(entry.path, entry.name, partial(self._list, Path(entry.path)), icon="folder")
            if entry.is_dir()
            else Button(entry.path, entry.name, partial(sharing.open_file, self.app, entry.path), icon="file")
            for entry in found[:_MOST_LISTED]
        ]
