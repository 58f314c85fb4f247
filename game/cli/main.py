"""The `shadow-snake` command. It imports only the one command that runs, as start-up is most of a solve."""

import atexit
import gc
import io
import sys
from importlib import import_module

from engine.errors import InputError
from game import __version__
from game.cli.arguments import parse
from game.cli.status import BAD_INPUT, FAILED, INTERRUPTED
from game.cli.terminal import drop_output, show, warn

_IMPORTED_OBJECTS = 20_000


def main(arguments: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a pipe or a file its local code page.
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    except (InputError, OSError) as error:
        from game.text.errors import explain

        warn(explain(error))
        if isinstance(error, InputError):
            return BAD_INPUT
        drop_output()
        return FAILED


def _run(arguments: list[str]) -> int:
    options = parse(arguments)
    if options.help:
        from game.cli.usage import help_text

        show(help_text(options.command))
        return 0
    if options.version:
        from solvers.solver import all_compiled

        show(f"shadow-snake {__version__} ({'compiled' if all_compiled() else 'interpreted'} solvers)")
        return 0
    if options.command in ("solve", "hint", "overlay", "check", "convert"):
        # Looking for garbage among the modules, as they load and again at exit, would be a sixth of a short run.
        gc.set_threshold(_IMPORTED_OBJECTS)
        atexit.register(gc.freeze)
    status: int = import_module(f"game.cli.{options.command or 'play'}").run(options)
    return status
