"""`render`, the picture that the menu saves, and `play --answer`."""

import os
import subprocess
import sys
from itertools import count

import pygame
import pytest

from engine.errors import InputError
from game.cli import terminal
from game.cli.arguments import parse
from game.cli.main import main
from game.cli.play import opener
from game.play.actions import Mode
from tests.game.screens import FAR_APART, FENCED, LOSABLE, ONE_PINE

GARDEN = "name: Corner\n######\n#...@#\n#....#\n######\n"


@pytest.fixture
def file(tmp_path):
    def file(text, name="level.txt"):
        (tmp_path / name).write_text(text)
        return str(tmp_path / name)

    return file


@pytest.fixture
def render(file, tmp_path):
    def render(text, *options):
        assert main(["render", file(text), "-o", str(tmp_path / "out.png"), *options]) == 0
        return (tmp_path / "out.png").read_bytes()

    return render


def test_render_needs_no_display(file, tmp_path):
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "SDL" not in name}
    command = [sys.executable, "-m", "game", "render", file(ONE_PINE), "-o", tmp_path / "pine.png", "--route"]
    done = subprocess.run(command, env=bare, capture_output=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    assert min(pygame.image.load(tmp_path / "pine.png").size) > 500


@pytest.mark.parametrize("text", [ONE_PINE, GARDEN, LOSABLE, "mode: place\n" + GARDEN])
def test_the_menu_saves_the_picture_that_render_draws(player, home, render, text):
    drawn = {"plain": render(text), "route": render(text, "--route"), "overlay": render(text, "--overlay")}
    assert len(set(drawn.values())) == 3
    player.open(text)
    for choice, wanted in drawn.items():
        player.keys("esc")
        player.click("share", "save_picture", choice)
        player.wait()
        (path,) = (home / "exports").iterdir()
        assert path.read_bytes() == wanted
        assert str(path) in player.notices
        assert player.level.play.had_help_today == (choice != "plain")
        path.unlink()


def test_with_help_off_the_picture_is_of_the_board_alone(player, home, render):
    player.open("help: off\n" + ONE_PINE)
    player.click("level 1", "menu", "share", "save_picture")
    assert [path.read_bytes() for path in (home / "exports").iterdir()] == [render(ONE_PINE)]


def test_a_wide_forest_is_drawn_whole(render, tmp_path):
    render(FAR_APART)
    width, height = pygame.image.load(tmp_path / "out.png").size
    assert width / height == pytest.approx(406 / 153, rel=0.02)


def test_render_says_when_there_is_no_route(render, capsys):
    assert render(FENCED, "--route") == render(FENCED)
    assert "No catch is possible" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "output", "status", "cause"),
    [
        (ONE_PINE, "level.txt", 2, "must end in .png"),
        (ONE_PINE, "missing/out.png", 1, "out.png"),
        ("-900 -900 900 900 0", "out.png", 2, "past the limit"),
    ],
)
def test_render_refuses_and_writes_nothing(file, tmp_path, capsys, text, output, status, cause):
    assert main(["render", file(text), "-o", str(tmp_path / output)]) == status
    assert cause in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == [text]


def play(player, *words):
    opener(parse(["play", *words]))(player.services)
    player.wait(14)


@pytest.mark.parametrize(
    ("level", "answer", "moves", "crossed", "says"),
    [
        (ONE_PINE, "LUR", ("L", "U"), "R", "Wrong: move 3 (R) is illegal: a tree is in her way."),
        (ONE_PINE, "U", (), "U", "Wrong: move 1 (U) is illegal"),
        (ONE_PINE, "LL", ("L", "L"), "", "a shadow is still free after 2 moves"),
        (ONE_PINE, "LLUR", tuple("LLUR"), "", "Right: a catch in 4 moves."),
        (GARDEN, "x=0&y=0&path=RU", ((2, 2), "R"), "U", "move 2 (U) is illegal"),
        (GARDEN, "x=0&y=0&path=RDL", ((2, 2), *"RDL"), "", "the route leaves 1 fruit"),
        (GARDEN, "x=3&y=0&path=R", (), "", "there is a rock on that cell"),
        (ONE_PINE, "DU" * 15_000 + "U", tuple("DU" * 20), "U", "move 30,001 (U) is illegal"),
    ],
    ids=range(8),
)
def test_an_answer_is_shown_up_to_where_it_goes_wrong(player, file, level, answer, moves, crossed, says):
    play(player, file(level), "--answer", file(answer, "answer.txt"))
    assert (player.moves, player.scene.view.marks.wrong) == (moves, crossed)
    assert says in player.reads()
    player.click("leave_watch")
    assert (player.level.mode, player.moves) == (Mode.PLAYING, ())


def test_play_opens_a_pack_or_one_of_its_levels(player, file):
    pack = file(f"help: off\n{ONE_PINE}\n{GARDEN}", "exam.txt")
    play(player, pack)
    assert "exam" in player.title
    play(player, pack, "--level", "2")
    assert (player.level.entry.name, player.level.entry.allows_help) == ("Corner", False)
    play(player, pack, "--level", "1", "--answer", file("LL", "answer.txt"))
    assert player.moves == ("L", "L")
    with pytest.raises(InputError, match="choose_a_level"):
        play(player, pack, "--answer", file("LL", "answer.txt"))


def test_a_picture_that_was_not_proven_in_time_is_written_and_says_so(file, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(terminal, "monotonic", count().__next__)  # a second passes at each look at the clock
    garden = file("14 3\n3 4\n7 9\n11 5\n")
    assert main(["render", garden, "-o", str(tmp_path / "out.png"), "--overlay", "--time-limit", "1"]) == 3
    assert "unproven cells" in capsys.readouterr().err
    assert pygame.image.load(tmp_path / "out.png").width > 500
