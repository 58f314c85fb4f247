"""The editor's tools and options."""

import random
from contextlib import suppress
from itertools import product

import pytest

from engine.errors import IllegalMoveError, LevelError
from engine.formats import read_draft
from engine.formats.picture import draw_picture
from engine.formats.writing import level_text
from engine.puzzle import Level
from game.puzzles import window_puzzles
from game.text.catalogue import say
from game.text.errors import explain
from tests.engine.refusals import refused
from tests.game.boards.drawing import BOARDS, Shown, board_of

UNFINISHED = {"no_fruit", "no_fruit_to_start", "no_fruit_for_rock", "two_fruit_for_rock", "no_grass_to_plant"}


def stroke(board, name, *cells):
    (tool,) = (tool for tool in window_puzzles()[board.kind].tools if tool.name == name)
    edit = tool.begin(board, cells[0])
    for cell in cells:
        board = edit(board, [cell])
    return board


def rows(board):
    return " ".join(draw_picture(board).rows)


@pytest.mark.parametrize("start", BOARDS)
def test_any_edits_give_a_board_that_is_sound_drawn_rightly_and_saved_whole(start):
    board, dice = board_of(start), random.Random(start)
    puzzle, shown = window_puzzles()[board.kind], Shown(board, size=(200, 150))
    for step in range(150):
        reach = dice.choice((7, 7, 7, 7, 30))
        cells = [(dice.randint(0, reach), dice.randint(0, reach)) for _ in range(dice.randint(1, 3))]
        try:
            if dice.random() < 0.07:
                option = dice.choice(puzzle.options)
                board = option.with_value(board, option.value(board) + dice.choice((-1, 1)))
            else:
                board = stroke(board, dice.choice(puzzle.tools).name, *cells)
        except IllegalMoveError as error:
            assert explain(error)
        try:
            board.check()
        except LevelError as error:
            assert error.cause in UNFINISHED, rows(board)
        assert read_draft(level_text(Level(board))).board == board
        shown.view.show([board.opening()])
        picture = shown.still()
        if step % 15 == 0:
            fresh = Shown(board, region=shown.view.region, size=(200, 150))
            fresh.view.camera, fresh.view._framing = shown.view.camera, getattr(shown.view, "_framing", None)
            assert fresh.still() == picture, rows(board)


def test_every_tool_and_option_has_its_words():
    for puzzle in window_puzzles().values():
        words = [say(f"tool.{tool.name}") for tool in puzzle.tools]
        words += [say(f"tool.option.{option.name}") for option in puzzle.options]
        assert len(set(words)) == len(words)


def test_water_makes_an_island_and_erasing_the_last_of_it_makes_a_forest():
    forest = board_of("P.S")
    island = stroke(forest, "water", (1, 0))
    assert rows(island) == "~~~~~~~ ~.....~ ~.P~S.~ ~.....~ ~~~~~~~"
    assert rows(stroke(island, "water", (1, 0))) == "~~~~~~~ ~.....~ ~.P.S.~ ~.....~ ~~~~~~~"
    assert stroke(island, "erase", (1, 0)) == forest


def test_an_island_with_a_lantern_stays_one_when_its_water_is_erased():
    assert rows(stroke(board_of("~~~~~~ ~P~LS~ ~~~~~~"), "erase", (2, 1))) == "~~~~~~ ~P.LS~ ~~~~~~"


def test_shadows_are_added_mirrored_dragged_and_erased_down_to_one():
    island = stroke(board_of("~~~~~~~~ ~P...S.~ ~~~~~~~~"), "extra_shadow", (2, 1))
    island = stroke(island, "mirror_shadow", (3, 1))
    assert rows(island).split()[1] == "~PSM.S.~"
    with refused(IllegalMoveError, "at most 3 shadows"):
        stroke(island, "extra_shadow", (4, 1))
    island = stroke(stroke(island, "tree", (3, 1), (4, 1)), "mirror_shadow", (2, 1))
    assert rows(island).split()[1] == "~PM.MS.~"
    assert rows(stroke(island, "erase", (2, 1), (4, 1), (5, 1))).split()[1] == "~P...S.~"


def test_a_wide_forest_is_refused_water_with_the_limit():
    with refused(IllegalMoveError, "at most 24×24"):
        stroke(board_of("P" + "." * 30 + "S"), "water", (3, 0))


def test_burrows_come_move_and_go_in_pairs():
    garden = stroke(board_of("####### #.....# #######"), "burrow", (2, 2))
    assert rows(garden).split()[1] == "#1...1#"
    garden = stroke(garden, "burrow", (2, 6), (2, 5), (2, 4))
    assert rows(garden).split()[1] == "#1.1..#"
    assert stroke(garden, "erase", (2, 2)).burrows == ()


def test_a_snakes_shadow_needs_the_snake_and_goes_with_it():
    garden = board_of("####### #.....# #######")
    with refused(IllegalMoveError, "needs a snake"):
        stroke(stroke(garden, "snake", (2, 6)), "mirror_snake", (2, 6))
    twins = stroke(stroke(garden, "snake", (2, 2)), "mirror_snake", (2, 6))
    assert rows(twins).split()[1] == "#H...M#"
    assert stroke(twins, "erase", (2, 2)) == garden


@pytest.mark.parametrize(
    "rows",
    [
        "P.T",
        "~~~~~~~ ~PSSMS~ ~~~~~~~",
        "PLS",
        "##### #M..# #####",
        "###### #MHH.# ######",
        "##### #1..# #####",
        "### #@# ###",
    ],
)
def test_a_faulty_draft_from_a_file_is_drawn_and_takes_every_tool(rows):
    draft = read_draft("\n".join(rows.split())).board
    shown = Shown(draft)
    for tool, cell in product(window_puzzles()[draft.kind].tools, product(range(5), range(3))):
        with suppress(IllegalMoveError):
            edited = stroke(draft, tool.name, cell[::-1] if draft.kind == "snake" else cell)
            assert read_draft(level_text(Level(edited))).board == edited
            shown.view.show([edited.opening()])
            shown.still()
            assert shown.view.explain(cell) or shown.view.thing_on(cell) in ("grass", "fruit")
