"""How hard a level is: the odds against a model player making par at one try, in bits.

One more bit means twice as many tries. Everything that decides a tier is exact arithmetic on facts
about the board, so a rating is the same on every system and whichever best route a solver returns.
"""

from collections.abc import Iterable
from fractions import Fraction

from engine.grid import Cell
from engine.light_typing import NamedTuple
from engine.puzzle import Board
from solvers.budget import Budget
from solvers.making import DIFFICULTIES
from solvers.making.measures import measures_for
from solvers.making.odds import Odds
from solvers.making.par_routes import proven_par
from solvers.solver import solver_for

TIER_FLOORS = {
    "forest": (5, 9, 14),
    "plant": (8, 11, 14),
    "garden": (4, 7, 10),
    "place": (9, 11, 13),
    "fixed start": (2, 3, 5),
    "fixed start, place": (7, 8, 10),
}
"""The bits at which medium, hard and expert begin. They differ because tries do: a forest asks for a
choice at every step, and a start or an obstacle picked blindly costs some bits that a person soon wins back."""


class Rating(NamedTuple):
    par: int
    score: float
    """Bits, rounded down to a tenth."""
    tier: str
    routes: int
    """How many ways there are to make par, each obstacle and start counting apart."""


def mode_of(board: Board) -> str:
    """The key of the board's tiers in `TIER_FLOORS`."""
    return measures_for(board.kind).mode_of(board)


def rate(board: Board, budget: Budget) -> Rating | None:
    """None if the level is impossible, or cannot be measured within the budget."""
    par = proven_par(board, budget)
    return None if par is None else rate_at_par(board, par, budget)


def rate_at_par(board: Board, par: int, budget: Budget) -> Rating | None:
    """Where no route beats `par`. None also if no route reaches it."""
    measures = measures_for(board.kind)
    if board.places_obstacle:
        return rate_placing(board, par, measures.placing_cells(board, par, budget), budget)
    return _rating(board, par, measures.odds(board, par, budget))


def rate_placing(board: Board, par: int, cells: Iterable[Cell], budget: Budget) -> Rating | None:
    """The player puts the obstacle on any cell of the overlay. `cells` holds at least those that allow par."""
    chance, routes = Fraction(0), 0
    for cell in cells:
        odds = measures_for(board.kind).odds(board.with_obstacle(cell), par, budget)
        if odds is None:
            return None
        chance += odds.chance
        routes += odds.routes
    return _rating(board, par, Odds(chance / solver_for(board.kind).overlay_size(board), routes))


def _rating(board: Board, par: int, odds: Odds | None) -> Rating | None:
    if odds is None or not odds.routes:
        return None
    tenths = int(odds.chance**-10).bit_length() - 1
    tier = sum(tenths >= 10 * floor for floor in TIER_FLOORS[mode_of(board)])
    return Rating(par, tenths / 10, DIFFICULTIES[tier], odds.routes)
