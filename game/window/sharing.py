"""Levels in and out of the game: the clipboard, dropped files and exports."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from engine.errors import InputError
from engine.formats import read_level
from engine.formats.contest import contest_text
from engine.formats.share_code import share_code
from engine.puzzle import Level
from game.levels.entries import Entry
from game.levels.files import load_file
from game.saves.store import write_atomically
from game.text.catalogue import say
from game.text.errors import explain

if TYPE_CHECKING:
    from game.window.app import App


def open_level(app: "App", level: Level) -> None:
    from game.window.scenes.level.scene import PlayScene  # which itself offers to open levels

    scenes = [PlayScene(app, Entry(level._replace(replay=())))]
    if level.replay:
        scenes.append(PlayScene(app, Entry(level, "watch")))
    shelf_page = app.scene.shelf_page
    if shelf_page:
        app.shelf.keep(level._replace(replay=()))
        app.notify(say("notice.shelved"))
    app.switch(app.scenes.index(shelf_page) + 1 if shelf_page else 1, *scenes)


def _open(app: "App", read: Callable[[], Level]) -> None:
    try:
        level = read()
    except InputError as error:
        app.refuse(say("notice.cannot_open", cause=explain(error)))
    else:
        open_level(app, level)


def open_text(app: "App", text: str) -> None:
    _open(app, lambda: read_level(text))


def named_after(path: str, level: Level) -> Level:
    """A level with no name of its own takes its file's."""
    return level._replace(name=Path(path).stem) if not level.name and os.path.isfile(path) else level


def open_file(app: "App", path: str) -> None:
    _open(app, lambda: named_after(path, load_file(path)))


def clipboard_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):
        return ""


def paste(app: "App") -> None:
    if text := clipboard_text():
        open_text(app, text)
    else:
        app.refuse(say("notice.nothing_to_paste"))


def copy_text(app: "App", text: str, notice: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        notice = say("notice.cannot_copy", cause=error)
    app.notify(notice)


def copy_code(app: "App", level: Level) -> None:
    try:
        level.board.check()
        code = share_code(level)
    except InputError as error:
        app.notify(say("notice.cannot_copy", cause=explain(error)))
    else:
        copy_text(app, code, say("notice.copied_replay" if level.replay else "notice.copied"))


def export_contest_input(app: "App", level: Level) -> None:
    path = app.shelf.fresh_path(level.name, "exports")
    try:
        level.board.check()
        text = contest_text(level.board)
        write_atomically(path, text)
    except (InputError, OSError) as error:
        app.notify(say("notice.cannot_export", cause=explain(error)))
    else:
        copy_text(app, text, say("notice.exported", path=path))
