"""What the editor tells an author, and what it does to a whole board."""

import re

import pytest

from engine.formats import read_level
from engine.formats.picture import draw_picture
from engine.puzzle import play_through
from solvers.budget import Budget
from solvers.making.difficulty import rate
from tests.game.screens import ONE_PINE, PINES, record

ISLAND = "~~~~~~~\n~.T.MS~\n~.~L..~\n~P..T.~\n~~~~~~~\n"
WILD = "#######\n#H..O.#\n#.1@..#\n#..@1.#\n#G...M#\n#######\n"


def edit(player, text):
    player.go(player.services.my_levels.new(read_level(text)))


def rows(player):
    return draw_picture(player.scene.draft.level.board).rows


def test_the_best_route_is_drawn_as_the_board_changes_unless_it_is_switched_off(player):
    edit(player, ONE_PINE)
    assert player.scene.view.marks.route == tuple("LLUR")
    player.click_cell((2, 0))
    assert player.scene.view.marks.route == ("R",)
    player.click("menu", "route")
    assert player.scene is not player.app.stack.page and player.app.stack.page.view.marks.route == ()


def test_the_route_of_a_copy_is_help_on_the_level_itself(player):
    player.open(ONE_PINE)
    player.click("menu", "share", "edit_copy", "edit")
    player.open(ONE_PINE)
    player.steer("LLUR")
    assert (record(player, ONE_PINE).stars, record(player, ONE_PINE).unaided) == (3, False)


def test_it_counts_routes_and_choices_and_frames_what_changes_nothing(player):
    edit(player, "T......\n.......\n...P.ST\n")
    assert "Routes to par: 1 Real choices, where a move can lose par: 2" in player.reads()
    assert "The framed obstacle changes nothing" in player.reads()
    assert player.scene.view.marks.cells == ((0, 2),)


@pytest.mark.parametrize("text", [PINES, "7 1\n3 3\n"])
def test_make_it_harder_suggests_the_best_changes_and_says_what_each_does(player, text):
    edit(player, text)
    board, gains = read_level(text).board, []
    before = rate(board, Budget())
    for _ in range(3):
        player.keys("h")
        found = player.scene.appraisal.suggestion
        par, times = re.search(r"par is (\d+) and about ([\d.]+)×", player.reads()).groups()
        after = rate(found.board, Budget())
        assert (int(par), float(times)) == (after.par, round(2 ** (after.score - before.score), 1))
        assert player.scene.view.marks.cells == tuple(set(board[2]) ^ set(found.board[2]))
        gains.append(after.score - before.score)
    assert gains == sorted(gains, reverse=True) and gains[-1] > 0
    player.keys("enter")
    assert player.scene.draft.level.board == found.board
    player.keys("u")
    assert player.scene.draft.level.board == board


@pytest.mark.parametrize("text", [PINES, ISLAND, WILD])
def test_turning_and_mirroring_move_every_kind_of_cell(player, text):
    edit(player, text)
    editor, before = player.scene, rows(player)
    player.click("menu", "rearrange", "turn", "mirror", "done")
    assert rows(player) == ["".join(column) for column in zip(*before, strict=True)]
    player.keys("u", "u")
    assert editor.draft.level.board == read_level(text).board


def test_a_shift_wraps_round_a_garden_and_moves_a_forest_whole(player):
    edit(player, WILD)
    player.click("menu", "rearrange", "shift_R", "shift_U", "done")
    assert rows(player)[1:-1] == ["#..1@.#", "#...@1#", "#MG...#", "#.H..O#"]
    edit(player, ONE_PINE)
    player.click("menu", "rearrange", "shift_L", "shift_U", "done")
    board = player.scene.draft.level.board
    assert board.princess == (-1, 1) and play_through(board.opening(), "LLUR").finished


def test_a_note_travels_with_the_code_and_greets_the_player(player, launch, tmp_path):
    note = "Mind the {pine}: it holds you too, and that is the whole trick of this rather small level."
    edit(player, ONE_PINE)
    player.click("menu", "note")
    player.type(note)
    player.keys("enter", "ctrl+c")
    friend = launch(tmp_path / "friend")
    friend.keys("ctrl+v")
    assert note in friend.reads()


def test_the_par_keeps_up_under_the_menu_that_turns_the_board(player):
    player.click("my_levels", "new_shadow")
    editor = player.scene
    player.click("menu", "rearrange", "turn")
    assert editor.appraisal.figures()[0][1].isdecimal()


def test_a_shadow_brings_a_snake_to_a_garden_that_has_none(player):
    player.click("my_levels", "new_snake", "tool mirror_snake")
    player.click_cell((2, 2))
    assert player.scene.draft.level.board.starts == (((2, 2), True), ((7, 7), False))
