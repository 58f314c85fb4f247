"""An overlay's cells. Shape and number carry the meaning, never colour alone."""

from typing import NamedTuple

from pygame import Surface

from engine.grid import Cell
from game.ui.lettering import BOLD, STRONG, rendered
from game.ui.palette import Palette
from game.ui.sprites import blit_centred, rounded_box, sprite
from solvers.overlay import Overlay

_SMALLEST_LETTERED = 17


class Badge(NamedTuple):
    rank: str
    """`best` is a star, `better` a box, `plain` a small number and `impossible` a cross."""
    label: str


class Badges:
    def __init__(self, mode: str, overlay: Overlay) -> None:
        self.overlay = overlay
        self.best = overlay.best
        self.is_proven = overlay.proven
        self.proven_count = sum(value.proven for value in overlay.values.values())
        self.best_cells = overlay.lowest_cells() if mode == "start" else overlay.best_cells()

    def at(self, cell: Cell) -> Badge | None:
        value, par = self.overlay.values.get(cell), self.overlay.par.result
        if value is None:
            return None
        if value.par is None:
            return Badge("impossible", "")
        rank = "best" if cell in self.best_cells else "better" if par is None or value.par < par else "plain"
        return Badge(rank, str(value.par) if value.proven else f"≤{value.par}")


def paint_badge(tile: Surface, badge: Badge, palette: Palette) -> None:
    side, rect = tile.width, tile.get_rect()
    box = rect.inflate(-2 * (side // 18), -2 * (side // 18))
    if badge.rank == "impossible":
        blit_centred(tile, sprite("cross", side // 3, palette.on_ground, opacity=190), rect.center)
    elif badge.rank == "best":
        rounded_box(tile, box, side // 6, "#5b3fc4", "#ffffff", side // 30)
        blit_centred(tile, sprite("star", round(side * 0.9)), (side / 2, side * 0.49))
    elif badge.rank == "better":
        rounded_box(tile, box, side // 6, palette.badge, palette.accent, max(side // 32, 1))
    if side < _SMALLEST_LETTERED or not badge.label:
        return
    # Small cells give their numbers a larger share, and long numbers a smaller one.
    share = min(max(0.2 if badge.rank == "plain" else 0.3, 13 / side), 0.56, 1.3 / len(badge.label))
    if badge.rank == "plain":
        image = rendered(badge.label, STRONG, round(side * share), palette.on_ground)
        tile.blit(image, image.get_rect(bottomright=(side - side // 12, side - side // 30)))
    else:
        ink = "#2b2140" if badge.rank == "best" else palette.on_badge
        blit_centred(tile, rendered(badge.label, BOLD, round(side * share), ink), (side / 2, side * 0.52))
