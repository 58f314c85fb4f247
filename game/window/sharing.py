"""Levels in and out of the game: the clipboard, dropped files and exports."""

from collections.abc import Sequence

import pygame

from engine.errors import InputError
from engine.formats.contest import contest_text
from engine.formats.share_code import share_code
from engine.puzzle import Level
from game.levels.files import file_name, read_text
from game.saves.opened import Incoming, Opened, read_opened
from game.saves.writer import write_atomically
from game.solving.jobs import Job
from game.text.catalogue import say
from game.text.errors import explain
from game.window.opening import open_all
from game.window.places import Waiting
from game.window.services import Services
from game.window.waiting import run_job


def open_text(services: Services, text: str) -> None:
    _open(services, [Incoming(text)])


def open_files(services: Services, *paths: str) -> None:
    texts, unread = [], []
    for path in paths:
        try:
            texts.append(Incoming(read_text(path), path, file_name(path)))
        except InputError as error:
            unread.append(error.from_source(path))
    _open(services, texts, unread)


def _open(services: Services, texts: list[Incoming], unread: Sequence[InputError] = ()) -> None:
    """Texts that are still being read open together with these, which would otherwise take their place."""

    def show(opened: list[Opened]) -> None:
        open_all(services, [*unread, *opened])

    top = services.navigator.places[-1]
    if isinstance(top, Waiting) and isinstance(top.question, Job) and top.question.function is read_opened:
        services.navigator.close()
        texts = [*(text for text in top.question.arguments if isinstance(text, Incoming)), *texts]
    length = sum(len(each.text) for each in texts)
    run_job(services, Job(read_opened, tuple(texts)), length, say("pack.reading"), "notice.cannot_open", show)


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


def copy_text(services: Services, text: str, notice: str = "") -> bool:
    """Tells whether the clipboard took it."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        services.notify(say("notice.cannot_copy", cause=error))
        return False
    if notice:
        services.notify(notice)
    return True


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
