"""The stars and gems of a part of the journey."""

from pygame import Rect

from game.saves.journey import Standing
from game.window.ui.canvas import Canvas
from game.window.ui.layout import split_left, split_right
from game.window.ui.lettering import CAPTION


def draw_counts(canvas: Canvas, rect: Rect, standing: Standing) -> None:
    counts = (("star", standing.stars, 3 * standing.levels), ("gem", standing.gems, standing.levels))
    for place, (icon, earned, most) in zip(split_right(rect, rect.width // 2), counts, strict=True):
        picture, words = split_left(place, canvas.px(22), canvas.px(4))
        canvas.icon(icon, picture.center, picture.width)
        canvas.text(f"{earned}/{most}", words, CAPTION)
