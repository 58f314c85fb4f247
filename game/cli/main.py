"""The `shadow-snake` command. It imports only the one command that runs, as start-up is most of a solve."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module

from engine.errors import InputError
from game import __version__
from game.cli.status import BAD_INPUT, FAILED, INTERRUPTED
from game.cli.terminal import warn

_IMPORTED_OBJECTS = 20_000


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        status = _run(sys.argv[1:] if arguments is None else arguments)
        if sys.stdout:
            sys.stdout.flush()
        return status
    except InputError as error:
        from game.text.errors import explain

        warn(explain(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _drop_output()  # the reader has seen enough
        return 0
    except OSError as error:
        _drop_output()
        warn(str(error))
        return FAILED


def _run(arguments: list[str]) -> int:
    command = arguments[0] if arguments else None
    if command in ("solve", "hint", "overlay"):
        # Looking for garbage among the modules, as they load and again at exit, would be a sixth of a short run.
        gc.set_threshold(_IMPORTED_OBJECTS)
        atexit.register(gc.freeze)
    if command == "solve" and len(arguments) <= 2 and not arguments[-1].startswith("-"):
        # The contest's own call has no options, and argparse would be another sixth.
        from game.cli.solve import solve

        return solve(arguments[1] if arguments[1:] else "-")
    from game.cli.arguments import parse

    options = parse(arguments)
    if options.version:
        return _print_version()
    status: int = import_module(f"game.cli.{options.command or 'play'}").run(options)
    return status


def _print_version() -> int:
    from solvers.solver import all_compiled

    print(f"shadow-snake {__version__} ({'compiled' if all_compiled() else 'interpreted'} solvers)")
    return 0


def _drop_output() -> None:
    """Keeps the interpreter's last flush from failing again."""
    if sys.stdout:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
