"""The questions before progress is reset or brought back, and what the player is told afterwards."""

from datetime import datetime
from functools import partial
from pathlib import Path

from game.saves import reset
from game.text.catalogue import say
from game.text.errors import explain
from game.window.places import Menu
from game.window.services import Services
from game.window.ui.widgets import Button, Row


def reset_menu(services: Services) -> Menu:
    def rows() -> list[Row]:
        return [[_cancel(services)], [Button("confirm_reset", say("reset.confirm"), partial(_reset, services))]]

    return Menu(say("reset.question"), rows, say("reset.text", folder=reset.backup_folder(services.writer)))


def restore_menu(services: Services) -> Menu:
    labels = {path: _label(services, path) for path in reset.backups(services.writer)}

    def rows() -> list[Row]:
        buttons = [Button(path.name, label, partial(_restore, services, path)) for path, label in labels.items()]
        return [[button] for button in (_cancel(services), *buttons)]

    return Menu(say("reset.restore"), rows, say("reset.restore_text", folder=reset.backup_folder(services.writer)))


def _cancel(services: Services) -> Button:
    return Button("cancel", say("button.cancel"), services.navigator.close, lit=True)


def _label(services: Services, backup: Path) -> str:
    day, _, time = backup.name.partition("_")
    standing = reset.standing_in(services.writer, backup)
    return say("reset.backup", time=f"{day} {time.replace('-', ':', 2)}", n=standing.solved, stars=standing.stars)


def _reset(services: Services) -> None:
    try:
        news = say("reset.done", folder=reset.reset(services.writer, datetime.now()))
    except OSError as error:
        news = _failure(error)
    _close(services, news)


def _restore(services: Services, backup: Path) -> None:
    try:
        reset.restore(services.writer, datetime.now(), backup)
        news = say("reset.restored")
    except OSError as error:
        news = _failure(error)
    _close(services, news)


def _close(services: Services, news: str) -> None:
    services.journey.records.clear()
    services.navigator.close()
    services.notify(news)


def _failure(error: OSError) -> str:
    return say("reset.failed", cause=explain(error))
