"""Reports of unexpected errors."""

import contextlib
import os
import sys
import tempfile
from datetime import datetime
from pathlib import Path

from game import __version__
from game.saves.writer import write_atomically


def log_fault(home: Path, trace: str) -> Path | None:
    """Gives the log's path, if one could be written."""
    name = f"shadow-snake-{datetime.now():%Y%m%d-%H%M%S-%f}-{os.getpid()}.log"
    text = f"Shadow & Snake {__version__}, Python {sys.version}, {sys.platform}\n\n{trace}"
    for folder in (lambda: home / "logs", tempfile.gettempdir):
        with contextlib.suppress(OSError):
            write_atomically(path := Path(folder(), name), text)
            return path
    return None
