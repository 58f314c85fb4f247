"""The game's text. It all stands in assets/text/<language>/, so a translation is one more folder."""

import tomllib
from functools import cache
from typing import Any

from assets import FOLDER

LANGUAGE = "en"


@cache
def text_table(name: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / "text" / LANGUAGE / f"{name}.toml").read_text(encoding="utf-8"))


def say(key: str, /, **values: object) -> str:
    """The text under a dotted key, whose first part names its file. The value `n` chooses the plural form."""
    file, *parts = key.split(".")
    entry: Any = text_table(file)
    for part in parts:
        entry = entry[part]
    if isinstance(entry, dict):
        entry = entry["one" if values["n"] == 1 else "other"]
    return str(entry).format(**values)
