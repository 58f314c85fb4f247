"""What the system sends to the window, and the habits that players bring."""

import ctypes
import os
import struct
import sys

import pygame
import pytest

from tests.game.screens import PINES
from tools.player import key_event


def test_dropped_lines_are_read_as_one_text(player):
    player.open("name: One Pine\nT.\nPS")
    assert "One Pine" in player.title
    assert (player.level.board.trees, player.notices) == ({(0, 1)}, "")


@pytest.mark.skipif(sys.platform != "linux", reason="needs names in any encoding")
@pytest.mark.parametrize("kind", [pygame.DROPFILE, pygame.DROPTEXT])
def test_a_drop_that_pygame_cannot_decode_costs_no_key_press(player, kind):
    player.open(PINES)
    sdl = ctypes.CDLL(pygame.event.__file__)  # pygame itself will not post such an event
    sdl.SDL_strdup.restype = ctypes.c_void_p
    pygame.event.post(key_event(pygame.KEYDOWN, "left"))
    sdl.SDL_PushEvent(struct.pack("IIP", kind, 0, sdl.SDL_strdup(b"caf\xe9.txt")).ljust(56, b"\0"))
    player.app.run(player.services.quit)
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
    player.keys("ctrl+f" if sys.platform == "darwin" else "f11")
    resize((1000, 700))
    player.services.change_settings(full_screen=False)
    assert launch(size=None).services.display.window.size == (900, 640)


def test_a_resting_screen_does_less_and_still_takes_a_key_in_the_next_frame(player, monkeypatch):
    frames, ticks, pressed_in = [], [], 303

    class Clock:
        def tick(self, rate):
            frames.append(rate)
            if len(frames) == pressed_in:
                pygame.event.post(key_event(pygame.KEYDOWN, "left"))
            return 17

    def watch():
        ticks.append(len(frames))
        player.app.running = not player.moves and len(frames) < 2 * pressed_in

    player.services.change_settings(reduced_motion=True)
    player.open(PINES)
    monkeypatch.setattr(pygame, "Clock", Clock)
    monkeypatch.setattr(player.app.garbage, "take_over", lambda: None)
    player.app.run(watch)
    assert (player.moves, ticks[-1]) == (("L",), pressed_in)
    assert len(ticks) < pressed_in / 2
