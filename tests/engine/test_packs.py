import base64
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import LevelError
from engine.formats import read_draft, read_level, read_pack, read_packs
from engine.formats.results_code import PlayedLine, results_code
from engine.formats.share_code import share_code
from engine.formats.writing import pack_text, rewritten
from engine.pack import MAX_LEVELS, Pack, Results
from engine.puzzle import Level
from engine.snake import Garden
from tests.engine.levels import TYPED_NAMES, levels, world_levels
from tests.engine.refusals import refused
from tests.engine.test_share_code import sealed

TYPED = """\
title: Week 3
author: Room 12
help: off

# Warm up first.
name: One Pine
note: Let the tree hold it.
note: Then turn back.
T.
PS

name: Corner
id: corner
par: 0
mode: place
4 0
---
P.S.T
"""
PINE, CORNER, ROW = (read_level(text).board for text in ("T.\nPS", "mode: place\n4 0", "P.S.T"))
PACK = Pack(
    (
        Level(PINE, "One Pine", note="Let the tree hold it. Then turn back."),
        Level(CORNER, "Corner", id="corner", par=0),
        Level(ROW),
    ),
    "Week 3",
    "Room 12",
    allows_help=False,
)
LINES = {0: PlayedLine(tuple("LLUR")), 2: PlayedLine(("R",), was_helped=True)}
RESULTS = Pack(
    (Level(PINE, "One Pine", tuple("LLUR")), Level(ROW, "", ("R",))),
    "Week 3",
    "Room 12",
    False,
    Results("Лес", 3, (1, 3), (False, True)),
)
PINNED_RESULTS = (
    "SSR1-AVRQWT2NZVLDAZQPZLH46VJQGRRLWMH3YLLIXDOMJQGAZDAMBQGEYIGMZDCMBIWAZDQZ7F5KCCIJTF6KYQEJEYIBMJLEMFQGEADQB5YVKC5Q"
)


def test_a_typed_pack():
    assert read_pack(TYPED) == PACK


def test_a_level_is_a_pack_of_one_and_a_pack_is_no_level():
    assert read_pack("T.\nPS") == Pack((Level(PINE),))
    with refused(LevelError, "pack of 3 levels"):
        read_level(TYPED)


@settings(max_examples=40)
@given(st.lists(levels() | world_levels(), min_size=1, max_size=4), TYPED_NAMES, TYPED_NAMES, st.booleans())
def test_a_pack_reads_back(some_levels, title, author, allows_help):
    pack = Pack(tuple(level._replace(replay=()) for level in some_levels), title, author, allows_help)
    assert read_pack(pack_text(pack)) == pack


def test_lines_above_a_code_add_to_it():
    code = share_code(Level(PINE, "Old", note="Kept"))
    assert read_level(f"name: New\nmode: place\n{code}") == Level(PINE.with_placing(True), "New", note="Kept")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("help: maybe/PS", 1, "on or off"),
        ("PS/title: Late/PS", 2, "above its first level"),
        ("title: Empty", 1, "no board follows"),
        ("PS/name: Last", 2, "no board follows"),
        ("par: -1/PS", 1, "not a whole number"),
        ("name: a/PS/name: b/P./name: c/PS", 4, "no shadow"),
    ],
)
def test_a_fault_in_a_pack_names_its_line(text, line, cause):
    with refused(LevelError, f"^line {line}: .*{cause}"):
        read_pack(text.replace("/", "\n"))


@pytest.mark.parametrize("level", ["PS\n\n", "PS\n---\n", "x=1&y=1&board=.\n"])
def test_the_limit_on_levels(level):
    assert len(read_pack(level * MAX_LEVELS).levels) == MAX_LEVELS
    with refused(LevelError, "limit of 5,000"):
        read_pack(level * (MAX_LEVELS + 1))


def test_a_pack_that_could_not_be_read_again_is_not_written():
    with refused(LevelError, "limit of 5,000"):
        pack_text(Pack((Level(PINE),) * (MAX_LEVELS + 1)))
    with refused(LevelError, "limit of 1 MB"):
        pack_text(Pack((Level(PINE, "é" * 300_000),) * 2))


def test_short_codes_cannot_add_up_to_a_vast_pack():
    with refused(LevelError, "expands past"):
        read_pack((share_code(Level(PINE, "a" * 500_000)) + "\n") * 1000)


def test_results_open_with_no_other_file():
    assert read_pack(f"My results: {results_code(PACK, LINES, 'Лес')} (two of three)") == RESULTS
    assert read_pack(PINNED_RESULTS) == RESULTS
    assert RESULTS.numbers == (1, 3)


def test_results_that_cannot_be_written_or_read():
    with refused(LevelError, "no level .* played"):
        results_code(PACK, {})
    with refused(LevelError, "mistyped"):
        read_pack(results_code(PACK, {0: PlayedLine(("U",))}))
    with refused(LevelError, "several results codes"):
        read_pack(f"{PINNED_RESULTS} {PINNED_RESULTS}")
    with refused(LevelError, "^line 2: .*on their own"):
        read_packs(f"{PINNED_RESULTS}\nT.\nPS")
    with refused(LevelError, "^line 2: .*mistyped"):
        read_packs(f"{PINNED_RESULTS}\n{PINNED_RESULTS[:-1]}")
    with refused(LevelError, "limit of 200"):
        read_packs(f"{PINNED_RESULTS}\n" * 201)
    with refused(LevelError, "expands past"):
        read_packs(f"{results_code(Pack((Level(PINE, 'a' * 500_000),)), {0: LINES[0]})}\n" * 3)


@pytest.mark.parametrize(
    "code",
    [
        PINNED_RESULTS,
        "SS2-AICAMAIBAQDEYAIOJUAQ6UABBVJQCCSUAEDX4AIIAAAES43MMUFFA3DBNZ2CYIDUNBSW4IDXMFWGWLU3KWS46",
        "SS2-AECAMAIAAADDCAQIAZAACDSHAEGUQAIQJUAQOTYBBIAACAG7V26G6",
    ],
)
def test_mangled_bytes_under_a_right_checksum_give_sound_levels_or_a_level_error(code):
    chance = Random(1)
    prefix, letters = code.split("-")
    whole = base64.b32decode(letters + "=" * (-len(letters) % 8))[:-4]
    opened = 0
    for _ in range(2000):
        payload = bytearray(whole)
        for _ in range(chance.randint(1, 2)):
            place = chance.randint(0, len(payload))
            fresh = chance.choices([0, 1, 2, 4, 126, 128, 255, chance.randrange(256)], k=chance.randint(0, 2))
            payload[place : place + chance.randint(0, 2)] = fresh
        try:
            pack = read_pack(prefix + sealed(payload)[3:])
        except LevelError:
            continue
        assert [read_level(share_code(level)) for level in pack.levels] == list(pack.levels)
        opened += 1
    assert 100 < opened < 1900


@pytest.mark.parametrize(
    ("old", "change", "new"),
    [
        ("Sample 1:/name: a/4,1/ 2 2", {"name": "b"}, "Sample 1:/name: b/4,1/ 2 2/"),
        ("From a book/t./ps/The end", {"note": "Hi"}, "From a book/note: Hi/t./ps/The end/"),
        ("name: a/mode: place/PS", {"name": ""}, "mode: place/PS/"),
        ("title: T/Old one:/name: a/origin: 1 1/PS", {"board": PINE}, "title: T/Old one:/name: a/T./PS/"),
        ("Source: a book/4 0", {"board": PINE}, "# Source: a book/T./PS/"),
    ],
)
def test_writing_a_file_again_keeps_its_own_lines(old, change, new):
    old = old.replace("/", "\n")
    assert rewritten(old, read_draft(old)._replace(**change)) == new.replace("/", "\n")


@pytest.mark.parametrize("old", ["", "?", TYPED, share_code(Level(PINE, "Named")), "Output\nPS"])
def test_writing_again_gives_the_level_whatever_the_file_held(old):
    for level in (Level(PINE), Level(Garden(1, 1, frozenset({(2, 2)})), "Draft")):
        assert read_draft(rewritten(old, level)) == level
