"""Tells when one board is another turned, mirrored or moved."""

from engine.formats.picture import draw_picture
from engine.puzzle import Board


def likeness(board: Board) -> str:
    """The same text for all eight ways to lay a board down. A rock still to be placed makes no difference."""
    rows = draw_picture(board).rows
    views = []
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        views += ["\n".join(rows), "\n".join(reversed(rows))]
    return min(views)
