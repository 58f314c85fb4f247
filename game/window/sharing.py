"""Levels in and out of the game: the clipboard, dropped files and exports."""

from collections.abc import Callable, Sequence

import pygame

from engine.errors import InputError
from engine.formats.contest import contest_text
from engine.formats.share_code import share_code
from engine.puzzle import Level
from game.levels.files import file_name, read_text
from game.saves.opened import IncomingText, read_opened
from game.saves.pack_contents import BestLine, Cover, results_of
from game.saves.writer import write_atomically
from game.solving.questions import Call, Value
from game.text.catalogue import say
from game.text.errors import explain
from game.window.opening import open_all
from game.window.places import Waiting
from game.window.services import Services

_LONGEST_QUICK_TEXT = 4096


def open_text(services: Services, text: str) -> None:
    _open(services, [IncomingText(text)])


def open_files(services: Services, *paths: str) -> None:
    texts, unread = [], []
    for path in paths:
        try:
            texts.append(IncomingText(read_text(path), path, file_name(path)))
        except InputError as error:
            unread.append(error.from_source(path))
    _open(services, texts, unread)


def _open(services: Services, texts: list[IncomingText], unread: Sequence[InputError] = ()) -> None:
    """Texts that are still being read open together with these, which would otherwise take their place."""
    top = services.navigator.places[-1]
    if isinstance(top, Waiting) and isinstance(top.question, Call) and top.question.function is read_opened:
        services.navigator.close()
        texts = [*(text for text in top.question.arguments if isinstance(text, IncomingText)), *texts]
    call, length = Call(read_opened, tuple(texts)), sum(len(each.text) for each in texts)
    _run(services, call, length, say("pack.reading"), lambda opened: open_all(services, [*unread, *opened]))


def _run(services: Services, call: Call[Value], length: int, heading: str, then: Callable[[Value], object]) -> None:
    """In the worker, unless the text that it deals with is short or the worker has failed."""

    def finish(value: Value | None) -> None:
        then(call.function(*call.arguments) if value is None else value)

    if length <= _LONGEST_QUICK_TEXT:
        finish(None)
    else:
        services.navigator.open(Waiting(heading, call, finish))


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
    with services.refusing("notice.cannot_copy"):
        level.board.check()
        copy_text(services, share_code(level), say("notice.copied_replay" if level.replay else "notice.copied"))


def copy_results(services: Services, cover: Cover, lines: tuple[BestLine, ...], player: str) -> None:
    def copy(code: str | InputError) -> None:
        if isinstance(code, InputError):
            services.refuse(say("notice.cannot_copy", cause=explain(code)))
        else:
            copy_text(services, code, say("pack.results_copied", n=len(lines)))

    length = sum(len(line.code) + len(line.route) for line in lines)
    _run(services, Call(results_of, (cover, lines, player)), length, say("pack.writing"), copy)


def export_contest_input(services: Services, level: Level) -> None:
    path = services.my_levels.fresh_path(level.name, "exports")
    with services.refusing("notice.cannot_export"):
        level.board.check()
        write_atomically(path, text := contest_text(level.board))
        copy_text(services, text, say("notice.exported", path=path))
