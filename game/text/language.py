"""Which language the text is in. It imports little, as commands that print no words pass through here too."""

import os
import sys
from collections.abc import Iterable

ENGLISH = "en"

_current = ""


def current() -> str:
    global _current
    _current = _current or system_language()
    return _current


def use(language: str) -> str:
    """With "" the language follows the system. Gives back the choice that it replaces."""
    global _current
    before, _current = _current, language
    return before


def languages() -> list[str]:
    """English, and each that has a compiled catalogue."""
    from assets.paths import TEXT_FOLDER

    return [ENGLISH, *sorted(path.stem for path in TEXT_FOLDER.glob("*.mo"))]


def system_language(desktop_locales: Iterable[str] = ()) -> str:
    """The first that there is a catalogue for, of those that the environment or else the desktop asks for."""
    for wanted in _environment_locales() or list(desktop_locales) or _windows_locales():
        name = wanted.partition(".")[0].partition("@")[0].replace("-", "_")
        base = name.partition("_")[0].lower()
        if base in (ENGLISH, "c", "posix"):
            break
        if alike := [each for each in languages() if each.partition("_")[0] == base]:
            return name if name in alike else alike[0]
    return ENGLISH


def _environment_locales() -> list[str]:
    """In gettext's order. Scripts set LC_ALL=C to get English whatever else is set."""
    if os.environ.get("LC_ALL") in ("C", "POSIX"):
        return [ENGLISH]
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return list(filter(None, [*os.environ.get("LANGUAGE", "").split(":"), locale]))


def _windows_locales() -> list[str]:
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []
