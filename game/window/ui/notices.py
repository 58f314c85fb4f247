"""Short messages that lie over any screen for a few seconds."""

from pygame import Rect

from game.window.ui.canvas import Canvas
from game.window.ui.lettering import BODY

_MOST_SHOWN = 3
_LONGEST = 360


class Notices:
    def __init__(self) -> None:
        self.seconds_left: dict[str, float] = {}
        self._remark = ""
        self._drawn: list[str] = []

    def add(self, text: str) -> None:
        self.seconds_left[text[:_LONGEST]] = min(2.5 + len(text) / 16, 14)
        for oldest in list(self.seconds_left)[:-_MOST_SHOWN]:
            del self.seconds_left[oldest]

    def replace_remark(self, text: str = "") -> None:
        """On what the player has just done. Only the latest is worth a notice, and none on another screen."""
        self.seconds_left.pop(self._remark[:_LONGEST], None)
        self._remark = text
        if text:
            self.add(text)

    def advance(self, seconds: float) -> bool:
        """Tells whether one has come or gone since they were drawn."""
        self.seconds_left = {text: left - seconds for text, left in self.seconds_left.items() if left > seconds}
        return list(self.seconds_left) != self._drawn

    def draw(self, canvas: Canvas, area: Rect, alignment: float) -> None:
        self._drawn = list(self.seconds_left)
        bottom, width = area.bottom - canvas.px(20), min(canvas.grown(590), area.width - canvas.px(48))
        for text in reversed(self.seconds_left):
            height = canvas.paragraph_height(text, width - 2 * canvas.px(18), BODY) + 2 * canvas.px(13)
            box = Rect(
                area.x + canvas.px(24) + (area.width - width - canvas.px(48)) * alignment,
                bottom - height,
                width,
                height,
            )
            canvas.box(box, canvas.palette.text)
            canvas.paragraph(text, canvas.inset(box, 18, 13), BODY, canvas.palette.panel)
            bottom = box.top - canvas.px(8)
