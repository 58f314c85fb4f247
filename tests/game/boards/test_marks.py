"""Hints, aids and overlays on the board."""

import math
import random
from itertools import combinations, pairwise

import pytest

from engine.puzzle import Pick, play_through
from engine.snake import Garden
from game.play.marks import Marks
from game.text.catalogue import say, text_table
from game.window.boards.badges import Badges
from game.window.boards.pen import Pen
from solvers.budget import Budget
from solvers.overlay import obstacle_overlay, start_overlay
from tests.game.boards.drawing import BOARDS, FOREST, GARDEN, MIRRORED, WILD, Shown, board_of, random_moves

MEANINGS = [
    (Marks(cells=((2, 2),)), (2, 2), "cell"),
    (Marks(shadow=(2, 3)), (2, 3), "shadow"),
    (Marks(goal=(2, 2)), (2, 2), "goal"),
    (Marks(uneaten=((2, 2),)), (2, 2), "uneaten"),
    (Marks(colour=((2, 2),)), (2, 2), "colour"),
    (Marks(faults=((2, 2),)), (2, 2), "fault"),
    (Marks(pushes=(((5, 2), "R"),)), (5, 2), "push"),
    (Marks(pushes=(((5, 2), "R"),)), (4, 2), "push_from"),
    (Marks(move="L"), (4, 0), "move"),
    (Marks(wrong="D"), (5, -1), "wrong"),
    (Marks(route=tuple("LLU")), (3, 1), "route"),
    (Marks(route=tuple("LLU")), (1, 3), "shadow_route"),
    (Marks(ghost=tuple("RR")), (7, 0), "ghost"),
    (Marks(walk=tuple("RR")), (6, 0), "walk"),
    (Marks(walk=tuple("RR")), (4, 3), "walk_end"),
    (Marks(tried=((2, 2),)), (2, 2), "tried"),
    (Marks(trail=True), (6, 0), "trail"),
]


@pytest.mark.parametrize("high_contrast", [False, True])
@pytest.mark.parametrize(("marks", "cell", "meaning"), MEANINGS)
def test_each_mark_is_drawn_and_explained(marks, cell, meaning, high_contrast):
    shown = Shown(FOREST, "L", high_contrast=high_contrast)
    bare, sentence = shown.still(), shown.view.explain(cell)
    shown.view.mark(marks)
    assert shown.still() != bare
    assert shown.view.explain(cell) == f"{sentence} {say(f'board.mark.{meaning}')}".strip()


def test_a_shadow_that_a_click_would_take_out_of_sight_gets_a_pointer(monkeypatch):
    shown, pointed = Shown(FOREST), []
    monkeypatch.setattr("game.puzzles.shadow.view.draw_pointer", lambda _, name, *__: pointed.append(name))
    for steps, names in ((1, []), (15, ["shadow.calm"])):
        shown.view.mark(Marks(walk=("R",) * steps))
        shown.still()
        assert pointed == names


def test_no_mark_goes_untested():
    assert {meaning for _, _, meaning in MEANINGS} == text_table("board")["mark"].keys()


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("field", ["route", "ghost", "walk"])
def test_a_line_of_moves_shows_on_any_board_while_it_is_followed(board, field):
    shown = Shown(board)
    moves = random_moves(shown.history.position, random.Random(3), 7)
    for taken, move in enumerate(moves):
        shown.view.mark(Marks())
        bare = shown.still()
        shown.view.mark(Marks(**{field: moves[taken:]}))
        shown.view.advance(0.2)
        shown.draw()
        assert shown.still() != bare
        shown.play(move)


@pytest.mark.parametrize("board", [GARDEN, WILD, MIRRORED])
@pytest.mark.parametrize("seed", range(4))
def test_a_gardens_route_covers_just_the_cells_that_it_would_eat(board, seed):
    shown = Shown(board)
    start = shown.history.position
    moves = random_moves(start, random.Random(seed), 9)
    end = play_through(start, moves)
    shown.view.mark(Marks(route=moves))
    cells = start.board.cells()
    spots = {cell: shown.view.spot(cell) for cell in cells if start.is_free(cell)}
    legs = [leg for way in shown.view.trace.legs() for leg in way]
    covered = {cell for cell, spot in spots.items() if any(leg.covers(spot) for leg in legs)}
    assert covered == {cell for cell in spots if not end.is_free(cell)}


@pytest.mark.parametrize("letters", ["RL", "RRLLRR", "RLRL", "DRULDRUL", "RRDDLUURRL"])
@pytest.mark.parametrize("gap", [6, 18])
def test_the_numbers_of_a_route_that_doubles_back_stay_apart(letters, gap, monkeypatch):
    shown, numbers = Shown(f"P{'.' * gap}S", size=(640, 480)), {}
    monkeypatch.setattr(Pen, "number", lambda _, number, at, *__: numbers.update({number: at}))
    shown.view.mark(Marks(route=tuple(letters)))
    shown.still()
    turns = sum(one != other for one, other in pairwise(letters))
    # Small cells have no room for the numbers of a second lap.
    assert set(numbers) >= set(range(1, min(turns + 1, 99 if gap == 6 else 3) + 1))
    assert all(
        math.dist(*pair) >= Pen(shown.surface, shown.view.camera, None, shown.allowance).number_size
        for pair in combinations(numbers.values(), 2)
    )


def shown_cells(badges):
    return {cell for cell in badges.overlay.values if badges.at(cell)}


@pytest.mark.parametrize("board", [FOREST, "###### #....# #.@..# #@...# #..@.# ######"])
def test_the_overlay_shows_only_the_cells_that_change_par_unless_asked_for_all(board):
    overlay = obstacle_overlay(board_of(board), Budget(10**7))
    changing = {cell for cell, value in overlay.values.items() if value.par != overlay.par.result}
    assert set() < changing < overlay.values.keys()
    assert shown_cells(Badges(Pick.OBSTACLE, overlay)) == changing
    assert shown_cells(Badges(Pick.OBSTACLE, overlay, shows_all=True)) == overlay.values.keys()


def test_at_par_0_the_overlay_ticks_the_rocks_that_keep_the_garden_clearable():
    shown = Shown("##### #...# #...# #...# #####")
    overlay = obstacle_overlay(shown.history.position.board, Budget(10**7))
    badges = Badges(Pick.OBSTACLE, overlay)
    shown.view.show_badges(badges)
    assert shown_cells(badges) == {(2, 2), (2, 4), (3, 3), (4, 2), (4, 4)}
    assert shown.view.explain((3, 3)) == "With a rock here, every fruit can be eaten."
    assert shown.view.explain((2, 3)) == "With a rock here, the best play leaves 1 fruit."


def test_the_overlay_of_starts_shows_those_that_reach_par():
    overlay = start_overlay(board_of(GARDEN), Budget(10**7))
    assert shown_cells(Badges(Pick.START, overlay)) == overlay.lowest_cells() != overlay.values.keys()


def test_a_boxed_cell_that_is_too_small_to_find_gets_a_ring_far_larger_than_itself():
    shown = Shown(Garden(100, 100, frozenset()))
    bare = shown.still()
    shown.view.mark(Marks(cells=((50, 50),)))
    changed_bytes = sum(old != new for old, new in zip(bare, shown.still(), strict=True))
    assert changed_bytes > 10 * 3 * shown.view.camera.cell**2
