"""What decides a fork, chosen so that its mark is not the move."""

from engine.grid import Cell, Move
from engine.puzzle import play_through
from engine.snake import Snake
from solvers.reasons.snake.facts import Danger, Fork, ForkAhead, Line, Proof, Rule
from solvers.reasons.snake.rules import cell_sets, outlook

_FEW_FRUIT = 6
"""Past this many, marks on the fruit that is cut off say less than a mark on the way to it."""
_FARTHEST = 8
"""Slides. A player cannot follow a longer line in their head."""
_WAYPOINT_SLIDES = (3, 4, 2)


def what_decides(snake: Snake, fork: Fork, moves: tuple[Move, ...], forced: int) -> ForkAhead:
    """`snake` stands at the fork, and `moves` is the route from there."""
    if len(fork.equal) + 1 == len(snake.open_directions()):
        return ForkAhead(forced, Danger.FREE)
    # The player can see the quick failures alone, so the nudge is about the slowest, as the move's reason is.
    line = max(reversed(fork.lines()), key=lambda line: len(line.moves), default=None)
    is_proven = all(isinstance(proof, Proof) for proof in fork.wrong.values())
    if not (line and is_proven and len(line.moves) <= _FARTHEST) and (waypoint := _waypoint(snake, fork, moves)):
        return ForkAhead(forced, Danger.FAR_AHEAD, *waypoint)
    if not line:
        return ForkAhead(forced, Danger.UNCLEAR)
    sets = cell_sets(snake.board)
    heads = sets.of(snake.heads)
    telling = heads | sets.beside(heads)
    beside = Danger.DEAD_END_BESIDE if line.breach.rule is Rule.DEAD_ENDS else Danger.CUT_OFF_BESIDE
    quiet = ((danger, cells & ~telling) for danger, cells in _dangers(snake, line) if cells & ~telling)
    danger, cells = next(quiet, (beside, heads))
    return ForkAhead(forced, danger, sets.cells(cells), len(line.moves), len(fork.wrong) - 1)


def _waypoint(snake: Snake, fork: Fork, moves: tuple[Move, ...]) -> tuple[tuple[Cell], int] | None:
    """A stop a few slides along the route, out of line with each head, that no wrong way makes on the same slide."""
    for slides in _WAYPOINT_SLIDES:
        stop = play_through(snake, moves[:slides]).head
        if slides <= len(moves) and stop and all(stop[0] != row and stop[1] != column for row, column in snake.heads):
            strays = [snake.play(way) for way in fork.wrong]
            for _ in range(slides - 1):
                strays = [stray.play(way) for stray in strays for way in stray.open_directions()]
            if all(stray.head != stop for stray in strays):
                return (stop,), slides
    return None


def _dangers(snake: Snake, line: Line) -> list[tuple[Danger, int]]:
    """The true ways to mark what the line runs into, the most telling first."""
    sets, breach = cell_sets(snake.board), line.breach
    before = play_through(snake, line.moves[:-1])
    now, end = outlook(snake), outlook(before.play(line.moves[-1]))
    dangers = []
    if breach.rule is Rule.GOLDEN_APPLE:
        dangers.append((Danger.GOLDEN_APPLE, sets.apples & end.snake.eaten))
    elif sum(breach.walled_in) == 1 and len(snake.heads) == 2 and now.movers == 2:
        head = next(head for head in end.snake.heads if (head == end.snake.head) == breach.walled_in[0])
        dangers.append((Danger.SNAKE_WALLED_IN if breach.walled_in[0] else Danger.SHADOW_WALLED_IN, sets.of([head])))
    if breach.rule is Rule.DEAD_ENDS:
        if now.dead_ends.bit_count() == now.movers == 1 and now.dead_ends & end.dead_ends:
            dangers.append((Danger.LAST_FRUIT, now.dead_ends))
        return [*dangers, (Danger.DEAD_ENDS, end.dead_ends)]

    lost = end.cut_off & now.region
    if lost.bit_count() > _FEW_FRUIT and breach.rule is Rule.CUTS_OFF:
        last_slide = end.snake.eaten & ~before.eaten
        neck = last_slide & sets.beside(lost)
        if 0 < neck.bit_count() <= 2 and lost & ~outlook(before).region == 0:
            dangers.append((Danger.NECK, neck))
        if end.region.bit_count() < lost.bit_count() and len(snake.heads) == 1:
            dangers.append((Danger.POCKET, end.region | sets.of(end.snake.heads)))
    return [*dangers, (Danger.CUT_OFF, lost)]
