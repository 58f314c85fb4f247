"""The slips of someone who types a pack. Each is read as it was meant, or refused with its cause."""

import pytest

from engine.errors import LevelError
from engine.formats import read_draft, read_level, read_pack
from engine.formats.writing import rewritten
from tests.engine.refusals import refused

BOARDS = ["T.\nPS", "4 0", "x=2&y=1&board=.."]


def typed(text):
    return read_pack(text.replace("/", "\n"))


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("between", [" ", "\t", " = ", "=", "：", " ： ", " - ", "; ", "\u3000"])
@pytest.mark.parametrize(("key", "value"), [("help", "off"), ("Help", "No"), ("mode", "place")])
def test_a_switch_needs_no_colon(key, between, value, board):
    assert typed(f"{key}{between}{value}/{board}") == typed(f"{key}: {value}/{board}") != typed(board)


def test_every_key_takes_a_full_width_colon():
    clean = "title: a: b/author: c/name: d：e/note: f/origin: 1 2/T./PS"
    assert typed("title：a: b/author：c/name: d：e/note：f/origin 1 2/T./PS") == typed(clean)


@pytest.mark.parametrize("line", ["title Week 3", "Author Ms Lee", "name = Pine", "note go left", "help of", "mode=x"])
def test_any_other_key_with_no_colon_is_refused(line):
    with refused(LevelError, "^line 1: .* needs a colon"):
        typed(f"{line}/T./PS")


@pytest.mark.parametrize(
    "line", ["Note that it is short", "Help her catch it", "Par 4", "# help off", "Names", "Name of it:", "Mode 1:"]
)
def test_words_that_open_like_a_key_stay_a_comment(line):
    assert typed(f"{line}/T./PS") == typed("T./PS")


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("rest", ["hold it.", "4 moves will do", "the answer", "map it/and then: go", "让树挡住它"])
def test_a_wrapped_note_keeps_its_lines(rest, board):
    assert typed(f"note: Let it/{rest}/{board}").levels[0].note == "Let it " + rest.replace("/", " ")


@pytest.mark.parametrize("line", ["/A comment", "# A comment", "---", "```", "Sample Input 1:"])
def test_what_ends_a_note(line):
    assert typed(f"note: Short/{line}/4 0") == typed("note: Short/4 0")


def test_writing_again_replaces_all_of_a_wrapped_note():
    old = "From a book\nnote: Let it\nhold on.\nt.\nps\n"
    assert rewritten(old, read_draft(old)._replace(note="New")) == "From a book\nnote: New\nt.\nps\n"


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(
    "heading", ["1. Warm up", "2) Go", "3 Warm up", "1、热身", "1.2 Harder", "4 - Two trees", "5. 2 by 3, 4 5", "6."]
)
def test_a_numbered_heading_is_a_comment(heading, board):
    assert typed(f"{heading}/{board}/{heading}/{board}").levels == (read_level(board),) * 2


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("auther: Ms Lee//1. Warm up/name: a/T./PS", 1),
        ("T./PQ/2. Next/T./PS", 2),
        ("T../PS/help: off/T./PS", 2),
        ("T../PS/name: a/name: b/T./PS", 2),
        ("T../PS/name: a", 2),
        ("help: maybe/T../PS", 1),
        ("0 zero 1 0 1/4 0", 1),
        ("4 1 rocks/2 2", 1),
    ],
)
def test_the_first_fault_is_the_one_that_is_named(text, line):
    with refused(LevelError, f"^line {line}: "):
        typed(text)
