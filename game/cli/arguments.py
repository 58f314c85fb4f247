"""The commands and their options, as one table. Their help is in assets/text/en/cli.toml."""

from collections.abc import Callable

from engine.errors import InputError
from engine.pack import MAX_LEVELS
from game.puzzles import KINDS
from solvers.making import DIFFICULTIES


class Options:
    """What was typed, or else the default."""

    command = ""
    help = version = json = route = overlay = False
    level = "-"
    level_number: int | None = None
    answer: str | None = None
    time_limit = 10.0
    format = "contest"
    obstacle: str | None = None
    start: str | None = None
    moves = to = output = puzzle = twists = ""
    difficulty = "medium"
    mode: str | None = None
    seed: int | None = None
    count: int | None = None

    def require_one_standard_input(self) -> None:
        if self.level == self.answer == "-":
            raise InputError("standard_input_twice")


class Argument:
    """An option or a positional argument. One with no `metavar` is a switch."""

    def __init__(self, field: str, metavar: str = "", read: Callable[[str], object] = str) -> None:
        self.field, self.metavar, self.read = field, metavar, read


def _choice(field: str, *choices: str) -> Argument:
    def read(text: str) -> str:
        if text not in choices:
            raise InputError("invalid_choice", text=text, choices=", ".join(choices))
        return text

    return Argument(field, "|".join(choices), read)


def _whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise InputError("not_a_number", text=text) from None


def _level_count(text: str) -> int:
    if not 1 <= (number := _whole_number(text)) <= MAX_LEVELS:
        raise InputError("not_in_range", text=text, limit=MAX_LEVELS)
    return number


def _seconds(text: str) -> float:
    try:
        if (seconds := float(text)) > 0:
            return seconds
    except ValueError:
        pass
    raise InputError("not_seconds", text=text)


ARGUMENTS = {
    "LEVEL": Argument("level", "LEVEL"),
    "ANSWER": Argument("answer", "ANSWER"),
    "PUZZLE": _choice("puzzle", *KINDS),
    "--level": Argument("level_number", "N", _level_count),
    "--answer": Argument("answer", "FILE"),
    "--format": _choice("format", "contest", "coil"),
    "--obstacle": Argument("obstacle", "ROW,COL"),
    "--start": Argument("start", "ROW,COL"),
    "--moves": Argument("moves", "LRUD"),
    "--to": _choice("to", "picture", "contest", "coil", "code"),
    "--output": Argument("output", "FILE.png"),
    "--route": Argument("route"),
    "--overlay": Argument("overlay"),
    "--difficulty": _choice("difficulty", *DIFFICULTIES),
    "--with": Argument("twists", "TWIST,..."),
    "--mode": _choice("mode", "place"),
    "--seed": Argument("seed", "N", _whole_number),
    "--count": Argument("count", "N", _level_count),
    "--time-limit": Argument("time_limit", "SECONDS", _seconds),
    "--json": Argument("json"),
    "--version": Argument("version"),
    "--help": Argument("help"),
}
SHORT_OPTIONS = {"-h": "--help", "-o": "--output"}

COMMANDS = {
    "": ("", "--version"),
    "play": ("LEVEL", "--level --answer"),
    "solve": ("", "LEVEL --level --format --time-limit --json"),
    "hint": ("LEVEL", "--level --obstacle --start --moves --time-limit --json"),
    "overlay": ("LEVEL", "--level --time-limit --json"),
    "check": ("LEVEL ANSWER", "--level --time-limit --json"),
    "convert": ("LEVEL --to", "--level"),
    "render": ("LEVEL --output", "--level --route --overlay --time-limit"),
    "generate": ("PUZZLE", "--difficulty --with --mode --seed --count --json"),
    "selftest": ("", ""),
}
"""The arguments that each command needs, and those that it may take. Each but the first is a module here."""


def arguments_of(command: str) -> list[str]:
    return [*" ".join(COMMANDS[command]).split(), "--help"]


def parse(words: list[str]) -> Options:
    """Raises `InputError`."""
    options = Options()
    if words and not words[0].startswith("-"):
        options.command, *words = words
        if not options.command or options.command not in COMMANDS:
            raise InputError("unknown_command", text=options.command, choices=", ".join(filter(None, COMMANDS)))
    try:
        given = _named(words, arguments_of(options.command))
        missing = [name for name in COMMANDS[options.command][0].split() if name not in given]
        if missing and "--help" not in given:
            raise InputError("argument_missing", name=missing[0])
    except InputError as why:
        raise InputError("see_help", why=why, command=f"shadow-snake {options.command}".strip()) from None
    for name, text in given.items():
        argument = ARGUMENTS[name]
        try:
            setattr(options, argument.field, argument.read(text) if argument.metavar else True)
        except InputError as error:
            raise error.from_source(name) from None
    return options


def _named(words: list[str], names: list[str]) -> dict[str, str]:
    """The text that was given for each argument."""
    given: dict[str, str] = {}
    if any(word.startswith("-") and word != "-" for word in words):
        given, words = _split_options(words, [name for name in names if name.startswith("--")])
    positional = [name for name in names if not name.startswith("--")]
    if words[len(positional) :]:
        raise InputError("unrecognized_argument", text=words[len(positional)])
    return given | dict(zip(positional, words, strict=False))


def _split_options(words: list[str], names: list[str]) -> tuple[dict[str, str], list[str]]:
    # Not argparse, which words its own errors, takes `-1,2` for an option, and is a sixth of a short solve.
    import getopt

    short = {letter: name for letter, name in SHORT_OPTIONS.items() if name in names}
    letters = "".join(letter[1] + ":" * bool(ARGUMENTS[name].metavar) for letter, name in short.items())
    long = [name[2:] + "=" * bool(ARGUMENTS[name].metavar) for name in names]
    try:
        pairs, rest = getopt.gnu_getopt(words, letters, long)
    except getopt.GetoptError as error:
        typed = ("--" if any(word.startswith(f"--{error.opt}") for word in words) else "-") + error.opt
        name = short.get(typed, f"--{error.opt}")
        if name not in names:
            raise InputError("unrecognized_argument", text=typed) from None
        raise InputError("value_missing" if ARGUMENTS[name].metavar else "value_unwanted", name=name) from None
    return {short.get(name, name): text for name, text in pairs}, rest
