"""A level's lesson and its idea reach the screen."""

import pytest

from game.levels.campaign import levels_by_id
from game.levels.entries import campaign_entry
from game.play.actions import Setup
from game.text.catalogue import say


@pytest.mark.parametrize("level_id", ["winter-fold", "turnabout", "sapling"])
def test_a_level_opens_on_its_tip_and_its_first_nudge_is_its_idea(player, level_id):
    listed = levels_by_id()[level_id]
    player.go(Setup(campaign_entry(listed)))
    assert say(listed.tips[0]) in player.reads()
    assert listed.idea not in player.reads()
    player.keys("h")
    assert listed.idea in player.reads()
