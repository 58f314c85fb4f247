"""A level's lesson and its idea reach the screen."""

import pytest

from game.levels.campaign import levels_by_id, main_path, stops
from game.levels.entries import campaign_entry
from game.play.actions import Setup
from game.play.advice import Rung, advise
from game.text.catalogue import say
from tests.game.hints import garden_claims
from tests.game.hints.claims import Card, best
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
        if listed.kind == "snake" and marks.cells and not opening.next_pick:
            # The whole nudge is checked against the engine, and the legend is the part that names the trouble.
            whole = advise(words, hint, opening, Rung.NUDGE)
            garden_claims.claim.check(Card(*whole, hint, (opening,)))
            assert whole.text.startswith(legend[0])
            assert whole.marks.cells == marks.cells
        if "hold a shadow" in text:
            walk = Walk(opening.board, hint.route.moves)
            assert {*marks.cells, *dict(marks.pushes)} <= {cell for _, cell in next(filter(None, walk.held))}


def test_the_first_two_chapters_have_an_idea_for_every_main_level():
    assert all(listed.idea for stop in stops()[:2] for listed in stop.main.levels)


@pytest.mark.parametrize(("level_id", "share"), [("rockery", 1), ("slalom", 1), ("pinwheel", 2 / 3)])
def test_no_start_is_boxed_where_any_will_do(level_id, share):
    listed = levels_by_id()[level_id]
    words, hint, opening = hinted(listed.level.board)
    assert sum(best(opening.play(cell)) == 0 for cell in opening.fruit()) / opening.score == share
    assert bool(advise(words, hint, opening, Rung.NUDGE, listed.idea).marks.cells) == (share < 1)


def test_off_par_the_first_nudge_is_what_to_undo_and_the_idea(player):
    listed = levels_by_id()["hearts-desire"]
    player.go(Setup(campaign_entry(listed)))
    player.steer("U")
    player.keys("h")
    assert player.level.hints.advice.text.endswith(f"Undo 1 move to try again.\n{listed.idea}")
