"""Small pictures of boards, for the menus."""

from collections import OrderedDict
from collections.abc import Mapping

from pygame import Rect, Surface

from engine.puzzle import Board
from game.window.boards.regions import REGIONS
from game.window.puzzle import Puzzle
from game.window.ui.canvas import Canvas
from game.window.ui.palette import chosen
from game.window.ui.sprites import round_corners

_KEPT = 140
_NEW_PER_FRAME = 1


class Thumbnails:
    def __init__(self, puzzles: Mapping[str, Puzzle]) -> None:
        self._puzzles = puzzles
        self._pictures: OrderedDict[tuple[Board, str, tuple[int, int], bool], Surface] = OrderedDict()
        self._frame: Canvas | None = None
        self._made = 0

    def draw(self, canvas: Canvas, rect: Rect, board: Board, behind: str, region: str = "") -> None:
        """`behind` is the colour around it. Only a few are made in any one frame."""
        if not canvas.is_visible(rect):
            return
        if canvas is not self._frame:
            self._frame, self._made = canvas, 0
        key = (board, region, rect.size, bool(canvas.palette.edge))
        if key not in self._pictures:
            if self._made == _NEW_PER_FRAME:
                canvas.unfinished = True
                return
            self._made += 1
            self._pictures[key] = _picture(self._puzzles[board.kind], *key)
            if len(self._pictures) > _KEPT:
                self._pictures.popitem(last=False)
        self._pictures.move_to_end(key)
        canvas.surface.blit(self._pictures[key], rect)
        round_corners(canvas.surface, rect, canvas.px(9), behind)


def _picture(puzzle: Puzzle, board: Board, region: str, size: tuple[int, int], high_contrast: bool) -> Surface:
    view = puzzle.view([board.opening()], REGIONS.get(region))
    view.room = 0.45
    picture = Surface(size)
    palette = chosen(view.region.palette, high_contrast)._replace(vignette=False)
    view.draw(picture, picture.get_rect(), picture.get_rect(), palette)
    return picture
