"""Opens the game, and sees that even an unexpected error ends it decently."""

import contextlib
import os
import sys
import tempfile
import traceback
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

import pygame

from game import __version__
from game.cli.status import FAILED
from game.saves.store import home_folder, write_atomically
from game.text.catalogue import say
from game.window.app import App
from game.window.display import Display


def launch(drive: Callable[[App], None], home: Path | None = None, with_dialog: bool = True) -> int:
    """`drive` runs the app. Gives the exit status; raises `InputError` where there is no display."""
    display = Display()
    try:
        with contextlib.closing(App(display, home or home_folder())) as app:
            drive(app)
    except Exception:
        message = _log_fault(traceback.format_exc())
        if sys.stderr:
            print(f"shadow-snake: {message}", file=sys.stderr)
        if with_dialog:
            with contextlib.suppress(pygame.error):
                pygame.display.message_box(say("game.name"), message, "error")
        return FAILED
    finally:
        pygame.quit()
    return 0


def _log_fault(trace: str) -> str:
    """Writes the log, and gives the message that says where."""
    name = f"shadow-snake-{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}.log"
    text = f"Shadow & Snake {__version__}, Python {sys.version}, {sys.platform}\n\n{trace}"
    with contextlib.suppress(OSError):
        path = home_folder() / "logs" / name
        try:
            write_atomically(path, text)
        except OSError:
            path = Path(tempfile.gettempdir()) / name
            write_atomically(path, text)
        return say("fault.logged", path=path)
    return say("fault.unlogged", trace=trace)
