import json

import pytest

from engine.formats import read_level
from game.levels.campaign import campaign_levels
from tests.game.screens import PATCH, PINES, record


def test_continue_brings_back_the_play_with_its_undo_and_redo(launch):
    first = launch()
    first.open(PINES)
    first.keys("left", "down", "r", "up", "up", "u")
    second = launch()
    second.keys("enter")
    assert "Two Pines" in second.title
    assert second.moves == ("U",)
    second.keys("ctrl+y")
    assert second.moves == ("U", "U")
    second.keys("u", "u", "u")
    assert second.moves == ("L", "D")


def test_continue_after_a_campaign_win_opens_the_next_level(launch):
    first = launch()
    first.click("journey", "palace", "rockery")
    first.keys("enter")
    first.follow_hints()
    second = launch()
    second.click("continue")
    assert campaign_levels("snake")[1].level.name in second.title


def test_continue_in_a_sandbox_leads_back_to_the_level_beneath(launch):
    first = launch()
    first.open(PINES)
    first.keys("left", "down", "o", "enter", "o", "enter", "up")
    second = launch()
    second.click("continue")
    assert (second.level.board, second.moves) == (first.level.board, ("U",))
    second.click("leave_sandbox")
    assert (second.level.board, second.moves) == (read_level(PINES).board, ("L", "D"))
    assert "(sandbox)" not in launch().reads()


def test_two_open_copies_keep_each_others_progress(launch):
    one, other = launch(), launch()
    for player, level in ((one, PINES), (other, PATCH)):
        player.open(level)
        player.follow_hints()
    one.services.change_settings(volume=10)
    other.services.change_settings(text_size=115)
    third = launch().services
    assert [record.stars for record in third.progress.records()] == [3, 3]
    assert (third.settings.volume, third.settings.text_size) == (10, 115)


def test_leaving_a_level_untouched_keeps_another_copys_play_on_it(launch):
    idle, busy = launch(), launch()
    for player in (idle, busy):
        player.open(PINES)
    busy.steer("LD")
    idle.wait(2)
    idle.keys("esc")
    third = launch()
    third.open(PINES)
    assert third.moves == ("L", "D")


@pytest.mark.parametrize("damage", ["{ cut", json.dumps({"version": 1, "steps": [[1, 1]], "cursor": 1})])
def test_a_damaged_play_is_kept_aside_and_the_player_is_told(launch, home, damage):
    first = launch()
    first.open(PINES)
    first.keys("left")
    (saved,) = (home / "plays").glob("*.json")
    saved.write_text(damage)
    second = launch()
    second.open(PINES)
    assert "damaged" in second.notices
    assert second.moves == ()
    assert [path.read_text() for path in (home / "plays").glob("*.damaged*")] == [damage]


def test_play_goes_on_where_nothing_can_be_written(launch, tmp_path):
    (tmp_path / "a file").write_text("")
    player = launch(tmp_path / "a file" / "saves")
    player.open(PINES)
    player.follow_hints()
    player.wait(2)
    assert "Saving failed" in player.notices
    assert record(player, PINES).stars == 3


def test_statistics_sum_up_the_play(player):
    player.keys("enter")
    player.follow_hints()
    player.keys("esc")
    player.click("title", "statistics")
    player.wait(1)
    levels = campaign_levels("shadow")
    assert f"1 / {len(levels + campaign_levels('snake'))}" in player.reads()
    player.wheel(-20)
    assert f"MOVES {levels[0].par} MOVE HINTS AND REWINDS {levels[0].par}" in player.reads()
