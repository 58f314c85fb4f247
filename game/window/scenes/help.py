"""The rules, and the controls as they are bound now."""

from pygame import Rect

from game.saves.bindings import CONVENTION_SLOT, DEFAULTS, MOVES, PAD_SLOT
from game.text.catalogue import say
from game.window.base.page import Page
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, columns, split_left
from game.window.ui.lettering import BODY, CARD_TITLE, LABEL
from game.window.ui.widgets import draw_key


class HelpScene(Page):
    @property
    def heading(self) -> str:
        return say("button.help")

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        gap, title, row_height = canvas.px(14), canvas.line_height(CARD_TITLE), canvas.grown(32)
        icon_width, column_gap = canvas.px(64), canvas.px(36)
        text_width = columns(rect, 2, column_gap)[0].width - icon_width - gap
        topics = {kind: puzzle.figure for kind, puzzle in self.services.puzzles.items()} | {
            "stars": "star",
            "mouse": "mouse",
        }
        texts = {topic: say(f"help.{topic}.text") for topic in topics}
        heights = {topic: title + canvas.paragraph_height(text, text_width, BODY) for topic, text in texts.items()}
        controls = self._controls()
        height = max(sum(heights.values()) + gap * (len(heights) - 1), title + len(controls) * row_height)
        with canvas.scrolling(rect, height) as page:
            left, right = (Stack(column, gap) for column in columns(page, 2, column_gap))
            for topic, icon in topics.items():
                picture, words = split_left(left.top(heights[topic]), icon_width, gap)
                canvas.icon(icon, (picture.centerx, picture.y + icon_width / 2), canvas.px(56))
                lines = Stack(words, 0)
                canvas.text(say(f"help.{topic}.title"), lines.top(title), CARD_TITLE, canvas.palette.accent)
                canvas.paragraph(texts[topic], lines.rest, BODY)
            canvas.text(say("button.controls"), right.top(title, 0), CARD_TITLE, canvas.palette.accent)
            for name, keys in controls:
                row = right.top(row_height, 0)
                for key in reversed(keys):
                    row = draw_key(canvas, row, key, canvas.palette.raised, canvas.palette.text)
                canvas.text(name, row, LABEL)

    def _controls(self) -> list[tuple[str, list[str]]]:
        keymap = self.services.input.keymap
        slots = [PAD_SLOT] if self.services.input.on_pad else [*range(PAD_SLOT), CONVENTION_SLOT]
        moves = [
            " ".join(keymap.label(way, slot) for way in ("up", "left", "down", "right")).strip()
            for slot in slots[:PAD_SLOT]
        ]
        others = {action: [keymap.label(action, slot) for slot in slots] for action in DEFAULTS if action not in MOVES}
        labels = {"move": moves} | others
        return [(say(f"action.{action}"), [key for key in keys if key]) for action, keys in labels.items() if any(keys)]
