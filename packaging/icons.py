"""Each system's icon file, drawn from the game's own SVG."""

from pathlib import Path

import pygame
from PIL import Image, ImageOps

_SIDES = {".png": 256, ".ico": 256, ".icns": 1024}


def draw_icon(svg: Path, target: Path) -> Path:
    """The target's suffix picks the format. Pillow adds the smaller sizes that .ico and .icns hold."""
    _drawn(svg, _SIDES[target.suffix]).save(target)
    return target


def draw_installer_panel(svg: Path, target: Path) -> None:
    """The side of the Windows installer's first and last pages, at twice its size for dense screens."""
    panel = ImageOps.colorize(Image.linear_gradient("L").resize((328, 628)), "#141a33", "#5a4a86")
    icon = _drawn(svg, 232)
    panel.paste(icon, (48, 120), icon)
    panel.save(target)


def _drawn(svg: Path, side: int) -> Image.Image:
    surface = pygame.image.load_sized_svg(svg, (side, side))
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
