"""The rules of a proof, worked out afresh on plain sets of cells."""

from engine.puzzle import play_through
from engine.snake import OFFSETS


def beside(cell):
    return [(cell[0] + down, cell[1] + right) for down, right in OFFSETS.values()]


def exits(snake, cell):
    return [near for near in beside(cell) if snake.is_free(near)]


def in_reach(snake):
    apples = snake.board.golden_apples
    if apples.intersection(snake.heads):
        return set()
    reached = list(snake.heads)
    for cell in reached:
        onward = [] if cell in apples else [*exits(snake, cell), snake.board.mate_of(cell)]
        reached += [near for near in set(onward) if near and snake.is_free(near) and near not in reached]
    return set(filter(snake.has_fruit, reached))


def cut_off(snake):
    return set(snake.fruit()) - in_reach(snake)


def is_dead_end(snake, cell):
    ways = len(exits(snake, cell)) + any(head in beside(cell) for head in snake.heads)
    return ways < 2 or cell in snake.board.golden_apples


def dead_ends(snake):
    return {cell for cell in in_reach(snake) if is_dead_end(snake, cell)}


def breaks_a_rule(snake, allowed):
    movers = sum(bool(exits(snake, head)) for head in snake.heads)
    return len(cut_off(snake)) + max(len(dead_ends(snake)) - movers, 0) > allowed


def is_walled_in(snake, who):
    head = next(head for head in snake.heads if (head == snake.head) == (who == "snake"))
    return head if len(snake.heads) == 2 and not exits(snake, head) else None


def unshown_turns(snake, lines):
    """The positions just off the lines, after their first move."""
    shown = {line[:length] for line in lines for length in range(1, len(line) + 1)}
    turns = ((*moves, way) for moves in shown - set(lines) for way in play_through(snake, moves).open_directions())
    return [play_through(snake, moves) for moves in turns if moves not in shown]
