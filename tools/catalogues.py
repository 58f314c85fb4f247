"""Brings the gettext catalogues in assets/text/ up to date with the English, and compiles them.

    python -m tools.catalogues [LANGUAGE ...]

With no language it does them all, and the template. A language that has no catalogue yet gets an empty one.
"""

import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any

from babel.messages import Catalog, mofile, pofile
from babel.messages import Message as Entry

from assets.paths import TEXT_FOLDER
from game.text.catalogue import LIST_SEPARATOR, Message, message, text_table
from game.text.language import ENGLISH

TEMPLATE = TEXT_FOLDER / "template.pot"

_HEADER = "# Shadow & Snake. docs/translating.md says how to work on this file."
# Fixed, so that a run that changes no text changes no file.
_DATE = datetime(2027, 1, 1, tzinfo=UTC)


def english_messages() -> dict[Message, list[str]]:
    """Every text that a translator sees, with the notes on it. Bare signs and names such as F1 are left out."""
    found = {}
    for path in sorted((TEXT_FOLDER / ENGLISH).glob("*.toml")):
        notes = _notes(path)
        for key in _keys(path.stem, text_table(path.stem)):
            own = [note for scope, note in notes if f"{key}.".startswith(f"{scope}.")]
            for each in (message(key, True), message(key)):
                if each.text != each.text.upper() or key.startswith("language."):
                    found[each] = own if each.key == key else [*own, "For a count of exactly 1."]
    return found


def _keys(prefix: str, entry: Any) -> Iterator[str]:
    if isinstance(entry, str) or entry.keys() == {"one", "other"}:
        yield prefix
    else:
        for name, inner in entry.items():
            yield from _keys(f"{prefix}.{name}", inner)


def _notes(path: Path) -> list[tuple[str, str]]:
    """Each comment with what it is about: the key or table right below it, or the whole file if it opens that."""
    notes, table = [], path.stem
    for found in re.finditer(r"^((?:#.*\n)*)(?:\[(.+)\]$|([\w.-]+) = |$)", path.read_text("utf-8"), re.MULTILINE):
        comment, header, key = found.groups()
        table = f"{path.stem}.{header}" if header else table
        if comment and (header or key or found.start() == 0):
            scope = re.sub(r"\.(one|other|L)$", "", f"{table}.{key}") if key else table
            notes.append((scope, " ".join(line.lstrip("# ") for line in comment.splitlines())))
    return notes


def po_path(language: str) -> Path:
    return TEXT_FOLDER / f"{language}.po"


def translated_languages() -> list[str]:
    return sorted(path.stem for path in TEXT_FOLDER.glob("*.po"))


def read(language: str) -> Catalog:
    with po_path(language).open("rb") as file:
        return pofile.read_po(file, language, abort_invalid=True)


def source_of(entry: Entry) -> Message:
    return Message(entry.context or "", *([entry.id] if isinstance(entry.id, str) else entry.id))


def forms_of(entry: Entry) -> list[str]:
    return [entry.string or ""] if isinstance(entry.string, str | None) else list(entry.string)


def is_done(entry: Entry) -> bool:
    return all(forms_of(entry)) and not entry.fuzzy


def updated(language: str | None) -> Catalog:
    """The template, for None. A translation is kept under its key, and marked fuzzy if its English has changed."""
    old = read(language) if language and po_path(language).exists() else None
    catalogue = Catalog(
        language,
        header_comment=_HEADER,
        project="shadow-snake",
        version="1",
        msgid_bugs_address="none",
        creation_date=_DATE,
        revision_date=_DATE,
        last_translator=old.last_translator if old is not None else "a language model",
        language_team="none",
        fuzzy=False,
    )
    kept = {entry.context: entry for entry in old or () if entry.id and any(forms_of(entry))}
    for source, notes in english_messages().items():
        before = kept.get(source.key)
        forms = forms_of(before) if before else [""]
        entry = catalogue.add(
            (source.text, source.plural) if source.plural else source.text,
            tuple((forms + forms[-1:] * 5)[: catalogue.num_plurals]) if source.plural else forms[-1],
            auto_comments=notes,
            user_comments=before.user_comments if before else (),
            context=source.key,
        )
        entry.flags = {"python-brace-format"} if "{" in source.text else set()
        if before and (before.fuzzy or source_of(before) != source):
            entry.flags.add("fuzzy")
    return catalogue


def _placeholders(text: str) -> set[str]:
    fields = (field for field in Formatter().parse(text) if field[1] is not None)
    return {f"{{{name}{f'!{how}' if how else ''}{f':{spec}' if spec else ''}}}" for _, name, spec, how in fields}


def fault(source: Message, form: str) -> str:
    """What is wrong with one form of a translation, if anything."""
    wanted = _placeholders(source.plural or source.text)
    try:
        if _placeholders(form) != wanted:
            return f"the placeholders must be exactly: {' '.join(sorted(wanted)) or 'none'}"
    except ValueError:
        return "a brace has no mate"
    if (count := source.text.count(LIST_SEPARATOR)) != form.count(LIST_SEPARATOR):
        return f"the list must have {count + 1} items"
    if source.key == "language.number" and not re.fullmatch(r"1\D234\D5", form):
        return "it must be 1,234.5 with other marks"
    return ""


def faults(catalogue: Catalog) -> list[str]:
    done = [entry for entry in catalogue if entry.id and is_done(entry)]
    found = ((entry.context, fault(source_of(entry), form)) for entry in done for form in forms_of(entry))
    return [f"{catalogue.locale}: {key}: {why}" for key, why in dict.fromkeys(found) if why]


def compiled(catalogue: Catalog) -> bytes:
    """Only what is done, since Babel would fill the empty forms of a plural with English."""
    done = Catalog(catalogue.locale, creation_date=_DATE, revision_date=_DATE, fuzzy=False)
    for entry in catalogue:
        if entry.id and is_done(entry):
            done[entry.id] = entry
    data = BytesIO()
    mofile.write_mo(data, done)
    return data.getvalue()


def _write_text(catalogue: Catalog, path: Path) -> None:
    data = BytesIO()
    pofile.write_po(data, catalogue, width=120, no_location=True)
    path.write_bytes(data.getvalue().rstrip() + b"\n")


def write(language: str, catalogue: Catalog) -> None:
    _write_text(catalogue, po_path(language))
    po_path(language).with_suffix(".mo").write_bytes(compiled(catalogue))


def main(languages: list[str]) -> int:
    if not languages:
        _write_text(updated(None), TEMPLATE)
    found = []
    for language in languages or translated_languages():
        catalogue = updated(language)
        write(language, catalogue)
        found += faults(catalogue)
        print(f"{language}: {sum(is_done(entry) for entry in catalogue if entry.id)} of {len(catalogue)} translated")
    for line in found:
        print(line, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
