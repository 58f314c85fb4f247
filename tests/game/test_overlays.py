"""The overlays in play, and the sandboxes that they open."""

import pytest

from game.play.actions import Mode
from tests.game.screens import PINES, record

CORNER = "6 2\n2 2\n3 3\n"


def test_the_snake_overlay_shows_rocks_then_starts_then_goes(player):
    player.open(CORNER)
    player.keys("o")
    assert "2 spots clear the garden" in player.reads()
    player.keys("o")
    assert "1 start leaves only 2" in player.reads()
    (start,) = player.scene.view.badges.overlay.lowest_cells()
    player.click_cell(start)
    assert player.moves == (start,)
    assert player.scene.view.badges is None


@pytest.mark.parametrize(("level", "par"), [(CORNER, 0), (PINES, 6)])
def test_an_obstacle_from_the_overlay_makes_a_sandbox_that_does_not_score(player, level, par):
    player.open(level)
    original = player.scene
    player.keys("o")
    player.click_cell(min(player.scene.view.badges.overlay.best_cells()))
    player.follow_hints()
    assert player.level.position.score == par
    assert not list(player.services.progress.records())
    player.keys("enter")
    assert player.scene is original


def test_a_tree_from_the_overlay_makes_an_empty_forest_possible(player):
    player.open("P.S\n")
    player.keys("o")
    player.click_cell((3, 0))
    player.steer("RR")
    assert player.title.endswith("solved")


def test_the_overlay_places_the_levels_own_rock_for_score(player):
    level = "mode: place\n" + CORNER
    player.open(level)
    player.click_cell((5, 5))
    player.keys("o")
    best = min(player.scene.view.badges.overlay.best_cells())
    player.click_cell(best)
    assert player.moves == (best,)
    player.follow_hints()
    assert record(player, level).stars == 3


@pytest.mark.parametrize("level", [PINES, CORNER])
def test_confirming_in_a_fresh_overlay_takes_a_best_cell(player, level):
    player.open(level)
    player.keys("o")
    best = player.scene.view.badges.best
    player.keys("enter")
    assert (player.level.mode, player.level.analysis.par.result) == (Mode.SANDBOX, best)


def test_the_best_starts_after_a_wrong_rock_are_not_called_par(player):
    player.open("mode: place\n" + CORNER)
    player.click_cell((5, 5))
    player.keys("h", "h")
    assert "Off par" in player.reads()
    assert "one of 4 best starts" in player.reads()
    player.keys("o", "o")
    assert "WITH YOUR ROCK 2" in player.reads()
    assert "4 starts leave only 2" in player.reads()
    assert "par" not in player.reads().lower()
