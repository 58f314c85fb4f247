"""An overlay's cells. Shape and number carry the meaning, never colour alone."""

import math
from collections import Counter
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from pygame import Surface

from engine.grid import Cell
from engine.puzzle import Pick
from game.text.catalogue import say
from game.window.boards.regions import Ink
from game.window.ui.lettering import BOLD, STRONG, rendered
from game.window.ui.sprites import blit_centred, rounded_box, sprite
from solvers.answers import CellValue
from solvers.overlay import Overlay

_SMALLEST_LETTERED = 17
_DARKEST_LIGHT_GROUND = 118


class Badge(NamedTuple):
    rank: str
    """`best` is a star, `better` a box, `keeps` a tick, `plain` a small number and `impossible` a cross."""
    label: str


class Badges:
    """Only what is proven is starred or boxed. Anything else is a bound, and reads as one.

    Unless it `shows_all`, it shows the starts that reach par and the obstacles that change it. Where par leaves no
    fruit, it shows the rocks that keep that so.
    """

    def __init__(self, mode: str, overlay: Overlay, shows_all: bool = False) -> None:
        self.mode, self.overlay, self.shows_all = mode, overlay, shows_all
        # An overlay of a large forest is summed up many times as it fills in, hence no Python loop.
        counts = Counter(map(attrgetter("par", "proven"), overlay.values.values()))
        proven = Counter({par: count for (par, is_proven), count in counts.items() if is_proven})
        self.proven_count = proven.total()
        self.is_proven = overlay.par.proven and self.proven_count == overlay.size
        self.best: int | None = min(proven.keys() - {None}, default=None)
        is_gain = self._beats_par(self.best) or (mode == Pick.START and self.best == overlay.par.lower_bound)
        self.best_count = proven[self.best] if is_gain else 0
        self.ranks = {badge.rank for kind in counts if (badge := self._badge(CellValue((0, 0), *kind)))}
        """Those that some cell shows."""

    def at(self, cell: Cell) -> Badge | None:
        value = self.overlay.values.get(cell)
        return value and self._badge(value)

    def _badge(self, value: CellValue) -> Badge | None:
        if not (self.shows_all or self._is_notable(value)):
            return None
        if value.par is None:
            return Badge("impossible", "") if value.proven else None
        if self.mode == Pick.OBSTACLE and value.par == self.overlay.par.result == 0:
            return Badge("keeps", "")
        is_best = self.best_count and value.proven and value.par == self.best
        rank = "best" if is_best else "better" if self._beats_par(value.par) else "plain"
        return Badge(rank, str(value.par) if value.proven else f"≤{value.par}")

    def explain(self, cell: Cell, kind: str) -> str:
        """What a cell's value means, whether or not it has a badge; empty where none is known."""
        value = self.overlay.values.get(cell)
        if value is None or (value.par is None and not value.proven):
            return ""
        outcome = "impossible" if value.par is None else "clears" if value.par == 0 else "exact"
        return say(f"board.{kind}.{self.mode}.{outcome if value.proven else 'bound'}", n=value.par)

    def best_cell_near(self, cell: Cell) -> Cell:
        """The nearest of the best; of all, where no cell makes a catch possible."""
        return min(sorted(self.overlay.lowest_cells() or self.overlay.values), key=partial(math.dist, cell))

    def _is_notable(self, value: CellValue) -> bool:
        par = self.overlay.par.result
        if self.mode == Pick.START or par == 0:
            return value.par is not None and par is not None and value.par <= par
        if value.proven:
            return value.par != par
        return value.par is not None and (par is None or value.par < par)

    def _beats_par(self, value: int | None) -> bool:
        floor = self.overlay.par.lower_bound
        return value is not None and (floor is None or value < floor)


def paint_badge(tile: Surface, badge: Badge, ink: Ink, beside_fruit: bool = False) -> None:
    side, rect = tile.width, tile.get_rect()
    on_ground = "#10142a" if tile.get_at(rect.center).grayscale().r > _DARKEST_LIGHT_GROUND else "#ffffff"
    box = rect.inflate(-2 * (side // 18), -2 * (side // 18))
    if badge.rank == "impossible":
        blit_centred(tile, sprite("cross", side // 3, on_ground, opacity=190), rect.center)
    elif badge.rank == "best":
        rounded_box(tile, box, side // 6, "#5b3fc4", "#ffffff", side // 30)
        blit_centred(tile, sprite("star", round(side * 0.9)), (side / 2, side * 0.49))
    elif badge.rank in ("better", "keeps"):
        rounded_box(tile, box, side // 6, ink.badge, ink.mark, max(side // 32, 1))
    if badge.rank == "keeps":
        blit_centred(tile, sprite("tick", side // 2, ink.on_badge), rect.center)
    if badge.rank == "better" and side < _SMALLEST_LETTERED:  # in place of its number, which is below par
        blit_centred(tile, sprite("chevron", side * 3 // 4, ink.on_badge, turns=1), rect.center)
    if side < _SMALLEST_LETTERED or not badge.label:
        return
    # Small cells give their numbers a larger share, and long numbers a smaller one.
    usual, room = {"plain": (0.22, 1.3), "better": (0.3, 1.3), "best": (0.3, 0.8)}[badge.rank]
    size = round(side * min(max(usual, 13 / side), 0.56, room / len(badge.label)))
    colour = {"plain": on_ground, "better": ink.on_badge, "best": "#2b2140"}[badge.rank]
    image = rendered(badge.label, STRONG if badge.rank == "plain" else BOLD, size, colour)
    if badge.rank == "plain" and beside_fruit:
        tile.blit(image, image.get_rect(bottomright=(side - side // 9, side - side // 18)))
    else:
        blit_centred(tile, image, (side / 2, side * 0.52))
