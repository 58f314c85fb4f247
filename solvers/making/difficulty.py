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
from solvers.making.odds import NO_WAY, Odds
from solvers.making.par_routes import best_obstacle_cells, count_routes, first_fork, proven_par
from solvers.making.world_players import island_chance, wild_garden_chance
from solvers.solver import solver_for
from solvers.worlds.garden_space import WILD_GARDENS
from solvers.worlds.island_space import empty_grass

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
    if not isinstance(board, Garden):
        return "plant" if board.places_obstacle else "forest"
    if len(board.starts) == 1:
        return "fixed start, place" if board.places_obstacle else "fixed start"
    return "place" if board.places_obstacle else "garden"


def rate(board: Board, budget: Budget) -> Rating | None:
    """None if the level is impossible, or cannot be measured within the budget."""
    par = proven_par(board, budget)
    return None if par is None else rate_at_par(board, par, budget)


def rate_at_par(board: Board, par: int, budget: Budget) -> Rating | None:
    """Where no route beats `par`. None also if no route reaches it."""
    if not board.places_obstacle:
        return _rating(board, par, _odds(board, par, budget))
    if isinstance(board, Garden):
        cells = WILD_GARDENS.obstacle_cells(board) if board.is_wild else _best_rock_cells(board, par, budget)
    else:
        assert isinstance(board, Forest)
        cells = empty_grass(board) if board.is_island else best_obstacle_cells(board, par, budget)
    return rate_placing(board, par, cells, budget)


def _best_rock_cells(garden: Garden, par: int, budget: Budget) -> list[Cell]:
    from solvers.snake import solve_tasks  # a forest should not pay for this import

    tasks = solve_tasks(garden, budget)
    if not tasks.proven:
        return []
    # If par is 0 with no rock, the best cells are those that keep it so.
    return WILD_GARDENS.obstacle_cells(garden) if tasks.obstacle_par is None else tasks.obstacle_cells


def rate_placing(board: Board, par: int, cells: Iterable[Cell], budget: Budget) -> Rating | None:
    """The player puts the obstacle on any cell of the overlay. `cells` holds at least those that allow par."""
    chance, routes = Fraction(0), 0
    for cell in cells:
        odds = _odds(board.with_obstacle(cell), par, budget)
        if odds is None:
            return None
        chance += odds.chance
        routes += odds.routes
    return _rating(board, par, Odds(chance / solver_for(board.kind).overlay_size(board), routes))


def _odds(board: Board, par: int, budget: Budget) -> Odds | None:
    if isinstance(board, Forest) and not board.is_island:
        return forest_odds(board, par, budget)
    if isinstance(board, Garden) and not board.is_wild:
        return garden_odds(board, par, budget)
    if (first := first_fork(board, par, budget)) is None:
        return None
    if not first.makes_par:
        return NO_WAY
    if isinstance(board, Garden):
        chance = wild_garden_chance(board, first, budget)
    else:
        assert isinstance(board, Forest)
        chance = island_chance(board, par, first, budget)
    routes = count_routes(first, budget)
    return Odds(chance, routes) if chance and routes else None


def _rating(board: Board, par: int, odds: Odds | None) -> Rating | None:
    if odds is None or not odds.routes:
        return None
    tenths = int(odds.chance**-10).bit_length() - 1
    tier = sum(tenths >= 10 * floor for floor in TIER_FLOORS[mode_of(board)])
    return Rating(par, tenths / 10, DIFFICULTIES[tier], odds.routes)
