"""A level's lesson and its idea reach the screen."""

import pytest

from game.levels.campaign import levels_by_id, main_path
from game.levels.entries import campaign_entry
from game.play.actions import Setup
from game.play.advice import Rung, advise
from game.text.catalogue import say
from tests.game.hints.claims import best
from tests.game.hints.test_nudges import hinted
from tests.par_route_facts import Walk


@pytest.mark.parametrize("level_id", ["winter-fold", "turnabout", "sapling"])
def test_a_level_opens_on_its_tip_and_its_first_nudge_is_its_idea(player, level_id):
    listed = levels_by_id()[level_id]
    player.go(Setup(campaign_entry(listed)))
    assert say(listed.tips[0]) in player.reads()
    assert listed.idea not in player.reads()
    player.keys("h")
    assert listed.idea in player.reads()


@pytest.mark.large
def test_a_first_nudge_is_the_idea_and_one_kind_of_mark_that_it_explains():
    for listed in main_path():
        words, hint, opening = hinted(listed.level.board)
        _, text, marks = advise(words, hint, opening, Rung.NUDGE, listed.idea)
        idea, *legend = text.split("\n")
        assert idea == listed.idea
        assert len(legend) == bool(marks.pushes) + bool(marks.goal) <= 1
        assert not (marks.cells or marks.colour or marks.faults or marks.uneaten or marks.move)
        if "hold a shadow" in text:
            walk = Walk(opening.board, hint.route.moves)
            assert {*dict(marks.pushes)} <= {cell for _, cell in next(filter(None, walk.held))}


def test_off_par_the_first_nudge_is_what_to_undo_and_the_idea(player):
    listed = levels_by_id()["hearts-desire"]
    player.go(Setup(campaign_entry(listed)))
    player.steer("U")
    player.keys("h")
    assert player.level.hints.advice.text.endswith(f"Undo 1 move to try again.\n{listed.idea}")


def test_two_shadows_that_are_held_on_one_cell_make_one_mark_of_the_route():
    words, hint, opening = hinted(levels_by_id()["little-fir"].level.board)
    pushes = advise(words, hint, opening, Rung.ROUTE).marks.pushes
    assert Walk(opening.board, hint.route.moves).merges
    assert len(set(pushes)) == len(pushes) == 3


@pytest.mark.parametrize(("rock", "is_good"), [((3, 3), True), ((2, 2), False)])
def test_the_idea_does_not_ask_for_a_rock_that_is_well_placed_already(player, rock, is_good):
    listed = levels_by_id()["doorstop"]
    player.go(Setup(campaign_entry(listed)))
    player.click_cell(rock)
    player.keys("h")
    assert (best(player.level.position) == listed.par) == is_good
    assert (listed.idea in player.reads()) != is_good


@pytest.mark.parametrize("keys", ["hhh", "p"])
def test_the_cards_that_let_the_solver_play_say_that_it_costs_the_stars(player, keys):
    player.go(Setup(campaign_entry(levels_by_id()["hedgerow"])))
    player.keys(*keys)
    assert say("card.auto_stars") in player.reads()
    while not player.level.result:
        player.keys("space")
    assert player.level.result.stars == 0
