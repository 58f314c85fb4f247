"""What the system sends to the window, and the habits that players bring."""

import os
import sys

import pygame
import pytest

from tests.game.screens import PINES
from tools.player import key_event


def test_dropped_lines_are_read_as_one_text(player):
    player.open("name: One Pine\nT.\nPS")
    assert "One Pine" in player.title
    assert (player.level.board.trees, player.notices) == ({(0, 1)}, "")


def test_a_dropped_name_that_pygame_cannot_decode_costs_no_key_press(player, monkeypatch):
    player.open(PINES)

    def get(kind=None, pump=True):
        if kind == pygame.DROPFILE:
            player.services.quit()
            b"caf\xe9.txt".decode()
        return [key_event(pygame.KEYDOWN, "left")]

    monkeypatch.setattr(pygame.event, "get", get)
    player.app.run()
    assert "not UTF-8" in player.notices
    assert player.moves == ("L",)


@pytest.mark.skipif(sys.platform != "linux", reason="needs links, and names in any encoding")
def test_the_file_browser_gets_past_a_looping_link_and_opens_any_name(player, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "loop").symlink_to("loop")
    path = tmp_path / os.fsdecode(b"caf\xe9.txt")
    path.write_text("T.\nPS\n")
    player.click("my_levels", "open_file", str(path))
    player.keys("ctrl+c")
    assert player.title.startswith("caf")
    assert "copied" in player.notices


def test_ctrl_shift_z_redoes_and_the_number_pad_moves(player):
    player.open(PINES)
    player.keys("num4", "num2", "num6", "num8", "ctrl+z", "ctrl+z", "ctrl+shift+z")
    assert player.moves == tuple("LDR")


def test_shift_changes_no_other_shortcut(player):
    player.open(PINES)
    player.keys("shift+left", "ctrl+shift+c")
    assert (player.moves, player.notices) == (("L",), "Share code copied.")


def test_the_window_remembers_its_size_but_not_the_full_screens(launch):
    def resize(size):
        player.services.display.window.size = size
        player.send(pygame.Event(pygame.WINDOWSIZECHANGED))
        player.wait(1)

    player = launch()
    resize((900, 640))
    player.keys("f11")
    resize((1000, 700))
    player.services.change_settings(full_screen=False)
    assert launch(size=None).services.display.window.size == (900, 640)
