from random import Random

import pytest

from benchmarks.forests import make
from benchmarks.plain_search import random_island
from solvers import arrays
from solvers.budget import Budget
from solvers.shadow import best_route, finder


@pytest.mark.parametrize("length", [3, arrays.MAPPED_BYTES // 4 + 5])
@pytest.mark.parametrize("value", [0, -7])
def test_every_item_has_the_value(length, value):
    assert arrays.filled("i", value, length).tolist() == [value] * length


@pytest.mark.parametrize("least_bytes", [1, 5000, 40_000])
def test_searches_give_the_same_with_mapped_arrays(least_bytes, monkeypatch):
    monkeypatch.setattr(finder, "_QUICK_NODES", 0)
    forests = [make("small-maze", 1).with_placing(True), make("small-pens", 1)]
    boards = [*forests, random_island(Random(1), 7, 7, [False, True], 7, 2, 3)]
    expected = [best_route(board.opening(), Budget(20_000)) for board in boards]
    monkeypatch.setattr(arrays, "MAPPED_BYTES", least_bytes)
    assert [best_route(board.opening(), Budget(20_000)) for board in boards] == expected
