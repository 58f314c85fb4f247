"""A whole board as a PNG file. It needs no display."""

import io
import math
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from engine.errors import LevelError
from engine.formats.notations import NOTATIONS
from engine.grid import Move, bounding_box, picks_of
from engine.puzzle import Board, Pick
from game.play.marks import Marks
from game.window.boards.badges import Badges
from game.window.boards.regions import REGIONS
from game.window.puzzle import Puzzle
from game.window.ui.pictures import Allowance
from solvers.overlay import Overlay

MOST_CELLS = 524_288

_USUAL_PIXELS, _MOST_PIXELS = 1400, 4200
"""Along the longer side."""
_SMALLEST_CELL, _READABLE_CELL, _LARGEST_CELL = 4, 36, 144


class Subject(NamedTuple):
    board: Board
    region: str = ""
    route: tuple[Move, ...] = ()
    overlay: Overlay | None = None


def draw_board(puzzle: Puzzle, subject: Subject) -> Surface:
    """Raises `LevelError` for a forest that is too wide."""
    board, region, route, overlay = subject
    pygame.font.init()
    view = puzzle.view([board.opening()], REGIONS.get(region))
    view.region = view.region._replace(life=None)
    view.show_badges(Badges(Pick.OBSTACLE, overlay, shows_all=True) if overlay else None)
    view.marking.take(Marks(route=route))
    while view.trace.advance():
        pass
    notation = NOTATIONS[board.kind]
    drawing = notation.draw(board, 1)
    corners = [notation.cell_at(drawing, square) for square in ((0, 0), (drawing.height - 1, drawing.width - 1))]
    spots = [view.spot(cell) for cell in (*corners, *picks_of(route), *(overlay.values if overlay else ()))]
    spots += [(round(leg.end[0]), round(leg.end[1])) for legs in view.trace.legs() for leg in legs]
    low, high = bounding_box(spots)
    across, down = high[0] - low[0] + 1, high[1] - low[1] + 1
    if across * down > MOST_CELLS:
        raise LevelError("picture_too_large", width=across, height=down, n=MOST_CELLS)
    cell = _cell_size(max(across, down))
    picture = Surface((across * cell, down * cell))
    area, palette = picture.get_rect(), view.region.palette._replace(vignette=False)
    # A view frames itself for play when it is first drawn, which may leave part of the board out.
    view.draw(picture, Rect(0, 0, 1, 1), area, palette, Allowance())
    view.advance(math.inf)
    view.camera.frame(low, high, cell, (cell, cell))
    view.draw(picture, area, area, palette, Allowance())
    return picture


def _cell_size(cells: int) -> int:
    usual = max(_READABLE_CELL, min(_USUAL_PIXELS // cells, _LARGEST_CELL))
    return max(min(usual, _MOST_PIXELS // cells), _SMALLEST_CELL)


def png_bytes(puzzle: Puzzle, subject: Subject) -> bytes:
    """Raises `LevelError`."""
    file = io.BytesIO()
    pygame.image.save(draw_board(puzzle, subject), file, "png")
    return file.getvalue()
