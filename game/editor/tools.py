"""What the editor can do to each kind of board. Every edit gives a new board."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from engine.grid import Cell, Figure
from engine.shadow import MAX_TREES, Forest, within_limits
from engine.snake import FIRST, MAX_SIDE, Garden

Edit = Callable[[Any, Sequence[Cell]], Any]
"""Takes a board and the cells that a stroke has just crossed."""


class Tool(NamedTuple):
    name: str
    icon: str
    begin: Callable[[Any, Cell], Edit]
    """The edit for a stroke that begins on a cell. Raises `IllegalMoveError`."""


class Option(NamedTuple):
    name: str
    value: Callable[[Any], int]
    with_value: Callable[[Any, int], Any]


def _plant(forest: Forest, cells: Sequence[Cell]) -> Forest:
    taken = (forest.princess, forest.shadow)
    fresh = [cell for cell in cells if within_limits(cell) and cell not in taken and cell not in forest.trees]
    return forest._replace(trees=forest.trees.union(fresh[: MAX_TREES - len(forest.trees)]))


def _fell(forest: Forest, cells: Sequence[Cell]) -> Forest:
    return forest._replace(trees=forest.trees.difference(cells))


def _mover(figure: str) -> Edit:
    def move(forest: Forest, cells: Sequence[Cell]) -> Forest:
        cell = cells[-1]
        is_open = within_limits(cell) and forest.admits_princess(cell) and cell not in (forest.princess, forest.shadow)
        moved: dict[str, Any] = {"princess": cell} if figure == "princess" else {"shadows": (Figure(cell),)}
        return forest._replace(**moved) if is_open else forest

    return move


def _forest_tool(name: str, icon: str, edit: Edit) -> Tool:
    def begin(forest: Forest, cell: Cell) -> Edit:
        """A figure can be dragged with any tool, and the tree tool fells a tree that it starts on."""
        if cell in (forest.princess, forest.shadow):
            return _mover("princess" if cell == forest.princess else "shadow")
        if edit is _plant and cell in forest.trees:
            return _fell
        if edit is _plant:
            forest.with_obstacle(cell)  # says why, if no tree can go there
        return edit

    return Tool(name, icon, begin)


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


BLANK_FOREST = Forest.plain((0, 0), (4, 2), frozenset({(2, 3)}))
FOREST_TOOLS = (
    _forest_tool("tree", "pine", _plant),
    _forest_tool("erase", "cross", _fell),
    _forest_tool("princess", "princess", _mover("princess")),
    _forest_tool("shadow", "shadow", _mover("shadow")),
)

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
