"""What counting says about a start or a rock, with no solver."""

from engine.grid import Cell, Move
from engine.puzzle import play_through
from engine.snake import Garden, Snake
from solvers.answers import Route
from solvers.reasons.shortlist import shortlist
from solvers.reasons.snake.facts import Outline, Proof, RockAmong, RockUse, StartAmong, StartRule, WrongColour
from solvers.reasons.snake.proofs import refute
from solvers.reasons.snake.rules import alternates_colours, cell_sets

_MOST_UNEATEN = 8
_MOST_MOVES = 150
"""A longer route takes too long to play out for a nudge, and its end is too far off to aim at."""


def start_rule(garden: Garden, start: Cell, best: int) -> tuple[StartRule, tuple[Cell, ...]]:
    """The rule that every start which leaves at most `best` obeys, and the dead ends that `start` is joined to."""
    sets = cell_sets(garden)
    region = sets.reach(sets.of([start]), sets.ground) | sets.of([start])
    fruit = region & ~sets.burrows
    dead_ends = sets.cells(sets.dead_ends(region, sets.ground, 0))
    spare = best - (garden.fruit_count - fruit.bit_count())
    if (fruit & ~sets.apples).bit_count() <= max(best, 1):
        return StartRule.NONE, dead_ends  # a start in another patch may do as well, or there is nothing to count
    if len(dead_ends) - 1 > spare:
        return StartRule.DEAD_ENDS, dead_ends
    must_be_eaten = len(dead_ends) == 1 and not spare and dead_ends[0] not in garden.golden_apples
    if must_be_eaten and dead_ends == (start,):
        return StartRule.FIRST_OR_LAST, dead_ends
    if alternates_colours(garden) and sets.surplus(fruit, start) > spare:
        return StartRule.COLOUR, dead_ends
    return StartRule.FIRST_OR_LAST if must_be_eaten else StartRule.NONE, dead_ends


def start_among(garden: Garden, start: Cell, route: Route, rule: StartRule, dead_ends: tuple[Cell, ...]) -> StartAmong:
    left = uneaten(garden.opening(), route)
    if rule is StartRule.DEAD_ENDS:
        has_choice = len(set(dead_ends).difference(garden.marked_cells())) > 1
        return StartAmong(rule, dead_ends if has_choice else (), None, left)
    cells = _plain_fruit_near(garden, start, rule is StartRule.COLOUR)
    return StartAmong(rule, cells, _outline(garden, route, dead_ends), left)


def uneaten(snake: Snake, route: Route) -> tuple[Cell, ...]:
    """The fruit that a proven route leaves, if they are few enough to mark."""
    if not (route.proven and route.result and route.result <= _MOST_UNEATEN and len(route.moves) <= _MOST_MOVES):
        return ()
    end, sets = play_through(snake, route.moves), cell_sets(snake.board)
    return tuple(filter(end.has_fruit, sets.cells(sets.ground & ~end.eaten)))


def _outline(garden: Garden, route: Route, dead_ends: tuple[Cell, ...]) -> Outline | None:
    if not (route.proven and 1 < len(route.moves) <= _MOST_MOVES):
        return None
    start, first = route.moves[:2]
    snake = garden.opening().play(start)
    end, nooks = play_through(snake, route.moves[1:]).heads[0], set(dead_ends) - garden.golden_apples
    return Outline(end, start in nooks, end in nooks, str(first), snake.score - snake.play(first).score)


def rock_needs_colour(garden: Garden, rock: Cell, best: int) -> bool:
    """Whether a rock on the other colour would leave more than `best`, by adding to this colour's surplus."""
    return alternates_colours(garden) and _surplus(garden, rock) > best


def rock_among(garden: Garden, rock: Cell, route: Route, stops: Cell | None, needs_colour: bool) -> RockAmong:
    use = RockUse.COVERS if not stops else RockUse.STOPS_IN_ROW if stops[0] == rock[0] else RockUse.STOPS_IN_COLUMN
    return RockAmong(use, needs_colour, _plain_fruit_near(garden, rock, needs_colour), uneaten(garden.opening(), route))


def first_stop(garden: Garden, rock: Cell, moves: tuple[Move, ...]) -> Cell | None:
    """Where a snake that plays the moves with no rock first slides on to the rock's cell."""
    snake = garden.with_placing(False).opening()
    for move in moves:
        if isinstance(move, str):
            for head, path in zip(snake.heads, snake.paths(move), strict=True):
                if rock in path:
                    return [head, *path][path.index(rock)]
        snake = snake.play(move)
    return None


def pick_fault(snake: Snake, cell: Cell, best: int) -> Proof | WrongColour | None:
    """Why a start or a rock on the cell leaves more than `best`, if there is a plain cause."""
    garden, after = snake.board, snake.play(cell)
    proof = refute(snake, cell, best) if after.heads else None
    if isinstance(proof, Proof) and len(proof.lines[0].moves) == 1:
        return proof
    # The snake eats the colours in turn: one more of the colour that it starts on, at most.
    shortfall = -_surplus(garden, cell)
    if alternates_colours(garden) and shortfall > best:
        return WrongColour(shortfall)
    return proof if isinstance(proof, Proof) else None


def _surplus(garden: Garden, cell: Cell) -> int:
    sets = cell_sets(garden)
    return sets.surplus(sets.ground & ~garden.opening().eaten, cell)


def _plain_fruit_near(garden: Garden, best: Cell, same_colour: bool) -> tuple[Cell, ...]:
    taken = garden.rocks.union(garden.marked_cells())

    def is_candidate(cell: Cell) -> bool:
        return garden.contains(cell) and cell not in taken and not (same_colour and (sum(cell) - sum(best)) % 2)

    return shortlist(best, is_candidate)
