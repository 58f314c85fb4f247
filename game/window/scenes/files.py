"""Finding a level file without dropping it on the window."""

import os
import stat
import sys
from functools import partial
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from pygame import Rect

from game.text.catalogue import say
from game.text.errors import explain
from game.window import sharing
from game.window.base.page import Page
from game.window.services import Services
from game.window.ui.blocks import Column
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack
from game.window.ui.lettering import BODY
from game.window.ui.widgets import Button, Row

_MOST_LISTED = 600
_ACROSS = 2


class _Item(NamedTuple):
    path: str
    name: str
    is_folder: bool


def _listed(entry: os.DirEntry[str]) -> _Item | None:
    """None for what is hidden, is no file or folder, or cannot be looked at, such as a link that loops."""
    try:
        facts = entry.stat()
    except OSError:
        return None
    is_hidden = entry.name[0] == "." or getattr(facts, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
    is_folder = stat.S_ISDIR(facts.st_mode)
    return (
        _Item(entry.path, entry.name, is_folder)
        if not is_hidden and (is_folder or stat.S_ISREG(facts.st_mode))
        else None
    )


def _drives() -> list[str]:
    """What lies above the top folder of a drive, on Windows."""
    letters = ascii_uppercase if sys.platform == "win32" else ""
    return [drive for letter in letters if os.path.isdir(drive := f"{letter}:\\")]


class FilesScene(Page):
    HEADING = "button.open_file"
    WIDTH = 900

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._folder = Path()
        self._buttons: list[Button] = []
        self._list(Path(os.path.expanduser("~")))

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        stack = Stack(rect, canvas.px(14))
        canvas.text(str(self._folder), stack.top(canvas.line_height(BODY)), BODY, canvas.palette.muted)
        rows: list[Row] = [[self.button("folder_up", self._go_up)]]
        rows += [self._buttons[first : first + _ACROSS] for first in range(0, len(self._buttons), _ACROSS)]
        if not self._buttons:
            canvas.text(say("files.empty"), stack.rest, BODY, canvas.palette.muted, "center")
        column = Column(canvas, rect.width)
        column.scrolling(column.menu(*rows)).draw(stack.rest)

    def _list(self, folder: Path) -> None:
        try:
            with os.scandir(folder) as listing:
                found = list(filter(None, map(_listed, listing)))
        except OSError as error:
            self.services.notify(say("notice.cannot_list", cause=explain(error)))
            return
        # Folders first, then the files most likely to be levels.
        found.sort(key=lambda item: (not item.is_folder, not item.name.lower().endswith(".txt"), item.name.casefold()))
        if len(found) > _MOST_LISTED:
            self.services.notify(say("notice.long_folder", n=_MOST_LISTED))
        self._show(folder, found[:_MOST_LISTED])

    def _go_up(self) -> None:
        if self._folder.parent != self._folder:
            self._list(self._folder.parent)
        elif drives := _drives():
            self._show(self._folder, [_Item(drive, drive, True) for drive in drives])

    def _show(self, folder: Path, items: list[_Item]) -> None:
        self._folder, self.focus.scroll, self.focus.name = folder, 0, ""
        self._buttons = [
            Button(path, name, partial(self._list, Path(path)), icon="folder")
            if is_folder
            else Button(path, name, partial(sharing.open_files, self.services, path), icon="file")
            for path, name, is_folder in items
        ]
