from hypothesis import given, settings

from benchmarks.forests import ring
from engine.puzzle import play_through
from engine.shadow import OFFSETS, Forest
from solvers.budget import Budget
from solvers.reasons.facts import Reason
from solvers.reasons.shadow import explain
from solvers.shadow import best_route
from tests.solvers.shadow.brute import connected
from tests.solvers.shadow.positions import chases, forest_of


def reason_of(chase):
    return explain(chase, best_route(chase, Budget()), Budget())


def gap(chase):
    return sum(abs(hers - its) for hers, its in zip(chase.princess, chase.shadow, strict=True))


def check_fence(chase, reason):
    fence = set(reason.cells)
    assert fence <= chase.board.trees
    assert not connected(fence, chase.princess, chase.shadow)
    assert not connected(fence, (chase.princess, chase.shadow)[reason.amount], (-30, -30))
    for tree in fence:
        assert connected(fence - {tree}, chase.princess, chase.shadow)


@settings(max_examples=300)
@given(chases(largest=7))
def test_every_reason_is_true(chase):
    route = best_route(chase, Budget())
    reason = explain(chase, route, Budget())
    if chase.finished or not chase.board.trees:
        assert reason == Reason("finished" if chase.finished else "no_trees")
    elif route.result is None:
        assert reason.kind == "fence"
        check_fence(chase, reason)
    else:
        walked = reason.amount if reason.kind == "walk" else 0
        before = chase
        for move in route.moves[:walked]:
            assert before.play(move).shadow != before.shadow
            before = before.play(move)
        after = before.play(route.moves[walked])
        step_x, step_y = OFFSETS[route.moves[walked]]
        assert after.shadow == before.shadow
        assert reason.cells == ((before.shadow[0] + step_x, before.shadow[1] + step_y),)
        if not walked:
            kind = "catch" if after.finished else "hold" if gap(after) < gap(before) else "hold_away"
            assert (reason.kind, reason.amount) == (kind, gap(after))


def test_the_first_sample_move_by_move():
    opening = forest_of("0 0 1 0 1 / 0 1").opening()
    reasons = [reason_of(play_through(opening, "LLUR"[:played]))[:2] for played in range(5)]
    assert reasons == [("walk", 3), ("walk", 2), ("walk", 1), ("catch", 0), ("finished", 0)]


def test_the_fence_is_the_inner_pen_whoever_is_in_it():
    trees = frozenset(ring(1) | ring(5) | {(3, 3)})
    for amount, figures in enumerate([((0, 0), (3, 0)), ((3, 0), (0, 0))]):
        reason = reason_of(Forest.plain(*figures, trees).opening())
        assert reason == Reason("fence", amount, ((-1, 0), (0, -1), (0, 1), (1, 0)))
