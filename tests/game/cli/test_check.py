import json
from random import Random

import pytest

from engine.attempt import attempt
from engine.errors import InputError
from engine.formats import read_level
from engine.formats.writing import level_text
from engine.puzzle import Level
from game.cli.check import load_attempt
from game.text.errors import explain
from tests.engine.levels import playable_board
from tests.engine.refusals import refused
from tests.engine.test_packs import PINNED_RESULTS, TYPED
from tests.game.cli.test_cli import FENCED, HARD_GARDEN, ONE_PINE, TWO_ROCKS

YARD = "x=3&y=2&board=......"
FIXED = "#####\n#H..#\n#...#\n#####"
PLANTING = "mode: place\nP.S"
TWO_SHADOWS = "~~~~~~~~\n~P.SST.~\n~~~~~~~~"


@pytest.fixture
def answer_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(answer, encoding="utf-8"):
        (tmp_path / "answer").write_bytes(answer.encode(encoding))
        return "answer"

    return write


@pytest.mark.parametrize(
    ("level", "answer", "status", "words"),
    [
        (ONE_PINE, "LLUR\n", 0, "Right: a catch in 4 moves.\nThat is par."),
        (ONE_PINE, "r l\nllur", 0, "catch in 6 moves.\nThat is 2 moves over par, which is 4."),
        (ONE_PINE, "LLURLL", 0, "catch in 4 moves"),
        (ONE_PINE, "LLURR", 1, "move 5 (R) is illegal: a tree"),
        (ONE_PINE, "LRUX", 1, "move 3 (U) is illegal: a tree"),
        (ONE_PINE, "LLX", 1, "move 3 is 'X'"),
        (ONE_PINE, "LLU", 1, "still free after 3 moves"),
        (ONE_PINE, "", 1, "still free after 0 moves"),
        (ONE_PINE, "-1", 1, "there is a catch in 4 moves"),
        (FENCED, " -1\r\n", 0, "no catch is possible"),
        (FENCED, "-1          LLUR", 1, "move 1 is '-'"),
        (FENCED, "U", 1, "still free"),
        (TWO_SHADOWS, "RRR", 0, "That is par"),
        (TWO_SHADOWS, "RU", 1, "move 2 (U) is illegal: water"),
        (PLANTING, "3 0\nRR", 0, "That is par"),
        (PLANTING, "0 0\nRR", 1, "planted tree: the princess stands"),
        (PLANTING, "RR", 1, "planted tree"),
        (TWO_ROCKS, "2 1\n0 2\n", 0, "Right"),
        (TWO_ROCKS, "2 1\n0 3\n", 1, "right figures are:\n2 1\n0 2"),
        (TWO_ROCKS, "2 1\n", 1, "right figures"),
        (TWO_ROCKS, "two", 1, "right figures"),
        ("6 1\n2 5", "0 4\n-1", 0, "Right"),
        (TWO_ROCKS, "-1", 1, "right figures"),
        (YARD, "x=0&y=0&path=RDL\n", 0, "eats all the fruit"),
        (YARD, "x=2&y=1&qpath=U", 0, "eats all the fruit"),
        (YARD, "x=0&y=0&path=RU", 1, "move 2 (U) is illegal"),
        (YARD, "x=0&y=0&path=RDLU", 1, "move 4 (U) is illegal"),
        (YARD, "x=0&y=0&path=RD", 1, "leaves 2 fruit, and such an answer must eat it all.\nPar is 0."),
        ("x=3&y=1&board=.X.", "x=0&y=0&path=", 1, "Par is 1.\nNo route eats all the fruit here, so"),
        (YARD, "x=0&y=2&path=U", 1, "cannot start at x=0, y=2: that cell is outside"),
        (FIXED, "x=0&y=0&path=RDL", 0, "eats all the fruit"),
        (FIXED, "x=2&y=0&path=DL", 1, "fixes another start"),
    ],
)
def test_an_answer_is_judged(run, answer_file, level, answer, status, words):
    judged, output, errors = run(f"check - {answer_file(answer)}", level)
    assert (judged, errors) == (status, "")
    assert words in output


def test_a_million_moves_are_allowed_and_no_more(run, answer_file):
    longest = "RL" * 499_998 + "LLUR"
    status, output, _ = run(f"check - {answer_file(longest + chr(10), 'utf-16')}", ONE_PINE)
    assert (status, "999,996 moves over par" in output) == (0, True)
    status, output, _ = run(f"check - {answer_file('D' + longest)}", ONE_PINE)
    assert (status, "limit of 1,000,000" in output) == (1, True)


def test_the_judgement_as_json(run, answer_file):
    status, output, _ = run(f"check - {answer_file('LRU')} --json", ONE_PINE)
    assert (status, json.loads(output)["right"], json.loads(output)["step"]) == (1, False, 3)
    fields = json.loads(run(f"check - {answer_file('RLLLUR')} --json", ONE_PINE)[1])
    assert [fields[key] for key in ("right", "step", "result", "par", "proven")] == [True, None, 6, 4, True]


def test_what_solve_prints_is_judged_right(run, answer_file):
    chance = Random(1)
    for _ in range(60):
        board = playable_board(chance)
        text = level_text(Level(board))
        for command in ["solve"] + ["solve --format coil"] * (board.kind == "snake" and not board.places_obstacle):
            status, output, _ = run(f"{command} --time-limit 600", text)
            assert status == 0, text
            judged, words, _ = run(f"check - {answer_file(output)} --time-limit 600", text)
            assert (judged, "over par" in words) == (int("coil" in command and output == "-1\n"), False), text


def test_figures_that_are_not_proven_are_not_judged_unless_they_are_out_of_range(run, answer_file, racing_clock):
    found = json.loads(run("solve --json", HARD_GARDEN)[1])
    status, output, errors = run(f"check - {answer_file(str(found['lower_bound']) + ' 1 0 1')}", HARD_GARDEN)
    assert (status, output, "--time-limit" in errors) == (3, "", True)
    assert run(f"check - {answer_file('399 1 0 1')}", HARD_GARDEN)[0] == 1
    assert run(f"check - {answer_file(str(found['lower_bound']) + ' 1 -1')}", HARD_GARDEN)[0] == 3


def test_a_long_walk_agrees_with_single_steps(answer_file):
    chance = Random(2)
    for board in (board for _ in range(300) if (board := playable_board(chance)).kind == "shadow"):
        board, letters = board.with_placing(False), "".join(chance.choices("LRUD", k=12))
        assert load_attempt(board, answer_file(letters))[:2] == attempt(board.opening(), letters)[:2]


def test_an_attempt_holds_the_moves_up_to_the_fault(answer_file):
    moves, end, fault = load_attempt(read_level(YARD).board, answer_file("x=0&y=0&path=RDR"))
    assert (moves, end.score) == (((2, 2), "R", "D"), 2)
    assert explain(fault) == "move 3 (R) is illegal: there is no fruit that way"
    for level, answer in [(ONE_PINE, "-1"), (TWO_ROCKS, "2 1\n0 2")]:
        with refused(InputError, "no route"):
            load_attempt(read_level(level).board, answer_file(answer))


@pytest.mark.parametrize("option", ["", " --level 1"])
@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (f"Mine: {PINNED_RESULTS}", "answer: this is a results code"),
        ("SS1-AAAAAAQAAAAAEAICAAAJJWYOQI", "answer: this is a level"),
        (TYPED, "answer: this is a level"),
    ],
)
def test_a_file_that_is_no_answer_is_named_as_what_it_is(run, answer_file, answer, words, option):
    status, output, errors = run(f"check - {answer_file(answer)}{option}", TYPED)
    assert (status, output) == (2, "")
    assert words in errors
