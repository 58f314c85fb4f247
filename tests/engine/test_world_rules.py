"""The rules of islands and wild gardens."""

import json
from pathlib import Path

import pytest

from engine.errors import IllegalMoveError
from engine.formats import read_level
from engine.grid import DIRECTIONS
from engine.puzzle import play_through
from tests.engine.refusals import refused

CASES = [json.loads(line) for line in (Path(__file__).parents[1] / "cases/worlds.jsonl").read_text().splitlines()]
MOST_POSITIONS = 4000


def island(inside, *moves, mode=""):
    rows = [f"~{row}~" for row in inside.split("/")]
    text = mode + "\n".join(["~" * len(rows[0]), *rows, "~" * len(rows[0])])
    return play_through(read_level(text).board.opening(), moves)


def garden(inside, *moves, mode=""):
    rows = [f"#{row}#" for row in inside.split("/")]
    text = mode + "\n".join(["#" * len(rows[0]), *rows, "#" * len(rows[0])])
    return play_through(read_level(text).board.opening(), moves)


@pytest.mark.parametrize(
    ("inside", "moves", "princess", "shadows"),
    [
        ("P.S~", "R", (2, 1), [(4, 1)]),
        ("P..S", "RRR", (4, 1), [(7, 1)]),
        ("P.SL", "R", (2, 1), [(3, 1)]),
        ("PL.ST", "R", (2, 1), [(4, 1)]),
        ("P...M", "R", (2, 1), [(4, 1)]),
        ("../PM", "U", (1, 2), [(2, 2)]),
        ("P.M", "R", (2, 1), [None]),
        ("PM", "R", (2, 1), [(1, 1)]),
        ("P..SST", "R", (2, 1), [(5, 1), (5, 1)]),
        ("P.SST", "RRR", (4, 1), [None, None]),
        ("PST/.S.", "R", (2, 2), [(3, 1), None]),
    ],
    ids=[
        "glides over water",
        "water goes on",
        "held by light",
        "she walks in light",
        "mirror swaps sides",
        "mirror copies up",
        "meets the mirror",
        "a swap is no catch",
        "shadows share a cell",
        "two caught at once",
        "one caught",
    ],
)
def test_a_step_on_an_island(inside, moves, princess, shadows):
    chase = island(inside, *moves)
    assert (chase.princess, list(chase.shadows), chase.finished) == (princess, shadows, not any(shadows))


@pytest.mark.parametrize(
    ("inside", "move", "cause"),
    [("P~S", "R", "water"), ("P.S", "U", "water"), ("PTS", "R", "tree")],
)
def test_she_is_told_what_blocks_her(inside, move, cause):
    with refused(IllegalMoveError, cause):
        island(inside, move)


@pytest.mark.parametrize("move", [(1, 1), (2, 1), (3, 1), (4, 1), (5, 1), (9, 9), "R"])
def test_the_tree_comes_first_and_goes_on_empty_grass(move):
    with pytest.raises(IllegalMoveError):
        island("PL~ST.", move, mode="mode: place\n")


def test_planting_costs_no_move():
    end = island("PS.", (3, 1), "R", mode="mode: place\n")
    assert (end.finished, end.score) == (True, 1)


@pytest.mark.parametrize(
    ("inside", "moves", "heads", "left", "finished"),
    [
        ("H..", "", [(2, 2)], 2, False),
        ("H.O.", "R", [(2, 4)], 1, False),
        ("H.O.", "RR", [(2, 5)], 0, True),
        ("HG./...", "R", [(2, 3)], 4, True),
        ("H1./1..", "R", [(3, 4)], 1, False),
        ("H1./.@1", "R", [(3, 4)], 2, False),
        ("H.@1/@@@1", "R", [(2, 3)], 0, True),
        ("H../H..", "R", [(2, 4), (3, 4)], 0, True),
        ("HO./H..", "R", [(2, 3), (3, 4)], 1, False),
        ("H@./H..", "R", [(2, 2), (3, 4)], 1, False),
        ("H...M", "R", [(2, 4), (2, 5)], 0, True),
        ("M...H", "L", [(2, 4), (2, 5)], 0, True),
        ("HG./H..", "R", [(2, 3), (3, 2)], 3, True),
        ("H../HG.", "R", [(2, 3), (3, 3)], 2, True),
    ],
    ids=[
        "a start is body",
        "a melon ends the slide",
        "and then it goes on",
        "gold ends the play",
        "on from the mate",
        "blocked at the mate",
        "a burrow is no fruit",
        "the shadow copies",
        "one rests on a melon",
        "one is blocked",
        "the first takes the middle",
        "even if it is the mirror",
        "gold stops the second at once",
        "gold stops the first after its tick",
    ],
)
def test_a_slide_in_a_wild_garden(inside, moves, heads, left, finished):
    snake = garden(inside, *moves)
    assert (list(snake.heads), snake.score, snake.finished) == (heads, left, finished)


def test_both_cells_of_a_burrow_become_body():
    snake = garden("H1./1..", "R")
    assert not (snake.is_free((2, 3)) or snake.is_free((3, 2)))


@pytest.mark.parametrize("mode", ["", "mode: place\n"])
@pytest.mark.parametrize("cell", [(2, 2), (2, 3), (2, 4)])
def test_a_start_or_a_rock_goes_on_plain_fruit_only(mode, cell):
    with refused(IllegalMoveError, "no plain fruit"):
        garden("OG11..", cell, mode=mode)


def next_positions(position):
    board = position.board
    cells = position.next_pick and (board.cells() if board.kind == "snake" else board.land)
    for move in cells or DIRECTIONS:
        try:
            yield position.play(move)
        except IllegalMoveError:
            continue


def searched_par(board):
    """By the rules alone, breadth first. "large" if there are too many positions for a quick test."""
    is_chase = board.kind == "shadow"
    queue, seen, scores = [board.opening()], set(), []
    for position in queue:
        if position.finished:
            if is_chase:
                return position.score
            scores.append(position.score)
        for after in next_positions(position):
            key = after._replace(score=0) if is_chase else after
            is_far = is_chase and any(cell and max(map(abs, cell)) > 25 for cell in after.shadows)
            if key not in seen and not is_far:
                seen.add(key)
                queue.append(after)
        if len(seen) > MOST_POSITIONS:
            return "large"
    return min(scores, default=None)


def test_the_rules_alone_give_the_par_of_the_reference_cases():
    pars = {case["name"]: searched_par(read_level(case["input"]).board) for case in CASES}
    searched = [case for case in CASES if pars[case["name"]] != "large"]
    assert [(case["name"], pars[case["name"]]) for case in searched] == [
        (case["name"], case["par"]) for case in searched
    ]
    assert len(searched) >= 50
