import base64
import zlib
from random import Random

import pytest
from hypothesis import given

from engine.errors import LevelError
from engine.formats import read_level
from engine.formats.code_bytes import MAX_REPLAY
from engine.formats.share_code import share_code
from engine.puzzle import Level
from engine.shadow import Forest
from engine.snake import Garden
from tests.engine.levels import levels
from tests.engine.refusals import refused

GRID = frozenset((row, column) for row in range(2, 22, 2) for column in range(2, 22, 2))

# Codes that were shared must open as these levels for ever. The last one is deflated.
PINNED = {
    "SS1-AACQQAIIAUEAGAIDAACTQB2DMFTMHKJA4KEJEIGQTPILLUMBFQQDCZ7LW62A": Level(
        Forest.plain((-3, 4), (-1, 4), frozenset({(-3, 5)})), "Café − Лес, 1", tuple("LUDDR")
    ),
    "SS1-AMBAIAQDAEBAIBAEAYBA2Q3POJXGK4RAKN2G63TFOGXNATQ": Level(
        Garden(2, 4, frozenset({(2, 5), (3, 3)}), True), "Corner Stone", ((2, 2), (2, 3), "R", "D")
    ),
    "SS1-AADAIAICAMAAMAYAAICAAAGG5KEZ4": Level(Forest.plain((3, 2), (-1, 1), frozenset({(0, 1), (1, 0), (-2, 0)}))),
    "SS1-AUJRCSLBMCCACUM2WEMBRXELGJJQBZRDVWVQ": Level(Garden(20, 20, GRID), "Grid"),
}


def sealed(payload):
    """A code with a right checksum round any bytes."""
    return "SS1-" + base64.b32encode(payload + zlib.crc32(payload).to_bytes(4)).decode().rstrip("=")


@given(levels())
def test_a_code_carries_board_mode_name_and_replay(level):
    assert read_level(share_code(level)) == level


@pytest.mark.parametrize("code", PINNED)
def test_a_pinned_code_opens_however_a_chat_program_wrapped_it(code):
    broken = (gap.join(code[at : at + 7] for at in range(0, len(code), 7)) for gap in ("\r\n", " ", "\u00ad", "\u200b"))
    for text in (code, code.lower(), f" \u00a0{code}\n\n", f"`{code}`", f'"{code}"', "\n".join(code), *broken):
        assert read_level(text) == PINNED[code]


@pytest.mark.parametrize("code", PINNED)
def test_a_mistyped_or_cut_code_is_refused(code):
    slips = set()
    for place in range(len(code)):
        before, here, rest = code[:place], code[place], code[place + 1 :]
        slips |= {before, before + rest, before + rest[:1] + here + rest[1:], before + here + here + rest}
        slips |= {before + letter + rest for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789=é"}
    for slip in slips - {code}:
        with pytest.raises(LevelError):
            read_level(slip)


@pytest.mark.parametrize("code", ["SS3-AAAAAAAA", sealed(bytes([1 | 8, 2, 2, 0, 0, 0]))])
def test_a_code_of_a_later_kind_says_so(code):
    with refused(LevelError, "newer version"):
        read_level(code)


def test_a_name_from_a_code_is_one_line():
    assert read_level(sealed(bytes([1, 2, 2, 0, 0, 0]) + b"a\0b\nc")).name == "a b c"


def test_the_longest_replay():
    forest = Forest.plain((0, 0), (1, 0), frozenset())
    longest = Level(forest, "", ("L",) * MAX_REPLAY)
    assert read_level(share_code(longest)) == longest
    with refused(LevelError, "at most 50,000 moves"):
        share_code(longest._replace(replay=(*longest.replay, "L")))


def test_mangled_bytes_under_a_right_checksum_give_a_sound_level_or_a_level_error():
    chance = Random(1)
    payloads = [base64.b32decode(code[4:] + "=" * (-len(code[4:]) % 8))[:-4] for code in PINNED]
    opened = 0
    for _ in range(4000):
        payload = bytearray(chance.choice(payloads))
        for _ in range(chance.randint(1, 3)):
            place = chance.randint(0, len(payload))
            fresh = chance.choices([0, 1, 2, 4, 127, 128, 255, chance.randrange(256)], k=chance.randint(0, 2))
            payload[place : place + chance.randint(0, 2)] = fresh
        try:
            level = read_level(sealed(payload))
        except LevelError:
            continue
        assert read_level(share_code(level)) == level
        opened += 1
    assert 200 < opened < 3800
