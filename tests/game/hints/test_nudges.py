"""The places in the campaign where a nudge once misled, or did not help."""

import re

import pytest

from engine.puzzle import play_through
from game.levels.campaign import levels_by_id
from game.play.advice import Rung, advise
from game.puzzles import words_for
from solvers.budget import Budget
from solvers.hints import Advisor
from tests.game.boards.drawing import board_of
from tests.game.hints.claims import best
from tests.game.hints.garden_claims import stops_on


def hinted(board, *moves):
    return words_for(board.kind), Advisor(board).hint(moves, Budget()), play_through(board.opening(), moves)


def nudge(board, *moves):
    return advise(*hinted(board, *moves), Rung.NUDGE)


def listed(level_id):
    return levels_by_id()[level_id].level.board


def test_no_losing_way_stops_on_a_waypoint():
    board, moves = listed("scarecrow"), ((5, 8), "L", "U")
    snake, card = play_through(board.opening(), moves), nudge(board, *moves)
    slides = int(re.search(r"diamond after (\d+)", card.text)[1])
    assert all(best(end) == best(snake) for end in stops_on(snake, card.marks.goal, slides))


def test_a_start_nudge_marks_where_the_meal_ends_and_what_it_leaves():
    board = listed("scarecrow")
    marks = nudge(board).marks
    assert marks.goal
    assert len(marks.uneaten) == best(board.opening()) > 0


@pytest.mark.parametrize(
    ("rows", "moves", "opening"),
    [
        ("###### #....# ######", [(2, 3)], "This start cannot reach par. Undo 1 move"),
        ("###### #....# ######", [(2, 3), "R"], "This start cannot reach par. Undo 2 moves"),
        ("mode:place ####### #.....# #######", [(2, 4), (2, 2)], "With the rock there, par is out of reach. Undo 2"),
        ("P.ST", ["U"], "A par of 2 was in reach 1 move ago. Undo 1 move"),
    ],
)
def test_off_par_a_nudge_leads_with_what_to_undo(rows, moves, opening):
    assert nudge(board_of(rows), *moves).text.startswith(opening)


def test_shadows_that_are_caught_together_have_no_order():
    card = nudge(board_of("~~~~~~~~ ~P..SST~ ~~~~~~~~"))
    assert card.text.endswith("A best route catches all the shadows on the same step.")
    assert card.marks.shadow


def test_each_wrong_step_is_told_its_own_fault():
    words, hint, position = hinted(board_of("....T P.TS. ...T."))
    cards = words.proofs(hint, position)
    assert len({card.text for (card,) in cards.values()}) > 1
