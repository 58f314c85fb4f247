"""What each mode allows, the ladder of hints, and the aids, with no window."""

import random

import pytest

from engine.formats import read_level
from engine.puzzle import play_through
from game.levels.campaign import levels_by_id
from game.levels.entries import Entry, campaign_entry
from game.play.actions import Action, Mode
from game.play.advice import Rung
from game.puzzles.shadow.aids import readout, walk_to
from tests.game.screens import LOSABLE, ONE_PINE, PATCH, PINES

HINT = Action.HINT


def offered(card):
    return [offer.name for row in card.offers for offer in row]


def test_a_replay_shows_no_move_but_the_one_that_space_plays(game):
    game.open(Entry(read_level(ONE_PINE)._replace(replay=tuple("DD"))), Mode.REPLAYING)
    game.do(Action.AUTO, HINT, HINT, Action.OVERLAY, "L")
    assert (game.level.hints.advice, game.level.overlays.shown, game.level.play.moves) == (None, None, ())
    game.do(*[Action.STEP] * 3)
    assert (game.level.play.moves, game.card.title) == (("D", "D"), "The replay ends here")


def test_each_press_climbs_one_rung_and_the_card_says_what_the_next_shows(game):
    game.open(PINES).do(HINT)
    marks = game.level.hints.advice.marks
    assert not (marks.move or marks.route)
    assert "shows the move, which costs" in game.card.footnote
    marks = game.do(HINT).level.hints.advice.marks
    assert marks.move and not marks.route and "shows the whole route" in game.card.footnote
    marks = game.do(HINT).level.hints.advice.marks
    assert play_through(game.level.position, marks.route).finished and "hides" in game.card.footnote
    assert game.do(HINT).level.hints.advice is None
    assert "gem" not in game.do(HINT).card.footnote


def test_a_setting_starts_the_ladder_at_the_move(game):
    game.settings = game.settings._replace(hints_start_at_move=True)
    assert game.open(PINES).do(HINT).level.hints.rung is Rung.MOVE


@pytest.mark.parametrize("presses", range(4))
def test_space_takes_the_solvers_step_from_any_rung(game, presses):
    assert game.open(ONE_PINE).do(*[HINT] * presses, Action.STEP).level.play.moves == ("L",)


def test_the_lines_of_a_proof_show_one_at_a_time_and_then_the_hint_again(game):
    game.open(PATCH).do(Action.STEP)
    while not game.do(HINT, HINT).level.hints.lines:
        assert not game.do(Action.STEP).level.position.finished
    hints = game.level.hints
    hinted = hints.advice
    assert {f"why {way}" for way, _ in hints.lines} < set(offered(game.card))
    for way, _ in hints.lines:
        assert game.do(Action.NEXT_PROOF).level.hints.advice.marks.wrong == way
        assert "goes on" in game.card.footnote
    assert game.do(Action.NEXT_PROOF).level.hints.advice is hinted


def test_a_step_that_loses_for_good_is_told_at_once_and_can_be_rewound(game):
    game.open(LOSABLE)
    assert game.card.title != "No catch is left"
    assert (game.do("U").card.title, offered(game.card)) == ("No catch is left", ["rewind"])
    assert game.do(Action.REWIND).level.play.moves == ()


def test_with_help_switched_off_nothing_gives_the_answer(game):
    game.settings = game.settings._replace(warn_lost_par=True)
    game.open(Entry(read_level(ONE_PINE), allows_help=False)).do("D")
    game.do(HINT, HINT, Action.STEP, Action.REWIND, Action.AUTO, Action.OVERLAY, 5)
    assert (game.level.play.moves, game.level.hints.rung, game.level.overlays.shown) == (("D",), None, None)
    assert offered(game.card) == []
    assert offered(game.do("ULLUR").card) == ["done", "retry"]


def test_a_checkpoint_is_kept_and_going_back_to_it_can_be_undone(game):
    game.open(PINES).do("LL", Action.PIN, Action.RESTART, "D")
    game.open(PINES).do(Action.TO_PIN)
    assert game.level.play.moves == ("L", "L")
    assert game.do(*[Action.UNDO] * 3).level.play.moves == ("D",)


def test_the_starts_that_were_played_from_are_marked_for_their_own_rock(game):
    game.open("mode: place\n6 0\n").do((3, 3), (2, 2), "R", Action.UNDO, Action.UNDO, (5, 5), Action.UNDO)
    assert game.level.play.tried_picks() == ((2, 2),)
    assert game.do(Action.UNDO).level.play.tried_picks() == ((3, 3),)
    assert game.do((4, 4)).level.play.tried_picks() == ()


def test_a_walk_goes_round_trees_and_any_key_completes_it(game):
    chase = game.open(PINES).level.position
    way = walk_to(chase, (8, 4))
    assert (len(way), play_through(chase, way).princess) == (7, (8, 4))
    game.level.walk(way)
    assert game.do(0.01).level.play.moves == way[:1]
    assert game.do("R").level.play.moves == (*way, "R")


def test_no_walk_leads_to_a_tree_or_past_the_catch():
    chase = read_level("P.ST\n").board.opening()
    assert (walk_to(chase, (3, 0)), walk_to(chase, (2, 0))) == ((), ("R", "R"))
    assert play_through(chase, walk_to(chase, (2, 5))).princess in ((2, 5), (2, 0))


def test_the_gap_is_given_across_and_up():
    assert readout(read_level(PINES).board.opening()) == "Shadow: 2 to the right, 2 down"
    assert readout(read_level("S..\n...\nT.P").board.opening()) == "Shadow: 2 to the left, 2 up"
    assert readout(read_level("~~~~~~\n~S.PS~\n~~~~~~").board.opening()) == "Nearest shadow: 1 to the right"


def test_any_mix_of_moves_undo_and_restarts_is_saved_as_it_stands(game):
    chance = random.Random(1)
    game.open(PATCH)
    for _ in range(200):
        position = game.level.position
        moves = [(2, 2), (3, 4)] if position.next_pick else position.open_directions()
        game.do(chance.choice([*moves, *moves, Action.UNDO, Action.REDO, Action.RESTART, Action.PIN, Action.TO_PIN]))
        if not game.level.play.saved.won:
            assert game.progress.resume(game.level.board)[0] == game.level.play.history


def test_the_first_nudge_gives_the_levels_idea_even_after_some_moves(game):
    listed = levels_by_id()["millpond"]
    game.open(campaign_entry(listed))
    shown = [listed.idea in game.do(game.level.plan[0], Action.HINT).card.text for _ in range(2)]
    assert shown == [True, False]


@pytest.mark.parametrize(
    ("rows", "told", "untold"),
    [
        ("~~~~~ ~P.M~ ~~~~~", ["swapped", "glides"], ["every step", "lantern"]),
        (
            "~~~~~~~~ ~PSLM..~ ~......~ ~..T...~ ~......~ ~~~~~~~~",
            ["swapped", "lantern", "every step"],
            ["unless a tree"],
        ),
        ("###### #HO.M# ######", ["melon", "swapped"], ["eats fruit too", "burrow", "golden"]),
        ("####### #H1G1H# #######", ["burrow", "golden", "eats fruit too"], ["melon", "swapped"]),
        ("##### #H..# #####", ["slides until"], ["shadow"]),
    ],
)
def test_the_card_explains_what_is_special_on_this_board_and_nothing_else(game, rows, told, untold):
    game.open(rows.replace(" ", "\n"))
    assert [words for words in told + untold if words in game.card.text] == told


def test_a_meal_that_the_golden_apple_ends_is_not_called_stuck(game):
    assert "golden apple" in game.open("#####\n#HG.#\n#...#\n#####").do("R").card.title
    assert "Nowhere" in game.open("######\n#.H.G#\n######").do("L").card.title
