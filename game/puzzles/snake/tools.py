"""The editor's tools for a garden."""

from collections.abc import Sequence

from engine.grid import Cell
from engine.snake import FIRST, MAX_SIDE, Garden
from game.play.tools import Edit, Option, Tool


def _lay_rocks(garden: Garden, cells: Sequence[Cell]) -> Garden:
    return garden._replace(rocks=garden.rocks.union(filter(garden.contains, cells)))


def _lift_rocks(garden: Garden, cells: Sequence[Cell]) -> Garden:
    return garden._replace(rocks=garden.rocks.difference(cells))


def _begin_laying(garden: Garden, cell: Cell) -> Edit:
    if cell in garden.rocks:
        return _lift_rocks
    garden.require_plain_fruit(cell)
    return _lay_rocks


def _resized(garden: Garden, height: int, width: int) -> Garden:
    sized = garden._replace(height=max(1, min(height, MAX_SIDE)), width=max(1, min(width, MAX_SIDE)))
    if sized.height >= garden.height and sized.width >= garden.width:
        return sized
    return sized._replace(rocks=frozenset(filter(sized.contains, garden.rocks)))


def _begin_resizing(whole: Garden, _: Cell) -> Edit:
    # From the garden as the stroke found it, so that rocks come back when the corner does.
    return lambda _, cells: _resized(whole, cells[-1][0] - FIRST + 1, cells[-1][1] - FIRST + 1)


BLANK_GARDEN = Garden(6, 6, frozenset())
GARDEN_TOOLS = (
    Tool("rock", "rock", _begin_laying),
    Tool("erase", "cross", lambda _garden, _cell: _lift_rocks),
    Tool("resize", "resize", _begin_resizing),
)
GARDEN_OPTIONS = (
    Option(
        "width",
        lambda garden: garden.width,
        lambda garden, width: _resized(garden, garden.height, width),
    ),
    Option(
        "height",
        lambda garden: garden.height,
        lambda garden, height: _resized(garden, height, garden.width),
    ),
    Option(
        "place",
        lambda garden: garden.places_obstacle,
        lambda garden, value: garden._replace(places_obstacle=bool(value % 2)),  # a step past either end wraps
    ),
)
