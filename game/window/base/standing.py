"""The stars and gems of a part of the journey."""

from pygame import Rect

from game.saves.journey import Standing
from game.text.catalogue import say
from game.window.ui.canvas import Canvas
from game.window.ui.layout import split_left, split_right
from game.window.ui.lettering import CAPTION


def standing_figures(standing: Standing) -> list[tuple[str, str]]:
    return [
        (say("statistics.finished"), f"{standing.solved} / {standing.levels}"),
        (say("statistics.stars"), f"{standing.stars} / {3 * standing.levels}"),
        (say("statistics.gems"), f"{standing.gems} / {standing.levels}"),
    ]


def draw_counts(canvas: Canvas, rect: Rect, standing: Standing) -> None:
    counts = (("star", standing.stars, 3 * standing.levels), ("gem", standing.gems, standing.levels))
    for place, (icon, earned, most) in zip(split_right(rect, rect.width // 2), counts, strict=True):
        picture, words = split_left(place, canvas.px(22), canvas.px(4))
        canvas.icon(icon, picture.center, picture.width)
        canvas.text(f"{earned}/{most}", words, CAPTION)
