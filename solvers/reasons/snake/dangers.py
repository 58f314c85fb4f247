"""What decides a fork, chosen so that its mark is not the move."""

from engine.grid import Cell, Move
from engine.puzzle import play_through
from engine.snake import Snake
from solvers.reasons.snake.facts import Danger, Fork, ForkAhead, Line, Proof, Rule
from solvers.reasons.snake.rules import cell_sets, outlook

_FEW_FRUIT = 6
"""Past this many, marks on the fruit that is cut off say less than a mark on the way to it."""
_FARTHEST = 5
"""Slides. A player cannot follow a longer line in their head."""
_WAYPOINT_SLIDES = (3, 4, 2, 5)
_LAST = (Danger.LAST_FRUIT, Danger.LAST_APPLE)


def what_decides(snake: Snake, fork: Fork, moves: tuple[Move, ...], forced: int) -> ForkAhead:
    """`snake` stands at the fork, and `moves` is the route from there."""
    if len(fork.equal) + 1 == len(snake.open_directions()):
        return ForkAhead(forced, Danger.FREE)
    # The player can see the quick failures alone, so the nudge is about the slowest, as the move's reason is.
    line = max(reversed(fork.lines()), key=lambda line: len(line.moves), default=None)
    nudge = ForkAhead(forced, Danger.UNCLEAR)
    if line:
        nudge = _marked_danger(snake, line, moves, forced)._replace(wrong_ways=len(fork.wrong))
        is_proven = all(isinstance(proof, Proof) for proof in fork.wrong.values())
        if is_proven and (nudge.slides <= _FARTHEST or nudge.eaten_within):
            return nudge
    waypoint = _waypoint(snake, moves)
    return ForkAhead(forced, Danger.FAR_AHEAD, *waypoint) if waypoint else nudge


def _marked_danger(snake: Snake, line: Line, moves: tuple[Move, ...], forced: int) -> ForkAhead:
    sets, slides = cell_sets(snake.board), len(line.moves)
    heads = sets.of(snake.heads)
    telling = heads | sets.beside(heads) & snake.play(moves[0]).eaten
    fruit = sets.of(line.breach.fruit)
    last_resort = (Danger.DEAD_ENDS, fruit) if line.breach.rule is Rule.DEAD_ENDS else (Danger.CUT_OFF_BESIDE, heads)
    # A golden apple is in plain sight, so a mark on it gives nothing away.
    quiet = (
        (danger, cells if danger is Danger.GOLDEN_APPLE else cells & ~telling)
        for danger, cells in _dangers(snake, line)
    )
    danger, cells = next((each for each in quiet if each[1]), last_resort)
    nudge = ForkAhead(forced, danger, sets.cells(cells), slides)
    if danger in (*_LAST, Danger.DEAD_ENDS):
        others = fruit & ~cells
        return nudge._replace(new_dead_ends=sets.cells(others & ~telling), hides_dead_end=bool(others & telling))
    if danger in (Danger.CUT_OFF, Danger.BEHIND_APPLE) and slides > _FARTHEST:
        return nudge._replace(eaten_within=_slides_to_eat(snake, cells, moves))
    return nudge


def _slides_to_eat(snake: Snake, cells: int, moves: tuple[Move, ...]) -> int:
    """How soon the route eats the cells. 0 if that is far off, or if a way that opens otherwise is as quick."""
    strays = [snake.play(way) for way in snake.open_directions() if way != moves[0]]
    for slides, move in enumerate(moves[:_FARTHEST], 1):
        if any(not cells & ~stray.eaten for stray in strays):
            break
        snake = snake.play(move)
        if not cells & ~snake.eaten:
            return slides
        strays = _one_slide_on(strays)
    return 0


def _one_slide_on(snakes: list[Snake]) -> list[Snake]:
    return [snake.play(way) for snake in snakes for way in snake.open_directions()]


def _waypoint(snake: Snake, moves: tuple[Move, ...]) -> tuple[tuple[Cell], int] | None:
    """A stop a few slides along the route, out of line with each head, that no other way makes as soon."""
    ends = [[snake]]
    for slides in _WAYPOINT_SLIDES:
        right = play_through(snake, moves[:slides])
        stop = right.head
        if slides <= len(moves) and stop and all(stop[0] != row and stop[1] != column for row, column in snake.heads):
            while len(ends) <= slides:
                ends.append(_one_slide_on(ends[-1]))
            if [end for each in ends[: slides + 1] for end in each if end.head == stop] == [right]:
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
            dangers.append((Danger.LAST_APPLE if now.dead_ends & sets.apples else Danger.LAST_FRUIT, now.dead_ends))
        return [*dangers, (Danger.DEAD_ENDS, end.dead_ends)]

    lost = end.cut_off & now.region
    if sets.apples and breach.rule is Rule.CUTS_OFF:
        joined = sets.reach(sets.of(end.snake.heads), sets.ground & ~end.snake.eaten, passes_apples=True)
        if not lost & ~joined:
            return [*dangers, (Danger.BEHIND_APPLE, lost)]
    if lost.bit_count() > _FEW_FRUIT and breach.rule is Rule.CUTS_OFF:
        last_slide = end.snake.eaten & ~before.eaten
        neck = last_slide & sets.beside(lost)
        if 0 < neck.bit_count() <= 2 and lost & ~outlook(before).region == 0:
            dangers.append((Danger.NECK, neck))
        if end.region.bit_count() < lost.bit_count() and len(snake.heads) == 1:
            dangers.append((Danger.POCKET, end.region | sets.of(end.snake.heads)))
    return [*dangers, (Danger.CUT_OFF, lost)]
