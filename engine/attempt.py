"""Someone's moves, followed as far as the rules allow."""

from collections.abc import Iterable

from engine.errors import IllegalMoveError, InputError
from engine.grid import Move
from engine.light_typing import NamedTuple
from engine.puzzle import Position


class Attempt(NamedTuple):
    moves: tuple[Move, ...]
    """The legal ones, up to the fault."""
    end: Position
    fault: InputError | None = None
    """Where one step is at fault, its facts hold that `step`, counted from 1 among the directions."""


def attempt(position: Position, moves: Iterable[Move]) -> Attempt:
    made: list[Move] = []
    step = 0
    for move in moves:
        step += isinstance(move, str)
        try:
            position = position.play(move)
        except IllegalMoveError as why:
            return Attempt(tuple(made), position, illegal_step(step, move, why) if isinstance(move, str) else why)
        made.append(move)
    return Attempt(tuple(made), position)


def illegal_step(step: int, move: str, why: IllegalMoveError) -> IllegalMoveError:
    return IllegalMoveError("illegal_step", step=step, move=move, why=why)
