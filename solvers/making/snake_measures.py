"""The `Measures` of gardens, plain and wild."""

from collections.abc import Iterator

from engine.grid import Cell
from engine.snake import MAX_WILD_SIDE, Garden
from solvers.budget import Budget
from solvers.making.garden_player import garden_odds
from solvers.making.odds import Odds
from solvers.making.par_routes import odds_along_forks
from solvers.making.world_players import wild_garden_chance
from solvers.snake.tasks import best_rocks
from solvers.worlds.garden_space import WILD_GARDENS, plain_fruit
from solvers.worlds.space import World


def mode_of(garden: Garden) -> str:
    if len(garden.starts) == 1:
        return "fixed start, place" if garden.places_obstacle else "fixed start"
    return "place" if garden.places_obstacle else "garden"


def world_of(garden: Garden) -> World | None:
    return WILD_GARDENS if max(garden.height, garden.width) <= MAX_WILD_SIDE else None


def position_bytes(garden: Garden) -> int:
    return 600 + garden.height * garden.width // 7  # a bit for each cell


def start_cells(garden: Garden) -> list[Cell]:
    return plain_fruit(garden)


def placing_cells(garden: Garden, par: int, budget: Budget) -> list[Cell]:
    if garden.is_wild:
        return WILD_GARDENS.obstacle_cells(garden)
    rocks = best_rocks(garden, par, budget)
    return rocks.cells if rocks.is_complete else []


def odds(garden: Garden, par: int, budget: Budget) -> Odds | None:
    if garden.is_wild:
        return odds_along_forks(garden, par, lambda first: wild_garden_chance(garden, first, budget), budget)
    return garden_odds(garden, par, budget)


def with_one_obstacle_less(garden: Garden) -> Iterator[tuple[Cell, Garden]]:
    for cell in sorted(garden.rocks):
        yield cell, garden._replace(rocks=garden.rocks - {cell})
