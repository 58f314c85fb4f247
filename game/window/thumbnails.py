"""Small pictures of boards, for the menus. They are painted in the frames that have nothing to draw."""

from collections.abc import Mapping
from typing import Any

from pygame import Rect, Surface

from engine.puzzle import Board
from game.window.boards.regions import REGIONS
from game.window.boards.view import BoardView
from game.window.puzzle import Puzzle
from game.window.ui.canvas import Canvas
from game.window.ui.palette import chosen
from game.window.ui.pictures import Allowance, Pictures
from game.window.ui.sprites import round_corners

_Subject = tuple[Board, str, tuple[int, int], bool]
"""A board, its region, the picture's size, and whether it is in high contrast."""


class Thumbnails:
    def __init__(self, puzzles: Mapping[str, Puzzle]) -> None:
        self._puzzles = puzzles
        self._pictures = Pictures[_Subject](windows=1.5)
        self.wanted: list[_Subject] = []
        """Those that the last frame went without."""
        self._begun: dict[_Subject, BoardView[Any]] = {}
        """The one that there was no time to finish."""

    def picture(self, canvas: Canvas, size: tuple[int, int], board: Board, region: str = "") -> Surface | None:
        """None until `paint` has got to it."""
        subject = board, region, size, bool(canvas.palette.edge)
        if self._pictures.has(subject):
            return self._pictures[subject]
        self.wanted.append(subject)
        return None

    def paint(self, allowance: Allowance) -> bool:
        """Tells whether any was finished."""
        count = len(self.wanted)
        while self.wanted and not allowance.has_refused:
            board, region, size, is_high_contrast = subject = self.wanted[0]
            view = self._begun.pop(subject, None) or self._puzzles[board.kind].view(
                [board.opening()], REGIONS.get(region)
            )
            view.room, view.is_awaited, picture = 0.45, False, Surface(size)
            palette = chosen(view.region.palette, is_high_contrast)._replace(vignette=False)
            view.draw(picture, picture.get_rect(), picture.get_rect(), palette, allowance)
            if allowance.has_refused:
                self._begun = {subject: view}
            else:
                self._pictures.keep(self.wanted.pop(0), picture)
        return len(self.wanted) < count


def draw_thumbnail(canvas: Canvas, rect: Rect, picture: Surface | None, behind: str) -> None:
    """`behind` is the colour around it."""
    if picture:
        canvas.surface.blit(picture, rect)
        round_corners(canvas.surface, rect, canvas.px(9), behind)
