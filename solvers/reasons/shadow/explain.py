"""The reason and the nudge for the route of a forest or an island."""

from itertools import islice

from engine.grid import Cell, letters_of
from engine.shadow import OFFSETS, Chase, Forest, within_limits
from solvers.answers import Route
from solvers.budget import Budget
from solvers.reasons.facts import Explanation
from solvers.reasons.shadow.facts import Detour, Hold, NextLeg, NoRoute, Plain, Planting, Steps, TreeAmong
from solvers.reasons.shadow.legs import first_caught, legs_of
from solvers.reasons.shadow.no_catch import why_no_catch
from solvers.reasons.shortlist import shortlist
from solvers.shadow import best_route

MOST_LEGS = 4
_STEP_NODES = 50_000
_MOST_TREES = 400
_MOST_MOVES = 200
"""Past either, even a search with no nodes takes too long to run for each of the other steps."""


def explain(chase: Chase, route: Route, budget: Budget) -> Explanation:
    if not route.moves:
        is_lost = route.is_impossible
        fact = Plain.FINISHED if chase.finished else why_no_catch(chase, budget) if is_lost else Plain.NOT_FOUND
        return Explanation(fact, fact)
    first, letters = route.moves[0], letters_of(route.moves)
    if not isinstance(first, str):
        return _planting(chase.board, first, letters, budget)
    legs = tuple(islice(legs_of(chase, letters), MOST_LEGS + 1))
    steps = Steps(legs[:MOST_LEGS], len(legs) > MOST_LEGS, _wrong_steps(chase, route, budget))
    return Explanation(steps, NextLeg(legs[0], first_caught(chase, letters)))


def _wrong_steps(chase: Chase, route: Route, budget: Budget) -> dict[str, Detour | NoRoute]:
    assert route.result is not None
    wrong: dict[str, Detour | NoRoute] = {}
    if not route.proven or len(chase.board.trees) > _MOST_TREES or len(route.moves) > _MOST_MOVES:
        return wrong
    x, y = chase.princess
    for way, (step_x, step_y) in OFFSETS.items():
        if way != route.moves[0] and chase.board.admits_princess((x + step_x, y + step_y)) and not budget.exhausted:
            after = chase.play(way)
            least = best_route(after, budget.share(_STEP_NODES)).lower_bound
            if least is None:
                wrong[way] = why_no_catch(after, budget)
            elif least > route.result:
                wrong[way] = Detour(least - route.result)
    return wrong


def _planting(forest: Forest, tree: Cell, letters: str, budget: Budget) -> Explanation:
    legs = legs_of(forest.with_obstacle(tree).opening(), letters)
    hold = next((leg for leg in legs if isinstance(leg, Hold) and leg.holder == tree), None)
    figures = {forest.princess, *(shadow.cell for shadow in forest.shadows)}

    def is_empty_grass(cell: Cell) -> bool:
        return (
            forest.admits_princess(cell) and forest.admits_shadow(cell) and cell not in figures and within_limits(cell)
        )

    bare = None if budget.exhausted else best_route(forest.with_placing(False).opening(), budget)
    reason = Planting(hold, bare.result if bare and bare.proven else None, bool(bare and bare.is_impossible))
    return Explanation(reason, TreeAmong(hold, shortlist(tree, is_empty_grass)))
