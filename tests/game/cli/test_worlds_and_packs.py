"""The commands on islands, wild gardens, packs and replays."""

import pytest

from engine.formats import read_level, read_pack
from engine.formats.results_code import PlayedLine, results_code
from engine.formats.share_code import share_code
from engine.puzzle import play_through
from game.puzzles.snake import outputs
from solvers.answers import Route
from solvers.making.twists import twists_of
from solvers.snake import Tasks
from tests.engine.test_packs import PACK, TYPED
from tests.game.cli.test_cli import ONE_PINE, TWO_ROCKS, cases

COIL = "x=5&y=3&board=.X........X..X."


def replay_code(text, *moves):
    return share_code(read_level(text)._replace(replay=moves))


@pytest.mark.parametrize("case", cases("worlds", lambda case: case["name"].endswith("-1")))
def test_solve_and_hint_prove_the_par_of_a_world(ask, case):
    board = read_level(case["input"]).board
    hint, answer = (ask(f"{command} - --time-limit 600", case["input"]) for command in ("hint", "solve"))
    assert (hint["par"], hint["proven"], answer["proven"]) == (case["par"], True, True)
    if case["par"] is None:
        assert (hint["verdict"], answer["moves"]) == ("impossible", None)
        return
    picks = [tuple(hint[pick]) for pick in ("obstacle", "start") if hint[pick]]
    end = play_through(board.opening(), [*picks, *hint["moves"]])
    assert (end.finished, end.score) == (True, case["par"])
    is_second_task = board.kind == "snake" and board.places_obstacle and answer["obstacle"]
    assert (answer["obstacle"]["par"] if is_second_task else answer["par"]) == case["par"]


def test_a_fixed_start_is_null(ask):
    text = "mode: place\n#####\n#H..#\n#####"
    assert ask("solve", text)["start"] is None
    assert [ask("hint -", text)[key] for key in ("start", "obstacle", "moves")] == [None, [2, 4], "R"]


def test_the_planted_tree_is_the_obstacle_and_the_first_line(run, ask):
    text = "mode: place\nP.S"
    assert ask("solve", text)["obstacle"] == ask("hint -", text)["obstacle"] == [3, 0]
    assert ask("hint -", text)["start"] is None
    assert run("solve", text) == (0, "3 0\nRR\n", "")


def test_a_move_that_loses_for_good_is_off_par_with_no_result(ask):
    hint = ask("hint - --moves L", "~~~~~~\n~.LS.~\n~.~.P~\n~....~\n~~~~~~")
    assert (hint["verdict"], hint["result"], hint["rewind"]) == ("off_par", None, 1)


def test_an_overlay_tells_burrows_from_pars_and_reaches_the_best_tree(run, ask):
    assert run("overlay -", "######\n#H11.#\n######")[1].splitlines()[1].split()[1:4] == ["H", "(1)", "(1)"]
    maze = "mode: place/TTTTTTT/T....PT/T.TTT.T/T.T...T/TTT.T.T/....T.T/TTTTTTT/S......".replace("/", "\n")
    assert f"{ask('solve', maze)['par']}*" in run("overlay - --time-limit 600", maze)[1]


def test_solve_says_which_figures_are_not_proven(run, ask, monkeypatch):
    tasks = Tasks(Route(((2, 3), "R"), 2, 2), [(2, 3)], False, 0, True, [(2, 4)], False)
    monkeypatch.setattr(outputs, "solve_tasks", lambda *_: tasks)
    status, _, errors = run("solve", TWO_ROCKS)
    assert (status, errors.count("is not proven")) == (3, 2)
    assert "Par 2 is proven. The number of best starts is not proven" in errors
    assert "Par 0 with one more rock is proven" in errors
    assert ask("solve", TWO_ROCKS)["unproven"] == ["starts", "obstacle_cells"]


def test_a_coil_line_is_an_argument_and_coil_output_counts_from_the_top_left(run):
    assert run(f"solve {COIL}") == (0, "1 2\n0 2\n", "")
    assert run("solve --format coil", "#####\n#@@H#\n#...#\n#####") == (0, "x=2&y=0&path=DL\n", "")
    assert run(f"solve {COIL} --format coil")[:2] == (0, "-1\n")


@pytest.mark.parametrize("command", ["solve -", "hint -", "overlay -", "convert - --to code"])
def test_a_level_is_picked_from_a_pack(run, command):
    assert run(f"{command} --level 3", TYPED) == run(command, "P.S.T") == run(f"{command} --level 1", "P.S.T")


def test_hint_starts_from_a_replay_and_goes_on_with_the_options(ask):
    assert ask(f"hint {replay_code(ONE_PINE, *'LRR')}") == ask("hint - --moves LRR", ONE_PINE)
    assert ask(f"hint {replay_code(ONE_PINE, 'L')} --moves L")["moves"] == "UR"
    placing = "mode: place\n" + TWO_ROCKS
    from_options = ask("hint - --obstacle 2,3 --start 5,5", placing)
    assert ask(f"hint {replay_code(placing, (2, 3))} --start 5,5") == from_options
    assert ask(f"hint {results_code(PACK, {2: PlayedLine(('R',))})} --level 3")["moves"] == "RR"


@pytest.mark.parametrize("target", ["picture", "contest", "coil", "code"])
def test_convert_keeps_the_board(run, target):
    status, output, errors = run(f"convert - --to {target}", f"{TWO_ROCKS}\n4 0")
    assert (status, errors) == (0, "")
    assert read_pack(output) == read_pack(f"{TWO_ROCKS}\n4 0")


def test_convert_keeps_a_pack_whole_and_says_what_it_leaves_out(run):
    assert read_pack(run("convert - --to picture", TYPED)[1]) == PACK
    status, output, errors = run("convert - --to contest --level 1", TYPED)
    assert (status, output) == (0, ONE_PINE)
    assert "no name" in errors
    assert "no note" in errors


def test_generate_prints_a_pack_that_opens_with_its_seed(run, ask):
    options = "generate snake --difficulty easy --seed 7"
    pack = read_pack(run(f"{options} --count 3")[1])
    assert len({level.board for level in pack.levels}) == 3
    assert pack.levels[0] == read_level(run(options)[1])
    assert [read_level(each["code"]) for each in ask(f"{options} --count 3")["levels"]] == list(pack.levels)


@pytest.mark.parametrize(
    ("options", "twists", "places"),
    [("snake --with Melon,start", {"melon", "start"}, False), ("shadow --mode place", set(), True)],
)
def test_generate_takes_twists_and_planting(run, options, twists, places):
    board = read_level(run(f"generate {options} --difficulty easy --seed 1")[1]).board
    assert (set(twists_of(board)), board.places_obstacle) == (twists, places)


@pytest.mark.parametrize(
    ("command", "text", "cause"),
    [
        ("solve", TYPED, "pack of 3 levels; choose one with --level"),
        ("solve --level 4", TYPED, "no level 4; the pack has 3"),
        ("solve --level 0", TYPED, "--level: '0' is not between 1 and 5,000"),
        ("generate snake --count 5001", "", "not between 1 and 5,000"),
        ("solve --format coil", ONE_PINE, "gardens only"),
        ("convert - --to contest", TYPED, "level 2: the contest input cannot hold 'mode: place'"),
        ("convert - --to contest", COIL, "square"),
        ("convert - --to picture", "-900 -900 900 900 0", "1,801×1,801 cells is past the limit"),
        ("convert -", COIL, "--to is needed"),
        ("check - -", COIL, "both"),
        ("check - nowhere", COIL, "nowhere: there is no such file"),
        (f"hint {replay_code(ONE_PINE, 'L')} --obstacle 5,5", "", "replay has begun"),
    ],
)
def test_what_cannot_be_done_is_one_line_and_status_2(run, command, text, cause):
    status, output, errors = run(command, text)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert cause in errors


def test_a_generated_pack_says_what_it_holds(run):
    output = run("generate snake --difficulty easy --seed 12345 --count 2")[1]
    assert output.startswith("title: Greedy Snake, Easy (seed 12345)\n")
