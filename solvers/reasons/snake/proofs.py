"""Refutes a wrong move with no solver: play it, then follow only the slides that break no rule at once."""

from enum import Enum, auto
from functools import lru_cache

from engine.grid import Move
from engine.snake import Snake
from solvers.reasons.snake.facts import Line, Proof
from solvers.reasons.snake.rules import Outlook, outlook

MOST_LINES = 6
_MOST_POSITIONS = 150
_MOST_CELLS = 60_000
"""Summed over the positions of one proof, so that a large garden gets only the shortest proofs."""


class NoProof(Enum):
    AS_GOOD = auto()
    """A line was played out and left no more than the best."""
    TOO_LONG = auto()


# A nudge looks past forced slides, so one fork is asked about from each position before it.
@lru_cache(maxsize=32)
def refute(snake: Snake, move: Move, best: int) -> Proof | NoProof:
    """A proof that the move, which is a slide or a start, leaves more than `best`."""
    first = outlook(snake.play(move))
    if first.least_left > best:
        return Proof((Line((move,), first.breach(best)),), False)
    positions = min(_MOST_POSITIONS, _MOST_CELLS // (snake.board.height * snake.board.width))
    unrefuted: list[tuple[tuple[Move, ...], Snake]] = [((move,), first.snake)]
    endings: list[tuple[tuple[Move, ...], Outlook]] = []
    skips_slides = False
    while unrefuted:
        moves, position = unrefuted.pop()
        slides = {way: outlook(position.play(way)) for way in position.open_directions()}
        if not slides:
            return NoProof.AS_GOOD
        safe = [((*moves, way), after.snake) for way, after in slides.items() if after.least_left <= best]
        unrefuted += safe
        if not safe:
            # The closest miss makes the point best, and has the fewest marks.
            way = min(slides, key=lambda way: slides[way].least_left)
            endings.append(((*moves, way), slides[way]))
        skips_slides |= len(slides) > max(len(safe), 1)
        positions -= len(slides)
        if len(endings) + len(unrefuted) > MOST_LINES or (unrefuted and positions <= 0):
            return NoProof.TOO_LONG
    endings.sort(key=lambda ending: len(ending[0]))
    return Proof(tuple(Line(moves, end.breach(best)) for moves, end in endings), skips_slides)
