"""Islands, wild gardens and planting, as pictures and as codes."""

from random import Random

import pytest
from hypothesis import given

from engine.errors import LevelError
from engine.formats import read_draft, read_level
from engine.formats.coil import coil_text
from engine.formats.contest import contest_text
from engine.formats.share_code import share_code
from engine.formats.writing import board_text, level_text
from engine.grid import Figure
from engine.puzzle import Level
from engine.shadow import Forest
from engine.snake import Garden
from tests.engine.levels import forest_draft, garden_draft, world_levels
from tests.engine.refusals import refused

ISLAND = "origin: -1 2\nmode: place\n~~~~~~\n~T~.S~\n~PLM.~\n~~~~~~\n"
WILD = "######\n#M1.O#\n#G@1H#\n######\n"
LAND = frozenset((x, y) for x in range(4) for y in (3, 4)) - {(1, 4)}
BOARDS = {
    ISLAND: Forest(
        (0, 3), (Figure((2, 3), True), Figure((3, 4))), frozenset({(0, 4)}), LAND, frozenset({(1, 3)}), True
    ),
    WILD: Garden(
        2,
        4,
        frozenset({(3, 3)}),
        starts=(Figure((2, 2), True), Figure((3, 5))),
        melons=frozenset({(2, 5)}),
        golden_apples=frozenset({(3, 2)}),
        burrows=(((2, 3), (3, 4)),),
    ),
}
# Codes that were shared must open as these levels for ever.
PINNED = {
    "SS2-AICAMAIBAQDEYAIOJUAQ6UABBVJQCCSUAEDX4AIIAAAES43MMUFFA3DBNZ2CYIDUNBSW4IDXMFWGWLU3KWS46": Level(
        BOARDS[ISLAND], "Isle", note="Plant, then walk."
    ),
    "SS2-AECAMAIAAADDCAQIAZAACDSHAEGUQAIQJUAQOTYBBIAACAG7V26G6": Level(BOARDS[WILD], "", ("L",)),
}


@pytest.mark.parametrize("text", BOARDS)
def test_each_mark_is_read_and_written(text):
    assert read_level(text).board == read_level(text.lower()).board == BOARDS[text]
    assert level_text(Level(BOARDS[text])) == board_text(BOARDS[text]) == text


def test_neither_the_digit_of_a_burrow_nor_more_water_changes_a_board():
    assert read_level(WILD.replace("1", "7")).board == BOARDS[WILD]
    wider = ISLAND.replace("~\n", "~~\n")
    assert read_level(wider).board == BOARDS[ISLAND]


@pytest.mark.parametrize("code", PINNED)
def test_a_pinned_code_of_version_2(code):
    assert read_level(code) == PINNED[code]


@given(world_levels())
def test_any_level_reads_back_from_its_text_and_from_its_code(level):
    assert read_level(level_text(level)) == level._replace(replay=())
    assert read_level(share_code(level)) == level


@pytest.mark.parametrize("make", [forest_draft, garden_draft])
def test_any_draft_reads_back(make):
    chance = Random(1)
    for _ in range(500):
        level = Level(make(chance), "Draft")
        assert read_draft(level_text(level)) == level


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("T./PS", "SS1-AAAAAAQAAAAAEAICAAAJJWYOQI"),
        ("name: Melon Acre/########/#......#/#......#/#@....@#/#@.....#/#@.....#/########", "SS1-AECQMBAMAQAAKAAAJVS"),
        ("mode: place/T./PS", "SS2-"),
        ("note: Hello/T./PS", "SS2-"),
        ("####/#H.#/####", "SS2-"),
    ],
)
def test_a_level_gets_the_lowest_version_that_holds_it(text, code):
    assert share_code(read_level(text.replace("/", "\n"))).startswith(code)


def test_the_text_that_names_a_save_never_changes():
    assert board_text(read_level("T.\nPS").board) == "0 0 1 0 1\n0 1\n"
    assert board_text(read_level("mode: place\n4 1\n2 3").board) == "mode: place\n####\n#.@#\n#..#\n####\n"
    assert board_text(read_level("mode: place\nT.\nPS").board) == "mode: place\nT.\nPS\n"


@pytest.mark.parametrize(
    ("write", "text", "cause"),
    [
        (contest_text, "~~~~/~PS~/~~~~", "cannot hold water"),
        (contest_text, "mode: place/T./PS", "cannot hold 'mode: place'"),
        (contest_text, "####/#H.#/#..#/####", "cannot hold a fixed start"),
        (coil_text, "T./PS", "gardens only"),
        (coil_text, "####/#O.#/####", "melons"),
        (coil_text, "mode: place/####/#..#/####", "cannot hold 'mode: place'"),
    ],
)
def test_a_format_says_what_it_cannot_hold(write, text, cause):
    with refused(LevelError, cause):
        write(read_level(text.replace("/", "\n")).board)


def framed(frame, width, first):
    return "/".join([frame * (width + 2), frame + first.ljust(width, ".") + frame, frame * (width + 2)])


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("#####/#.1.#/#2.2#/#####", 2, r"burrow at \(2, 3\) has no mate"),
        ("#####/#1.1#/#.1.#/#####", 3, "third burrow"),
        ("name: a/#####/#...#/#.M.#/#####", 4, r"mirror shadow \(M\) needs a snake"),
        ("#####/#H.H#/#.M.#/#####", 3, "at most one shadow"),
        ("####/#OG#/####", 1, "no plain fruit to start on"),
        ("mode: place/####/#HO#/####", 2, "a plain fruit"),
        ("####/#.0#/####", 2, "'0' is no cell"),
        (framed("#", 17, "O"), 1, "17×1 .* limit of 16×16"),
        (framed("#", 17, "HH"), 1, "limit of 16×16"),
        (framed("#", 129, "H"), 1, "limit of 128×128"),
        ("~~~~~/~SSM~/~P.S~/~~~~~", 3, "more shadows than the limit of 3"),
        ("~~~~/~P.~/~~~~", 1, "no shadow"),
        ("~~~~/~S.~/~~~~", 1, "no princess"),
        ("mode: place/~~~~/~PS~/~~~~", 2, "empty grass"),
        (framed("~", 25, "PS"), 1, "25×1 .* limit of 24×24"),
        (framed("~", 500, "PS"), 1, "limit of 24×24"),
        ("P.S/.L.", 2, "lantern needs .* ring of water"),
        ("P../..M", 2, "mirror shadow needs .* ring of water"),
        ("..S/P../S..", 3, "second shadow needs .* ring of water"),
        ("P.S/.~.", 2, "water needs .* ring of water"),
        ("~~~~/~PS~/~.../~~~~", 3, "water needs .* ring of water"),
    ],
)
def test_a_refusal_names_its_line_and_cause(text, line, cause):
    with refused(LevelError, f"^line {line}: .*{cause}"):
        read_level(text.replace("/", "\n"))


@pytest.mark.parametrize("text", [framed("#", 16, "O"), framed("#", 128, "H"), framed("~", 24, "PS")])
def test_a_board_at_its_limit_opens(text):
    assert level_text(read_level(text.replace("/", "\n"))).split() == text.split("/")
