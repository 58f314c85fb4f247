"""New levels from a seed: make candidates until one is proven to be as hard as was asked.

Whether a candidate is kept rests on exact facts alone, never on time, node counts or a solver's choice
of route. Any change to a recipe changes the levels of past seeds, and with them the daily puzzles.
"""

from collections.abc import Iterable

from engine.light_typing import NamedTuple
from engine.puzzle import Level
from solvers.budget import Budget
from solvers.making import DIFFICULTIES, checked_twists
from solvers.making.dice import Dice
from solvers.making.difficulty import Rating
from solvers.making.names import level_name
from solvers.making.plain_levels import PLAIN_MAKERS


class Generated(NamedTuple):
    level: Level
    rating: Rating


def generate(
    kind: str,
    difficulty: str,
    seed: int,
    places_obstacle: bool = False,
    budget: Budget | None = None,
    twists: Iterable[str] = (),
) -> Generated | None:
    """None only if the budget ends first. A budget never changes which level a seed gives.

    The level has `checked_twists(kind, twists)`, and needs each. Raises `InputError` as that does.
    """
    budget = budget or Budget()
    twists = checked_twists(kind, twists)
    tier = DIFFICULTIES.index(difficulty)
    if twists:
        from solvers.making.twist_levels import TWIST_MAKERS  # a plain level should not pay for this import

        make, recipe = TWIST_MAKERS[kind](tier, places_obstacle, twists)
    else:
        make, recipes = PLAIN_MAKERS[kind, places_obstacle]
        recipe = recipes[tier]
    # In hexadecimal, since Python refuses to print a very long number in decimal.
    dice = Dice(" ".join([kind, difficulty, str(places_obstacle), f"{seed:x}", *twists]))
    while budget.spend(1):
        for board, rating in make(dice, recipe, budget):
            if rating and recipe.score[0] <= rating.score < recipe.score[1] and not budget.exhausted:
                return Generated(Level(board, level_name(dice, kind)), rating)
    return None
