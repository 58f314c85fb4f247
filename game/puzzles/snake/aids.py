"""A garden's aids. It needs no readout, and a click there gives a direction."""

from engine.grid import Cell, Move
from engine.snake import Garden, Snake

SPECIAL_THINGS: tuple[str, ...] = ("melon", "golden_apple", "burrow", "shadow_snake", "mirror_snake")


def things_to_explain(garden: Garden) -> list[str]:
    has_mirror = any(start.is_mirror for start in garden.starts)
    present = (garden.melons, garden.golden_apples, garden.burrows, garden.starts[1:] and not has_mirror, has_mirror)
    return [thing for thing, is_present in zip(SPECIAL_THINGS, present, strict=True) if is_present]


def goal(garden: Garden) -> str:
    return "title"


def ending(snake: Snake) -> str:
    return "stuck" if all(map(snake.is_free, snake.board.golden_apples)) else "golden_apple"


def readout(snake: Snake) -> str:
    return ""


def walk_to(snake: Snake, goal: Cell) -> tuple[Move, ...]:
    return ()
