"""Model players for islands and wild gardens, and their exact chance of par."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from engine.errors import IllegalMoveError
from engine.grid import DIRECTIONS, Cell, Figure
from engine.shadow import OFFSETS, Chase, Forest
from solvers.budget import Budget
from solvers.making.forest_player import OBVIOUS, OTHER, STRAIGHT_ON
from solvers.making.par_routes import Fork, sum_over_routes

PLAUSIBLE, BLUNDER = 4, 1
"""How strongly a slide draws the player: one that looks safe, and one that can be seen to lose par."""

_Step = tuple[Fork, Chase, tuple[object, ...], str]
"""Where the player is, where the figures stood before, and the last move."""


def wild_garden_chance(first: Fork, budget: Budget) -> Fraction | None:
    """The player follows each slide to the next choice, and mostly notices cut-off fruit and dead ends there."""

    def steps(fork: Fork) -> list[tuple[Fork, Fraction]] | None:
        if fork.is_end:
            return None
        chance = Fraction(PLAUSIBLE, PLAUSIBLE * fork.plausible + BLUNDER * (fork.legal - fork.plausible))
        return [(after, chance) for after in fork.onward.values()]

    return sum_over_routes(first, Fraction(1), steps, budget)


def island_chance(forest: Forest, first: Fork, budget: Budget) -> Fraction | None:
    """The forest's player, going for the nearest shadow and judging every distance as the crow flies."""
    holders = forest.trees | forest.lanterns

    @cache
    def walk(shadow: Cell, direction: str) -> int:
        """To where the shadow would be held when it steps in that direction."""
        x, y = shadow[0] + OFFSETS[direction][0], shadow[1] + OFFSETS[direction][1]
        return min([abs(x - other_x) + abs(y - other_y) for other_x, other_y in holders], default=0)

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

    def steps(state: _Step) -> list[tuple[_Step, Fraction]] | None:
        fork, chase, before, last = state
        if fork.is_end:
            return None
        weighed = list(options(chase, before, last))
        whole = sum([weight for _, _, weight in weighed])
        return [
            ((fork.onward[move], after, (chase.princess, chase.shadows), move), Fraction(weight, whole))
            for move, after, weight in weighed
            if move in fork.onward
        ]

    opening: _Step = (first, forest.opening(), (), "")
    return sum_over_routes(opening, Fraction(1), steps, budget)
