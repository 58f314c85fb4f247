"""Puts errors into words. Their sentences are in error.toml, under the key that an error gives as its cause."""

from errno import EINVAL, errorcode

from engine.errors import InputError
from game.text.catalogue import say, text_table

_LONGEST_QUOTE = 24


def explain(error: InputError | OSError) -> str:
    """One printable line with no full stop, to stand after a colon."""
    if isinstance(error, OSError):
        if error.errno == EINVAL and error.filename:  # Windows, for a name with ? or * in it
            return say("error.bad_file_name")
        name = errorcode.get(error.errno or 0)
        return say(f"system.{name}") if name in text_table("system") else printable(error.strerror or str(error))
    facts = {name: _shown(name, fact) for name, fact in error.facts.items()}
    cause = say(f"error.{error.cause}", cell=error.cell, **facts)
    if error.line is not None:
        cause = say("error.on_line", line=error.line, cause=cause)
    return cause if error.source is None else say("error.in_source", source=printable(error.source), cause=cause)


def printable(text: str) -> str:
    """The text with escapes in place of whatever could break a line or steer a terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def _shown(name: str, fact: object) -> object:
    if isinstance(fact, InputError | OSError):
        return explain(fact)
    if not isinstance(fact, str):
        return fact
    if name == "text":
        return repr(fact if len(fact) <= _LONGEST_QUOTE else fact[:_LONGEST_QUOTE] + "…")
    return printable(fact)
