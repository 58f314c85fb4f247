"""An overlay is never worse than what the search for par alone finds."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.forests import make
from engine.formats import read_level
from engine.grid import picks_of
from engine.puzzle import play_through
from solvers import overlay
from solvers.budget import Budget
from solvers.overlay import obstacle_overlay, start_overlay
from solvers.solver import solver_for
from tests.solvers.shadow.positions import forests
from tests.solvers.snake.brute import gardens

GARDEN = read_level((Path(__file__).parents[1] / "cases/overlay-par.txt").read_text()).board


@settings(max_examples=40)
@given(st.one_of(forests(4, st.just((1,))), gardens(5).filter(lambda garden: garden.fruit_count > 1)))
def test_the_results_along_a_route_are_reached_by_playing_it(board):
    solver = solver_for(board.kind)
    whole = obstacle_overlay(board, Budget())
    assert len(whole.values) == whole.size
    result_with = solver.results_along(board, whole.par)
    for cell in whole.values:
        if (result := result_with(cell)) is not None:
            end = play_through(board.with_obstacle(cell).opening(), whole.par.moves)
            assert (end.finished, end.score) == (True, result)


@pytest.mark.parametrize("text", ["0 0 1 0 1\n0 1", "#####\n#H..#\n#####"], ids=["forest", "fixed start"])
def test_a_board_with_no_start_to_pick_has_an_empty_overlay_of_starts(text):
    found = start_overlay(read_level(text).board, Budget())
    assert (found.values, found.proven) == ({}, True)


@pytest.mark.large
@pytest.mark.parametrize("first_nodes", [overlay._FIRST_PAR_NODES, 500_000])
def test_a_garden_whose_cells_are_hard_has_its_par_and_the_values_that_follow_from_it(first_nodes, monkeypatch):
    monkeypatch.setattr(overlay, "_FIRST_PAR_NODES", first_nodes)
    shown = {}
    found = obstacle_overlay(GARDEN, Budget(16_000_000), lambda news: shown.update(news.values))
    assert found.par.result == found.par.lower_bound == 804
    assert shown == found.values
    left = set(play_through(GARDEN.opening(), found.par.moves).fruit()) & set(shown)
    assert max(shown[cell].par for cell in left) <= 803


@pytest.mark.large
def test_the_start_of_the_best_route_shows_its_result():
    found = start_overlay(GARDEN, Budget(12_000_000))
    assert found.values[picks_of(found.par.moves)[0]].par == found.par.result == 804


@pytest.mark.large
def test_a_forest_whose_cells_are_hard_has_its_par_and_the_values_that_follow_from_it():
    forest = make("wide-pens", 7)
    found = obstacle_overlay(forest, Budget(4_000_000))
    assert found.par.proven
    result_with = solver_for(forest.kind).results_along(forest, found.par)
    untouched = [value.par for cell, value in found.values.items() if result_with(cell)]
    assert max(untouched) <= found.par.result
