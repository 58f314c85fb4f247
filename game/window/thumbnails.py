"""Small pictures of boards, for the menus."""

from collections.abc import Mapping
from typing import Any

from pygame import Rect, Surface

from engine.puzzle import Board
from game.window.boards.regions import REGIONS
from game.window.boards.view import BoardView
from game.window.puzzle import Puzzle
from game.window.ui.canvas import Canvas
from game.window.ui.palette import chosen
from game.window.ui.pictures import Pictures
from game.window.ui.sprites import round_corners

_Subject = tuple[Board, str, tuple[int, int], bool]
"""A board, its region, the picture's size, and whether it is in high contrast."""


class Thumbnails:
    def __init__(self, puzzles: Mapping[str, Puzzle]) -> None:
        self._puzzles = puzzles
        self._pictures = Pictures[_Subject](lambda subject: Surface(subject[2]), windows=1.5)
        self._begun: dict[_Subject, BoardView[Any]] = {}
        """The one that the last frame had no time to finish."""

    def draw(self, canvas: Canvas, rect: Rect, board: Board, behind: str, region: str = "") -> None:
        """`behind` is the colour around it. It is left out until there has been time to paint it."""
        if not canvas.is_visible(rect):
            return
        subject = board, region, rect.size, bool(canvas.palette.edge)
        if not self._pictures.has(subject):
            if subject not in self._begun and not canvas.allowance.grants():
                return
            view = self._begun.pop(subject, None) or self._puzzles[board.kind].view(
                [board.opening()], REGIONS.get(region)
            )
            view.room, view.is_awaited, picture = 0.45, False, Surface(rect.size)
            palette = chosen(view.region.palette, subject[3])._replace(vignette=False)
            view.draw(picture, picture.get_rect(), picture.get_rect(), palette, canvas.allowance)
            if canvas.allowance.has_refused:
                self._begun = {subject: view}
                return
            self._pictures[subject].blit(picture)
        canvas.surface.blit(self._pictures[subject], rect)
        round_corners(canvas.surface, rect, canvas.px(9), behind)
