"""How the map's screen is divided. The title screen needs to know too, as it has the land painted ahead."""

from pygame import Rect

from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack

PANEL_ROWS = (32, 46, 54)
PANEL_INSET = (18, 12)
PANEL_GAP = 8

_PANEL_WIDTH = 1120


def divide_map(canvas: Canvas) -> tuple[Rect, Rect]:
    """The land's part, and the panel below it."""
    height = sum(map(canvas.grown, PANEL_ROWS)) + 2 * canvas.px(PANEL_GAP) + 2 * canvas.px(PANEL_INSET[1])
    stack = Stack(canvas.inset(canvas.rect, 0, 10), 0)
    panel = canvas.inset(stack.bottom(height), 10, 0)
    return stack.rest, panel.inflate(min(canvas.grown(_PANEL_WIDTH) - panel.width, 0), 0)
