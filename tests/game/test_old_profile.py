"""A profile that version 1.0.0 wrote opens whole."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from game.levels.campaign import campaign_levels
from game.levels.entries import campaign_entry
from game.levels.generated import daily_requests
from game.play.actions import Mode, Setup


@pytest.fixture
def player(launch, home):
    shutil.copytree(Path(__file__).parent / "profile-1.0.0", home)
    player = launch()
    yield player
    assert not list(home.rglob("*.damaged-*"))


def entry(level_id):
    levels = campaign_levels("shadow") + campaign_levels("snake")
    return campaign_entry(next(listed for listed in levels if listed.id == level_id))


def test_its_settings_hold_and_its_keys_come_before_newer_ones(player):
    settings = player.services.settings
    assert (settings.volume, settings.text_size, settings.warn_lost_par) == (60, 115, True)
    assert player.services.input.label("hint") == "C"
    assert player.services.input.label("pin") not in ("", "C")


def test_its_records_stay_even_where_todays_rules_would_not_give_them(player):
    player.go(Setup(entry("first-bite")))
    player.keys("p")
    player.wait(3)
    records = [player.services.progress.record(entry(name)) for name in ("first-steps", "one-pine", "first-bite")]
    assert [(record.best, record.stars, record.unaided) for record in records] == [
        (3, 3, True),
        (6, 2, False),
        (0, 3, False),
    ]


def test_its_dailies_are_the_same_boards_with_their_stars_and_streak(player):
    for day, name in ((1, "shadow"), (2, "place")):
        player.go(daily_requests(date(2027, 1, day))[name])
        assert player.level.record.stars == 3
    assert player.services.progress.streak(date(2027, 1, 3)) == 2


def test_its_unfinished_play_comes_back_with_undo_and_redo(player):
    player.go(Setup(entry("own-tail")))
    player.keys("ctrl+y")
    assert player.moves == ((2, 4),)
    player.keys("u", "u")
    assert player.moves == ((2, 4), "L")
    assert sum(play.hints for play in player.services.progress.plays()) == 39
    player.go()
    player.click("recent")
    assert [entry.name for entry in player.scene.entries] == ["Own Tail", "Willow Ridge"]


def test_continue_opens_its_sandbox_over_its_level(player):
    player.click("continue")
    assert (player.level.mode, player.moves) == (Mode.SANDBOX, ("L",))
    player.click("leave_sandbox")
    assert (player.level.entry.name, player.level.entry.par, player.moves) == ("Willow Ridge", 11, ("L", "D"))


def test_its_own_levels_are_there(player):
    player.click("my_levels")
    (file,) = player.scene.levels
    assert (file.level.name, file.level.board.rocks) == ("Лес", {(3, 3)})
