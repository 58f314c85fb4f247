"""Endless play, the daily puzzles, the editor and sharing."""

import pygame
import pytest

from engine.formats import read_level
from engine.snake import Garden
from game.play.actions import Mode
from game.window.sharing import clipboard_text
from tests.game.screens import PATCH, PINES
from tools.player import key_event


def board(player):
    return player.scene.draft.level.board


@pytest.mark.large
@pytest.mark.parametrize("mode", ["shadow", "snake", "shadow place", "snake place"])
def test_endless_has_the_next_level_ready_when_one_is_won(player, mode):
    player.click("endless", "difficulty+1", mode)
    first = player.level.board
    assert "MEDIUM" in player.reads()
    player.follow_hints()
    player.link.held = []
    player.keys("enter")
    assert player.level.board != first
    assert (player.level.position.next_pick == "obstacle") == mode.endswith("place")


def test_a_level_that_is_not_grown_yet_opens_when_it_is(player):
    player.link.held = []
    player.click("endless", "shadow")
    assert "One moment" in player.title
    player.link.release()
    player.wait()
    assert player.level.entry.source == "endless"


@pytest.mark.large
def test_the_daily_is_the_same_for_everyone_and_its_result_hides_the_moves(launch, tmp_path):
    player, other = launch(), launch(tmp_path / "other")
    for each in (player, other):
        each.click("daily", "shadow")
    assert player.level.board == other.level.board
    player.follow_hints()
    player.click("copy_result")
    assert "★★★" in clipboard_text()
    assert "1-day streak" in clipboard_text()
    assert "".join(player.moves[:3]) not in clipboard_text()


def test_a_garden_is_made_shared_and_solved_under_an_empty_profile(launch, tmp_path):
    maker = launch()
    maker.click("my_levels", "new_snake")
    maker.drag(maker.pixel((3, 3)), maker.pixel((3, 6)))
    maker.click_cell((3, 4))
    maker.click("tool resize")
    maker.click_cell((6, 8))
    maker.click("menu", "rename")
    maker.type("Лес")
    maker.keys("enter", "ctrl+c")
    assert board(maker)[:4] == (5, 7, {(3, 3), (3, 5), (3, 6)}, False)
    friend = launch(tmp_path / "friend")
    friend.keys("ctrl+v")
    assert friend.level.board == board(maker)
    friend.follow_hints()
    assert "Лес" in friend.title


def test_a_forest_is_made_by_keyboard_tried_out_and_come_back_to(player):
    player.choose_by_keys("my_levels", "new_shadow")
    player.keys("down")
    player.send(key_event(pygame.KEYDOWN, "enter"))
    player.keys("right", "right")
    player.send(key_event(pygame.KEYUP, "enter"))
    player.keys("right", "tab", "tab", "enter")
    made = board(player)
    assert (made.princess, made.shadow, made.trees) == ((3, -1), (4, 2), {(2, 3), (0, -1), (1, -1), (2, -1)})
    player.keys("u", "u", "ctrl+y", "ctrl+y", "p")
    player.follow_hints()
    player.keys("enter")
    assert board(player) == made
    assert not list(player.services.progress.records())


def test_the_gamepad_paints_resizes_and_names(player):
    player.choose_by_pad("my_levels", "new_snake")
    player.pad("a", "start")
    player.reach("width", player.pad)
    player.pad("right")
    player.choose_by_pad("place", "rename", "letter h", "letter i", "done")
    assert player.scene.draft.level[:2] == (Garden(6, 7, frozenset({(2, 2)}), True), "Hi")


def test_the_editor_says_why_a_level_is_impossible_or_invalid(player):
    player.click("my_levels", "new_shadow")
    player.click_cell((2, 3))
    assert "no tree to hold" in player.reads()
    player.keys("esc")
    player.click("leave_editor", "new_snake")
    player.click("tool resize")
    player.click_cell((2, 2))
    assert "1 start reaches par" in player.reads()
    player.click("tool rock")
    player.click_cell((2, 2))
    assert "The garden has no fruit" in player.reads()
    player.keys("p")
    assert "no fruit" in player.notices


@pytest.mark.parametrize("name", ["../x", "CON", "Лес", "a\\b:{c}*?", "name: mode: place"])
def test_any_name_is_kept_and_work_survives_without_leaving_the_editor(launch, home, name):
    player = launch()
    player.click("my_levels", "new_shadow", "menu", "rename")
    player.type(name)
    player.keys("enter")
    player.click_cell((1, 1))
    after_a_crash = launch()
    after_a_crash.click("my_levels")
    (item,) = after_a_crash.scene.levels
    assert item.level == player.scene.draft.level
    assert item.level.name == name
    assert list(home.parent.rglob("*.txt")) == [item.path] and item.path.parent == home / "levels"


def test_my_levels_copies_renames_deletes_and_undoes_a_delete(player):
    def names():
        return [item.level.name for item in player.scene.levels]

    def choose(index, action):
        player.click(player.scene.levels[index].path.name, action)

    player.click("my_levels", "new_snake")
    player.click_cell((2, 2))
    player.click("menu", "leave_editor")
    choose(0, "duplicate")
    choose(0, "rename")
    player.type("Zed")
    player.keys("enter")
    assert names() == ["Copy of A Garden", "Zed"]
    choose(1, "delete")
    assert names() == ["Copy of A Garden"]
    player.click("undo_delete")
    assert names() == ["Copy of A Garden", "Zed"]


def test_the_editor_exports_the_contest_input_where_it_fits(player, home):
    player.click("my_levels", "new_snake")
    player.click_cell((2, 5))
    player.click("menu", "export")
    assert [path.read_text() for path in (home / "exports").iterdir()] == [clipboard_text()] == ["8 1\n2 5\n"]
    player.click("menu", "width+1", "export")
    assert "square" in player.notices


def test_a_code_with_moves_opens_as_a_replay(launch, tmp_path):
    player = launch()
    player.open(PINES)
    player.keys("up", "left", "left", "down", "ctrl+r")
    friend = launch(tmp_path / "friend")
    friend.keys("ctrl+v")
    friend.wait(3)
    assert friend.moves == player.moves
    assert "The replay ends here" in friend.reads()
    friend.keys("p")
    assert friend.moves == ()
    friend.wait(3)
    friend.keys("enter")
    assert (friend.level.mode, friend.moves) == (Mode.PLAYING, ())


def test_a_whole_replay_is_not_called_unfinished_while_par_is_awaited(launch, tmp_path):
    player = launch()
    player.open(PINES)
    player.follow_hints()
    player.keys("ctrl+r")
    friend = launch(tmp_path / "friend")
    friend.link.held = []
    friend.keys("ctrl+v")
    friend.wait(15)
    assert friend.moves == player.moves
    assert "before the level is over" not in friend.reads()
    friend.link.release()
    friend.wait()
    friend.click("leave_watch")
    assert friend.moves == ()


def test_a_dropped_file_opens_and_a_bad_one_keeps_the_play(player, tmp_path):
    good, bad = tmp_path / "good level.txt", tmp_path / "bad.txt"
    good.write_text(PINES)
    bad.write_text(PATCH, encoding="utf-16-le")
    player.send(pygame.Event(pygame.DROPFILE, file=str(good)))
    player.keys("left")
    player.send(pygame.Event(pygame.DROPFILE, file=str(bad)))
    assert "UTF-8" in player.notices
    assert player.moves == ("L",)


def test_the_menu_opens_a_file(player, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    path = tmp_path / "puzzles" / "patch.txt"
    path.parent.mkdir()
    path.write_text(PATCH)
    player.click("my_levels", "open_file", str(path.parent), str(path))
    assert player.level.board == read_level(PATCH).board


def test_a_level_opened_from_my_levels_is_kept_there_once(player):
    player.open(PATCH)
    player.keys("esc")
    player.click("title", "my_levels")
    for _ in range(2):
        player.open(PINES)
        player.keys("esc")
        player.click("leave_level")
        assert [item.level for item in player.scene.levels] == [read_level(PINES)]


def test_only_the_latest_refusal_is_shown_and_none_after_a_success(player):
    player.open("6 1\n")
    player.open("2 0\n")
    assert "count of rocks" not in player.notices
    assert "no cell inside" in player.notices
    player.open(PINES)
    assert player.notices == ""


def test_a_refusal_does_not_cover_the_next_screen(player):
    player.open(PINES)
    player.open("hello")
    assert "cannot be opened" in player.notices
    player.keys("esc")
    assert player.notices == ""


def test_the_editor_closes_the_best_starts_when_a_rock_must_be_placed_first(player):
    player.click("my_levels", "new_snake")
    editor = player.scene
    player.keys("o", "o", "esc")
    assert editor.view.badges
    player.click("place+1")
    assert not editor.view.badges
    player.keys("esc")
    assert "Thinking" not in player.reads()


def test_rocks_come_back_when_the_menu_regrows_the_garden(player):
    player.click("my_levels", "new_snake")
    editor = player.scene
    player.click_cell((7, 3))
    player.click_cell((3, 7))
    painted = board(player)
    player.keys("esc")
    player.click("width-1", "height-1", "place+1")
    assert editor.draft.level.board == painted._replace(height=5, width=5, rocks=frozenset(), places_obstacle=True)
    player.click("width+1", "place-1", "height+1")
    assert editor.draft.level.board == painted
