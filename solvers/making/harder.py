"""The changes of one cell that raise a level's difficulty most."""

from collections.abc import Callable, Iterator

from engine.errors import InputError
from engine.formats.picture import draw_picture
from engine.grid import Cell
from engine.light_typing import NamedTuple
from engine.puzzle import Board
from solvers.budget import Budget
from solvers.making.difficulty import Rating, rate
from solvers.making.measures import measures_for

MOST_SUGGESTED = 3

_NODES_FOR_A_CHANGE = 20_000_000
_LEAST_GAIN = 0.15
"""In bits: about a tenth more tries."""


class Suggestion(NamedTuple):
    cell: Cell
    is_added: bool
    """An obstacle comes onto the cell; else one goes."""
    board: Board
    rating: Rating
    gain: float
    """In bits."""


def harder_boards(board: Board, budget: Budget, report: Callable[[list[Suggestion]], None]) -> list[Suggestion] | None:
    """The best first; None if the board itself cannot be rated. A garden that can be cleared stays so."""
    if not (before := rate(board, budget)):
        return None
    best: list[Suggestion] = []
    for cell, is_added, changed in _changes(board):
        rating = rate(changed, budget.share(_NODES_FOR_A_CHANGE))
        if not budget.spend(1):
            break
        if rating and rating.score >= before.score + _LEAST_GAIN and (before.par or not rating.par):
            found = Suggestion(cell, is_added, changed, rating, rating.score - before.score)
            best = sorted([*best, found], key=lambda suggestion: -suggestion.gain)[:MOST_SUGGESTED]
            report(best)
    return best


def _changes(board: Board) -> Iterator[tuple[Cell, bool, Board]]:
    for cell, changed in measures_for(board.kind).with_one_obstacle_less(board):
        yield cell, False, changed
    picture = draw_picture(board, 1)
    for row, marks in enumerate(picture.rows):
        for column in range(len(marks)):
            cell = picture.cell_at(row, column)
            try:
                changed = board.with_obstacle(cell).with_placing(board.places_obstacle)
                changed.check()
            except InputError:
                continue
            yield cell, True, changed
