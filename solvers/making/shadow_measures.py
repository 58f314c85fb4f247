"""The `Measures` of forests and islands."""

from collections.abc import Iterator

from engine.grid import Cell
from engine.shadow import Forest
from solvers.budget import Budget
from solvers.making.forest_player import forest_odds
from solvers.making.odds import Odds
from solvers.making.par_routes import best_obstacle_cells, odds_along_forks
from solvers.making.world_players import island_chance
from solvers.worlds.island_space import ISLANDS, empty_grass
from solvers.worlds.space import World


def mode_of(forest: Forest) -> str:
    return "plant" if forest.places_obstacle else "forest"


def world_of(forest: Forest) -> World | None:
    return ISLANDS if forest.is_island else None


def position_bytes(forest: Forest) -> int:
    return 600


def start_cells(forest: Forest) -> list[Cell]:
    return []


def placing_cells(forest: Forest, par: int, budget: Budget) -> list[Cell]:
    return empty_grass(forest) if forest.is_island else best_obstacle_cells(forest, par, budget)


def odds(forest: Forest, par: int, budget: Budget) -> Odds | None:
    if forest.is_island:
        return odds_along_forks(forest, par, lambda first: island_chance(forest, par, first, budget), budget)
    return forest_odds(forest, par, budget)


def with_one_obstacle_less(forest: Forest) -> Iterator[tuple[Cell, Forest]]:
    for cell in sorted(forest.trees | forest.lanterns):
        yield cell, forest._replace(trees=forest.trees - {cell}, lanterns=forest.lanterns - {cell})
