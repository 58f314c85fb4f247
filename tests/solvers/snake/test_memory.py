"""The stated cap, on the largest gardens and more cores than any search uses."""

import gc
import tracemalloc

import pytest

from benchmarks.gardens import random_garden
from engine.snake import Garden
from solvers import arrays
from solvers.budget import Budget
from solvers.snake import best_route, long_routes, obstacle_values, overlays, rounds, routes
from solvers.snake.clearing import Clearing

CAP = 200 << 20
ROCKY = random_garden(128, 128, 0.12, 1)


@pytest.mark.large
@pytest.mark.parametrize(
    "job",
    [
        lambda budget: best_route(ROCKY.with_placing(True).opening(), budget),
        lambda budget: list(obstacle_values(ROCKY, budget)),
        lambda budget: Clearing(Garden(128, 128, frozenset()).opening()).all_starts(budget),
    ],
    ids=["route", "overlay", "clearing"],
)
def test_a_search_keeps_to_the_cap_and_frees_its_memory_without_the_collector(job, monkeypatch):
    monkeypatch.setattr(long_routes, "PASSES", long_routes.PASSES[:1] + long_routes.PASSES[-1:])
    monkeypatch.setattr(routes, "SOLO_NODES", 60_000)
    monkeypatch.setattr(rounds, "FIRST_ROUND", 400_000)
    monkeypatch.setattr(overlays, "BATCH_NODES", 200_000)
    monkeypatch.setattr(arrays, "MAPPED_BYTES", CAP)  # `tracemalloc` sees no mapped array
    gc.disable()
    tracemalloc.start()
    try:
        job(Budget(3_000_000, cores=64))
        kept, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert peak < CAP
    assert kept < 4 << 20
