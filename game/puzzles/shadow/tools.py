"""The editor's tools for a forest or an island. No edit puts two things on one cell, or passes a limit."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product

from engine.errors import IllegalMoveError
from engine.grid import Cell, Figure, bounding_box
from engine.shadow import MAX_ISLAND_SIDE, MAX_SHADOWS, MAX_TREES, Forest, within_limits
from game.play.tools import Edit, Tool, switch

_Begin = Callable[[Forest, Cell], Edit]


def _figure_cells(forest: Forest) -> list[Cell]:
    return [forest.princess, *(shadow.cell for shadow in forest.shadows)]


def _is_empty_grass(forest: Forest, cell: Cell) -> bool:
    is_open = within_limits(cell) and forest.admits_princess(cell) and forest.admits_shadow(cell)
    return is_open and cell not in _figure_cells(forest)


def _with_shadows(forest: Forest, shadows: Iterable[Figure]) -> Forest:
    return forest._replace(shadows=tuple(sorted(shadows)))


def _box(low: Cell, high: Cell) -> frozenset[Cell]:
    return frozenset(product(range(low[0], high[0] + 1), range(low[1], high[1] + 1)))


def _fits_an_island(cells: Iterable[Cell]) -> bool:
    low, high = bounding_box(cells)
    return max(high[0] - low[0], high[1] - low[1]) < MAX_ISLAND_SIDE and within_limits(low) and within_limits(high)


def _as_island(forest: Forest, *cells: Cell) -> Forest:
    """A forest's land holds all that is in it and those cells, with a margin if there is room for one."""
    if forest.is_island:
        return forest
    low, high = bounding_box([*forest.bounds(), *cells])
    for corners in (((low[0] - 1, low[1] - 1), (high[0] + 1, high[1] + 1)), (low, high)):
        if _fits_an_island(corners):
            return forest._replace(land=_box(*corners))
    raise IllegalMoveError("too_wide_for_island", limit=MAX_ISLAND_SIDE)


def _as_forest(forest: Forest) -> Forest:
    shadows = [Figure(shadow.cell) for shadow in sorted(forest.shadows, key=lambda shadow: shadow.is_mirror)]
    return forest._replace(land=None, lanterns=frozenset(), shadows=tuple(shadows[:1]))


def _with_island(forest: Forest, is_island: bool) -> Forest:
    if is_island == forest.is_island or not _fits_an_island(forest.bounds()):
        return forest
    return _as_island(forest) if is_island else _as_forest(forest)


def _plant(forest: Forest, cells: Sequence[Cell]) -> Forest:
    fresh = [cell for cell in cells if _is_empty_grass(forest, cell)]
    return forest._replace(trees=forest.trees.union(fresh[: max(MAX_TREES - len(forest.trees), 0)]))


def _light(forest: Forest, cells: Sequence[Cell]) -> Forest:
    island = _as_island(forest, *cells)
    return island._replace(lanterns=island.lanterns.union(cell for cell in cells if _is_empty_grass(island, cell)))


def _clear(forest: Forest, cells: Sequence[Cell]) -> Forest:
    return forest._replace(trees=forest.trees.difference(cells), lanterns=forest.lanterns.difference(cells))


def _flood(forest: Forest, cells: Sequence[Cell]) -> Forest:
    island = _clear(_as_island(forest, *cells), cells)
    return island._replace(land=(island.land or frozenset()).difference(cells).union(_figure_cells(island)))


def _drain(forest: Forest, cells: Sequence[Cell]) -> Forest:
    for cell in cells:
        if forest.land and _fits_an_island([*forest.bounds(), cell]):
            forest = forest._replace(land=forest.land | {cell})
    return forest


def _erase(forest: Forest, cells: Sequence[Cell]) -> Forest:
    """The last shadow stays."""
    kept = [shadow for shadow in forest.shadows if shadow.cell not in cells]
    return _with_shadows(_clear(forest, cells), kept or forest.shadows[:1])


def _erase_water(forest: Forest, cells: Sequence[Cell]) -> Forest:
    """Once no water is left between its shores, an island that needs none is a forest again."""
    if not forest.is_island:
        return forest
    shores = _box(*forest.bounds())
    forest = _drain(forest, [cell for cell in cells if cell in shores])
    plain = _as_forest(forest)
    return plain if forest == plain._replace(land=shores) else forest


def _move_princess(forest: Forest, cells: Sequence[Cell]) -> Forest:
    return forest._replace(princess=cells[-1]) if _is_empty_grass(forest, cells[-1]) else forest


def _shadow_mover(others: Sequence[Figure], is_mirror: bool) -> Edit:
    """Puts one shadow beside `others`, wherever the stroke is."""

    def move(forest: Forest, cells: Sequence[Cell]) -> Forest:
        if others or is_mirror:
            forest = _as_island(forest, cells[-1])
        if _is_empty_grass(_with_shadows(forest, others), cells[-1]):
            return _with_shadows(forest, [*others, Figure(cells[-1], is_mirror)])
        return forest

    return move


def _dragger(forest: Forest, cell: Cell, is_mirror: bool | None = None) -> Edit | None:
    """The edit that drags the figure on a cell, if there is one. A shadow stays as it is unless told its kind."""
    if cell == forest.princess:
        return _move_princess
    for shadow in forest.shadows:
        if shadow.cell == cell:
            others = [other for other in forest.shadows if other != shadow]
            return _shadow_mover(others, shadow.is_mirror if is_mirror is None else is_mirror)
    return None


def _dragging(begin: _Begin) -> _Begin:
    """A figure can be dragged with any tool."""
    return lambda forest, cell: _dragger(forest, cell) or begin(forest, cell)


def _require_empty_grass(forest: Forest, cell: Cell) -> None:
    if not _is_empty_grass(forest, cell):
        raise IllegalMoveError("needs_grass")


def _begin_planting(forest: Forest, cell: Cell) -> Edit:
    if cell in forest.trees:
        return _clear
    forest.with_obstacle(cell)  # says why, if no tree can go there
    return _plant


def _begin_lighting(forest: Forest, cell: Cell) -> Edit:
    if cell in forest.lanterns:
        return _clear
    _require_empty_grass(_as_island(forest, cell), cell)
    return _light


def _begin_flooding(forest: Forest, cell: Cell) -> Edit:
    if not _as_island(forest, cell).is_water(cell):
        return _flood
    if not _fits_an_island([*forest.bounds(), cell]):
        raise IllegalMoveError("too_wide_for_island", limit=MAX_ISLAND_SIDE)
    return _drain


def _begin_erasing(forest: Forest, cell: Cell) -> Edit:
    if (cell == forest.princess or not forest.shadows[1:]) and (drag := _dragger(forest, cell)):
        return drag
    return _erase_water if forest.is_water(cell) else _erase


def _begin_moving_shadow(forest: Forest, cell: Cell) -> Edit:
    """The nearest comes to the cell."""
    nearest = sorted(forest.shadows, key=lambda each: abs(each.cell[0] - cell[0]) + abs(each.cell[1] - cell[1]))
    return _shadow_mover(nearest[1:], any(shadow.is_mirror for shadow in nearest[:1]))


def _shadow_adder(is_mirror: bool) -> _Begin:
    def begin(forest: Forest, cell: Cell) -> Edit:
        island = _as_island(forest, cell)
        if drag := _dragger(forest, cell, is_mirror):
            return drag
        _require_empty_grass(island, cell)
        if len(forest.shadows) >= MAX_SHADOWS:
            raise IllegalMoveError("no_room_for_shadow", n=MAX_SHADOWS)
        return _shadow_mover(forest.shadows, is_mirror)

    return begin


BLANK_FOREST = Forest.plain((0, 0), (4, 2), frozenset({(2, 3)}))
FOREST_TOOLS = (
    Tool("tree", "pine", _dragging(_begin_planting)),
    Tool("erase", "cross", _begin_erasing),
    Tool("princess", "princess", _dragging(lambda _forest, _cell: _move_princess)),
    Tool("shadow", "shadow", _dragging(_begin_moving_shadow)),
    Tool("water", "water", _dragging(_begin_flooding)),
    Tool("lantern", "lantern", _dragging(_begin_lighting)),
    Tool("extra_shadow", "shadow.calm.extra", _shadow_adder(is_mirror=False)),
    Tool("mirror_shadow", "shadow.calm.mirror", _shadow_adder(is_mirror=True)),
)
FOREST_OPTIONS = (
    switch("island", lambda forest: forest.is_island, _with_island),
    switch("plant", lambda forest: forest.places_obstacle, Forest.with_placing),
)
