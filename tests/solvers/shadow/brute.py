"""A plain breadth-first search through the engine, to judge the solver by."""

from collections import deque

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
