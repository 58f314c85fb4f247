"""What the journey tells a new player agrees with what then happens."""

import re

import pytest

from game.levels.campaign import levels_by_id, main_path, stops
from game.levels.entries import campaign_entry
from game.play.actions import Setup
from game.text.catalogue import message, say, text_table
from game.window.places import Screen
from tests.game.screens import PINES
from tests.game.test_journey import earn, win

DUSK = stops()[0]


def play(player, level_id):
    player.go(Setup(campaign_entry(levels_by_id()[level_id])))


def card(player):
    return player.scene.panel().card


def test_a_lost_island_says_how_often_to_press_undo(player):
    play(player, "harbour-light")
    player.steer("LUDUD")
    assert "Press U to undo" in card(player).text
    player.keys(*"u" * int(re.search(r"in reach (\d+) moves ago", card(player).text)[1]))
    assert player.level.analysis.hint.verdict == "on_par"


@pytest.mark.parametrize("file", ["card", "campaign", "hint", "shadow_hint", "shadow"])
def test_undoing_is_never_called_walking_back(file):
    assert not re.search("step back|go back", str(text_table(file)))


def test_a_tip_that_offers_help_names_its_price():
    tips = [message(key).text for listed in levels_by_id().values() for key in listed.tips.values()]
    costly = [tip for tip in tips if re.search("{(auto|overlay|rewind|step)}|{hint}.*again", tip)]
    assert costly
    assert [tip for tip in costly if "gem" not in tip] == []


@pytest.mark.parametrize("level_id", ["first-steps", "toadstool", "first-prize"])
def test_a_level_with_a_tip_names_the_keys_that_cost_the_gem(player, level_id):
    play(player, level_id)
    assert "(H again, P, O) costs this level's gem" in player.reads()


@pytest.mark.parametrize(("level_id", "moves"), [("wrong-side", "UUU"), ("toadstool", ""), ("robot", ""), ("moth", "")])
def test_no_free_nudge_is_promised_where_hints_start_at_the_move(player, level_id, moves):
    player.services.settings = player.services.settings._replace(hints_start_at_move=True)
    play(player, level_id)
    player.steer(moves)
    assert "nudge" not in player.reads()
    assert "(H, P, O) costs this level's gem" in player.reads()


def test_a_missed_gem_is_not_blamed_on_the_editor(player):
    play(player, "first-steps")
    player.follow_hints()
    assert "no gem" in card(player).text
    assert "editor" not in card(player).text


@pytest.mark.parametrize(
    "level", ["first-prize", "own-tail", "first-steps", "harbour-light", "windfalls", "for-the-birds", "acorn"]
)
def test_an_overlay_explains_just_the_marks_that_are_on_the_board(player, level):
    play(player, level)
    for key in ("o", "tab"):
        player.keys(key)
        badges = player.scene.view.badges
        shown = {"number" if badge.label else badge.rank for badge in map(badges.at, badges.overlay.values) if badge}
        words = {"number": "number", "keeps": "tick", "impossible": "cross"}
        assert {mark for mark, word in words.items() if word in card(player).text} == shown


def test_a_chapter_is_complete_only_once_every_level_is_solved(launch, home):
    earn(home, DUSK.main.levels[:-1])
    player = launch()
    play(player, DUSK.main.levels[-1].id)
    player.keys(*["space"] * DUSK.main.levels[-1].par)
    assert "On to the map" in player.reads()
    player.keys("enter")
    assert "complete!" not in player.reads()
    win(player, DUSK.main.levels[-1])
    player.keys("enter")
    assert "complete!" in player.reads()


def test_the_map_and_the_list_count_the_same_stars(launch, home):
    earn(home, DUSK.main.levels[:2])
    player = launch()
    for screen in (Screen.MAP, Screen.LEVELS):
        player.go(screen)
        assert "6/18" in player.reads()


@pytest.mark.parametrize(("level_id", "title"), [("bookends", "Catch every shadow"), ("moth", "Catch your shadow")])
def test_the_goal_counts_the_shadows(player, level_id, title):
    play(player, level_id)
    assert card(player).title == title


def test_the_credits_lead_with_the_main_path_and_go_on_to_the_map(launch, home):
    earn(home, main_path()[-2:])
    player = launch()
    player.go(Screen.CREDITS)
    assert f"LEVELS WITH STARS 2 / {len(main_path())}" in player.reads()
    player.keys("enter")
    assert player.services.navigator.places[1:] == [Screen.MAP]


def test_the_first_chapter_offers_no_pin_or_overlay_until_they_are_of_use(player):
    play(player, "first-steps")
    assert not any(say(key) in player.reads() for key in ("button.pin", "shadow.overlay.obstacle.button"))
    player.click("menu", "pin")
    player.steer("RRR")
    player.click("overlay")
    assert player.scene.view.badges


def test_the_pause_menu_is_short(player):
    player.open(PINES)
    player.keys("esc")
    assert len(player.scene.focus.controls) <= 9


def test_a_lost_island_offers_undo_before_the_way_back_is_known(player, monkeypatch):
    play(player, "harbour-light")
    player.steer("LU")
    analysis = player.level.analysis
    monkeypatch.setattr(type(analysis), "hint", analysis.hint._replace(rewind=None))
    assert "Press U to undo" in card(player).text
