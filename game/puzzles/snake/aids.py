"""A garden shows all there is to know, and a click there gives a direction."""

from engine.grid import Cell, Move
from engine.snake import Snake


def readout(snake: Snake) -> str:
    return ""


def walk_to(snake: Snake, goal: Cell) -> tuple[Move, ...]:
    return ()
