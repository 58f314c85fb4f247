"""Packs in the window: opening, progress, versions, results, and help switched off."""

import pygame
import pytest

from engine.formats import read_level, read_pack
from engine.formats.results_code import PlayedLine, results_code
from engine.formats.writing import pack_text
from engine.pack import MAX_LEVELS, Pack
from engine.puzzle import Level
from game.levels.entries import Entry
from game.play.actions import Mode
from game.window.places import Screen

PINE = "name: Pine\nnote: Let the tree hold it.\nT.\nPS\n"
MIRRORED = "name: Mirrored\n.T\nSP\n"
ROW = "name: Row\n#####\n#...#\n#####\n"
TOP = "title: Week 3\nauthor: Room 12\n"
WEEK = "\n".join((TOP, PINE, MIRRORED, ROW))
EXAM = "help: off\n" + WEEK


def scene_name(player):
    return type(player.scene).__name__


def sees(player):
    """The text on screen once every card has been read."""
    player.wait(1)
    return player.reads()


def leave_level(player):
    player.keys("esc")
    player.click("leave_level")


def win_pine(player, line="LLUR"):
    player.click(next(f"level {index + 1}" for index, entry in player.scene.in_sight.items() if entry.name == "Pine"))
    player.steer(line)
    assert player.level.result.is_win
    leave_level(player)


def many(count):
    levels = (Level(read_level(f"0 0 {1 + index % 90} {index // 90} 1\n-1 0").board) for index in range(count))
    return pack_text(Pack(tuple(levels), "Many"))


def by_drop(player, path):
    player.send(pygame.Event(pygame.DROPFILE, file=str(path)))


def by_paste(player, path):
    pygame.scrap.put_text(path.read_text())
    player.keys("ctrl+v")


def by_browser(player, path):
    player.go(Screen.PACKS)
    player.click("open_file", str(path))


@pytest.mark.parametrize("bring", [by_drop, by_paste, by_browser])
def test_a_pack_appears_with_its_title_author_and_notes_and_is_kept(launch, bring, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    (path := tmp_path / "week.txt").write_text(WEEK)
    bring(player := launch(), path)
    assert all(words in sees(player) for words in ("Week 3", "By Room 12", "1  Pine", "3  Row", "0 of 3 finished"))
    player.reach("level 1", player.keys)
    assert "Let the tree hold it." in sees(player)
    win_pine(player)
    assert "1 of 3 finished" in sees(player)
    path.unlink()
    later = launch()
    later.go(Screen.PACKS)
    assert "Week 3 By Room 12 1 of 3 finished" in sees(later)


def test_several_boards_in_a_file_are_a_pack_named_after_it(player, tmp_path):
    (path := tmp_path / "two maps.txt").write_text("..X\n...\n\n...\n.X.\n...\n")
    by_drop(player, path)
    assert all(words in sees(player) for words in ("two maps", "Level 1", "Level 2"))


def test_next_follows_the_pack_to_its_end(player):
    player.open(WEEK)
    player.click("play")
    player.steer("LLUR")
    player.click("next")
    assert "LEVEL 2 OF 3" in player.reads()
    player.steer("RRUL")
    player.click("next")
    player.make((2, 2), "R")
    player.click("done")
    assert "3 of 3 finished" in sees(player)
    assert player.scene.focus.name == "level 3"


def test_progress_is_the_packs_own(player):
    player.open(WEEK)
    win_pine(player)
    assert not player.services.progress.record(Entry(read_level(PINE))).stars
    player.open(WEEK.replace("Week 3", "Week 4"))
    assert "0 of 3 finished" in sees(player)
    player.open(WEEK)
    assert "1 of 3 finished" in sees(player)
    assert len(player.services.packs.covers()) == 2


def test_a_newer_version_keeps_progress_on_the_boards_that_it_still_has(player):
    player.open(WEEK)
    win_pine(player)
    player.open("\n".join((TOP, "name: New\nT..\nP.S\n", ROW, PINE)))
    player.click("replace")
    assert "1 of 3 finished" in sees(player)
    assert [player.scene.records.get(key) and 3 for key in player.scene.pack.contents.board_keys] == [None, None, 3]
    assert len(player.services.packs.covers()) == 1


@pytest.mark.parametrize(("choice", "sizes"), [("keep_both", [1, 3]), ("cancel", [3])])
def test_another_version_replaces_nothing_unasked(player, choice, sizes):
    player.open(WEEK)
    player.open(TOP + PINE)
    player.click(choice)
    assert [cover.size for cover in player.services.packs.covers().values()] == sizes


def test_continue_follows_the_newer_version(player):
    player.open(WEEK)
    player.click("level 1")
    player.steer("L")
    player.open("\n".join(("help: off", TOP, ROW, PINE)))
    player.click("replace")
    player.go()
    player.click("continue")
    player.keys("space")
    assert player.moves == ("L",)
    assert "LEVEL 2 OF 2" in player.reads()


@pytest.mark.parametrize("bring_back", [lambda player: player.click("undo_remove"), lambda player: player.open(WEEK)])
def test_a_removed_pack_comes_back_with_its_progress(player, bring_back):
    player.open(WEEK)
    win_pine(player)
    player.click("remove")
    assert "Week 3" not in sees(player)
    bring_back(player)
    assert "1 of 3 finished" in sees(player)


def test_a_pack_with_damaged_levels_says_so_and_is_mended_by_opening_it(launch, home):
    first = launch()
    first.open(WEEK)
    win_pine(first)
    next((home / "pack-levels").iterdir()).write_text("{")
    player = launch()
    player.go(Screen.PACKS)
    player.click(*player.scene.covers)
    assert "open its file again" in player.notices
    player.open(WEEK)
    assert "1 of 3 finished" in sees(player)


@pytest.mark.parametrize("text", [EXAM, "help: off\n" + PINE])
def test_with_help_off_no_key_or_button_gives_any(player, text):
    player.services.change_settings(warn_lost_par=True)
    player.open(text)
    player.click("level 1")
    pygame.scrap.put_text("untouched")
    player.steer("RL")
    for press in (lambda: player.keys("h", "space", "p", "o", "b", "tab", "enter", "ctrl+c", "ctrl+r"),
                  lambda: player.pad("x", "y", "back", "right_click", "left_bumper", "a")):  # fmt: skip
        press()
        player.wait(1)
        assert (player.moves, player.level.mode) == (("R", "L"), Mode.PLAYING)
        assert not (player.level.hints.rung or player.scene.view.badges or player.scene.view.marks.route)
    assert "out of reach" not in player.reads()
    assert pygame.scrap.get_text() == "untouched"
    player.steer("LLUR")
    forbidden = {"hint", "overlay", "watch", "review", "rewind", "edit_copy", "copy", "copy_replay", "copy_mine"}
    for step in (lambda: player.keys("p"), lambda: player.keys("esc"), lambda: player.click("share"),
                 lambda: player.keys("esc"), lambda: player.click("watch_mine"),
                 lambda: player.wait(5), lambda: player.keys("esc")):  # fmt: skip
        step()
        player.app.lay_out()
        assert not forbidden & {control.name for control in player.scene.focus.controls}
        assert "Play solution" not in player.reads()
        assert player.app.stack.page.level.mode is not Mode.WATCHING


def copied_results(player, name):
    player.click("copy_results")
    player.type(name)
    player.keys("enter")
    return pygame.scrap.get_text()


def test_the_author_sees_a_players_results_and_replays_each_line(launch, tmp_path):
    pupil = launch(tmp_path / "pupil")
    pupil.open(WEEK)
    pupil.click("copy_results")
    assert "Finish a level" in pupil.notices
    win_pine(pupil, "RLLLUR")
    pupil.click("level 3")
    pupil.keys("h", "h")
    pupil.make((2, 2), "R")
    leave_level(pupil)
    code = copied_results(pupil, "Seat {7} <b>")
    author = launch(size=(1280, 800))
    author.open(f"Here are mine: {code} Thanks!")
    shown = ("Results: Seat {7} <b>", "2 of 3 played", "1  Pine 6 moves · Par 4 Without help", "3  Row 0 fruit left")
    assert all(words in sees(author) for words in (*shown, "With help"))
    author.click("watch_lines")
    author.wait(4)
    assert author.moves == tuple("RLLLUR")
    author.click("next_line")
    author.wait(2)
    assert author.moves == ((2, 2), "R")
    author.click("leave_results")
    assert scene_name(author) == "PackResultsScene"
    assert not any(record.route for record in author.services.progress.records())


def test_results_on_a_changed_board_or_a_cut_line_earn_no_trust(player):
    player.open(WEEK)
    altered = read_pack("\n".join((TOP, "name: Pine\nPST\n", MIRRORED, ROW)))
    player.open(results_code(altered, {0: PlayedLine(("R",)), 1: PlayedLine(("R",))}, "Seat 2"))
    assert "Par 1 Without help Differs from your pack" in sees(player)
    assert "Mirrored Not finished" in sees(player)
    player.click("back")
    assert "1 board differs from yours" in sees(player)


def test_a_large_text_is_read_by_the_worker_and_can_be_cancelled(player):
    player.link.held = []
    player.open(many(1000))
    assert scene_name(player) == "WaitingScene"
    player.keys("esc")
    player.link.release()
    player.wait()
    assert (scene_name(player), player.services.packs.covers()) == ("TitleScene", {})
    player.open(many(1000))
    assert "0 of 1000 finished" in sees(player)
    assert len(player.scene.focus.controls) < 80
    player.click("go_to_level")
    player.type("777")
    player.keys("enter")
    assert "Level 777" in sees(player)
    player.keys("enter")
    assert "LEVEL 777 OF 1000" in player.reads()
    leave_level(player)
    assert "Level 777" in sees(player)
    player.pad("y", "b", "left")
    assert player.scene.focus.name == "copy_results"


def test_a_large_text_opens_even_if_the_worker_has_failed(player):
    player.link.close()
    player.wait(1)
    player.open(many(500))
    assert "0 of 500 finished" in sees(player)


def test_names_and_notes_stay_plain_text(player):
    words = "{0} {n} %s <b>x</b> ../.. \x1b[31m \u202e"
    player.open(f"title: {words}\nauthor: {words}\nname: {words}\nnote: {words}\nT.\nPS")
    player.reach("level 1", player.keys)
    assert sees(player).count("{0} {n} %s <b>x</b> ../..") == 4
    player.keys("enter")
    player.steer("LLUR")
    leave_level(player)
    player.open(copied_results(player, "{player}"))
    assert "Results: {player}" in sees(player)
    assert player.scene.pack.cover.title == player.scene.in_sight[0].name == words


def test_a_pack_past_the_limit_is_refused(player):
    player.open("PS\n---\n" * (MAX_LEVELS + 1))
    player.wait()
    assert "limit of 5,000" in player.notices
    assert scene_name(player) == "TitleScene"


@pytest.mark.parametrize("device", ["click", "choose_by_keys", "choose_by_pad"])
def test_my_levels_are_gathered_ordered_and_exported(launch, home, device):
    player = launch()
    choose = getattr(player, device)
    (home / "levels").mkdir(parents=True)
    for name, text in {"pine": PINE, "mirrored": MIRRORED, "row": ROW, "draft": "name: Draft\n###\n#@#\n###\n"}.items():
        (home / "levels" / f"{name}.txt").write_text(text)
    player.go(Screen.MY_LEVELS)
    choose("make_pack", "choose_levels", "row.txt", "draft.txt")
    assert "“Draft” cannot be played yet" in player.notices
    choose("mirrored.txt", "pine.txt", "done", "earlier pine.txt", "earlier pine.txt", "out mirrored.txt")
    for field, text in (("pack_title", "help: {on} SS1-A"), ("pack_author", "Room 12")):
        choose(field)
        player.type(text)
        player.keys("enter")
    choose("allows_help", "export_pack")
    (path,) = (home / "exports").iterdir()
    assert path.name in player.reads().replace(" ", "")
    wanted = Pack((read_level(PINE), read_level(ROW)), "help: {on} SS1-A", "Room 12", False)
    assert read_pack(path.read_text()) == read_pack(pygame.scrap.get_text()) == wanted
    choose("open_as_player")
    assert "Help is off" in sees(player)
    later = launch()
    later.go(Screen.MAKE_PACK)
    assert [file.level for file in later.scene.chosen] == list(wanted.levels)


def pupils_code(name, line="LLUR", text=WEEK):
    return results_code(read_pack(text), {0: PlayedLine(tuple(line)), 2: PlayedLine(((2, 2), "R"), True)}, name)


def drop_files(player, folder, *texts):
    for number, text in enumerate(texts):
        (folder / f"{number}.txt").write_text(text)
    player.send(*(pygame.Event(pygame.DROPFILE, file=str(folder / f"{number}.txt")) for number in range(len(texts))))


def test_a_class_is_pasted_at_once_and_each_pupil_has_a_total(launch):
    player = launch(size=(1280, 800))
    ann, bob = pupils_code("Ann"), pupils_code("Bob", "RL" * 9 + "LLUR")
    player.open(f"10:42 Ann: {ann}\n10:43\nBob\n{bob} {ann}")
    assert len(player.services.packs.covers()) == 2
    for words in ("Ann Week 3 2 of 3 played 6 of 9 stars Results", "Bob Week 3 2 of 3 played 4 of 9 stars Results"):
        assert words in sees(player)
    player.click(next(iter(player.scene.covers)))
    assert "4 of 9 stars" in sees(player)
    player.open(pupils_code("Bob"))
    player.click("replace")
    assert "6 of 9 stars" in sees(player)


def test_each_of_several_other_versions_is_asked_about(player):
    player.open(pupils_code("Ann") + " " + pupils_code("Bob"))
    player.open(" ".join(pupils_code(name, "RLLLUR") for name in ("Ann", "Bob", "Cy")))
    assert "from Ann" in player.reads()
    player.keys("esc")
    assert "from Bob" in player.reads()
    player.click("keep_both")
    assert sorted(cover.player for cover in player.scene.covers.values()) == ["Ann", "Bob", "Bob", "Cy"]


def test_all_files_that_are_dropped_together_open(player, tmp_path):
    drop_files(player, tmp_path, many(500), "T..\nPS", many(400).replace("Many", "More"), PINE, pupils_code("Ann"))
    player.wait(1)
    assert sorted(cover.size for cover in player.scene.covers.values()) == [3, 400, 500]
    assert [file.level.name for file in player.services.my_levels.read_all()[0]] == ["Pine"]
    assert "1.txt: line 2" in player.notices


def test_a_text_that_comes_while_another_is_being_read_opens_with_it(player):
    player.link.held = []
    player.open(many(500))
    player.open(WEEK)
    player.link.release()
    player.wait(1)
    assert len(player.services.packs.covers()) == 2


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (WEEK, "\n".join((TOP, ROW, "PST\n", "PS.T\n")), "2 boards are new or changed. 2 of yours are not in it."),
        (WEEK, EXAM, "No board has changed. It switches help off."),
        (EXAM, WEEK + "\nPST\n", "1 board is new or changed. It switches help on."),
        (WEEK, WEEK.replace("Pine", "Fir"), "in this version. No board has changed. Replace"),
    ],
)
def test_another_version_says_what_differs(player, old, new, said):
    player.open(old)
    player.open(new)
    assert said in " ".join(player.reads().split())


def test_an_unnamed_level_is_called_the_same_by_author_and_player(player, home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "a.txt").write_text("4 0")
    player.go(Screen.MAKE_PACK)
    player.click("choose_levels", "choose_all", "done")
    assert "Level 1" in sees(player)
    player.click("export_pack", "open_as_player")
    assert "Level 1" in sees(player)
