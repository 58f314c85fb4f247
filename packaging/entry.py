"""Where the bundled executables start: the command line, plus what a player without a terminal needs."""

import os
import stat
import sys


def serve_multiprocessing() -> None:
    """Does not return in a process that multiprocessing started. Any other is spared importing it."""
    if "--multiprocessing-fork" in sys.argv or "-c" in sys.argv:
        import multiprocessing

        # PyInstaller's run-time hook, which build.spec holds back until here. It completes freeze_support.
        __import__("pyi_rth_multiprocessing")
        multiprocessing.freeze_support()


def allow_listing_modules(arguments: list[str]) -> None:
    """`selftest` and `--version` walk the solvers' package, which takes another hook that build.spec holds back."""
    if arguments and arguments[0].startswith(("selftest", "-")):
        __import__("pyi_rth_pkgutil")


def is_dropped_file(arguments: list[str]) -> bool:
    """A file dropped on the executable arrives as the only argument. Every command is a plain word."""
    return len(arguments) == 1 and not arguments[0].isalpha() and not arguments[0].startswith("-")


def has_reader() -> bool:
    """Whether errors reach a terminal or another program. A file manager sends them to a log, or nowhere."""
    return sys.stderr is not None and (sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode))


def run_with_message_box(arguments: list[str]) -> int:
    import contextlib
    import io

    from game.cli import main as cli
    from game.cli.status import BAD_INPUT

    with contextlib.redirect_stderr(io.StringIO()) as errors:
        status = cli.main(arguments)
    if sys.stderr:
        sys.stderr.write(errors.getvalue())
    if status == BAD_INPUT:
        import pygame

        from game.text.catalogue import say
        from game.window.ui.lettering import displayable

        with contextlib.suppress(pygame.error):
            pygame.display.message_box(say("game.name"), displayable(errors.getvalue()).strip(), "error")
    return status


def main() -> int:
    serve_multiprocessing()
    arguments = sys.argv[1:]
    allow_listing_modules(arguments)
    if is_dropped := is_dropped_file(arguments):
        arguments.insert(0, "play")
    if sys.stderr is None or (is_dropped and not has_reader()):
        return run_with_message_box(arguments)

    from game.cli import main as cli

    return cli.main(arguments if is_dropped else None)


if __name__ == "__main__":
    sys.exit(main())
