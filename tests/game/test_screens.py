from itertools import combinations

import pytest

from game.levels.campaign import campaign_levels
from game.levels.entries import campaign_entry
from game.play.actions import Setup
from tests.game.screens import walk

pytestmark = pytest.mark.large


def assert_legible(app, screen):
    canvas = app.draw()
    for drawn in canvas.texts:
        assert not drawn.is_cut or screen == "files", (screen, drawn)
        assert not drawn.rect or canvas.rect.contains(drawn.rect), (screen, drawn)
    for one, other in combinations(canvas.texts, 2):
        assert not one.rect.colliderect(other.rect), (screen, one, other)
    for control in canvas.focus.controls:
        assert control.window or canvas.rect.contains(control.rect), (screen, control)


@pytest.mark.parametrize(
    ("size", "text_size", "high_contrast"),
    [((800, 600), 130, True), ((1280, 800), 100, False), ((800, 1200), 130, False), ((3840, 2160), 130, False)],
)
def test_no_text_is_cut_off_or_overlaps_on_any_screen(launch, size, text_size, high_contrast):
    player = launch(size=size)
    player.services.change_settings(text_size=text_size, high_contrast=high_contrast, reduced_motion=True)
    for screen in walk(player):
        assert_legible(player.app, screen)


def test_every_campaign_name_and_tip_fits_the_smallest_window(player):
    player.services.change_settings(text_size=130)
    for listed in campaign_levels("shadow") + campaign_levels("snake"):
        player.go(Setup(campaign_entry(listed)))
        for _ in range(max(listed.tips, default=0) + 1):
            assert_legible(player.app, listed.id)
            player.keys("space")


def test_a_long_hint_grows_with_the_text_size(player):
    player.open("T.\nPS\n")
    player.keys("left", "right", "right", "h", "h")

    def line_height(text_size):
        player.services.change_settings(text_size=text_size)
        return next(drawn.rect.height for drawn in player.app.draw().texts if drawn.text.startswith("This leads"))

    assert line_height(130) >= 1.2 * line_height(100)


# Each route starts on the title screen and ends there. A name is a control; "back", "menu" and "list" are keys.
TOUR = [
    ("journey", "MapScene"),
    ("story", "StoryScene"),
    ("go_on", "MapScene"),
    ("path one-tree", "MapScene"),
    ("path dusk", "MapScene"),
    ("one-pine", "LevelScene"),
    ("menu", "Dialog"),
    ("help", "HelpScene"),
    ("back", "LevelScene"),
    ("menu", "Dialog"),
    ("title", "TitleScene"),
    ("credits", "CreditsScene"),
    ("back", "TitleScene"),
    ("journey", "MapScene"),
    ("list", "ChaptersScene"),
    ("slalom", "LevelScene"),
    ("menu", "Dialog"),
    ("leave_level", "ChaptersScene"),
    ("back", "MapScene"),
    ("back", "TitleScene"),
    ("daily", "DailyScene"),
    ("place", "LevelScene"),
    ("menu", "Dialog"),
    ("open_file", "FilesScene"),
    ("back", "LevelScene"),
    ("menu", "Dialog"),
    ("title", "TitleScene"),
    ("endless", "EndlessScene"),
    ("back", "TitleScene"),
    ("statistics", "StatisticsScene"),
    ("back", "TitleScene"),
    ("settings", "SettingsScene"),
    ("controls", "ControlsScene"),
    ("reset_controls", "ControlsScene"),
    ("back", "SettingsScene"),
    ("back", "TitleScene"),
    ("my_levels", "MyLevelsScene"),
    ("new_snake", "EditorScene"),
    ("menu", "Dialog"),
    ("rename", "NamingScene"),
    ("cancel", "EditorScene"),
    ("menu", "Dialog"),
    ("leave_editor", "MyLevelsScene"),
    ("back", "TitleScene"),
    ("continue", "LevelScene"),
]


def by_keyboard(player, name):
    if name in ("back", "menu", "cancel"):
        player.keys("esc")
    elif name == "list":
        player.keys("tab")
    else:
        player.choose_by_keys(name)


def by_mouse(player, name):
    player.click(name)


def by_gamepad(player, name):
    if name in ("back", "menu"):
        player.pad("b" if name == "back" else "start")
    elif name == "list":
        player.pad("y")
    else:
        player.choose_by_pad(name)


@pytest.mark.parametrize("choose", [by_keyboard, by_mouse, by_gamepad])
def test_one_device_alone_reaches_every_screen(player, choose):
    for name, screen in TOUR:
        choose(player, name)
        assert type(player.scene).__name__ == screen, name
