import re
from random import Random

import pytest
from hypothesis import given

from engine.errors import InputError, LevelError
from engine.formats import decode, read_draft, read_level
from engine.formats.contest import contest_text
from engine.formats.lines import read_directions
from engine.formats.writing import level_text
from engine.puzzle import Level
from engine.shadow import Forest
from engine.snake import Garden
from game.text.errors import explain
from tests.engine.levels import levels
from tests.engine.refusals import refused

FOREST = "3 2 -1 1 2\n0 1\n-2 0\n"
GARDEN = "6 2\n2 5\n3 3\n"
FOREST_PICTURE = "name: Лес − 1,\u00a0Two\norigin: -3 4\nT..\nP.S\n"
GARDEN_PICTURE = "name: Corner Stone\nmode: place\n######\n#S..@#\n#.@..#\n######\n"
COIL = "x=3&y=2&board=.X...X\n"

# People keep files like these, so each must open as this level for ever.
PINNED = {
    FOREST: Level(Forest.plain((3, 2), (-1, 1), frozenset({(0, 1), (-2, 0)}))),
    GARDEN: Level(Garden(4, 4, frozenset({(2, 5), (3, 3)}))),
    FOREST_PICTURE: Level(Forest.plain((-3, 4), (-1, 4), frozenset({(-3, 5)})), "Лес − 1,\u00a0Two"),
    GARDEN_PICTURE: Level(Garden(2, 4, frozenset({(2, 5), (3, 3)}), True), "Corner Stone"),
    COIL: Level(Garden(2, 3, frozenset({(2, 3), (3, 4)}))),
    "T.\nPS\n": Level(Forest.plain((0, 0), (1, 0), frozenset({(0, 1)}))),
    "name: Twice\nmode: place\n4 2\n2 2\n2 2\n": Level(Garden(2, 2, frozenset({(2, 2)}), True), "Twice"),
}


def outside_names(change):
    def changed(text):
        return "".join(row if row.startswith("name") else change(row) for row in text.splitlines(keepends=True))

    return changed


HABITS = {
    "clean": str,
    "windows": lambda text: text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\u00a0\n\n"),
    "indented": lambda text: "\t" + text.replace("\n", "\n\t"),
    "trailing spaces": lambda text: text.replace("\n", " \u00a0\t\n"),
    "no last newline": str.rstrip,
    "title": lambda text: "Sample Input 1:\n" + text,
    "numbered title": lambda text: "1. Sample input:\n" + text,
    "tabs": outside_names(lambda row: row.replace(" ", "\t")),
    "web page": outside_names(lambda row: row.replace(" ", "\u00a0").replace("-", "−")),
    "word processor": outside_names(lambda row: row.replace("-", "–")),
    "commas": outside_names(lambda row: re.sub("(?<=[0-9]) ", ",", row)),
    "commas and spaces": outside_names(lambda row: re.sub("(?<=[0-9]) ", ", ", row)),
    "lower case": outside_names(str.lower),
    "upper case": outside_names(str.upper),
}


@pytest.mark.parametrize("habit", HABITS)
def test_files_as_people_save_them_give_the_clean_level(habit):
    for text, level in PINNED.items():
        assert read_level(decode(HABITS[habit](text).encode())) == level


def test_all_habits_at_once():
    assert read_level("\ufeffSample Input 1\r\n\r\n3,\u00a02\t−1 1 2 \r0,1,,\n,,\n −2, 0") == PINNED[FOREST]


def test_moves_may_be_spaced_and_in_either_case():
    assert read_directions(" l,R u\nD") == "LRUD"
    with refused(InputError, "move 2 is 'X'"):
        read_directions("Lx")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("1 2 3", 1, "five numbers .* not 3"),
        ("0 0 1 0 2/0 1", 1, "count of trees is 2, but 1 line follows"),
        ("6 0/2 2/3 3", 1, "count of rocks is 0, but 2 lines follow"),
        ("6 -1", 1, "count of rocks is -1"),
        ("0 0 1 0 1//1 0", 3, "shadow stands on a tree"),
        ("0 0 1 0 1/0 0", 2, "princess stands on a tree"),
        ("1 1 1 1 0", 1, "both start on"),
        ("0 0 1 0 1/0 1001", 2, "limit of ±1,000"),
        ("0 0 -1001 0 0", 1, "limit of ±1,000"),
        ("0 0 1 0 1/0 1.5", 2, "'1.5' is not a whole number"),
        ("0 0 1 0 1/0 ²", 2, "'²' is not a whole number"),
        ("0 0 1 0 1/0 1 2", 2, "two numbers of a cell"),
        ("O 0 1 0 1/6 0", 1, "mixes words and numbers"),
        ("Level: 0 0 1 0 1/6 0", 1, "mixes words and numbers"),
        ("6 1/1 2", 2, "outside the field.* 2 to 5"),
        ("6 1/2 6", 2, "outside the field"),
        ("2 0", 1, "no cell inside"),
        ("131 0", 1, "limit of 128×128"),
        ("/3 1/2 2", 2, "no fruit"),
        ("mode: place/3 0", 2, "at least two fruit"),
        ("T./P?", 2, "'\\?' is no cell"),
        ("T../PS", 2, "is 2 wide, but the first is 3"),
        ("P./PS", 2, "second princess"),
        ("T./P.", 1, "no shadow"),
        ("T./.S", 1, "no princess"),
        ("origin: 1000 0/PS", 2, "limit of ±1,000"),
        ("###/#../###", 2, "wall of #"),
        ("###/#@#/###", 1, "no fruit"),
        ("name: a/name: b/PS", 2, "given twice"),
        ("nmae: a/PS", 1, "'nmae' is not one of these keys: name"),
        ("mode: fast/PS", 1, "only mode is 'place'"),
        ("origin: 0 0/###/#.#/###", 1, "for forests"),
        ("origin: 0 0/0 0 1 0 0", 1, "above a picture"),
        ("name: a", 1, "no board follows"),
        ("x=2&y=2&board=...", 1, "4 cells, not 3"),
        ("x=2&y=1&board=.#", 1, "'#' is no cell"),
        ("x=2&board=..", 1, "x=WIDTH"),
        ("x=2 1&y=&board=..", 1, "x=WIDTH"),
    ],
)
def test_an_error_names_its_line_and_cause(text, line, cause):
    with refused(LevelError, f"^line {line}: (?!line).*{cause}"):
        read_level(text.replace("/", "\n"))


@pytest.mark.parametrize(
    ("data", "line"),
    [
        *((GARDEN.encode(encoding), 1) for encoding in ("utf-16-le", "utf-16-be", "utf-32")),
        ("mode: place\rname: Café\r6 0".encode("mac-roman"), 2),
        (b"\xef\xbb\xbf6 0\n\xa0", 2),
        (b"6 0\n\0\0", 2),
    ],
)
def test_another_encoding_is_named_as_the_cause(data, line):
    with refused(LevelError, f"line {line}: the text is not UTF-8"):
        read_level(decode(data))


@given(levels())
def test_a_level_file_reads_back(level):
    assert read_level(decode(level_text(level).encode())) == level._replace(replay=())


@given(levels())
def test_the_contest_input_reads_back_or_cannot_be_written(level):
    board = level.board._replace(places_obstacle=False) if level.board.kind == "snake" else level.board
    if board.kind == "snake" and board.height != board.width:
        with refused(LevelError, "square"):
            contest_text(board)
    else:
        assert read_level(contest_text(board)).board == board


@given(levels().filter(lambda level: level.board.kind == "snake"))
def test_a_mortal_coil_line_goes_row_by_row(level):
    garden = level.board._replace(places_obstacle=False)
    marks = "".join("X" if cell in garden.rocks else "." for cell in garden.cells())
    assert read_level(f"x={garden.width}&y={garden.height}&board={marks}").board == garden


def test_a_name_cannot_break_out_of_its_line():
    level = PINNED[GARDEN]
    assert read_level(level_text(level._replace(name="a\nmode: place\0"))) == level._replace(name="a mode: place")


def test_a_draft_need_not_be_playable():
    assert read_draft("###\n#@#\n###").board.fruit_count == 0


def test_mangled_files_give_a_sound_level_or_one_short_line():
    chance = Random(1)
    pieces = [*"0123456789 \n\r\t,-+−:&=#@.PSTXßſ²\0\u2028\udc80", "name:", "mode: place\n", "origin:", "9" * 5000]
    opened = 0
    for _ in range(8000):
        text = chance.choice(list(PINNED))
        for _ in range(chance.randint(1, 3)):
            place = chance.randint(0, len(text))
            text = text[:place] + chance.choice(["", chance.choice(pieces)]) + text[place + chance.randint(0, 2) :]
        try:
            level = read_level(text)
        except LevelError as error:
            assert explain(error).isprintable()
            assert len(explain(error)) < 200
        else:
            assert read_level(level_text(level)) == level
            opened += 1
    assert 500 < opened < 7500
