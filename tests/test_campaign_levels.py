import re
from functools import cache

import pytest

from engine.puzzle import play_through
from game.levels.campaign import campaign_levels, chapters
from game.text.catalogue import text_table
from solvers.budget import Budget
from solvers.making.difficulty import mode_of, rate
from solvers.making.recipe import OBSTACLE_GAIN
from solvers.snake import solve_tasks
from solvers.solver import KINDS, solver_for
from tools.twins import likeness

CHAPTERS = {chapter.id: chapter for kind in KINDS for chapter in chapters(kind)}
LEVELS = [entry for kind in KINDS for entry in campaign_levels(kind)]
KEYS = {"move", "confirm", "hint", "step", "undo", "restart", "overlay", "auto", "rewind"}


def boards(chapter_id):
    return [entry.level.board for entry in CHAPTERS[chapter_id].levels]


@cache
def scores(chapter_id):
    return [rate(board, Budget()).score for board in boards(chapter_id)]


def open_sides(garden, cell):
    return len(garden.opening().play(cell).open_directions())


@pytest.mark.parametrize("entry", LEVELS, ids=lambda entry: entry.id)
def test_par_is_proven_and_can_be_played(entry):
    board = entry.level.board
    route = solver_for(board.kind).best_route(board.opening(), Budget())
    end = play_through(board.opening(), route.moves)
    assert route.proven
    assert end.finished
    assert end.score == route.result == entry.par


def test_there_are_enough_levels_of_each_kind():
    modes = [mode_of(entry.level.board) for entry in LEVELS]
    assert modes.count("forest") >= 45
    assert modes.count("garden") + modes.count("place") >= 55
    assert modes.count("place") >= 15


def test_no_level_is_another_turned_or_mirrored():
    assert len({likeness(entry.level.board) for entry in LEVELS}) == len(LEVELS)


def test_ids_and_names_are_unique_and_no_words_are_left_over():
    words = text_table("campaign")
    assert sorted(entry.id for entry in LEVELS) == sorted(words["level"])
    assert sorted(chapter.id for kind in KINDS for chapter in chapters(kind)) == sorted(
        text_table("journey")["chapter"]
    )
    assert len({entry.level.name for entry in LEVELS}) == len(LEVELS)


def test_names_and_tips_fit_the_panel():
    for entry in LEVELS:
        assert 0 < len(entry.level.name) <= 20
        for tip in entry.tips.values():
            assert len(tip) < 110
            assert set(re.findall(r"{(.*?)}", tip)) <= KEYS


def test_dead_ends_have_one():
    for garden in boards("dead-ends"):
        assert any(open_sides(garden, cell) == 1 for cell in garden.opening().fruit())


@pytest.mark.large
def test_where_to_begin_has_few_starts_and_none_in_a_corner():
    for garden in boards("where-to-begin"):
        starts = solve_tasks(garden, Budget()).starts
        assert len(starts) <= 2
        assert all(open_sides(garden, start) >= 3 for start in starts)


def test_a_placed_rock_does_more_than_cover_a_leftover():
    for entry in LEVELS:
        if mode_of(entry.level.board) == "place":
            without = entry.level.board._replace(places_obstacle=False).opening()
            assert solver_for("snake").best_route(without, Budget()).lower_bound >= entry.par + OBSTACLE_GAIN
