"""Levels in and out of the game: the clipboard, dropped files and exports."""

import os
from collections.abc import Callable
from pathlib import Path

import pygame

from engine.errors import InputError
from engine.formats import read_level
from engine.formats.contest import contest_text
from engine.formats.share_code import share_code
from engine.puzzle import Level
from game.levels.entries import Entry
from game.levels.files import load_pack_file, pick_level
from game.play.actions import Mode, Setup
from game.saves.writer import write_atomically
from game.text.catalogue import say
from game.text.errors import explain
from game.window.places import Screen
from game.window.services import Services


def open_level(services: Services, level: Level) -> None:
    """One that is opened from My levels joins them."""
    places = [place for place in services.navigator.places if place is not Screen.FILES]
    unplayed = level._replace(replay=())
    if is_from_my_levels := places[-1] is Screen.MY_LEVELS:
        services.my_levels.keep(unplayed)
        services.notify(say("notice.shelved"))
    replay = [Setup(Entry(level), Mode.REPLAYING)] if level.replay else []
    services.navigator.open(Setup(Entry(unplayed)), *replay, keep=len(places) if is_from_my_levels else 1)
    if replay:
        services.recent.set_latest(Entry(unplayed))


def _open(services: Services, read: Callable[[], Level]) -> None:
    try:
        level = read()
    except InputError as error:
        services.refuse(say("notice.cannot_open", cause=explain(error)))
    else:
        open_level(services, level)


def open_text(services: Services, text: str) -> None:
    _open(services, lambda: read_level(text))


def named_after(path: str, level: Level) -> Level:
    """A level with no name of its own takes its file's."""
    name = os.fsencode(Path(path).stem).decode(errors="replace")
    return level._replace(name=name) if not level.name and os.path.isfile(path) else level


def open_file(services: Services, path: str) -> None:
    _open(services, lambda: named_after(path, pick_level(load_pack_file(path), None)))


def clipboard_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):
        return ""


def paste(services: Services) -> None:
    if text := clipboard_text():
        open_text(services, text)
    else:
        services.refuse(say("notice.nothing_to_paste"))


def copy_text(services: Services, text: str, notice: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        notice = say("notice.cannot_copy", cause=error)
    services.notify(notice)


def copy_code(services: Services, level: Level) -> None:
    try:
        level.board.check()
        code = share_code(level)
    except InputError as error:
        services.notify(say("notice.cannot_copy", cause=explain(error)))
    else:
        copy_text(services, code, say("notice.copied_replay" if level.replay else "notice.copied"))


def export_contest_input(services: Services, level: Level) -> None:
    path = services.my_levels.fresh_path(level.name, "exports")
    try:
        level.board.check()
        text = contest_text(level.board)
        write_atomically(path, text)
    except (InputError, OSError) as error:
        services.notify(say("notice.cannot_export", cause=explain(error)))
    else:
        copy_text(services, text, say("notice.exported", path=path))
