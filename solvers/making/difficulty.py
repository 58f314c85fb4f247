"""How hard a level is: the odds against a model player making par at one try, in bits.

One more bit means twice as many tries. Everything that decides a tier is exact arithmetic on facts
about the board, so a rating is the same on every system and whichever best route a solver returns.
"""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from engine.grid import Cell
from engine.puzzle import Board
from engine.shadow import Forest
from engine.snake import Garden
from solvers.budget import Budget
from solvers.making import DIFFICULTIES
from solvers.making.forest_player import forest_odds
from solvers.making.garden_player import garden_odds
from solvers.making.odds import Odds
from solvers.solver import solver_for

TIER_FLOORS = {"forest": (5, 9, 14), "garden": (4, 7, 10), "place": (9, 11, 13)}
"""The bits at which medium, hard and expert begin. They differ because tries do: a forest asks for a
choice at every step, and a rock placed blindly costs some five bits that a person soon wins back."""


class Rating(NamedTuple):
    par: int
    score: float
    """Bits, rounded down to a tenth."""
    tier: str
    routes: int
    """How many ways there are to make par, each rock and start counting apart."""


def mode_of(board: Board) -> str:
    if isinstance(board, Garden):
        return "place" if board.places_obstacle else "garden"
    return "forest"


def rate(board: Board, budget: Budget) -> Rating | None:
    """None if the level is impossible, or cannot be measured within the budget."""
    if isinstance(board, Garden) and board.places_obstacle:
        from solvers.snake import solve_tasks  # a forest should not pay for this import

        tasks = solve_tasks(board, budget)
        if not tasks.proven:
            return None
        if tasks.obstacle_par is None:
            # Par is 0 already, so the best cells are those that keep it so.
            return rate_placing(board, 0, [cell for cell in board.cells() if cell not in board.rocks], budget)
        return rate_placing(board, tasks.obstacle_par, tasks.obstacle_cells, budget)
    route = solver_for(board.kind).best_route(board.opening(), budget)
    return rate_at_par(board, route.result, budget) if route.proven and route.result is not None else None


def rate_at_par(board: Board, par: int, budget: Budget) -> Rating | None:
    """For a level with no rock to place, where no route beats `par`. None also if no route reaches it."""
    if isinstance(board, Forest):
        return _rating(board, par, forest_odds(board, par, budget))
    assert isinstance(board, Garden)
    return _rating(board, par, garden_odds(board, par, budget))


def rate_placing(garden: Garden, par: int, cells: Iterable[Cell], budget: Budget) -> Rating | None:
    """The player puts the rock on any fruit. `cells` holds at least those where par can then be made."""
    chance, routes = Fraction(0), 0
    for cell in cells:
        odds = garden_odds(garden.with_obstacle(cell), par, budget)
        if odds is None:
            return None
        chance += odds.chance / garden.fruit_count
        routes += odds.routes
    return _rating(garden, par, Odds(chance, routes))


def _rating(board: Board, par: int, odds: Odds | None) -> Rating | None:
    if odds is None or not odds.routes:
        return None
    tenths = int(odds.chance**-10).bit_length() - 1
    tier = sum(tenths >= 10 * floor for floor in TIER_FLOORS[mode_of(board)])
    return Rating(par, tenths / 10, DIFFICULTIES[tier], odds.routes)
