"""The text of `--help`."""

from game.cli.arguments import ARGUMENTS, COMMANDS, SHORT_OPTIONS, Options, arguments_of
from game.text.catalogue import say
from game.text.wrapping import terminal_columns, wrap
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
    parts = [_filled(line, 8).replace(_NO_BREAK, " ")]
    parts.append(_filled(say(f"cli.command.{command or 'none'}")))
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
    head = f"  {name}\n" + " " * _NAME_WIDTH if len(name) + 4 > _NAME_WIDTH else f"  {name}".ljust(_NAME_WIDTH)
    return head + _filled(words, _NAME_WIDTH)


def _filled(text: str, indent: int = 0) -> str:
    return ("\n" + " " * indent).join(wrap(text, _WIDTH - indent, terminal_columns))
