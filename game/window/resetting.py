"""The questions before progress is reset or brought back, and what the player is told afterwards."""

from functools import partial
from pathlib import Path

from game.saves import reset
from game.text.catalogue import say
from game.text.errors import explain
from game.window.places import Menu
from game.window.services import Services
from game.window.ui.widgets import Button


def reset_menu(services: Services) -> Menu:
    confirm = Button("confirm_reset", say("reset.confirm"), partial(_start_from, services, None))
    return _question(services, "reset.question", "reset.text", [confirm])


def restore_menu(services: Services) -> Menu:
    backups = reset.backups(services.writer)
    choices = [Button(path.name, _label(services, path), partial(_start_from, services, path)) for path in backups]
    return _question(services, "reset.restore", "reset.restore_text", choices)


def _question(services: Services, heading: str, text: str, choices: list[Button]) -> Menu:
    cancel = Button("cancel", say("button.cancel"), services.navigator.close, lit=True)
    rows = [[button] for button in (cancel, *choices)]
    return Menu(say(heading), lambda: rows, say(text, folder=reset.backup_folder(services.writer)))


def _label(services: Services, backup: Path) -> str:
    day, _, time = backup.name.partition("_")
    standing = reset.standing_in(services.writer, backup)
    return say("reset.backup", time=f"{day} {time.replace('-', ':', 2)}", n=standing.solved, stars=standing.stars)


def _start_from(services: Services, backup: Path | None) -> None:
    try:
        earlier = reset.start_from(services.writer, backup)
        news = say("reset.restored") if backup else say("reset.done", folder=earlier)
    except OSError as error:
        news = say("reset.failed", cause=explain(error))
    services.journey.records.clear()
    services.navigator.close()
    services.notify(news)
