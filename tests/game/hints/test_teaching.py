"""A hint's lower rungs are enough to go on, and are not the answer."""

import re
from itertools import pairwise, product

from benchmarks.hints import hints_along, proof_lengths
from benchmarks.plain_search import options
from engine.puzzle import play_through
from engine.shadow import OFFSETS
from game.levels.campaign import campaign_levels
from game.play.advice import Rung, advise
from game.puzzles import words_for
from solvers.budget import Budget
from solvers.hints import Advisor
from solvers.making import DIFFICULTIES
from solvers.making.generate import generate
from solvers.reasons.shortlist import shortlist


def follow(card, chase):
    """The steps that a nudge asks for, found from its words and marks alone."""
    if card.marks.pushes:
        ((tree, way),) = card.marks.pushes
        walks = {chase.shadow: ((), chase)}
        for _ in range(int(steps[1]) if (steps := re.search(r"in (\d+) steps", card.text)) else 1):
            walks = {
                after.shadow: ((*moves, move), after)
                for moves, before in walks.values()
                for move, after in options(before)
                if after.shadow != before.shadow
            }
        walk, _ = walks[tree[0] - OFFSETS[way][0], tree[1] - OFFSETS[way][1]]
    else:
        (tree,), walk = card.marks.cells, ()
        way = next(
            way for way, offset in OFFSETS.items() if offset == (tree[0] - chase.shadow[0], tree[1] - chase.shadow[1])
        )
    return walk + (way,) * int(re.search(r"(\d+) (?:column|row)", card.text)[1])


def test_nudges_alone_bring_every_plain_forest_of_the_campaign_to_par():
    levels = [
        each for each in campaign_levels("shadow") if each.level.board.is_plain and not each.level.board.places_obstacle
    ]
    assert levels
    for each in levels:
        advisor, chase, moves = Advisor(each.level.board), each.level.board.opening(), ()
        while not chase.finished:
            steps = follow(advise(words_for("shadow"), advisor.hint(moves, Budget()), chase, Rung.NUDGE), chase)
            chase, moves = play_through(chase, steps), moves + steps
        assert chase.score == each.par


def test_nine_in_ten_real_choices_have_a_proof_of_three_lines():
    lengths = proof_lengths(generate("snake", tier, seed).level.board for tier in DIFFICULTIES for seed in range(15))
    assert lengths[1] + lengths[2] + lengths[3] >= 0.9 * lengths.total() > 100


def test_a_garden_nudge_stays_on_the_same_fork_along_forced_slides():
    forced = 0
    for seed in range(5):
        cards = [
            (position, advise(words_for("snake"), hint, position, Rung.NUDGE))
            for position, hint, _ in hints_along(generate("snake", "hard", seed).level.board)
        ]
        for (position, card), (_, following) in pairwise(cards):
            if position.forced_move:
                assert card.marks == following.marks
                forced += bool(card.marks.cells)
    assert forced > 10


def test_a_shortlist_is_the_same_whichever_of_its_cells_is_the_best():
    cells = {cell for cell in product(range(-4, 8), repeat=2) if (cell[0] * 7 + cell[1] * cell[1]) % 3}
    for best in cells:
        listed = shortlist(best, cells.__contains__)
        assert best in listed
        assert 3 <= len(listed) <= 6
        assert {shortlist(other, cells.__contains__) for other in listed} == {listed}
    assert shortlist((0, 0), {(0, 0), (0, 1)}.__contains__) == ()
