"""Which twists a level has, and whether it needs them."""

from collections.abc import Callable

from engine.grid import Figure
from engine.light_typing import Any, NamedTuple
from engine.puzzle import Board
from engine.shadow import MAX_ISLAND_SIDE, Forest
from engine.snake import Garden
from solvers.budget import Budget
from solvers.making import TWISTS
from solvers.making.par_routes import COMPARISON_NODES, Fork, count_routes, has_par, par_routes, proven_par
from solvers.making.quality import routes_at_par, shared_routes

SHORE_MARGIN = 2
"""A lantern or a second shadow cannot be without an island, so its water is only moved back, by this much."""


class _Twist(NamedTuple):
    is_in: Callable[[Any], object]
    taken_away: Callable[[Any], list[Board]]
    """Each plainer board that a level must differ from."""
    only_forbids: bool = False
    """It opens no route, so ruling one out is all that it can do."""


def _without_water(forest: Forest) -> list[Board]:
    if not forest.lanterns and forest.shadows == (Figure(forest.shadow),):
        return [forest._replace(land=None)]
    spans = []
    for low, high in zip(*forest.bounds(), strict=True):
        margin = min(SHORE_MARGIN, (MAX_ISLAND_SIDE - (high - low + 1)) // 2)
        spans.append(range(low - margin, high + margin + 1))
    return [forest._replace(land=frozenset((x, y) for x in spans[0] for y in spans[1]))]


def _without_lanterns(forest: Forest) -> list[Board]:
    unlit = forest._replace(lanterns=frozenset())
    return [unlit, unlit._replace(trees=forest.trees | forest.lanterns)]


def _with_one_shadow_less(forest: Forest) -> list[Board]:
    return [forest._replace(shadows=tuple(each for each in forest.shadows if each != gone)) for gone in forest.shadows]


def _unmirrored(figures: tuple[Figure, ...]) -> tuple[Figure, ...]:
    return tuple(Figure(figure.cell) for figure in figures)


def _has_mirror(figures: tuple[Figure, ...]) -> bool:
    return any(figure.is_mirror for figure in figures)


def _without_burrows(garden: Garden) -> list[Board]:
    filled = garden._replace(burrows=())
    return [filled, filled._replace(rocks=garden.rocks.union(*garden.burrows))]


def _without_second_snake(garden: Garden) -> list[Board]:
    snake, shadow = sorted(garden.starts, key=lambda start: start.is_mirror)
    return [garden._replace(starts=(snake,), rocks=garden.rocks | {shadow.cell})]


def _without_mirror_snake(garden: Garden) -> list[Board]:
    return [garden._replace(starts=_unmirrored(garden.starts)), *_without_second_snake(garden)]


_TWISTS = {
    "shadow": {
        "water": _Twist(lambda forest: forest.is_island, _without_water),
        "lantern": _Twist(lambda forest: forest.lanterns, _without_lanterns),
        "mirror": _Twist(
            lambda forest: _has_mirror(forest.shadows),
            lambda forest: [forest._replace(shadows=_unmirrored(forest.shadows))],
        ),
        "shadows": _Twist(lambda forest: forest.shadows[1:], _with_one_shadow_less),
    },
    "snake": {
        "start": _Twist(
            lambda garden: len(garden.starts) == 1, lambda garden: [garden._replace(starts=())], only_forbids=True
        ),
        "melon": _Twist(lambda garden: garden.melons, lambda garden: [garden._replace(melons=frozenset())]),
        "golden": _Twist(
            lambda garden: garden.golden_apples,
            lambda garden: [garden._replace(golden_apples=frozenset())],
            only_forbids=True,
        ),
        "burrow": _Twist(lambda garden: garden.burrows, _without_burrows),
        "shadow": _Twist(lambda garden: garden.starts[1:] and not _has_mirror(garden.starts), _without_second_snake),
        "mirror": _Twist(lambda garden: _has_mirror(garden.starts), _without_mirror_snake),
    },
}


def twists_of(board: Board) -> tuple[str, ...]:
    """In the order of `TWISTS`. `start` is for a snake on its own, as a snake with a shadow always has one."""
    return tuple(name for name in TWISTS[board.kind] if _TWISTS[board.kind][name].is_in(board))


def needless_twists(board: Board, budget: Budget) -> tuple[str, ...] | None:
    """The level's twists that it does not need. None if it is impossible, or the budget ends first.

    A twist is needed if, without it, par is different or no par route still makes par. For a fixed start and a
    golden apple it is enough that they rule out a route that would make par.
    """
    par = proven_par(board, budget)
    first = None if par is None else par_routes(board, par, budget)
    if par is None or first is None:
        return None
    verdicts = {name: is_needed(name, board, par, first, budget) for name in twists_of(board)}
    if budget.exhausted or None in verdicts.values():
        return None
    return tuple(name for name, needed in verdicts.items() if not needed)


def is_needed(name: str, board: Board, par: int, first: Fork, budget: Budget) -> bool | None:
    """For a board whose par routes begin at `first`. None if that could not be settled."""
    twist = _TWISTS[board.kind][name]

    def differs(other: Board) -> bool:
        if not has_par(other, par, part):
            return True
        if twist.only_forbids:
            return routes_at_par(other, par, part) != count_routes(first, part)
        return not shared_routes(board, first, other, par, part)

    part = budget.share(COMPARISON_NODES)
    needed = all(differs(other) for other in twist.taken_away(board))
    return None if part.exhausted else needed
