"""The command line's options and help."""

import argparse
from typing import Any, NoReturn

from engine.errors import InputError
from game.cli.terminal import DEFAULT_SECONDS
from solvers.making import DIFFICULTIES

_LEVEL_HELP = "a file, - for standard input, or a share code"
_CELL_OPTIONS = ("--obstacle", "--start")


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # A fixed width spares argparse the import of shutil.
        super().__init__(formatter_class=lambda prog: argparse.HelpFormatter(prog, width=100), **options)

    def error(self, message: str) -> NoReturn:
        raise InputError("bad_arguments", detail=message, command=self.prog)


def _seconds(text: str) -> float:
    try:
        if (seconds := float(text)) > 0:
            return seconds
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")


def _parser() -> _Parser:
    parser = _Parser(
        prog="shadow-snake", description="Two grid puzzles with exact hints. With no command, opens the game."
    )
    parser.add_argument("--version", action="store_true", help="show the version, and whether it is compiled")
    parser.set_defaults(level=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", prog=parser.prog)

    def command(name: str, summary: str) -> _Parser:
        return commands.add_parser(name, help=summary, description=summary)

    command("play", "open the game on a level").add_argument("level", metavar="LEVEL", help=_LEVEL_HELP)
    solve = command("solve", "print the contest's output")
    solve.add_argument("level", metavar="LEVEL", nargs="?", default="-", help=_LEVEL_HELP)
    hint = command("hint", "print the hint that the game gives after some moves")
    overlay = command("overlay", "print the par that one more obstacle gives on each cell")
    generate = command("generate", "print a new level")
    command("selftest", "check that the window, the solvers and every asset work")
    for solving in (hint, overlay):
        solving.add_argument("level", metavar="LEVEL", help=_LEVEL_HELP)
    hint.add_argument("--obstacle", metavar="ROW,COL", help="the rock that was placed, or X,Y for one more tree")
    hint.add_argument("--start", metavar="ROW,COL", help="where the snake started")
    hint.add_argument("--moves", metavar="LRUD", default="", help="the moves made so far")
    generate.add_argument("puzzle", choices=("shadow", "snake"))
    generate.add_argument("--difficulty", choices=DIFFICULTIES, default="medium")
    generate.add_argument("--mode", choices=("place",), help="the player first places a rock")
    generate.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same level")
    for solving in (solve, hint, overlay):
        solving.add_argument(
            "--time-limit", metavar="SECONDS", type=_seconds, default=DEFAULT_SECONDS, help="default %(default)g"
        )
    for printing in (solve, hint, overlay, generate):
        printing.add_argument("--json", action="store_true", help="print JSON")
    return parser


def _with_cells_attached(arguments: list[str]) -> list[str]:
    """Joins `--obstacle -1,2` into one word, or argparse would take the cell for an option."""
    words = iter(arguments)
    return [f"{word}={next(words, '')}" if word in _CELL_OPTIONS else word for word in words]


def parse(arguments: list[str]) -> argparse.Namespace:
    """Raises `InputError`."""
    return _parser().parse_args(_with_cells_attached(arguments))
