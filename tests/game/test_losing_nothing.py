"""Failed saves, My levels beside other writers, and the levels that were left unfinished."""

import errno
import os
from pathlib import Path

import pygame
import pytest

from engine.formats import read_level
from game.play.actions import Mode
from tests.game.screens import ONE_PINE, PATCH, PINES, record


class Disk:
    """Refuses every rename while it is `broken`, as a full disk or a virus scanner would."""

    def __init__(self, monkeypatch):
        self.broken = False
        for name in ("replace", "rename"):
            monkeypatch.setattr(Path, name, self._guarded(getattr(Path, name)))

    def _guarded(self, move):
        def guarded(*paths):
            if self.broken:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            return move(*paths)

        return guarded


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


def win_on_a_broken_disk(player, disk):
    player.open(ONE_PINE)
    disk.broken = True
    player.steer("LLUR")


def test_a_failed_save_is_tried_again_within_seconds_and_each_outage_is_told(player, launch, disk):
    win_on_a_broken_disk(player, disk)
    player.wait(2)
    assert "Saving failed" in player.notices
    disk.broken = False
    player.wait(2)
    assert "nothing was lost" in player.notices
    assert record(launch(), ONE_PINE).stars == 3
    player.wait(15)
    disk.broken = True
    player.keys("r")
    player.wait(2)
    assert "Saving failed" in player.notices


def test_one_refused_rename_loses_nothing_and_raises_no_alarm(player, launch, disk):
    win_on_a_broken_disk(player, disk)
    disk.broken = False
    player.wait(2)
    assert player.notices == ""
    assert record(launch(), ONE_PINE).stars == 3


def test_what_waits_is_written_at_exit(player, launch, disk):
    win_on_a_broken_disk(player, disk)
    disk.broken = False
    player.app.close()
    assert record(launch(), ONE_PINE).unaided


@pytest.mark.parametrize(("frees_space", "choice"), [(True, "save_and_quit"), (False, "quit_unsaved")])
def test_quitting_asks_before_it_loses_anything(player, launch, disk, frees_space, choice):
    win_on_a_broken_disk(player, disk)
    player.send(pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT))
    player.click("save_and_quit")
    assert player.app.running
    assert os.strerror(errno.ENOSPC) in player.reads()
    disk.broken = not frees_space
    player.click(choice)
    assert not player.app.running
    assert record(launch(), ONE_PINE).stars == 3 * frees_space


def test_a_file_that_cannot_be_read_for_a_while_keeps_what_it_held(player, launch, monkeypatch):
    player.open(ONE_PINE)
    player.steer("LL")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", lambda _: (_ for _ in ()).throw(PermissionError(errno.EACCES, "busy")))
        player.steer("D" * 70)
    player.wait(2)
    assert launch().services.progress.play(player.level.board).moves == 72


def test_an_edit_made_on_a_broken_disk_arrives_later(player, home, disk):
    player.click("my_levels", "new_snake")
    disk.broken = True
    player.click_cell((2, 2))
    disk.broken = False
    player.wait(2)
    (path,) = (home / "levels").glob("*.txt")
    assert read_level(path.read_text()).board.rocks == {(2, 2)}


@pytest.fixture
def saved_level(home):
    path = home / "levels" / "mine.txt"
    path.parent.mkdir(parents=True)
    path.write_text("From the club evening:\n" + PATCH)
    return path


def texts_in(folder):
    return sorted(path.read_text() for path in folder.glob("*.txt"))


def test_a_rename_keeps_the_newer_board_and_the_title_lines(player, saved_level):
    player.click("my_levels", "mine.txt", "rename")
    newer = saved_level.read_text().replace("#......@#", "#@@....@#")
    saved_level.write_text(newer)
    player.type("Mine")
    player.keys("enter")
    assert texts_in(saved_level.parent) == [newer.replace("Stony Patch", "Mine")]


def test_two_editors_on_one_level_keep_both_boards(launch, saved_level):
    one, other = launch(), launch()
    for player in (one, other):
        player.click("my_levels", "mine.txt", "edit")
    one.click_cell((3, 3))
    other.click_cell((4, 4))
    assert "kept as a second level" in other.notices
    one.click_cell((3, 4))
    other.click_cell((4, 5))
    texts = texts_in(saved_level.parent)
    assert {read_level(text).board for text in texts} == {player.scene.draft.level.board for player in (one, other)}
    assert len(texts) == 2 and all("club evening" in text for text in texts)


def test_delete_and_undo_delete_replace_no_file_of_the_same_name(player, saved_level):
    first, deleted = saved_level.read_text(), saved_level.parent / "deleted"
    deleted.mkdir()
    (deleted / "mine.txt").write_text(PINES)
    player.click("my_levels", "mine.txt", "delete")
    saved_level.write_text(ONE_PINE)
    player.click("undo_delete")
    assert (texts_in(saved_level.parent), texts_in(deleted)) == (sorted([first, ONE_PINE]), [PINES])


def test_a_delete_that_failed_says_so_and_offers_no_undo(player, saved_level, disk):
    player.click("my_levels", "mine.txt")
    disk.broken = True
    player.click("delete")
    assert "could not be moved" in player.notices
    assert "Undo delete" not in player.reads()
    assert saved_level.exists()


def test_every_unfinished_level_is_in_the_list_and_no_finished_one(launch):
    player = launch()
    player.click("endless", "shadow")
    player.keys("space")
    endless = (player.level.entry, player.moves)
    player.go()
    for text in (PATCH, ONE_PINE, PINES, ONE_PINE):
        player.open(text)
    player.steer("LLUR")
    later = launch()
    later.click("recent")
    assert [entry.name for entry in later.scene.entries] == ["Two Pines", "Stony Patch", endless[0].name]
    later.click("recent 2")
    assert (later.level.entry, later.moves) == endless


def test_continue_never_puts_the_editors_sandbox_over_another_level(launch):
    player = launch()
    player.open(PINES)
    player.go()
    player.click("my_levels", "new_snake")
    player.keys("p", "o", "enter")
    assert player.level.mode is Mode.SANDBOX
    later = launch()
    later.click("continue")
    assert (later.level.mode, later.level.board) == (Mode.PLAYING, read_level(PINES).board)


def test_continue_does_not_reopen_a_finished_daily(launch):
    player = launch()
    player.click("daily", "shadow")
    name = player.level.entry.name
    assert name in launch().reads()
    player.follow_hints()
    assert name not in launch().reads()


def test_a_delete_can_be_undone_after_a_restart(launch, saved_level):
    text, first = saved_level.read_text(), launch()
    first.click("my_levels", "mine.txt", "delete")
    later = launch()
    later.click("my_levels", "undo_delete")
    assert saved_level.read_text() == text
    assert "Undo delete" not in later.reads()
