"""Random islands and wild gardens, and a plain search that solves them through the engine alone."""

import time
from collections.abc import Iterator
from math import inf
from random import Random

from engine.errors import IllegalMoveError
from engine.grid import DIRECTIONS, Figure, Move
from engine.puzzle import Position
from engine.shadow import Chase, Forest
from engine.snake import Garden, Snake


def random_island(rng: Random, width: int, height: int, mirrors: list[bool], *counts: int) -> Forest:
    """`mirrors` has an entry for each shadow. `counts` are those of trees, lanterns and ponds."""
    cells = [(x, y) for x in range(width) for y in range(height)]
    rng.shuffle(cells)
    princess, shadows = cells.pop(), sorted(Figure(cells.pop(), is_mirror) for is_mirror in mirrors)
    trees, lanterns, _ = [frozenset([cells.pop() for _ in range(min(count, len(cells)))]) for count in counts]
    land = frozenset([princess, *[shadow.cell for shadow in shadows], *trees, *lanterns, *cells])
    return Forest(princess, tuple(shadows), trees, land, lanterns)


def random_garden(rng: Random, width: int, height: int, mirrors: list[bool], *counts: int) -> Garden:
    """`mirrors` has an entry for each fixed start. `counts` are those of rocks, melons, golden apples and burrows."""
    cells = Garden(height, width, frozenset()).cells()
    rng.shuffle(cells)
    starts = tuple(sorted(Figure(cells.pop(), is_mirror) for is_mirror in mirrors))
    rocks, melons, golden = [frozenset([cells.pop() for _ in range(count)]) for count in counts[:3]]
    pairs = [sorted([cells.pop(), cells.pop()]) for _ in range(counts[3])]
    return Garden(height, width, rocks, False, starts, melons, golden, tuple(sorted((a, b) for a, b in pairs)))


def options(position: Position) -> Iterator[tuple[Move, Position]]:
    """Every legal move, with the position after it."""
    moves: list[Move] = [*DIRECTIONS]
    if position.next_pick:
        board = position.board
        assert isinstance(board, Forest | Garden)
        moves = [*board.cells()] if isinstance(board, Garden) else [*sorted(board.land or ())]
    for move in moves:
        try:
            yield move, position.play(move)
        except IllegalMoveError:
            continue


def plain_result(position: Position, seconds: float = inf) -> int | None:
    """The best score, by visiting positions breadth first. None if the play cannot end.

    Raises `TimeoutError` after so much processor time.
    """
    deadline = time.process_time() + seconds
    layer, seen, best = [position], set(), None
    while layer:
        onward: list[Position] = []
        for index, each in enumerate(layer):
            if index % 1000 == 0 and time.process_time() > deadline:
                raise TimeoutError
            if each.finished:
                if isinstance(each, Chase) or not each.score:
                    return each.score
                best = each.score if best is None else min(best, each.score)
            for _, after in options(each):
                assert isinstance(after, Chase | Snake)
                if after[:3] not in seen:  # a chase's fourth field counts its moves
                    seen.add(after[:3])
                    onward.append(after)
        layer = onward
    return best
