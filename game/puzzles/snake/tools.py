"""The editor's tools for a garden. No edit puts two things on one cell, or passes a limit."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import partial

from engine.errors import IllegalMoveError
from engine.grid import Cell, Figure
from engine.snake import FIRST, MAX_BURROWS, MAX_SIDE, MAX_WILD_SIDE, Garden
from game.play.tools import Edit, Option, Tool, switch

_Begin = Callable[[Garden, Cell], Edit]


def _plain_fruit(garden: Garden, cells: Sequence[Cell]) -> list[Cell]:
    marked = garden.marked_cells()
    return [cell for cell in cells if garden.contains(cell) and cell not in garden.rocks and cell not in marked]


def _erase(garden: Garden, cells: Collection[Cell]) -> Garden:
    """A burrow takes its mate with it, and the snake its mirror shadow."""
    starts = tuple(start for start in garden.starts if start.cell not in cells)
    return garden._replace(
        rocks=garden.rocks.difference(cells),
        melons=garden.melons.difference(cells),
        golden_apples=garden.golden_apples.difference(cells),
        burrows=tuple(pair for pair in garden.burrows if pair[0] not in cells and pair[1] not in cells),
        starts=() if all(start.is_mirror for start in starts) else starts,
    )


def _require_room_to_be_wild(garden: Garden) -> None:
    if max(garden.height, garden.width) > MAX_WILD_SIDE:
        raise IllegalMoveError("too_wide_to_be_wild", limit=MAX_WILD_SIDE)


def _spreader(field: str, is_wild: bool = True) -> _Begin:
    """For the things that a field of the garden holds any number of. A stroke that starts on one takes them away."""

    def lay(garden: Garden, cells: Sequence[Cell]) -> Garden:
        return garden._replace(**{field: getattr(garden, field).union(_plain_fruit(garden, cells))})

    def lift(garden: Garden, cells: Sequence[Cell]) -> Garden:
        return _erase(garden, getattr(garden, field).intersection(cells))

    def begin(garden: Garden, cell: Cell) -> Edit:
        if cell in getattr(garden, field):
            return lift
        garden.require_plain_fruit(cell)
        if is_wild:
            _require_room_to_be_wild(garden)
        return lay

    return begin


def _placer(bare: Garden, place: Callable[[Cell], Garden]) -> Edit:
    """One thing follows the stroke, over the plain fruit of the garden that lacks it."""
    return lambda garden, cells: place(cells[-1]) if _plain_fruit(bare, cells[-1:]) else garden


def _start_placer(garden: Garden, cell: Cell, others: Sequence[Figure], is_mirror: bool) -> Edit:
    bare = garden._replace(starts=tuple(others))
    bare.require_plain_fruit(cell)
    return _placer(bare, lambda at: bare._replace(starts=tuple(sorted([*others, Figure(at, is_mirror)]))))


def _snake_and_shadow(garden: Garden) -> list[Figure]:
    return sorted(garden.starts, key=lambda start: start.is_mirror)[:2]


def _begin_snake(garden: Garden, cell: Cell) -> Edit:
    starts = _snake_and_shadow(garden)
    moved = [start for start in starts if start.cell == cell] or [start for start in starts if not start.is_mirror][:1]
    others = [start for start in starts if start not in moved]
    return _start_placer(garden, cell, others[:1], any(start.is_mirror for start in moved))


def _nearest_across(garden: Garden, cell: Cell, cells: Sequence[Cell]) -> Cell:
    """The one of `cells` that is nearest to lying across the garden from `cell`."""
    across = (2 * FIRST + garden.height - 1 - cell[0], 2 * FIRST + garden.width - 1 - cell[1])
    return min(cells, key=partial(math.dist, across))


def _begin_shadow(is_mirror: bool, garden: Garden, cell: Cell) -> Edit:
    _require_room_to_be_wild(garden)
    snakes = [start for start in _snake_and_shadow(garden) if not start.is_mirror and start.cell != cell]
    if not garden.starts and (free := [each for each in _plain_fruit(garden, garden.cells()) if each != cell]):
        snakes = [Figure(_nearest_across(garden, cell, free))]
    if not snakes:
        raise IllegalMoveError("shadow_needs_snake")
    return _start_placer(garden, cell, snakes[:1], is_mirror)


def _with_pair(garden: Garden, one: Cell, other: Cell) -> Garden:
    return garden._replace(burrows=tuple(sorted([*garden.burrows, (min(one, other), max(one, other))])))


def _begin_digging(garden: Garden, cell: Cell) -> Edit:
    """A new pair's mate follows the stroke. An old burrow is dragged, and its mate stays."""
    mate = garden.mate_of(cell)
    if mate in (None, cell):
        garden = _erase(garden, [cell] if mate else [])
        garden.require_plain_fruit(cell)
        _require_room_to_be_wild(garden)
        if len(garden.burrows) >= MAX_BURROWS:
            raise IllegalMoveError("no_room_for_burrows", n=MAX_BURROWS)
    fixed, bare = mate or cell, _erase(garden, [cell])
    free = [each for each in _plain_fruit(bare, bare.cells()) if each != fixed]
    if not free:
        raise IllegalMoveError("no_cell_for_mate")
    waiting = _nearest_across(garden, cell, free)  # until the stroke leaves its first cell
    return _placer(bare, lambda at: _with_pair(bare, fixed, waiting if at == fixed else at))


def _resized(garden: Garden, height: int, width: int) -> Garden:
    limit = max(MAX_WILD_SIDE, garden.height, garden.width) if garden.is_wild else MAX_SIDE
    sized = garden._replace(height=max(1, min(height, limit)), width=max(1, min(width, limit)))
    if sized.height >= garden.height and sized.width >= garden.width:
        return sized
    return _erase(sized, {cell for cell in (*garden.rocks, *garden.marked_cells()) if not sized.contains(cell)})


def _begin_resizing(whole: Garden, _: Cell) -> Edit:
    # From the garden as the stroke found it, so that things come back when the corner does.
    return lambda _, cells: _resized(whole, cells[-1][0] - FIRST + 1, cells[-1][1] - FIRST + 1)


BLANK_GARDEN = Garden(6, 6, frozenset())
GARDEN_TOOLS = (
    Tool("rock", "rock", _spreader("rocks", is_wild=False)),
    Tool("erase", "cross", lambda _garden, _cell: _erase),
    Tool("resize", "resize", _begin_resizing),
    Tool("snake", "head", _begin_snake),
    Tool("melon", "melon", _spreader("melons")),
    Tool("golden_apple", "golden_apple", _spreader("golden_apples")),
    Tool("burrow", "burrow", _begin_digging),
    Tool("shadow_snake", "head.calm.dark", partial(_begin_shadow, False)),
    Tool("mirror_snake", "head.calm.mirror", partial(_begin_shadow, True)),
)
GARDEN_OPTIONS = (
    Option("width", lambda garden: garden.width, lambda garden, width: _resized(garden, garden.height, width)),
    Option("height", lambda garden: garden.height, lambda garden, height: _resized(garden, height, garden.width)),
    switch("place", lambda garden: garden.places_obstacle, Garden.with_placing),
)
