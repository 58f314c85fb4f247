"""A forest's aids: the gap to the shadow, and walking to a far cell."""

import heapq

from engine.grid import Cell, Move, step
from engine.shadow import OFFSETS, Chase, Forest
from game.text.catalogue import say

SPECIAL_THINGS: tuple[str, ...] = ("water", "lantern", "mirror_shadow")

_MOST_CELLS_SEARCHED = 1500
"""The way is previewed whenever the pointer moves, so the search must fit in a frame."""


def things_to_explain(forest: Forest) -> list[str]:
    mirrors = {shadow.is_mirror for shadow in forest.shadows}
    present = (forest.is_island, forest.lanterns, True in mirrors)
    things = [thing for thing, is_present in zip(SPECIAL_THINGS, present, strict=True) if is_present]
    return ["shadow", *things] if things and False in mirrors else things


def goal(forest: Forest) -> str:
    return "title_several" if forest.shadows[1:] else "title"


def ending(chase: Chase) -> str:
    """A chase only ends in a catch."""
    return "win"


def readout(chase: Chase) -> str:
    x, y = chase.princess
    gaps = [(cell[0] - x, cell[1] - y) for cell in chase.shadows if cell]
    if not gaps:
        return ""
    across, up = min(gaps, key=lambda gap: abs(gap[0]) + abs(gap[1]))
    ways = {"L": -across, "R": across, "U": up, "D": -up}
    parts = [say(f"shadow.gap.{way}", cells=cells) for way, cells in ways.items() if cells > 0]
    gap = say("shadow.gap.both", across=parts[0], along=parts[1]) if parts[1:] else parts[0]
    return say(f"shadow.gap.{'several' if gaps[1:] else 'line'}", gap=gap)


def walk_to(chase: Chase, goal: Cell) -> tuple[Move, ...]:
    """A shortest way for her, and of those one with the fewest turns. It pays the shadow no heed."""
    if not chase.board.admits_princess(goal):
        return ()
    queue: list[tuple[int, int, int, Cell, str]] = [(0, 0, 0, chase.princess, "")]
    seen: set[tuple[Cell, str]] = set()
    while queue and len(seen) < _MOST_CELLS_SEARCHED:
        _, turns, _, cell, way = heapq.heappop(queue)
        if cell == goal:
            return _until_caught(chase, way)
        if (cell, way[-1:]) not in seen:
            seen.add((cell, way[-1:]))
            for move, offset in OFFSETS.items():
                if (ahead := step(cell, offset, chase.board.admits_princess)) != cell:
                    to_go = abs(goal[0] - ahead[0]) + abs(goal[1] - ahead[1])
                    heapq.heappush(queue, (len(way) + 1 + to_go, turns + (move != way[-1:]), to_go, ahead, way + move))
    return ()


def _until_caught(chase: Chase, way: str) -> tuple[Move, ...]:
    for taken, move in enumerate(way):
        if chase.finished:
            return tuple(way[:taken])
        chase = chase.play(move)
    return tuple(way)
