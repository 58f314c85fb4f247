"""The catalogues, the choice of language, and what stays the same in every language."""

import gettext
import json
import os
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

import pytest

from assets.paths import TEXT_FOLDER
from engine.formats import read_level
from game.cli.main import main
from game.levels.campaign import main_path
from game.levels.entries import Entry, Source, campaign_entry
from game.text import catalogue, language
from game.text.catalogue import Message, say, say_in, say_list, sentences
from solvers.making.dice import Dice
from solvers.making.names import level_name
from tools import catalogues

TRANSLATED = catalogues.translated_languages()
GARDEN = "x=3&y=3&board=........."


def contents(data):
    return {key: text for key, text in gettext.GNUTranslations(BytesIO(data))._catalog.items() if key}


@pytest.fixture
def translate(monkeypatch):
    """Makes the language a Russian that holds only these texts."""

    def install(texts, fuzzy=()):
        made = catalogues.Catalog("ru")
        for key, forms in texts.items():
            source = key if isinstance(key, Message) else catalogue.message(key)
            english = (source.text, source.plural) if source.plural else source.text
            made.add(english, forms, context=source.key, flags=["fuzzy"] * (key in fuzzy))
        found = gettext.GNUTranslations(BytesIO(catalogues.compiled(made)))
        monkeypatch.setattr(catalogue, "_translations", lambda _: found)
        language.use("ru")

    return install


def test_the_five_languages_are_there():
    assert set(language.languages()) == {"en", *TRANSLATED} >= {"en", "de", "es", "ru", "zh_CN"}


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_compiled_catalogue_matches_its_source_and_has_the_right_placeholders(code):
    source = catalogues.read(code)
    assert catalogues.faults(source) == []
    assert contents((TEXT_FOLDER / f"{code}.mo").read_bytes()) == contents(catalogues.compiled(source))


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_text_lacks_a_translation(code):
    """`python -m tools.catalogues` brings new English into the catalogues."""
    done = {catalogues.source_of(entry) for entry in catalogues.read(code) if entry.id and catalogues.is_done(entry)}
    assert [each.key for each in catalogues.english_messages() if each not in done] == []


def test_the_template_holds_the_present_english():
    with catalogues.TEMPLATE.open("rb") as file:
        listed = {catalogues.source_of(entry) for entry in catalogues.pofile.read_po(file) if entry.id}
    assert listed == set(catalogues.english_messages())


@pytest.mark.parametrize("form", ["{m} ход", "ход", "{n", "{n} {0}", "{n.real}", "{n:s}", "{n} a|b"])
def test_a_wrong_placeholder_is_found(form):
    source = Message("key", "{n} move", "{n} moves")
    assert catalogues.fault(source, form)
    assert not catalogues.fault(source, "{n} ход")


def test_russian_has_three_forms_even_where_english_has_one(translate):
    translate({"snake.result.no_par": ("{n} плод", "{n} плода", "{n} плодов")})
    said = [say("snake.result.no_par", n=n) for n in (1, 2, 5, 11, 21, 22)]
    assert said == ["1 плод", "2 плода", "5 плодов", "11 плодов", "21 плод", "22 плода"]


def test_a_singular_that_shows_no_count_is_never_said_of_21(translate):
    key = "snake_hint.nudge.shows"
    translate({catalogue.message(key, True): "сразу", key: ("{n} ход", "{n} хода", "{n} ходов")})
    assert [say(key, n=n) for n in (1, 21)] == ["сразу", "21 ход"]


def test_english_stands_in_for_what_is_missing_fuzzy_outdated_or_broken(translate):
    texts = {"button.undo": "Отменить", "button.redo": "Вернуть", Message("button.back", "Old words"): "Назад"}
    translate(texts | {"button.continue": "{имя}", "calendar.weekdays": "Пн|Вт"}, fuzzy=["button.redo"])
    said = [say(f"button.{name}", name="A") for name in ("undo", "redo", "back", "quit", "continue")]
    assert said == ["Отменить", "Redo", "Back", "Quit", "Continue: A"]
    assert say_list("calendar.weekdays")[0] == "Mo"


def test_changed_english_marks_its_translation_fuzzy(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "po_path", lambda code: tmp_path / f"{code}.po")
    old = catalogues.Catalog("ru")
    old.add("Undo", "Отменить", context="button.undo")
    old.add("Do again", "Вернуть", context="button.redo")
    catalogues.write("ru", old)
    catalogues.write("ru", catalogues.updated("ru"))
    entries = {entry.context: entry for entry in catalogues.read("ru")}
    assert (entries["button.redo"].string, entries["button.redo"].fuzzy) == ("Вернуть", True)
    assert list(contents((tmp_path / "ru.mo").read_bytes()).values()) == ["Отменить"]
    assert "The space bar." in entries["button.space"].auto_comments
    assert "The space bar." not in entries["button.erase"].auto_comments


def test_numbers_take_the_marks_of_the_language(translate):
    translate({"language.number": "1.234,5", "cli.generate.progress": ("{n:,}, {count:,}. {elapsed:.1f}",) * 3})
    assert say("cli.generate.progress", n=1200, count=5000, elapsed=2.5) == "1.200, 5.000. 2,5"


def test_chinese_sentences_have_no_space_between_them():
    assert (sentences("一。", "", "二。"), sentences("One.", "", "Two.")) == ("一。二。", "One. Two.")


def test_a_level_saved_in_english_shows_its_name_in_the_current_language(translate):
    listed, board = main_path()[0], read_level(GARDEN)
    saved = campaign_entry(listed)
    lists = [f"place_name.{kind}.{part}" for kind in ("shadow", "snake") for part in ("first", "second")]
    texts = {key: say_in("en", key).upper() for key in lists}
    translate(texts | {f"campaign.level.{listed.id}.name": "Шаги", "place_name.whole": "{second}-{first}"})
    assert saved.name == "Шаги"
    for level in (board, listed.level):
        for name in {level_name(Dice(str(seed)), level.board.kind) for seed in range(300)}:
            named = level._replace(name=name)
            assert Entry(named, Source.ENDLESS, "easy").name == "-".join(reversed(name.upper().split()))
            assert Entry(named).name == name


@pytest.mark.parametrize(
    ("environment", "desktop", "expected"),
    [
        ("", [], "en"),
        ("LANG=ru_RU.UTF-8", ["de_DE"], "ru"),
        ("LANG=de_AT@euro", [], "de"),
        ("LANG=ru_RU LC_MESSAGES=es_MX", [], "es"),
        ("LANG=ru_RU LC_MESSAGES=es_MX LC_ALL=zh_CN.GB18030", [], "zh_CN"),
        ("LANG=ru_RU LANGUAGE=tlh:de:es", [], "de"),
        ("LANG=ru_RU LANGUAGE=en_GB:ru", [], "en"),
        ("LANG=C.UTF-8 LANGUAGE=zh", [], "zh_CN"),
        ("LC_ALL=C LANGUAGE=ru", [], "en"),
        ("LANG=../../ru", [], "en"),
        ("", ["tlh", "zh-Hans_CN", "en_US"], "zh_CN"),
    ],
)
def test_the_language_follows_the_system(monkeypatch, environment, desktop, expected):
    monkeypatch.setattr(os, "environ", dict(pair.split("=") for pair in environment.split()))
    monkeypatch.setattr(language, "_windows_locales", list)
    assert language.system_language(desktop) == expected


def test_windows_is_asked_for_its_display_language(monkeypatch):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0804)
    with monkeypatch.context() as patch:
        patch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel), raising=False)
        patch.setattr(os, "environ", {})
        patch.setattr(sys, "platform", "win32")
        assert language.system_language() == "zh_CN"


@pytest.mark.parametrize(
    "command",
    [
        ["solve", GARDEN],
        ["hint", GARDEN, "--json"],
        ["check", GARDEN, "x=0&y=0&path=R", "--json"],
        ["convert", GARDEN, "--to", "code"],
        ["generate", "snake", "--difficulty", "easy", "--seed", "1", "--count", "2"],
    ],
)
def test_what_programs_read_is_the_same_in_every_language(translate, capsys, command):
    main(command)
    english = capsys.readouterr().out
    translate({each: ("Я",) * 3 if each.plural else "Я" for each in catalogues.english_messages()})
    main(command)
    assert capsys.readouterr().out == english != ""
    assert "--json" not in command or json.loads(english)


def test_errors_are_translated_even_with_json(translate, capsys):
    translate({"error.no_such_file": "нет такого файла"})
    assert main(["solve", "missing.txt", "--json"]) == 2
    assert capsys.readouterr().err == "shadow-snake: missing.txt: нет такого файла\n"


def test_english_words_load_no_catalogue():
    code = "import sys; from game.text.catalogue import say; say('game.name'); assert 'gettext' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=Path(__file__).parents[2])


def test_a_hint_that_is_on_show_changes_language_too(player, translate):
    player.open("T.\nPS\n")
    player.keys("h")
    assert "A nudge" in player.reads()
    translate({"hint.nudge": "Намёк"})
    player.services.change_settings(language="ru")
    player.app.refresh()
    assert "Намёк" in player.reads()
