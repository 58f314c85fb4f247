"""The game's text. English stands in assets/text/en/, and each translation in a gettext catalogue beside it."""

from functools import cache

from assets.tables import read_table
from engine.light_typing import TYPE_CHECKING, Any, NamedTuple, cast
from game.text.language import ENGLISH, current

if TYPE_CHECKING:
    from gettext import GNUTranslations

LIST_SEPARATOR = "|"

_FULL_WIDTH_STOPS = ("。", "！", "？", "。”", "。）")


class Message(NamedTuple):
    """An entry of a catalogue: its msgctxt, msgid and msgid_plural."""

    key: str
    text: str
    plural: str = ""


@cache
def text_table(name: str) -> dict[str, Any]:
    """One file of the English text."""
    return read_table(f"text/{ENGLISH}/{name}.toml")


@cache
def message(key: str, is_one: bool = False) -> Message:
    """The English under a dotted key, whose first part names its file.

    Any text that holds {n} has plural forms, even where English needs none. A singular with no {n} is a message of
    its own, for exactly 1, since Russian also takes its first form for 21.
    """
    file, *parts = key.split(".")
    entry: Any = text_table(file)
    for part in parts:
        entry = entry[part]
    one, other = (entry["one"], entry["other"]) if isinstance(entry, dict) else (entry, entry)
    if one != other and not _holds_count(one):
        if is_one:
            return Message(f"{key}.one", one)
        one = other
    return Message(key, one, other) if _holds_count(one) else Message(key, one)


def say(key: str, /, **values: object) -> str:
    """The text in the current language. The value `n` chooses the plural form."""
    return say_in(current(), key, **values)


def say_in(language: str, key: str, /, **values: object) -> str:
    """English stands in for a translation that is missing, fuzzy, made from older English, or broken."""
    count = cast(int, values.get("n"))
    _, text, plural = source = message(key, count == 1)
    english = plural if plural and count != 1 else text
    if language != ENGLISH:
        try:
            found = _translations(language)
            text = found.npgettext(*source, count) if plural else found.pgettext(source.key, text)
            return text.format(**{name: _localised(value, language) for name, value in values.items()})
        except (LookupError, ValueError, AttributeError, TypeError):
            pass
    return english.format(**values)


def say_list(key: str, language: str = "") -> list[str]:
    english, items = (say_in(each, key).split(LIST_SEPARATOR) for each in (ENGLISH, language or current()))
    return items if len(items) == len(english) else english


def sentences(*texts: str) -> str:
    """Whole sentences in a row. Empty ones are left out, and a Chinese full stop needs no space after it."""
    return "".join(text if text.endswith(_FULL_WIDTH_STOPS) else f"{text} " for text in texts if text).removesuffix(" ")


def _holds_count(text: str) -> bool:
    return "{n}" in text or "{n:" in text


@cache
def _translations(language: str) -> "GNUTranslations":
    from gettext import GNUTranslations  # English should not wait for these

    from assets.paths import TEXT_FOLDER

    with (TEXT_FOLDER / f"{language}.mo").open("rb") as file:
        return GNUTranslations(file)


class _Number(NamedTuple):
    """Takes the language's own marks for thousands and decimals."""

    value: float
    language: str

    def __format__(self, spec: str) -> str:
        sample = say_in(self.language, "language.number")
        return format(self.value, spec).translate({ord(","): sample[1], ord("."): sample[-2]})


def _localised(value: object, language: str) -> object:
    return _Number(value, language) if isinstance(value, int | float) else value
