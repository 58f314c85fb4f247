"""A level's lesson and its idea reach the screen."""

import pytest

from engine.puzzle import play_through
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
    for listed in filter(lambda listed: listed.idea, main_path()):
        words, hint, opening = hinted(listed.level.board)
        _, text, marks = advise(words, hint, opening, Rung.NUDGE, listed.idea)
        idea, *legend = text.split("\n")
        assert idea == listed.idea
        assert len(legend) == bool(marks.cells or marks.pushes) + bool(marks.goal) <= 1
        assert not (marks.colour or marks.faults or marks.uneaten or marks.move)
        if "best choice" in text:
            assert min(best(opening.play(cell)) for cell in marks.cells) == listed.par
        if "wrong slide" in text:
            fork = play_through(opening, hint.route.moves[: hint.nudge.forced])
            assert max(best(fork.play(way)) for way in fork.open_directions()) > listed.par
        if "hold a shadow" in text:
            walk = Walk(opening.board, hint.route.moves)
            assert {*marks.cells, *dict(marks.pushes)} <= {cell for _, cell in next(filter(None, walk.held))}


def test_off_par_the_first_nudge_is_what_to_undo_and_the_idea(player):
    listed = levels_by_id()["hearts-desire"]
    player.go(Setup(campaign_entry(listed)))
    player.steer("U")
    player.keys("h")
    assert player.level.hints.advice.text.endswith(f"Undo 1 move to try again.\n{listed.idea}")
