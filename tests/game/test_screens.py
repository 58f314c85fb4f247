import pygame
import pytest
from pygame import Rect

from game.levels.campaign import stops
from game.levels.entries import campaign_entry
from game.play.actions import Setup
from game.text.language import languages
from game.window.ui.lettering import BODY, BOLD, measured
from tests.game.legibility import faults
from tests.game.screens import ONE_PINE, PINES, walk

pytestmark = pytest.mark.large


def faults_at(player, text_sizes, where, may_be_cut=False):
    found, settings = [], player.services.settings
    for text_size in text_sizes:
        player.services.settings = settings._replace(text_size=text_size)
        found += [f"{where} at {text_size}%: {fault}" for fault in faults(player.app, may_be_cut)]
    player.services.settings = settings
    return found


@pytest.mark.parametrize(
    ("language", "size", "text_sizes"),
    [
        *((language, (800, 600), (100, 200)) for language in languages()),
        ("ru", (800, 1200), (115, 150, 130)),
        ("en", (3840, 2160), (115,)),
    ],
)
def test_text_is_whole_and_legible_on_every_screen(launch, language, size, text_sizes):
    player = launch(size=size)
    player.services.change_settings(
        language=language, text_size=text_sizes[-1], high_contrast=size[1] > size[0], reduced_motion=True
    )
    # The names of files are the machine's own, and may be of any length.
    assert [
        fault for screen in walk(player) for fault in faults_at(player, text_sizes, screen, screen == "files")
    ] == []


@pytest.mark.parametrize("language", languages())
def test_every_name_on_the_journey_fits_the_map_and_the_side_panel(player, language):
    player.services.change_settings(language=language, reduced_motion=True)
    player.click("journey")
    found, longest = [], []
    for stop in stops():
        for chapter in stop.chapters:
            longest.append(max(chapter.levels, key=lambda listed: measured(listed.name, BOLD, 20)))
            player.scene.chosen = longest[-1]
            found += faults_at(player, (100, 200), longest[-1].id)
    for listed in sorted(longest, key=lambda listed: measured(listed.name, BOLD, 20))[-3:]:
        player.go(Setup(campaign_entry(listed)))
        found += faults_at(player, (100, 200), listed.id)
    assert found == []


def test_text_that_is_cut_overlaps_or_has_no_glyph_is_found(player, monkeypatch):
    def draw(canvas):
        canvas.text("Far too long for its place", Rect(0, 0, 60, 20), BODY)
        for text in ("ก", "Two"):
            canvas.text(text, Rect(0, 100, 200, 20), BODY)

    monkeypatch.setattr(player.scene, "draw", draw)
    assert {fault.split()[0] for fault in faults(player.app)} == {"cut:", "overlap:", "no"}


@pytest.fixture
def long_hint(player):
    player.open(PINES)
    player.keys("h", "h")
    return player


def test_a_long_hint_is_twice_as_large_at_200_percent(long_hint):
    def line_height(text_size):
        long_hint.services.change_settings(text_size=text_size)
        return next(drawn.rect.height for drawn in long_hint.app.draw().texts if drawn.text.startswith("This leads"))

    assert line_height(200) >= 1.95 * line_height(100)


def tilt_right_stick(player):
    for value in (32_000, 0):
        player.send(pygame.Event(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_RIGHTY, value=value))


def wheel_over_panel(player):
    player.send(pygame.Event(pygame.MOUSEMOTION, pos=(700, 300), buttons=(0, 0, 0)))
    player.wheel(-1)


@pytest.mark.parametrize("scroll", [lambda player: player.keys("page_down"), tilt_right_stick, wheel_over_panel])
def test_each_device_scrolls_a_full_side_panel_and_a_new_card_starts_at_the_top(long_hint, scroll):
    player = long_hint
    player.services.change_settings(text_size=200)
    assert "One more tree?" not in player.reads()
    for _ in range(8):
        scroll(player)
    assert "One more tree?" in player.reads()
    assert player.moves == ()
    player.keys("h")
    assert "The whole way" in player.reads()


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
    ("share", "Dialog"),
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


def test_escape_leads_from_sharing_back_to_the_level_s_menu(player):
    player.open(ONE_PINE)
    player.click("menu", "share")
    player.keys("esc")
    player.click("share", "copy")
    assert type(player.scene).__name__ == "LevelScene"
