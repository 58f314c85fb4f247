"""The `shadow-snake` command. It imports only the one command that runs, as start-up is most of a solve."""

import gc
import io
import os
import sys
from collections.abc import Callable
from importlib import import_module

from game import __version__
from game.cli.status import BAD_INPUT, FAILED, INTERRUPTED

_SHORT_COMMANDS = ("solve", "hint", "overlay", "check", "convert")
_LASTING_OBJECTS = 100_000
"""More than the modules and the largest level make."""


def main(arguments: list[str] | None = None) -> int:
    """With no arguments it takes the process's own, and a short command then ends the process."""
    if arguments is not None or not set(sys.argv[1:2]).intersection(_SHORT_COMMANDS):
        return _run_and_report(sys.argv[1:] if arguments is None else arguments)
    # Looking for garbage among the modules as they load, and taking them apart at exit, is a fifth of a short run.
    gc.set_threshold(_LASTING_OBJECTS)
    os._exit(_run_and_report(sys.argv[1:]))


def _run_and_report(arguments: list[str]) -> int:
    from engine.errors import InputError
    from game.cli.terminal import drop_output, warn

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a pipe or a file its local code page.
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
    try:
        return _run(arguments)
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
    from game.cli.arguments import parse
    from game.cli.terminal import show

    options = parse(arguments)
    if options.help:
        from game.cli.usage import help_text

        show(help_text(options.command))
        return 0
    if options.version:
        from solvers.solver import all_compiled

        show(f"shadow-snake {__version__} ({'compiled' if all_compiled() else 'interpreted'} solvers)")
        return 0
    run: Callable[[object], int] = import_module(f"game.cli.{options.command or 'play'}").run
    if not options.json:
        return run(options)
    from game.text.language import ENGLISH, use

    # Programs read JSON, so it is the same in every language. An error is put into words later, for a person.
    before = use(ENGLISH)
    try:
        return run(options)
    finally:
        use(before)
