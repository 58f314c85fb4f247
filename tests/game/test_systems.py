"""What the window takes from Windows, macOS and Linux. The systems themselves are mocked."""

import os
import runpy
import sys
from types import SimpleNamespace

import pygame
import pytest

from game.saves import bindings
from game.text.catalogue import say_in
from game.text.language import languages
from game.window import display
from game.window.input.keymap import US_LAYOUT


@pytest.mark.parametrize(
    ("desktop", "dots_per_inch", "size"),
    [
        ((1920, 1080), 96, (1280, 800)),
        ((1920, 1080), 144, (1498, 936)),
        ((2560, 1440), 144, (1920, 1200)),
        ((3840, 2160), 192, (2560, 1600)),
        ((1366, 768), 120, (1037, 648)),
    ],
)
def test_the_first_window_follows_windows_scaling_as_far_as_the_desktop_allows(
    monkeypatch, desktop, dots_per_inch, size
):
    with monkeypatch.context() as patch:
        user = SimpleNamespace(GetDpiForSystem=lambda: dots_per_inch)
        patch.setattr("ctypes.windll", SimpleNamespace(user32=user), raising=False)
        patch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
        patch.setattr(sys, "platform", "win32")
        assert display._first_size([]) == size


@pytest.fixture
def mac(player, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setitem(bindings.DEFAULTS, "full_screen", runpy.run_path(bindings.__file__)["DEFAULTS"]["full_screen"])
        player.services.input.rebind({})
        yield player


def test_macos_names_cmd_and_leaves_f11_alone(mac):
    mac.keys("f11")
    assert not mac.services.settings.full_screen
    assert [mac.services.input.label(action) for action in ("full_screen", "redo")] == ["Cmd+F", "Cmd+Y"]


def test_macos_enters_full_screen_on_its_own_keys_and_the_game_leaves_it(mac):
    def is_full_screen_after(modifiers):
        mac.send(pygame.Event(pygame.KEYDOWN, scancode=US_LAYOUT["f"], key=0, mod=modifiers))
        return mac.services.settings.full_screen

    both = pygame.KMOD_LGUI | pygame.KMOD_LCTRL
    assert [is_full_screen_after(keys) for keys in (both, pygame.KMOD_LGUI, both)] == [False, True, False]


def test_with_no_environment_the_window_takes_the_desktops_language(launch, monkeypatch):
    for name in {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"} & set(os.environ):
        monkeypatch.delenv(name)
    wanted = [{"language": "tlh", "country": None}, {"language": "ru", "country": "KZ"}]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: wanted)
    assert launch().services.system_language == "ru"


def test_the_language_changes_at_once_and_is_remembered(launch):
    player = launch()
    player.click("settings")
    assert "System (English)" in player.reads()
    assert "native speakers" in player.reads()
    for code in languages():
        player.keys("right")
        assert player.services.settings.language == code
        assert say_in(code, "language.name") in player.reads()
        assert say_in(code, "button.settings") in player.title
    player.services.writer.flush()
    assert say_in(code, "button.settings") in launch().reads()


def test_a_language_that_this_version_lacks_follows_the_system(player):
    player.services.change_settings(language="tlh")
    player.click("settings")
    assert "System (English)" in player.reads()
    player.keys("right")
    assert player.services.settings.language == "en"
