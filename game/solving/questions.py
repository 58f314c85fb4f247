"""What the game can ask of the solvers. A question holds all it depends on, so no answer is ever stale."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from engine.grid import Move
from engine.puzzle import Board
from engine.snake import Garden
from solvers.budget import Budget
from solvers.hints import Advisor
from solvers.overlay import Overlay, obstacle_overlay, start_overlay

MOST_OVERLAY_CELLS = 50_000
"""More than any garden or contest forest has. Summing up more, as it fills in, would drop frames."""

Report = Callable[[Any], None]


class Question(NamedTuple):
    topic: str
    details: tuple[Any, ...]


def hint_question(board: Board, moves: tuple[Move, ...]) -> Question:
    return Question("hint", (board, moves))


def overlay_question(mode: str, board: Board) -> Question:
    """`mode` is `"obstacle"` or `"start"`."""
    return Question(mode, (board,))


def rating_question(board: Board) -> Question:
    return Question("rating", (board,))


def level_question(kind: str, difficulty: str, seed: int, places_obstacle: bool) -> Question:
    return Question("level", (kind, difficulty, seed, places_obstacle))


_advisor = lru_cache(maxsize=4)(Advisor)


def _hint(budget: Budget, report: Report, board: Board, moves: tuple[Move, ...]) -> object:
    return _advisor(board).hint(moves, budget, report)


def _obstacles(budget: Budget, report: Report, board: Board) -> object:
    return obstacle_overlay(board, budget, report, MOST_OVERLAY_CELLS)._replace(values={})


def _starts(budget: Budget, report: Report, garden: Garden) -> object:
    return start_overlay(garden, budget, report)._replace(values={})


def _rating(budget: Budget, _: Report, board: Board) -> object:
    from solvers.making.difficulty import rate  # the window itself never needs these compiled modules

    return rate(board, budget)


def _level(budget: Budget, _: Report, kind: str, difficulty: str, seed: int, places_obstacle: bool) -> object:
    from solvers.making.generate import generate

    return generate(kind, difficulty, seed, places_obstacle, budget)


_TOPICS: dict[str, Callable[..., object]] = {
    "hint": _hint,
    "obstacle": _obstacles,
    "start": _starts,
    "rating": _rating,
    "level": _level,
}


def answer(question: Question, budget: Budget, report: Report) -> object:
    return _TOPICS[question.topic](budget, report, *question.details)


def merged(earlier: object, later: object) -> object:
    """A later report replaces an earlier one, except that an overlay's cells add up."""
    if not (isinstance(earlier, Overlay) and isinstance(later, Overlay)):
        return earlier if later is None else later
    values = earlier.values
    for cell, value in later.values.items():
        if value.proven or cell not in values or not values[cell].proven:
            values[cell] = value
    return Overlay(earlier.par if earlier.par.proven else later.par, values, later.size)
