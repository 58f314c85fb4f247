from functools import cache
from itertools import count
from math import inf
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.plain_search import plain_result, random_garden, random_island
from engine.errors import IllegalMoveError
from engine.formats import read_level
from engine.history import History
from engine.puzzle import play_through
from engine.shadow import Forest
from game.play.advice import Rung, advise
from game.puzzles import words_for
from solvers import hints
from solvers.answers import Route
from solvers.budget import Budget
from solvers.hints import Advisor
from tests.engine.levels import CHANCES, random_moves
from tests.solvers.shadow.brute import best_score
from tests.solvers.shadow.positions import forests
from tests.solvers.snake import brute
from tests.solvers.worlds.boards import SHADOWS, STARTS, check_replay

BOARDS = st.one_of(
    forests(4, st.just((1,))),
    brute.gardens(5),
    brute.gardens(4).map(lambda garden: garden._replace(places_obstacle=garden.fruit_count > 1)),
    CHANCES.map(lambda chance: random_island(chance, 4, 3, chance.choice(SHADOWS[:4]), 2, 1, 1)),
    CHANCES.map(lambda chance: random_garden(chance, 4, 4, chance.choice(STARTS[1:]), 1, 2, 1, 1)),
)
ONE_PINE = Forest.plain((0, 0), (1, 0), frozenset({(0, 1)}))


@cache
def best(position):
    if not position.board.is_plain:
        return plain_result(position)
    return best_score(position) if position.board.kind == "shadow" else brute.par(position)


def check(hint, board, moves):
    """All that a hint claims is true, and a proven one is exact."""
    line = History.begin(board).play(*moves).line
    par, result = best(line[0]), best(line[-1])
    assert all(advise(words_for(board.kind), hint, line[-1], rung).text for rung in Rung)
    if hint.verdict == "impossible":
        assert (par, hint.route.result, hint.rewind, hint.proven) == (None, None, None, True)
        return
    for position, route in ((line[0], hint.par), (line[-1], hint.route)):
        check_replay(position, route)
        figures = [inf if figure is None else figure for figure in (route.lower_bound, best(position), route.result)]
        assert figures == sorted(figures)
    if hint.verdict == "unknown":
        assert (hint.rewind, hint.proven) == (None, False)
        return
    assert hint.verdict == ("on_par" if result == par else "off_par")
    assert best(line[-1 - hint.rewind]) <= hint.par.result
    if hint.proven:
        fewest = [best(position) for position in reversed(line)].index(par)
        assert (hint.par.result, hint.route.result, hint.rewind) == (par, result, fewest)


def wander(board, moves, hinted, chance):
    """What a player does next: takes some hinted steps or undoes some, and then may go their own way."""
    if chance.random() < 0.5:
        moves += hinted[: chance.randint(1, 4)]
    else:
        moves = moves[: chance.randint(0, len(moves))]
    return moves + random_moves(play_through(board.opening(), moves), chance, chance.choice([0, 2, 8]))


@settings(max_examples=150)
@given(BOARDS, CHANCES)
def test_a_hint_from_any_position_is_exact(board, chance):
    on_par = Advisor(board).hint((), Budget()).route.moves[: chance.randint(0, 5)]
    moves = on_par + random_moves(play_through(board.opening(), on_par), chance, 10)
    hint = Advisor(board).hint(moves, Budget())
    assert hint.proven
    check(hint, board, moves)


@settings(max_examples=60)
@given(BOARDS, CHANCES)
def test_one_advisor_stays_exact_across_moves_undos_and_other_lines(board, chance):
    advisor, moves, hinted = Advisor(board), (), ()
    for _ in range(6):
        moves = wander(board, moves, hinted, chance)
        hint = advisor.hint(moves, Budget())
        assert hint.proven
        check(hint, board, moves)
        hinted = hint.route.moves


@settings(max_examples=100)
@given(BOARDS, CHANCES)
def test_tiny_budgets_and_early_reports_claim_nothing_false(board, chance):
    advisor, moves, hinted = Advisor(board), (), ()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(hints, "_FIRST_ROUND", 1)  # so that small boards need several rounds too
        for _ in range(5):
            moves, heard = wander(board, moves, hinted, chance), []
            polls, last = count(), chance.randrange(8)
            cancelled = Budget(stop=lambda polls=polls, last=last: next(polls) >= last)
            heard.append(
                advisor.hint(moves, chance.choice([Budget(0), Budget(30), Budget(300), cancelled]), heard.append)
            )
            for hint in heard:
                check(hint, board, moves)
            hinted = heard[-1].route.moves
        hint = advisor.hint(moves, Budget())
    assert hint.proven
    check(hint, board, moves)


def test_an_unproven_hint_is_unknown():
    garden = brute.garden_of(".#..... ....#.. ..#.... ......# #...#.. ....... ..#....")
    hint = Advisor(garden).hint((), Budget(0))
    assert hint.verdict == "unknown"
    check(hint, garden, ())


def test_a_position_that_is_lost_for_good_is_off_par_with_a_rewind():
    island, moves = read_level("~~~~~~\n~T...~\n~SP..~\n~~~~~~").board, ("U", "R")
    hint = Advisor(island).hint(moves, Budget())
    assert (hint.verdict, hint.route.result, hint.rewind, hint.proven) == ("off_par", None, 2, True)
    check(hint, island, moves)


def test_a_search_that_ran_out_with_no_route_is_unknown(monkeypatch):
    solver = SimpleNamespace(best_route=lambda *_: Route((), None, 3))
    monkeypatch.setattr(hints, "solver_for", lambda kind: solver)
    for moves in ((), ("L", "D")):
        hint = Advisor(ONE_PINE).hint(moves, Budget(100))
        assert (hint.verdict, hint.route.result, hint.rewind, hint.proven) == ("unknown", None, None, False)


def test_an_illegal_line_leaves_the_advisor_usable():
    advisor = Advisor(ONE_PINE)
    advisor.hint(("L", "D"), Budget())
    with pytest.raises(IllegalMoveError):
        advisor.hint(("U",), Budget())
    check(advisor.hint(("L", "L"), Budget()), ONE_PINE, ("L", "L"))


class SlowToSettle:
    """A solver for which par is lost by the third move, but the best that is left can never be proven."""

    def best_route(self, position, budget, known, report):
        if position.score < 3:
            return Route(("L",) * (10 - position.score), 10, 10)
        while budget.spend(10_000):
            pass
        return Route(("L",) * (30 - position.score), 30, 11)


def test_a_position_that_cannot_be_settled_leaves_time_for_the_rewind(monkeypatch):
    monkeypatch.setattr(hints, "solver_for", lambda kind: SlowToSettle())
    monkeypatch.setattr("solvers.reasons.shadow.explain.explain", lambda *_: (None, None))
    advisor = Advisor(ONE_PINE)
    advisor.hint((), Budget())
    hint = advisor.hint(("D",) * 8, Budget(20_000_000))
    assert (hint.verdict, hint.rewind, hint.proven) == ("off_par", 6, False)
