"""The text of `--help`."""

from textwrap import fill

from game.cli.arguments import ARGUMENTS, COMMANDS, SHORT_OPTIONS, Options, arguments_of
from game.text.catalogue import say
from solvers.making import TWISTS

_WIDTH = 100
_NAME_WIDTH = 26
_NO_BREAK = "\u00a0"


def help_text(command: str) -> str:
    needed = COMMANDS[command][0].split()
    names = arguments_of(command)
    words = [_spelling(name) if name in needed else f"[{_spelling(name)}]" for name in names[:-1]]
    unbroken = [word.replace(" ", _NO_BREAK) for word in words]
    line = say("cli.help.usage", line=" ".join(["shadow-snake", command or "[COMMAND]", *unbroken]))
    parts = [fill(line, _WIDTH, subsequent_indent=" " * 8, break_on_hyphens=False).replace(_NO_BREAK, " ")]
    parts.append(fill(say(f"cli.command.{command or 'none'}"), _WIDTH))
    if not command:
        parts.append("\n".join(_entry(name, say(f"cli.command.{name}")) for name in COMMANDS if name))
    letters = {name: f"{letter}, " for letter, name in SHORT_OPTIONS.items()}
    facts = {"seconds": Options.time_limit} | {kind: ", ".join(twists) for kind, twists in TWISTS.items()}
    entries = (_entry(letters.get(name, "") + _spelling(name), say(f"cli.argument.{name}", **facts)) for name in names)
    return "\n\n".join([*parts, "\n".join(entries)])


def _spelling(name: str) -> str:
    metavar = ARGUMENTS[name].metavar
    return f"{name} {metavar}".strip() if name.startswith("--") else metavar


def _entry(name: str, words: str) -> str:
    indent = " " * _NAME_WIDTH
    text = fill(words, _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False)
    return f"  {name}\n{text}" if len(name) + 4 > _NAME_WIDTH else f"  {name}".ljust(_NAME_WIDTH) + text.lstrip()
