"""Stars, gems and streaks, with no window."""

from datetime import date, timedelta

import pytest

from engine.formats import read_level
from game.levels.entries import Entry, Source
from game.play.actions import Action, Mode
from solvers.answers import Route
from solvers.hints import Advisor
from tests.game.screens import ONE_PINE

HINT, STEP, UNDO, RESTART = Action.HINT, Action.STEP, Action.UNDO, Action.RESTART
HELP = {
    "a hinted move": [HINT, HINT],
    "a step": [STEP],
    "a rewind": ["D", Action.REWIND],
    "an overlay": [Action.OVERLAY, Action.OVERLAY],
    "the solution": [Action.AUTO, 9],
    "a win on hints": [HINT, HINT, "LLUR"],
}


def daily(day):
    return Entry(read_level(ONE_PINE), Source.DAILY, day.isoformat(), 4)


@pytest.mark.parametrize("steps", HELP.values(), ids=HELP)
@pytest.mark.parametrize("forgetting", ["restart", "undo", "reopen", "undo past a restart"])
def test_help_costs_the_gem_for_that_day_whatever_follows(game, steps, forgetting):
    game.open(ONE_PINE)
    if forgetting == "undo past a restart":
        game.do("L", RESTART)
    game.do(*steps)
    if forgetting == "reopen":
        game.open(ONE_PINE)
    game.do(*[UNDO] * 9 if "undo" in forgetting else [RESTART], "LLUR")
    assert (game.record.stars, game.record.unaided) == (3, False)
    assert "there is no gem" in game.card.text
    game.day += timedelta(1)
    game.do(*[UNDO] * 9 if "undo" in forgetting else [RESTART], "LLUR")
    assert game.record.unaided


@pytest.mark.parametrize(
    ("entry", "mode"),
    [
        (Entry(read_level(ONE_PINE)), Mode.WATCHING),
        (Entry(read_level(ONE_PINE)._replace(replay=tuple("LLUR"))), Mode.REPLAYING),
        (Entry(read_level(ONE_PINE), Source.TRIAL), Mode.PLAYING),
    ],
)
def test_seeing_the_answer_elsewhere_on_the_same_board_is_help(game, entry, mode):
    game.open(entry, mode).do(STEP)
    game.open(daily(game.day)).do("LLUR")
    assert (game.record.stars, game.record.unaided) == (3, False)


def test_a_line_begun_with_help_earns_no_gem_by_ending_on_the_next_day(game):
    game.open(ONE_PINE).do(HINT, HINT, HINT, "LLU")
    game.day += timedelta(1)
    assert not game.open(ONE_PINE).do("R").record.unaided


def test_a_nudge_a_checkpoint_and_ones_own_replay_keep_the_gem(game):
    game.open(ONE_PINE).do("DULLUR")
    game.open(Entry(read_level(ONE_PINE)._replace(replay=tuple("DULLUR"))), Mode.REPLAYING).do(9)
    game.open(ONE_PINE).do(HINT)
    assert "nudge is free" in game.card.footnote
    game.do("L", Action.PIN, HINT, "DD", Action.TO_PIN, "LUR")
    assert game.record.unaided
    assert "the gem is yours" in game.card.text


@pytest.mark.parametrize(("solvers_steps", "stars"), [(0, 3), (2, 3), (3, 0), (4, 0)])
@pytest.mark.parametrize("opening", [[], [Action.AUTO, Action.AUTO]], ids=["by Space", "by P"])
def test_a_line_that_is_mostly_the_solvers_earns_no_stars(game, solvers_steps, stars, opening):
    game.open(ONE_PINE).do(*opening, *[STEP] * solvers_steps, "LLUR"[solvers_steps:])
    assert game.level.result.is_win
    assert (game.record.stars, "no stars" in game.card.text) == (stars, not stars)


def test_a_checkpoint_does_not_make_the_solvers_steps_the_players(game):
    game.open(ONE_PINE).do(STEP, STEP, STEP, Action.PIN, *[UNDO] * 3, "D", Action.TO_PIN, "R")
    assert (game.level.result.is_win, game.record.stars) == (True, 0)
    game.open(ONE_PINE).do(Action.TO_PIN, "R")
    assert (game.level.result.is_win, game.record.stars) == (True, 0)


def test_a_dailys_record_belongs_to_its_date(game):
    game.open(daily(game.day)).do("LLUR")
    game.day += timedelta(1)
    assert game.open(daily(game.day)).record.stars == 0
    game.do("DULLUR")
    assert [record.stars for record in game.progress.daily_records()] == [2, 3]
    assert game.progress.streak(game.day) == 2


@pytest.mark.parametrize(
    ("on_time", "late", "expected"),
    [([], [], 0), ([0, 1, 2, 4], [], 3), ([1, 2], [], 2), ([2, 3], [], 0), ([0, 2], [1], 1)],
)
def test_a_streak_counts_the_puzzles_solved_on_their_day(game, on_time, late, expected):
    today = date(2027, 3, 1)
    for days_ago in on_time + late:
        day = today - timedelta(days_ago)
        game.day = today if days_ago in late else day
        game.open(daily(day)).do("LLUR")
    assert game.progress.streak(today) == expected


def test_stars_against_an_unproven_par_are_provisional_and_follow_it(game, monkeypatch):
    def knowing(par, bound):
        exact = Advisor.hint
        patch.setattr(Advisor, "hint", lambda *given: exact(*given)._replace(par=Route((), par, bound)))

    for par, bound, stars in ((8, 2, 3), (6, 2, 2), (9, 2, 2)):
        with monkeypatch.context() as patch:
            knowing(par, bound)
            game.open(ONE_PINE)
            if par == 8:
                game.do("DUDULLUR")
                assert "provisional" in game.card.text and "best known" in game.card.text
        record = game.record
        assert (record.shown_stars, record.is_provisional, record.unaided) == (stars, True, False)
    record = game.open(ONE_PINE).record
    assert (record.par, record.shown_stars, record.is_provisional) == (4, 1, False)


def test_a_win_that_the_solver_has_not_judged_yet_is_scored_when_it_has(game):
    game.link.held = []
    game.open(ONE_PINE).do("LLUR")
    game.link.held = None
    record = game.open(ONE_PINE).record
    assert (record.stars, record.unaided) == (3, True)


def test_the_best_route_time_and_tries_are_kept(game):
    game.open(ONE_PINE).do(50, "DULLUR", RESTART, 25, "D", RESTART, "DUDULLUR")
    assert game.record.route == "DULLUR"
    assert game.card.footnote.endswith("1:15 played · 3 tries")
