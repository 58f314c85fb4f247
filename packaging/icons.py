"""Each system's icon file, drawn from the game's own SVG."""

from pathlib import Path

import pygame
from PIL import Image

_SIDES = {".png": 256, ".ico": 256, ".icns": 1024}


def draw_icon(svg: Path, target: Path) -> Path:
    """The target's suffix picks the format. Pillow adds the smaller sizes that .ico and .icns hold."""
    side = _SIDES[target.suffix]
    surface = pygame.image.load_sized_svg(svg, (side, side))
    Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA")).save(target)
    return target
