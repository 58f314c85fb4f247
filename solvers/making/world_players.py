"""Model players for islands and wild gardens, and their exact chance of par."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache

from engine.errors import IllegalMoveError
from engine.grid import DIRECTIONS, Cell, Figure
from engine.shadow import OFFSETS, Chase, Forest
from engine.snake import Garden
from solvers.budget import Budget
from solvers.making.forest_player import OBVIOUS, OTHER, STRAIGHT_ON
from solvers.making.par_routes import Fork, State, sum_over_routes

PLAUSIBLE, BLUNDER = 4, 1
"""How strongly a slide draws the player: one that looks safe, and one that can be seen to lose par."""

_Step = tuple[Fork, Chase, tuple[object, ...], str]
"""Where the player is, where the figures stood before, and the last move."""


def _chance(
    first: State, most_moves: int, steps: Callable[[State, int], list[tuple[State, int]] | None], budget: Budget
) -> Fraction | None:
    # Fixed point: a byte for each move outlasts the least likely step, and eight more give the precision.
    certain = 1 << 8 * (most_moves + 8)
    chance = sum_over_routes(first, certain, steps, budget)
    return None if chance is None else Fraction(chance, certain)


def wild_garden_chance(garden: Garden, first: Fork, budget: Budget) -> Fraction | None:
    """The player follows each slide to the next choice, and mostly notices cut-off fruit and dead ends there."""

    def steps(fork: Fork, chance: int) -> list[tuple[Fork, int]] | None:
        if fork.is_end:
            return None
        chance = chance * PLAUSIBLE // (PLAUSIBLE * fork.plausible + BLUNDER * (fork.legal - fork.plausible))
        return [(after, chance) for after in fork.onward.values()]

    return _chance(first, garden.fruit_count, steps, budget)


def island_chance(forest: Forest, par: int, first: Fork, budget: Budget) -> Fraction | None:
    """The forest's player, going for the nearest shadow and judging distances as if nothing stood in the way."""
    holders = forest.trees | forest.lanterns

    @cache
    def walk(shadow: Cell, direction: str) -> int:
        """To where the shadow would be held when it steps in that direction."""
        x, y = shadow[0] + OFFSETS[direction][0], shadow[1] + OFFSETS[direction][1]
        return min([abs(x - other_x) + abs(y - other_y) for other_x, other_y in holders], default=0)

    @cache
    def remoteness(princess: Cell, cell: Cell, shadow: Figure) -> tuple[int, int]:
        across, along = cell[0] - princess[0], cell[1] - princess[1]
        closing = "LR"[across > 0] * bool(across) + "DU"[along > 0] * bool(along)
        return abs(across) + abs(along), min([walk(cell, shadow.direction(move)) for move in closing])

    def outlook(chase: Chase) -> tuple[object, ...]:
        """The lower, the nearer the win looks."""
        pairs = zip(chase.shadows, forest.shadows, strict=True)
        left = [remoteness(chase.princess, cell, shadow) for cell, shadow in pairs if cell]
        return len(left), min(left, default=(0, 0))

    def options(chase: Chase, before: tuple[object, ...], last: str) -> Iterator[tuple[str, Chase, int]]:
        now = outlook(chase)
        for move in DIRECTIONS:
            try:
                after = chase.play(move)
            except IllegalMoveError:
                continue
            if (after.princess, after.shadows) != before:
                yield move, after, OBVIOUS if outlook(after) < now else STRAIGHT_ON if move == last else OTHER

    def steps(state: _Step, chance: int) -> list[tuple[_Step, int]] | None:
        fork, chase, before, last = state
        if fork.is_end:
            return None
        weighed = list(options(chase, before, last))
        whole = sum([weight for _, _, weight in weighed])
        return [
            ((fork.onward[move], after, (chase.princess, chase.shadows), move), chance * weight // whole)
            for move, after, weight in weighed
            if move in fork.onward
        ]

    opening: _Step = (first, forest.opening(), (), "")
    return _chance(opening, par, steps, budget)
