"""Hints for either puzzle: the best way on from the player's own position, set against par.

A move never improves the best result that is still possible. So along a line of play the positions
that are on par come first, and the rewind is found by bisection.
"""

from collections.abc import Callable
from enum import StrEnum
from importlib import import_module
from math import inf

from engine.grid import Move
from engine.history import History
from engine.light_typing import NamedTuple
from engine.puzzle import Board, Pick, Position
from solvers.answers import IMPOSSIBLE, Route
from solvers.budget import Budget
from solvers.reasons.facts import Explanation, Reason
from solvers.solver import solver_for

_FIRST_ROUND = 200_000
_ROUND_GROWTH = 6
_REASON_NODES = 2_000_000


class Verdict(StrEnum):
    ON_PAR = "on_par"
    OFF_PAR = "off_par"
    """Also a position that is lost for good, whose route has no result."""
    IMPOSSIBLE = "impossible"
    """The level never had a catch."""
    UNKNOWN = "unknown"
    """None of the others was proven in time."""


class Hint(NamedTuple):
    verdict: Verdict
    route: Route
    par: Route
    """The best route from the opening."""
    rewind: int | None
    """Moves to take back so that `par.result` is in reach; None if that is not known."""
    proven: bool
    """Nothing here could change with more time."""
    reason: Reason
    nudge: object
    """See `Explanation`."""
    lost_by: Pick | None = None
    """The start or the obstacle, if that is proven to be what lost par."""


def shared_length(first: tuple[Move, ...], second: tuple[Move, ...]) -> int:
    """How many moves two lines have in common before they part."""
    differences = (index for index, (one, other) in enumerate(zip(first, second, strict=False)) if one != other)
    return next(differences, min(len(first), len(second)))


def _cost(figure: int | None) -> float:
    """A result or a lower bound, for comparing: no end at all is worse than any score."""
    return inf if figure is None else figure


class Advisor:
    """Gives hints on one board, and keeps what it learnt about the line being played."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._solver = solver_for(board.kind)
        self._explain: Callable[[Position, Route, Budget], Explanation] = import_module(
            f"solvers.reasons.{board.kind}.explain"
        ).explain
        self._history = History.begin(board)
        self._routes: dict[int, Route] = {}
        """By the number of moves played before them."""

    def hint(self, moves: tuple[Move, ...], budget: Budget, report: Callable[[Hint], None] | None = None) -> Hint:
        """The hint after `moves`. Raises `IllegalMoveError`. `report` hears the unproven hints on the way."""
        self._follow(moves)

        def report_so_far() -> None:
            if report and self._known(0) and self._known(len(moves)):
                report(self._assemble(budget.share(0)))

        nodes = _FIRST_ROUND
        beyond_reach: set[int] = set()
        while unsettled := [index for index in self._unsettled() if index not in beyond_reach]:
            # Several open questions take turns, so that a hopeless one cannot use up all the time.
            ran_out = False
            for index in unsettled:
                part = budget if len(unsettled) == 1 and self._is_last_question(index) else budget.share(nodes)
                if not self._search(index, part, report_so_far).proven and not part.exhausted:
                    beyond_reach.add(index)
                ran_out |= part.exhausted
            if budget.exhausted:
                break
            if ran_out:
                nodes *= _ROUND_GROWTH
                report_so_far()
        return self._assemble(budget.share(_REASON_NODES))

    def _follow(self, moves: tuple[Move, ...]) -> None:
        shared = shared_length(self._history.steps, moves)
        self._history = self._history._replace(cursor=shared).play(*moves[shared:])
        self._routes = {index: route for index, route in self._routes.items() if index <= shared}

    def _followed_until(self, index: int) -> int:
        """How far the player's line keeps to the route found at `index`."""
        return index + shared_length(self._routes[index].moves, self._history.steps[index:])

    def _known(self, index: int) -> Route | None:
        """The best route known from a position: its own, or the rest of one that the player followed."""
        best = None
        for earlier in sorted((found for found in self._routes if found <= index), reverse=True):
            route = self._routes[earlier]
            if route.is_impossible:
                return IMPOSSIBLE
            if (best is None or _cost(route.result) < _cost(best.result)) and self._followed_until(earlier) >= index:
                best = route._replace(moves=route.moves[index - earlier :])
        return best and best._replace(lower_bound=self._floor(index))

    def _floor(self, index: int) -> int:
        return max((route.lower_bound or 0 for found, route in self._routes.items() if found <= index), default=0)

    def _search(self, index: int, budget: Budget, on_progress: Callable[[], None]) -> Route:
        def progress(route: Route) -> None:
            self._learn(index, route)
            on_progress()

        route = self._known(index)
        if not (route and route.proven):
            route = self._solver.best_route(self._history.positions[index], budget, route, progress)
        self._learn(index, route)
        return self._known(index) or route

    def _learn(self, index: int, route: Route) -> None:
        self._routes[index] = route
        par = self._routes[0]
        if _cost(route.result) < _cost(par.result):
            self._routes[0] = Route(self._history.steps[:index] + route.moves, route.result, par.lower_bound)

    def _par_ends_between(self) -> tuple[int, int | None]:
        """The last position known to reach the best result, and the first that provably cannot."""
        par = self._routes[0].result
        kept = max(self._followed_until(index) for index, route in self._routes.items() if route.result == par)
        lost = (index for index, route in self._routes.items() if _cost(route.lower_bound) > _cost(par))
        return kept, min(lost, default=None)

    def _unsettled(self) -> list[int]:
        """The positions that need more search: the opening, the player's, and the next of the bisection."""
        ends = sorted({0, self._history.cursor})
        unsettled = [index for index in ends if not ((known := self._known(index)) and known.proven)]
        if self._routes:
            kept, lost = self._par_ends_between()
            if lost is not None and lost - kept > 1:
                unsettled.append((kept + lost) // 2)
        return unsettled

    def _is_last_question(self, index: int) -> bool:
        """Whether this search may have all the time, as no bisection would be left waiting for it."""
        if index == 0:
            return True
        kept, lost = self._par_ends_between()
        return index == self._history.cursor and (lost or index) - kept <= 1

    def _assemble(self, budget: Budget) -> Hint:
        played = self._history.cursor
        par, route = self._known(0), self._known(played)
        assert par and route
        explanation = self._explain(self._history.position, route, budget)
        if par.is_impossible:
            return Hint(Verdict.IMPOSSIBLE, route, par, None, True, *explanation)
        if route.result == par.lower_bound:
            return Hint(Verdict.ON_PAR, route, par, 0, True, *explanation)
        kept, lost = self._par_ends_between()
        if lost is None:
            return Hint(Verdict.UNKNOWN, route, par, None, False, *explanation)
        proven = route.proven and par.proven and lost - kept == 1
        lost_by = self._history.positions[kept].next_pick if par.proven and lost - kept == 1 else None
        return Hint(Verdict.OFF_PAR, route, par, played - kept, proven, *explanation, lost_by)
