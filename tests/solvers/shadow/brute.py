"""A plain breadth-first search through the engine, to judge the solver by."""

from collections import defaultdict, deque

from engine.errors import IllegalMoveError
from engine.grid import DIRECTIONS, bounding_box
from engine.shadow import OFFSETS


def next_positions(chase):
    for move in DIRECTIONS:
        try:
            yield chase.play(move)
        except IllegalMoveError:
            continue


def connected(trees, start, goal):
    (low_x, low_y), (high_x, high_y) = bounding_box([start, goal, *trees])
    seen, todo = {start}, [start]
    while todo:
        x, y = todo.pop()
        for step_x, step_y in OFFSETS.values():
            cell = x + step_x, y + step_y
            inside = low_x - 1 <= cell[0] <= high_x + 1 and low_y - 1 <= cell[1] <= high_y + 1
            if inside and cell not in trees and cell not in seen:
                seen.add(cell)
                todo.append(cell)
    return goal in seen


def best_score(chase, most=None):
    """The least final score from this position, or None if there is no catch, or none with a score up to `most`."""
    trees = chase.board.trees
    if not chase.finished and not (trees and connected(trees, chase.princess, chase.shadow)):
        return None
    seen, todo = {(chase.princess, chase.shadow)}, deque([chase])
    while not todo[0].finished:
        if most is not None and todo[0].score > most:
            return None
        for after in next_positions(todo.popleft()):
            if (after.princess, after.shadow) not in seen:
                seen.add((after.princess, after.shadow))
                todo.append(after)
    return todo[0].score


def moves_left_on_routes(chase, most):
    """The fewest moves to a catch from each (princess, shadow) that lies on a route of up to `most` moves."""
    depths, sources, todo = {(chase.princess, chase.shadow): 0}, defaultdict(list), [chase]
    for chase in todo:
        if not chase.finished and chase.score < most:
            for after in next_positions(chase):
                sources[pair := (after.princess, after.shadow)].append((chase.princess, chase.shadow))
                if pair not in depths:
                    depths[pair] = after.score
                    todo.append(after)
    wave = [pair for pair in depths if pair[0] == pair[1]]
    left = dict.fromkeys(wave, 0)
    for pair in wave:
        for source in sources[pair]:
            if source not in left:
                left[source] = left[pair] + 1
                wave.append(source)
    return {pair: moves for pair, moves in left.items() if depths[pair] + moves <= most}
