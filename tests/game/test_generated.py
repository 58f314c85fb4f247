"""Twists in Endless, and the calendar of daily puzzles."""

from datetime import date, timedelta

import pytest

from game.levels.generated import daily_requests
from game.window.services import Services
from game.window.sharing import clipboard_text
from solvers.making.twists import twists_of

pytestmark = pytest.mark.large
TODAY = date(2027, 3, 2)


@pytest.fixture(autouse=True)
def _today(monkeypatch):
    monkeypatch.setattr(Services, "today", lambda _: TODAY)


@pytest.mark.parametrize(("kind", "twists"), [("shadow", ("water", "lantern")), ("snake", ("melon",))])
def test_endless_keeps_to_its_twist_from_level_to_level_and_after_a_restart(player, launch, kind, twists):
    player.click("endless", f"{kind} twist+1", f"{kind} twist+1", kind)
    first = player.level.board
    later = launch()
    later.click("continue")
    later.follow_hints()
    later.keys("enter")
    assert later.level.board != first
    assert twists_of(first) == twists_of(later.level.board) == twists


def test_the_fourth_daily_has_another_twist_on_each_day_of_the_week():
    week = [daily_requests(TODAY + timedelta(days))["twist"].variant for days in range(7)]
    assert len(set(week)) == 7 and all(variant.twists for variant in week)


def test_the_fourth_daily_counts_for_the_streak_and_its_result_names_the_twist(player):
    player.click("daily", "twist")
    assert twists_of(player.level.board) == ("melon",)
    player.follow_hints()
    player.click("copy_result")
    assert "Melons" in clipboard_text() and "1-day streak" in clipboard_text()


def test_the_calendar_opens_a_past_day_which_earns_stars_but_no_streak(player):
    player.click("daily")
    assert "2027-03-03" not in [control.name for control in player.scene.focus.controls]
    player.choose_by_pad("earlier month", "2027-02-22", "shadow")
    assert player.level.entry.day == "2027-02-22"
    player.follow_hints()
    assert (player.level.record.stars, player.level.record.is_late) == (3, True)
    player.click("done", "later month", "2027-03-01", "snake")
    player.follow_hints()
    assert player.services.progress.streak(TODAY) == 0
