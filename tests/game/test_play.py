"""Playing a level: moves, hints, auto-solve and results."""

import pygame
import pytest

from benchmarks.gardens import random_garden
from engine.formats.writing import level_text
from engine.puzzle import Level
from game.levels.campaign import main_path, stops
from game.levels.entries import campaign_entry
from game.play.actions import Setup
from game.window.scenes.level import LevelScene
from tests.game.screens import FENCED, ONE_PINE, PATCH, PINES, record, take_wrong_turn
from tools.player import key_event

LEVELS = [PINES, PATCH, "mode: place\n" + PATCH]


@pytest.mark.parametrize("level", LEVELS)
def test_hinted_moves_made_by_hand_win_three_stars_but_no_gem(player, level):
    player.open(level)
    assert not player.title.endswith("solved")
    player.follow_hints()
    assert (record(player, level).stars, record(player, level).unaided) == (3, False)
    player.keys("h", "space")
    assert player.title.endswith("solved")


@pytest.mark.parametrize("level", LEVELS)
def test_auto_solve_wins_and_earns_nothing(player, level):
    player.open(level)
    player.keys("p")
    player.wait(8)
    assert player.title.endswith("solved")
    assert record(player, level).stars == 0


def test_auto_solve_pauses_steps_changes_speed_and_yields_to_a_move(player):
    player.open(PINES)
    player.keys("p", "p")
    player.wait(1)
    assert player.moves == ()
    player.keys("space")
    assert len(player.moves) == 1
    player.keys("=")
    assert "2× speed" in player.reads()
    player.keys("p", "left")
    player.wait(1)
    assert len(player.moves) == 2


@pytest.mark.parametrize("half", [0, 1])
@pytest.mark.large
def test_following_hints_finishes_the_whole_campaign(player, half):
    player.services.change_settings(reduced_motion=True)
    player.services.journey.note_opening()
    for chapter in (chapter for stop in stops()[half::2] for chapter in stop.chapters):
        player.go(Setup(campaign_entry(chapter.levels[0])))
        for listed in chapter.levels:
            assert listed.name in player.title
            player.follow_hints()
            player.keys("enter")
    levels = [listed for stop in stops()[half::2] for listed in stop.levels]
    assert {player.services.progress.record(campaign_entry(listed)).stars for listed in levels} == {3}


def test_par_without_help_earns_the_gem(player):
    player.open(ONE_PINE)
    player.steer("LLUR")
    assert record(player, ONE_PINE)[3:7] == (4, 4, 3, True)


def test_finishing_the_solvers_line_by_hand_earns_nothing(player):
    player.open(ONE_PINE)
    player.keys("p")
    player.wait(3)
    player.keys("u")
    player.steer("R")
    assert player.title.endswith("solved")
    assert record(player, ONE_PINE).stars == 0


def test_a_longer_catch_earns_fewer_stars_and_keeps_the_best(player):
    player.open(ONE_PINE)
    player.steer("DULLUR")
    assert (record(player, ONE_PINE).best, record(player, ONE_PINE).stars) == (6, 2)
    assert "2 more than par" in player.reads()
    player.keys("r")
    player.steer("DUDULLUR")
    assert (record(player, ONE_PINE).best, record(player, ONE_PINE).stars) == (6, 2)


def test_undo_redo_and_undoing_a_restart(player):
    player.open(PINES)
    player.keys("a", "s", "s", "u", "backspace", "ctrl+y")
    assert player.moves == ("L", "D")
    player.keys("r")
    assert player.moves == ()
    player.keys("ctrl+z")
    assert player.moves == ("L", "D")


def test_no_name_makes_the_title_end_in_solved(player):
    player.open("name: unsolved\nT.\nPS\n")
    assert "unsolved" in player.title
    assert not player.title.endswith("solved")


def test_a_step_into_a_tree_moves_nobody(player):
    player.open(ONE_PINE)
    player.keys("up")
    assert player.moves == ()


def test_keys_within_one_frame_all_count(player):
    player.open(ONE_PINE)
    kinds = (pygame.KEYDOWN, pygame.KEYUP)
    player.send(*(key_event(kind, name) for name in ("left", "left", "up", "right") for kind in kinds))
    assert player.title.endswith("solved")


def test_a_held_key_repeats_until_it_is_let_go(player):
    player.open(ONE_PINE)
    player.send(key_event(pygame.KEYDOWN, "down"))
    player.wait(1)
    player.send(key_event(pygame.KEYUP, "down"))
    made = len(player.moves)
    player.wait(1)
    assert len(player.moves) == made > 3


def test_off_par_says_so_and_one_key_rewinds(player):
    player.open(ONE_PINE)
    player.steer("LDD")
    player.keys("h", "h")
    assert "Off par" in player.reads()
    assert "par of 4 was in reach 2 moves ago" in player.reads()
    player.keys("b")
    assert player.moves == ("L",)


def test_the_lost_par_warning_is_optional(player):
    player.open(ONE_PINE)
    player.steer("D")
    assert "out of reach" not in player.reads()
    player.services.change_settings(warn_lost_par=True)
    assert "out of reach" in player.reads()


def test_an_impossible_forest_says_why(player):
    player.open(FENCED)
    player.keys("p")
    assert "fence your shadow in" in player.reads()
    assert set(player.scene.view.marks.cells) == {(2, 1), (4, 1), (3, 0), (3, 2)}


def test_a_slow_answer_is_waited_for_and_never_shown_for_another_position(player):
    player.open(ONE_PINE)
    player.link.held = []
    player.keys("down", "h")
    assert "Thinking" in player.reads()
    player.keys("down", "h", "space")
    assert player.moves == ("D", "D")
    player.link.release()
    player.wait()
    assert len(player.moves) == 3
    player.follow_hints()
    assert len(player.moves) == 8


def test_an_unproven_hint_is_called_the_best_so_far(player):
    player.link.nodes = 50
    player.open("24 3\n5 3\n16 19\n21 5\n")
    player.keys("h", "h")
    assert "Best so far" in player.reads()
    assert "BEST KNOWN" in player.reads()


def test_a_stuck_snake_is_no_win_and_can_rewind(player):
    player.open(PATCH)
    player.keys("space")
    wrong = take_wrong_turn(player)
    on_par = player.moves
    player.steer(wrong)
    while not player.level.position.finished:
        player.keys("space")
    assert not player.title.endswith("solved")
    player.click("rewind")
    assert player.moves == on_par


def test_the_mouse_picks_clicks_and_drags(player):
    player.open("6 0\n")
    player.click_cell((2, 2))
    player.click_cell((2, 4))
    player.drag(player.pixel((2, 5)), player.pixel((4, 5)), player.pixel((4, 3)))
    assert player.moves == ((2, 2), "R", "D", "L")


def test_forced_slides_play_themselves_and_undo_as_one(player):
    player.services.change_settings(play_forced=True)
    player.open("6 0\n")
    player.click_cell((2, 2))
    player.steer("R")
    assert player.title.endswith("solved")
    player.keys("u")
    assert player.moves == ((2, 2),)


def test_watching_the_best_leaves_the_result_alone(player):
    player.open(ONE_PINE)
    player.steer("DULLUR")
    player.click("watch")
    player.wait(3)
    assert player.moves == tuple("LLUR")
    player.keys("enter")
    assert player.moves == tuple("DULLUR")
    assert record(player, ONE_PINE).stars == 2


def test_a_still_screen_is_not_drawn_again(player):
    player.open(PINES)
    player.keys("left")
    player.wait(1)
    assert isinstance(player.scene, LevelScene)
    assert not player.app.tick(1 / 60)


def test_a_key_shown_in_the_menu_works_there(player):
    player.open(PINES)
    player.keys("left", "esc", "r")
    assert player.moves == ()


@pytest.mark.large
def test_nothing_unproven_is_starred_or_called_perfect(player):
    player.link.nodes = 6_000_000
    player.open(level_text(Level(random_garden(64, 64, 0.05, 1))))
    player.keys("o", "tab")
    badges = player.scene.view.badges
    unproven = [badges.at(cell) for cell, value in badges.overlay.values.items() if not value.proven]
    assert unproven and all(badge.rank != "best" and badge.label[0] == "≤" for badge in unproven)
    player.link.nodes = 50
    player.keys("h")
    while not player.level.position.finished:
        player.keys("space")
    assert "No better route is known" in player.reads()


def test_a_click_during_a_walk_leads_to_the_cell_that_was_clicked(player):
    player.open("0 0 3 3 1\n-2 2\n")
    player.wait(1)
    player.click_cell((2, 0))
    player.click_cell((0, 2))
    player.wait(3)
    assert player.level.position.princess == (0, 2)


def test_the_cursor_starts_on_a_cell_that_can_be_picked_and_again_after_a_restart(launch):
    player = launch()
    placing = [listed for listed in main_path() if listed.level.board.places_obstacle]
    assert {listed.kind for listed in placing} == {"shadow", "snake"}
    for listed in placing:
        player.go(Setup(campaign_entry(listed)))
        player.keys("enter")
        assert len(player.moves) == 1, listed.id
        player.go(Setup(campaign_entry(listed)))
        player.keys("r", "enter")
        assert len(player.moves) == 1, listed.id


def test_the_cursor_never_starts_on_the_best_cell_for_a_tree(player):
    for listed in next(stop for stop in stops() if stop.region == "glade").levels:
        player.go(Setup(campaign_entry(listed)))
        start = player.scene.cursor
        player.keys("o")
        assert player.scene.view.badges.best_cell_near(start) != start, listed.id
