import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks import forests
from engine.formats import read_level
from engine.formats.contest import contest_text
from engine.formats.share_code import share_code
from engine.puzzle import play_through
from game.cli.main import main
from solvers import overlay
from solvers.budget import Budget
from tests.solvers.shadow.brute import best_score
from tests.solvers.snake.brute import obstacle_pars

ROOT = Path(__file__).parents[3]
ONE_PINE = "0 0 1 0 1\n0 1\n"
FENCED = "5 0 3 0 8\n2 -1\n2 0\n2 1\n3 -1\n4 1\n4 0\n3 1\n4 -1\n"
TWO_ROCKS = "6 2\n2 2\n3 3\n"
HARD_GARDEN = "22 40\n" + "".join(f"{2 + n * 7 % 20} {2 + n * n % 19}\n" for n in range(40))
HARD_FOREST = contest_text(forests.make("maze-far", 1))


def in_a_process(*arguments, **options):
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, cwd=ROOT, stderr=subprocess.PIPE, timeout=60, **{"stdout": subprocess.PIPE} | options
    )


def cases(kind, is_small):
    listed = map(json.loads, (ROOT / f"tests/cases/{kind}.jsonl").read_text().splitlines())
    return [pytest.param(case, id=case["name"], marks=[] if is_small(case) else pytest.mark.large) for case in listed]


@pytest.mark.parametrize(
    "case",
    [
        {"input": ONE_PINE, "shortest": 4},
        {"input": FENCED, "shortest": None},
        {"input": "3 2 1 1 3\n0 1\n1 0\n0 0\n", "shortest": 3},
        *cases("shadow", lambda case: case["name"].startswith("small")),
    ],
)
def test_solve_gives_a_shortest_catch(run, case):
    status, output, errors = run("solve", case["input"])
    assert (status, errors) == (0, "")
    if case["shortest"] is None:
        assert output == "-1\n"
    else:
        end = play_through(read_level(case["input"]).board.opening(), output.removesuffix("\n"))
        assert (end.finished, end.score) == (True, case["shortest"])


@pytest.mark.parametrize(
    "case",
    [
        {"input": "6 1\n2 5\n", "output": "0 4\n-1\n"},
        {"input": TWO_ROCKS, "output": "2 1\n0 2\n"},
        *cases("snake", lambda case: int(case["input"].split()[0]) < 8),
    ],
)
def test_solve_gives_both_snake_tasks(run, case):
    assert run("solve", case["input"]) == (0, case["output"], "")


def test_solve_as_json(ask):
    assert ask("solve", ONE_PINE) == {"par": 4, "moves": "LLUR", "proven": True, "lower_bound": 4}
    assert ask("solve", FENCED) == {"par": None, "moves": None, "proven": True, "lower_bound": None}
    assert ask("solve", "6 1\n2 5")["obstacle"] is None
    answer, garden = ask("solve", TWO_ROCKS), read_level(TWO_ROCKS).board
    assert (answer["par"], answer["proven"], answer["starts"]) == (2, True, [answer["start"]])
    assert play_through(garden.opening(), [tuple(answer["start"]), *answer["moves"]]).score == 2
    best_cells = [list(cell) for cell, par in obstacle_pars(garden).items() if par == 0]
    assert answer["obstacle"] == {"par": 0, "cells": best_cells}


@pytest.mark.parametrize(
    ("options", "text", "verdict", "result", "rewind"),
    [
        ("--moves ll", ONE_PINE, "on_par", 4, 0),
        ("--moves LLUR", ONE_PINE, "on_par", 4, 0),
        ("--moves LRR", ONE_PINE, "off_par", 8, 2),
        ("--moves U", FENCED, "impossible", None, None),
        ("--obstacle -1,0", "1 0 0 0 0", "on_par", 1, 0),
        ("--start 2,3", "####/#@.#/#@.#/####", "on_par", 0, 0),
        ("--start 2,3 --moves R", "#####/#...#/#####", "off_par", 1, 2),
        ("--obstacle 2,3 --start 2,2", "mode: place/#####/#...#/#####", "off_par", 1, 2),
    ],
)
def test_hint_as_json(ask, options, text, verdict, result, rewind):
    answer = ask(f"hint - {options}", text.replace("/", "\n"))
    assert (answer["verdict"], answer["result"], answer["rewind"]) == (verdict, result, rewind)


def test_a_hint_can_be_played_back_through_the_options(ask):
    text = "mode: place\n" + TWO_ROCKS
    way = ask("hint -", text)
    cells = "--obstacle {},{} --start {},{}".format(*way["obstacle"], *way["start"])
    end = ask(f"hint - {cells} --moves {way['moves']}", text)
    assert [end[key] for key in ("verdict", "result", "obstacle", "start", "moves")] == ["on_par", 0, None, None, ""]


def test_a_plain_hint_gives_the_marked_cells_and_ends_with_the_route(run):
    status, output, _ = run("hint - --moves L", ONE_PINE)
    assert status == 0
    assert "left" in output.splitlines()[0]
    assert "\nMarked: 0,1\n" in output
    assert output.endswith("\nRoute: LUR\n")


def test_overlay_as_json(ask):
    answer = ask("overlay -", TWO_ROCKS)
    assert (answer["par"], answer["proven"]) == (2, True)
    assert {tuple(cell["cell"]): cell["par"] for cell in answer["cells"]} == obstacle_pars(read_level(TWO_ROCKS).board)
    answer, forest = ask("overlay -", ONE_PINE), read_level(ONE_PINE).board
    assert (answer["par"], answer["proven"], len(answer["cells"])) == (4, True, 6 * 6 - 3)
    for cell in answer["cells"]:
        assert (cell["par"], cell["proven"]) == (best_score(forest.with_obstacle(tuple(cell["cell"])).opening()), True)


def test_a_plain_overlay_stars_the_best_cells(run):
    status, output, _ = run("overlay -", "#####\n#.@.#\n#####")
    assert status == 0
    assert output.splitlines()[1].split() == ["#", "0*", "@", "0*", "#"]


def test_a_vast_overlay_stops_at_the_nearest_cells(run, ask, monkeypatch):
    monkeypatch.setattr(overlay, "MAX_CELLS", 100)
    text = "0 0 1 0 3\n0 1\n300 300\n-300 -300\n"
    answer = ask("overlay - --time-limit 1000", text)
    assert not answer["proven"]
    assert 100 <= len(answer["cells"]) < 5000
    status, output, errors = run("overlay -", text)
    assert (status, output) == (3, "")
    assert "past the limit" in errors


@pytest.mark.parametrize("command", ["solve", "hint", "overlay"])
def test_a_level_may_be_a_file_standard_input_or_a_code(run, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code = share_code(read_level(TWO_ROCKS))
    Path("ss1-Лес").write_text(TWO_ROCKS)
    expected = run(f"{command} -", TWO_ROCKS)
    assert expected[0] == 0
    assert run(f"{command} ss1-Лес") == run(f"{command} {code}") == run(f"{command} -", code) == expected


@pytest.mark.parametrize(
    ("command", "text", "cause"),
    [
        ("solve", "0 0 1 0 1\n1 0", "line 2: the shadow stands on a tree"),
        ("solve", "6 2\n2 2", "line 1: the count of rocks is 2"),
        ("overlay -", "6 1\n9 9", "line 2: the rock at (9, 9) is outside"),
        ("solve", "", "empty"),
        ("play -", "", "empty"),
        ("play SS1-AAAAAAAAAA", "", "mistyped"),
        ("solve no\nwhere", "", "no file can have this name" if sys.platform == "win32" else "no such file"),
        ("solve .", "", "folder"),
        ("hint - --moves LRU", ONE_PINE, "move 3 (U) is illegal: a tree"),
        ("hint - --moves LX", ONE_PINE, "move 2 is 'X'"),
        ("hint - --moves L", TWO_ROCKS, "choose a start"),
        ("hint - --start 2,2", TWO_ROCKS, "--start: there is a rock"),
        ("hint - --start 2", TWO_ROCKS, "two numbers"),
        ("hint - --start", TWO_ROCKS, "--start needs a value"),
        ("hint - --start 4,4", "mode: place\n" + TWO_ROCKS, "--obstacle"),
        ("hint - --obstacle 1,0", ONE_PINE, "--obstacle: the shadow stands on that cell"),
        *((f"solve --time-limit {seconds}", ONE_PINE, "seconds above 0") for seconds in ("0", "-1", "nan", "soon")),
        ("solve - one\nmore", "", "unrecognized"),
        ("hint", "", "LEVEL"),
        ("dance", "", "invalid choice"),
        ("generate shadow --with melon", "", "melon"),
        ("generate snake --seed 1.5", "", "--seed"),
    ],
)
def test_bad_input_gets_one_clear_line_and_status_2(run, command, text, cause):
    status, output, errors = run(command, text)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert cause in errors


@pytest.mark.parametrize("command", ["solve", "overlay -"])
def test_out_of_time_is_status_3_unless_json_can_say_so(run, ask, racing_clock, command):
    status, output, errors = run(command, HARD_GARDEN)
    assert (status, output, errors.count("\n")) == (3, "", 1)
    assert "--time-limit" in errors
    assert ask(command, HARD_GARDEN)["proven"] is False


def test_out_of_time_still_gives_a_catch_and_a_hint(run, ask, racing_clock):
    status, output, errors = run("solve --time-limit 1", HARD_FOREST)
    assert play_through(read_level(HARD_FOREST).board.opening(), output.strip()).finished
    assert status == 0
    assert "not proven" in errors
    assert ask("hint -", HARD_GARDEN)["verdict"] == "unknown"


def test_progress_shows_on_a_terminal_and_is_wiped(run, racing_clock, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    *_, last, wipe, rest = run("solve --json", HARD_GARDEN)[2].split("\r")
    assert last.startswith("searching: ")
    assert (wipe, rest) == (" " * len(last), "")


@pytest.mark.parametrize("command", ["solve", "hint -", "overlay -"])
def test_ctrl_c_is_quiet(run, monkeypatch, command):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Budget, "spend", interrupt)
    assert run(command, HARD_GARDEN) == (130, "", "")


@pytest.mark.parametrize(
    "options", ["shadow --seed 0", "snake --seed -5", f"snake --mode place --seed {10**40}"], ids=["0", "-5", "long"]
)
def test_generate_prints_a_level_with_its_code_and_par(run, ask, options):
    command = f"generate {options} --difficulty easy"
    made = ask(command)
    assert run(command) == (0, made["level"], "")
    assert read_level(made["code"]) == read_level(made["level"])
    assert ask(f"hint {made['code']}")["result"] == made["par"]


def test_piped_output_is_utf8_whatever_the_code_page(monkeypatch):
    monkeypatch.setattr("solvers.making.generate.level_name", lambda *_: "Лес")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(output := io.BytesIO(), "cp1252"))
    assert main(["generate", "shadow", "--difficulty", "easy", "--seed", "1"]) == 0
    assert read_level(output.getvalue().decode()).name == "Лес"


def test_a_windowed_build_has_no_streams(monkeypatch):
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    assert (main(["solve"]), main(["solve", share_code(read_level(ONE_PINE))])) == (2, 0)


def test_solving_commands_leave_pygame_alone_and_a_plain_solve_the_catalogue_too():
    script = """if True:
        import sys
        from game.cli.main import main
        for code in sys.argv[1:]:
            assert main(["solve", code]) == 0
        assert not {"getopt", "game.text.catalogue", "webencodings"} & set(sys.modules)
        for code in sys.argv[1:]:
            assert main(["hint", code]) == main(["overlay", code]) == 0
        assert main(["--version"]) == main(["generate", "snake", "--difficulty", "easy", "--seed", "1"]) == 0
        assert "pygame" not in sys.modules
    """
    done = in_a_process("-c", script, *(share_code(read_level(text)) for text in (ONE_PINE, TWO_ROCKS)))
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        closed = in_a_process("-m", "game", "solve", input=b"6 0", stdout=pipe)
    assert (closed.returncode, closed.stderr) == (0, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_one_line():
    with open("/dev/full", "wb") as full:
        failed = in_a_process("-m", "game", "solve", input=b"6 0", stdout=full)
    assert (failed.returncode, failed.stderr.count(b"\n")) == (1, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_game_says_so(home):
    done = in_a_process("-m", "game", env={"SHADOW_SNAKE_HOME": str(home), "XDG_RUNTIME_DIR": str(home)})
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert b"display" in done.stderr
