import sys

import pytest

from assets.tables import read_table, write_parsed_copies


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "text").mkdir()
    (tmp_path / "text/words.toml").write_bytes('[hint]\r\ntitle = "Go →"\r\n'.encode())
    write_parsed_copies(tmp_path)
    return tmp_path


def test_a_parsed_copy_is_read_without_the_parser(folder, monkeypatch):
    monkeypatch.setitem(sys.modules, "tomllib", None)
    assert read_table("text/words.toml", folder) == {"hint": {"title": "Go →"}}


def test_an_edit_shows_at_once(folder):
    (folder / "text/words.toml").write_text("title = 'Stay'")
    assert read_table("text/words.toml", folder) == {"title": "Stay"}


@pytest.mark.parametrize("kept", [None, 0, 20])
def test_a_copy_that_is_missing_or_cut_short_is_done_without(folder, kept):
    (copy,) = (folder / "parsed").iterdir()
    if kept is None:
        copy.unlink()
    else:
        copy.write_bytes(copy.read_bytes()[:kept])
    assert read_table("text/words.toml", folder) == {"hint": {"title": "Go →"}}
