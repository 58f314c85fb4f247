"""Paints the tiles of a garden, and of the land around it."""

from pygame import Surface

from engine.grid import Offset
from game.window.boards.motion import Spot
from game.window.boards.regions import Region
from game.window.boards.things import scattered
from game.window.ui.sprites import blit_centred, sprite

BURROW_COLOURS = ("#ffd23a", "#5fd4ff", "#ff8fd0", "#ff6b5a", "#ffffff", "#9cf06a", "#c4a6ff", "#ffa23a", "#5ff0cf")

_HEDGE_TURNS = {(0, -1): 0, (1, 0): 1, (0, 1): 2, (-1, 0): 3, (-1, -1): 0, (1, -1): 1, (1, 1): 2, (-1, 1): 3}

Outside = tuple[str, str, Offset]
"""Litter, scenery, and beside the garden the way that leads away from it, else (0, 0)."""


def outside_look(region: Region, spot: Spot, side: Offset) -> Outside:
    # Every other spot at most, so that they stand apart.
    has_room = (spot[0] + spot[1]) % 2 and not all(side)
    choices = (*region.scenery, *[""] * (not any(side) or not region.scenery))
    return (scattered(region.outside_litter, spot), scattered(choices, spot[::-1]) if has_room else "", side)


def ground_tile(side: int, colour: str, litter: str) -> Surface:
    tile = Surface((side, side))
    tile.fill(colour)
    if litter:
        tile.blit(sprite(f"litter.{litter}", side))
    return tile


def paint_outside(look: Outside, region: Region, side: int) -> Surface:
    litter, scenery, (across, down) = look
    tile = ground_tile(side, region.outside, litter)
    if across or down:
        tile.blit(sprite(region.hedge + ".corner" * bool(across and down), side, turns=_HEDGE_TURNS[across, down]))
    if scenery:
        size = round(side * 0.62) if across or down else side
        blit_centred(tile, sprite(scenery, size), (side * (0.5 + 0.22 * across), side * (0.5 + 0.19 * down)))
    return tile


def paint_burrow(tile: Surface, pair: int) -> None:
    tile.blit(sprite("burrow", tile.width, BURROW_COLOURS[pair]))


def paint_emblem(tile: Surface, pair: int, is_used: bool) -> None:
    """In the hole; or once the snake fills that, beside it."""
    side = tile.width
    image = sprite(f"emblem.{pair}", round(side * (0.34 if is_used else 0.36)), BURROW_COLOURS[pair])
    blit_centred(tile, image, (side * 0.82, side * 0.18) if is_used else (side / 2, side * 0.6))


def paint_piece(tile: Surface, pose: str, turns: int, skin: str, holds_melon: bool) -> None:
    side = tile.width
    if holds_melon:
        tile.blit(sprite(f"body.swelling_edge{skin}", side))
    tile.blit(sprite(f"body.{pose}{skin}", side, turns=turns))
    if holds_melon:
        tile.blit(sprite(f"body.swelling{skin}", side))
