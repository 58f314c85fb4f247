"""Chinese and Russian text: its glyphs and its line breaks."""

from random import Random

import pygame
import pytest

from game.cli.main import main
from game.text import language
from game.text.wrapping import terminal_columns, wrap
from game.window.ui.lettering import BOLD, DISPLAY, REGULAR, STRONG, rendered
from tests.game.legibility import missing_glyphs
from tools import catalogues
from tools.cut_font import common_characters

FACES = (REGULAR, STRONG, BOLD, DISPLAY)


@pytest.mark.parametrize("code", catalogues.translated_languages())
def test_the_fonts_hold_every_character_of_a_catalogue(code):
    """`python -m tools.cut_font` adds Chinese characters."""
    entries = [entry for entry in catalogues.read(code) if entry.id]
    used = {*"".join(form for each in entries for form in [*catalogues.source_of(each), *catalogues.forms_of(each)])}
    for face in FACES:
        assert {each for each in used - {"\n"} if missing_glyphs(each + each.upper(), face)} == set()


def test_the_fonts_hold_the_common_chinese_characters():
    assert len(set(common_characters())) == 6763
    assert not any(missing_glyphs(common_characters(), face) for face in FACES)


@pytest.mark.parametrize("face", FACES)
def test_chinese_is_drawn_as_characters_and_not_as_boxes(player, face):
    pictures = {pygame.image.tobytes(rendered(f"Aя{each}", face, 24, "white"), "RGBA") for each in "森林蛇"}
    assert len(pictures) == 3


def test_a_chinese_level_name_shows_in_an_english_game(player):
    player.open("name: 小蛇的花园\nT.\nPS\n")
    (name,) = (drawn for drawn in player.app.draw().texts if drawn.text == "小蛇的花园")
    assert not missing_glyphs(name.text, name.face)


def test_chinese_wraps_without_spaces_and_keeps_marks_with_their_words():
    chance, words = (
        Random(1),
        ["影子", "树", "公主，", "走。", "“提示”", "（最多 12 步）", "按 Ctrl+Z ", "好！", "苹果、"],
    )
    for _ in range(200):
        text, width = "".join(chance.choices(words, k=20)), chance.randint(12, 30)
        lines = wrap(text, width, terminal_columns)
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert all(width - 9 <= terminal_columns(line) <= width for line in lines[:-1])
        assert not any(line[0] in "，。、！”） " or line[-1] in "“（ " for line in lines)
        assert sum(line.count("Ctrl+Z") for line in lines) == text.count("Ctrl+Z")


def test_other_text_wraps_at_spaces_and_splits_only_a_word_that_is_too_long():
    assert wrap("one  two three", 9, len) == ["one two", "three"]
    assert wrap("пар — это ход", 4, len)[0] != "пар"
    assert wrap("ab 5\u00a0km", 5, len) == ["ab", "5\u00a0km"]
    assert wrap("a abcdefgh", 5, len) == ["a", "abcde", "fgh"]


@pytest.mark.parametrize("code", language.languages())
def test_help_fits_a_terminal_in_every_language(capsys, code):
    language.use(code)
    for command in ([], ["hint"], ["generate"]):
        main([*command, "--help"])
    assert max(map(terminal_columns, capsys.readouterr().out.splitlines())) <= 100
