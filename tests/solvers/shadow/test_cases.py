import json
from pathlib import Path

import pytest

from engine.formats import read_level
from engine.puzzle import play_through
from solvers.budget import Budget
from solvers.shadow import best_route

CASES = [json.loads(line) for line in (Path(__file__).parents[2] / "cases/shadow.jsonl").open()]


@pytest.mark.large
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_every_case_is_proven(case):
    chase = read_level(case["input"]).board.opening()
    route = best_route(chase, Budget())
    assert route.proven
    assert route.result == case["shortest"]
    assert play_through(chase, route.moves).finished == case["solvable"]
