"""Input past a limit is refused before it costs much, and input at the limit opens."""

import io
import sys
import tracemalloc
import zlib

import pytest

from engine.errors import InputError
from engine.formats import read_level
from engine.formats.lines import MAX_BYTES
from engine.formats.share_code import share_code
from engine.formats.writing import level_text
from game.levels.files import load_level
from tests.engine.refusals import refused
from tests.engine.test_share_code import sealed


def check_refused_cheaply(source, cause):
    tracemalloc.start()
    try:
        with refused(InputError, cause):
            load_level(source)
        assert tracemalloc.get_traced_memory()[1] < 8 * MAX_BYTES
    finally:
        tracemalloc.stop()


def forest_of(trees):
    return f"-1000 -1000 1000 1000 {trees}\n" + "".join(f"{n % 100} {n // 100}\n" for n in range(trees))


def test_a_huge_file(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(64 * MAX_BYTES)
    check_refused_cheaply(str(tmp_path / "huge"), "limit of 1 MB")


def test_endless_standard_input(monkeypatch):
    class Endless(io.RawIOBase):
        given = 0

        def readable(self):
            return True

        def readinto(self, buffer):
            self.given += len(buffer)
            assert self.given < 2 * MAX_BYTES
            return len(buffer)

    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(Endless())))
    check_refused_cheaply("-", "limit of 1 MB")


def test_a_code_that_expands_enormously():
    check_refused_cheaply(sealed(b"\4" + zlib.compress(bytes(16 * MAX_BYTES), 9, -15)), "expands past")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1000000000 0", "limit of 128×128"),
        ("6 1000000000", "count of rocks"),
        ("0 0 1 0 1000000000", "count of trees"),
        ("9" * 100_000 + " 0", "past every limit"),
        ("x=1000000&y=1000000&board=.", "limit of 128×128"),
        ("\n".join(["#" * 131, "#" + "." * 129 + "#", "#" * 131]), "limit of 128×128"),
        ("P\nS\n" + ".\n" * 2000, "line 2002: .* limit of 2,001"),
        (forest_of(10_001), "line 10002: .* limit of 10,000"),
        ("PS" + "." * 99 + ("\n" + "T" * 101) * 100, "limit of 10,000"),
        (sealed(bytes([1, 255, 255, 127, 255, 255, 127, 0, 0, 0])), "limit of 128×128"),
        (sealed(bytes([1, 2, 2, 0, 0, 255, 255, 127])), "limit of 50,000"),
    ],
    ids=lambda value: value[:16],
)
def test_a_level_past_a_limit(tmp_path, text, cause):
    (tmp_path / "level").write_text(text)
    check_refused_cheaply(str(tmp_path / "level"), cause)


@pytest.mark.parametrize("text", [forest_of(10_000), "130 0", "6 0".ljust(MAX_BYTES)], ids=["trees", "side", "bytes"])
def test_a_level_at_a_limit_opens_and_can_be_saved_and_shared(tmp_path, text):
    (tmp_path / "level").write_text(text)
    level = load_level(str(tmp_path / "level"))
    assert read_level(level_text(level)) == read_level(share_code(level)) == level
