import threading
from itertools import count
from random import Random

import pytest

from benchmarks.plain_search import options, plain_result, random_garden, random_island
from solvers.answers import IMPOSSIBLE
from solvers.budget import Budget
from solvers.overlay import obstacle_overlay, start_overlay
from solvers.snake import solve_tasks
from solvers.solver import solver_for
from solvers.worlds import beam_search, branches, queries
from tests.solvers.worlds.boards import check_replay, islands


def best_route(position, *rest):
    return solver_for(position.board.kind).best_route(position, *rest)


def island(seed, side=7):
    return random_island(Random(seed), side, side, [False, True], side, 2, 3)


def garden(seed, side=7, starts=()):
    return random_garden(Random(seed), side, side, list(starts), side // 2, side, 0, 1)


def check_honest(position, route, truth):
    check_replay(position, route)
    if truth is None:
        assert route.result is None
    else:
        assert route.lower_bound <= truth <= (truth if route.result is None else route.result)


def test_a_move_can_lose_an_island_for_good():
    losing = 0
    for board in list(islands(7))[:24]:
        if best_route(board.opening(), Budget()).result is not None:
            for _, after in options(board.opening()):
                route = best_route(after, Budget())
                assert route.is_impossible == (plain_result(after) is None)
                losing += route.is_impossible
    assert losing


@pytest.mark.parametrize("board", [island(1), island(2), garden(1), garden(2, 5).with_placing(True)], ids=range(4))
def test_a_search_cut_short_claims_nothing_false_and_can_be_taken_up(board):
    position, whole = board.opening(), Budget()
    truth = best_route(position, whole).result
    for nodes in (0, whole.spent // 3, whole.spent * 9 // 10):
        early = best_route(position, Budget(nodes))
        check_honest(position, early, truth)
        assert early.result is not None or board.kind == "shadow"
        assert best_route(position, Budget(0), early).result == early.result or early.result is None
        later = best_route(position, Budget(), early)
        check_replay(position, later)
        assert (later.result, later.proven) == (truth, True)


def test_no_route_in_time_is_not_impossible():
    position = island(3, 24).opening()
    route = best_route(position, Budget(0))
    assert (route.result, route.proven, route.is_impossible) == (None, False, False)
    assert IMPOSSIBLE.is_impossible
    overlay = obstacle_overlay(position.board, Budget(3000))
    assert not any(value.proven for value in overlay.values.values())


def test_the_largest_garden_gets_a_route_from_no_budget_at_all():
    for board in (garden(4, 16), garden(4, 16, [False, True]).with_placing(True)):
        route = best_route(board.opening(), Budget(0))
        assert isinstance(route.result, int)
        check_replay(board.opening(), route)
        tasks = solve_tasks(board, Budget(0))
        check_replay(board.with_placing(False).opening(), tasks.route)
        assert not (tasks.proven or tasks.obstacle_par_proven or tasks.route.proven)


def test_each_report_is_a_legal_route_and_better_than_the_last():
    position, heard = garden(5, 9).opening(), []
    route = best_route(position, Budget(60_000), None, heard.append)
    assert heard
    for each in heard:
        check_replay(position, each)
    results = [each.result for each in heard]
    assert results == sorted(set(results), reverse=True)
    assert route.result <= results[-1]


@pytest.mark.parametrize("board", [island(6, 24), garden(6, 16)], ids=["island", "garden"])
def test_a_stop_is_heeded_at_once(board):
    polls = count()
    best_route(board.opening(), Budget(stop=lambda: next(polls) >= 5))
    assert next(polls) < 10


@pytest.mark.parametrize("starts", [(), (False, True)])
def test_a_garden_that_fills_the_memory_is_split_and_still_proven(starts, monkeypatch):
    board = garden(7, 8 if starts else 6, starts)
    truth, starts_overlay = best_route(board.opening(), Budget()), start_overlay(board, Budget())
    fills = fill_memory_early(monkeypatch, 300)
    route = best_route(board.opening(), Budget())
    assert any(search.is_full for search in fills)
    check_replay(board.opening(), route)
    assert (route.result, route.proven) == (truth.result, True)
    assert start_overlay(board, Budget()).values == starts_overlay.values


def test_an_island_that_fills_the_memory_is_left_unproven(monkeypatch):
    position = island(1).opening()
    truth = best_route(position, Budget()).result
    fill_memory_early(monkeypatch, 260)
    route = best_route(position, Budget())
    assert not route.proven
    check_honest(position, route, truth)


@pytest.mark.parametrize(
    ("board", "nodes"),
    [
        (island(1, 5), None),
        (garden(2, 4), None),
        pytest.param(island(1), 2600, marks=pytest.mark.large),
        pytest.param(garden(7, 6), 1500, marks=pytest.mark.large),
    ],
    ids=["island", "garden", "island that needs all the room", "garden that is split"],
)
def test_more_cores_prove_the_same(board, nodes, monkeypatch):
    board = board.with_placing(True)
    truth, overlay = best_route(board.opening(), Budget()), obstacle_overlay(board, Budget())
    for module in (branches, queries):
        monkeypatch.setattr(module, "SOLO_NODES", 0)
    searches, threads = fill_memory_early(monkeypatch, nodes or 10**6), set()
    budget = Budget(stop=lambda: threads.add(threading.current_thread()), cores=3)
    route = best_route(board.opening(), budget)
    check_replay(board.opening(), route)
    assert route[1:] == truth[1:]
    assert obstacle_overlay(board, budget).values == overlay.values
    assert threads == {threading.current_thread()}
    assert any(search.is_full for search in searches) == bool(nodes)


def fill_memory_early(monkeypatch, nodes):
    searches = []

    def small_search(space, floor, ceiling, room):
        small_room = nodes * (8 * space.batch.words + 24)
        search = beam_search.BeamSearch(space, floor, ceiling, small_room * room // beam_search.ROOM)
        searches.append(search)
        return search

    monkeypatch.setattr("solvers.worlds.branches.BeamSearch", small_search)
    return searches


@pytest.mark.large
@pytest.mark.parametrize("board", [island(1, 14), garden(8, 12), garden(9, 11, [False, True])], ids=range(3))
def test_an_obstacle_in_hand_starts_from_the_answer_without_it(board):
    budget = Budget()
    without = best_route(board.opening(), budget)
    position = board.with_placing(True).opening()
    route = best_route(position, Budget(budget.spent + 1))
    check_replay(position, route)
    assert route.result <= without.result - (board.kind == "snake")
