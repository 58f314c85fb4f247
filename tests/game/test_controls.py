import pygame
import pytest

from game.saves.bindings import DEFAULTS
from game.window.input.keymap import US_LAYOUT, Keymap, physical
from tests.game.screens import PATCH, PINES

_US_KEYS = "qwertyuiop[]asdfghjkl;'zxcvbnm,./-="
LAYOUTS = {
    "French": "azertyuiop^$qsdfghjklmùwxcvbn,;:!)=",
    "German": "qwertzuiopü+asdfghjklöäyxcvbnm,.-ß´",
    "Dvorak": "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz[]",
    "Colemak": "qwfpgjluy;[]arstdhneio'zxcvbkm,./-=",
    "Russian": "йцукенгшщзхъфывапролджэячсмитьбю.-=",
}


def layout(name):
    return {typed: US_LAYOUT[place] for typed, place in zip(LAYOUTS[name], _US_KEYS, strict=True)}


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_reaches_every_action_and_moves_by_position(name):
    keymap = Keymap({}, layout(name))
    reachable = {keymap.action(physical(code, ctrl)) for code in range(100) for ctrl in (False, True)}
    assert reachable >= set(DEFAULTS)
    assert [keymap.action(physical(US_LAYOUT[key], False)) for key in "wasd"] == ["up", "left", "down", "right"]


@pytest.mark.parametrize("name", LAYOUTS)
@pytest.mark.parametrize("action", ["hint", "overlay", "restart", "auto", "rewind", "undo"])
def test_a_label_names_the_key_that_works(name, action):
    keys = layout(name)
    keymap = Keymap({}, keys)
    assert keymap.action(physical(keys[keymap.label(action, 0).lower()], False)) == action


def test_shortcuts_follow_their_letters_unless_movement_has_the_key():
    assert Keymap({}, layout("French")).action(physical(US_LAYOUT["w"], True)) == "undo"
    assert Keymap({}, layout("Dvorak")).label("hint", 0) == "H"
    assert Keymap({}, layout("Dvorak")).label("overlay", 0) != "O"
    assert Keymap({}, layout("Russian")).label("hint", 0) == "Р"


def test_a_rebound_key_works_shows_in_labels_and_is_kept(launch):
    player = launch()
    player.click("settings", "controls", "hint:0")
    player.keys("j")
    player = launch()
    player.open(PINES)
    assert "J Hint" in player.reads()
    player.keys("h")
    assert "On par" not in player.reads()
    player.keys("j", "j")
    assert "On par" in player.reads()


def test_taking_another_actions_key_swaps_them_and_never_strands_it(player):
    player.click("settings", "controls", "hint:0")
    player.keys("o")
    assert (player.services.input.label("hint"), player.services.input.label("overlay")) == ("O", "H")
    player.click("hint:0")
    player.keys("esc")
    assert (player.services.input.label("hint"), player.services.input.label("menu")) == ("O", "Esc")
    player.click("hint:1")
    player.keys("r")
    assert player.services.input.label("restart") == "R"
    assert "no other key" in player.notices


def test_a_gamepad_alone_plays_a_garden(player):
    player.open(PATCH)
    player.pad("up", "left", "a", "b")
    assert player.moves == ()
    assert "X Hint" in player.reads()
    while not player.title.endswith("solved"):
        player.pad("x", "x", "a")
    assert player.level.position.score == 3


def test_a_stick_moves_once_for_each_push_and_unplugging_lets_go(player):
    player.open(PINES)
    for value in (-25_000, -32_000, -15_000, -25_000, 0, -25_000):
        player.send(pygame.Event(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTX, value=value))
    assert player.moves == ("L", "L")
    player.send(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0))
    player.wait(1)
    assert player.moves == ("L", "L")


def test_settings_change_by_arrows_and_are_kept(launch):
    player = launch()
    player.click("settings", "volume-1", "high_contrast", "text_size+1")
    settings = launch().services.settings
    assert (settings.volume, settings.high_contrast, settings.text_size) == (60, True, 115)


def test_a_resting_pointer_takes_no_focus_but_a_moving_one_does(player):
    x, y = player.control("quit").rect.center
    resting = pygame.Event(pygame.MOUSEMOTION, pos=(x, y), buttons=(0, 0, 0))
    player.send(resting, resting)
    assert player.scene.focus.current().name == "begin"
    player.send(pygame.Event(pygame.MOUSEMOTION, pos=(x + 1, y), buttons=(0, 0, 0)))
    assert player.scene.focus.current().name == "quit"
