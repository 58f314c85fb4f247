from hypothesis import given, settings
from hypothesis import strategies as st

from engine.puzzle import play_through
from solvers.answers import IMPOSSIBLE
from solvers.budget import Budget
from solvers.shadow import best_route
from tests.solvers.shadow.brute import best_score
from tests.solvers.shadow.positions import chases


def check_replay(chase, route):
    end = play_through(chase, route.moves)
    assert end.finished
    assert end.score == route.result


@settings(max_examples=150)
@given(chases(), st.integers(0, 40))
def test_routes_are_shortest_and_small_budgets_are_honest(chase, nodes):
    best = best_score(chase)
    route, hurried = best_route(chase, Budget()), best_route(chase, Budget(nodes))
    if best is None:
        assert route == hurried == IMPOSSIBLE
        return
    check_replay(chase, route)
    check_replay(chase, hurried)
    assert route.result == route.lower_bound == best
    assert hurried.lower_bound <= best <= hurried.result
