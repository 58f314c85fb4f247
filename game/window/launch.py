"""Opens the game, and sees that even an unexpected error ends it decently."""

import contextlib
import sys
import traceback
from collections.abc import Callable, Mapping
from pathlib import Path

import pygame

from engine.errors import InputError
from game.saves.logs import log_fault
from game.saves.writer import home_folder
from game.text.catalogue import say
from game.window.app import App
from game.window.puzzle import Puzzle


def launch(
    drive: Callable[[App], None], puzzles: Mapping[str, Puzzle], home: Path | None = None, with_dialog: bool = True
) -> bool:
    """`drive` runs the app. Tells whether it ended well; raises `InputError` where there is no display."""
    app = None
    try:
        app = App(home or home_folder(), puzzles)
        with contextlib.closing(app):
            drive(app)
    except Exception as error:
        if app is None and isinstance(error, InputError):
            raise
        trace = traceback.format_exc()
        path = log_fault(home_folder(), trace)
        message = say("fault.logged", path=path) if path else say("fault.unlogged", trace=trace)
        if sys.stderr:
            print(f"shadow-snake: {message}", file=sys.stderr)
        if with_dialog:
            with contextlib.suppress(pygame.error):
                pygame.display.message_box(say("game.name"), message, "error")
        return False
    finally:
        pygame.quit()
    return True
