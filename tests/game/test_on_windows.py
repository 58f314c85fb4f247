"""What only Windows does, with nothing mocked. `.ci/windows test` runs these under Wine."""

import ctypes
import os
import stat
import sys
from pathlib import Path

import pytest

from game.cli.main import main
from tests.game.screens import PINES

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")


@pytest.mark.parametrize("name", ["what?.png", "a|b.png"])
def test_a_name_that_windows_forbids_is_called_that_in_reading_and_in_writing(tmp_path, monkeypatch, capsys, name):
    monkeypatch.chdir(tmp_path)
    Path("pines.txt").write_text(PINES)
    assert (main(["solve", name]), main(["render", "pines.txt", "-o", name])) == (2, 1)
    assert capsys.readouterr().err == f"shadow-snake: {name}: no file can have this name\n" * 2


def test_the_file_browser_leaves_out_hidden_files(player, tmp_path, monkeypatch):
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    for name in ("plain.txt", "secret.txt"):
        (tmp_path / name).write_text(PINES)
    assert ctypes.windll.kernel32.SetFileAttributesW(str(tmp_path / "secret.txt"), stat.FILE_ATTRIBUTE_HIDDEN)
    player.click("my_levels", "open_file")
    assert "plain.txt" in player.reads()
    assert "secret.txt" not in player.reads()


def test_above_a_drive_the_file_browser_lists_the_drives(player, monkeypatch):
    system = Path(os.environ["SYSTEMROOT"])
    monkeypatch.setenv("USERPROFILE", system.anchor)
    player.click("my_levels", "open_file", "folder_up", Path(__file__).anchor.upper(), "folder_up", system.anchor)
    assert system.name.lower() in player.reads().lower()
