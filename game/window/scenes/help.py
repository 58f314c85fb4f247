"""The rules, and the controls as they are bound now."""

from typing import NamedTuple

from pygame import Rect

from game.saves.bindings import CONVENTION_SLOT, DEFAULTS, MOVES, PAD_SLOT
from game.text.catalogue import say
from game.window.base.page import Page
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, columns, split_left
from game.window.ui.lettering import BODY, CARD_TITLE, LABEL
from game.window.ui.widgets import draw_key, key_width

_LEAST_COLUMN_WIDTH = 400
_ICON_WIDTH = 64
_GAP = 14


class _Topic(NamedTuple):
    icon: str
    title: str
    text: str


class HelpScene(Page):
    @property
    def heading(self) -> str:
        return say("button.help")

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        """The rules beside the controls, or with large text above them."""
        count, gap = 2 if rect.width >= 2 * canvas.px(_LEAST_COLUMN_WIDTH * canvas.text_scale) else 1, canvas.px(36)
        width = columns(rect, count, gap)[0].width
        rules = self._topic_heights(canvas, width)
        rules_height = sum(rules.values()) + canvas.px(_GAP) * len(rules)
        controls = [(name, keys, *_control_heights(canvas, name, keys, width)) for name, keys in self._controls()]
        title = canvas.line_height(CARD_TITLE)
        controls_height = title + sum(height for *_, height in controls)
        height = max(rules_height, controls_height) if count == 2 else rules_height + controls_height
        with canvas.scrolling(rect, height) as page:
            stacks = [Stack(column, 0) for column in columns(page, count, gap)]
            for topic, height in rules.items():
                self._draw_topic(canvas, stacks[0].top(height, canvas.px(_GAP)), topic)
            canvas.text(say("button.controls"), stacks[-1].top(title), CARD_TITLE, canvas.palette.accent)
            for name, keys, keys_top, height in controls:
                row = stacks[-1].top(height)
                rest = row.move_to(y=row.y + keys_top, height=height - keys_top)
                for key in reversed(keys):
                    rest = draw_key(canvas, rest, key, canvas.palette.raised, canvas.palette.text)
                canvas.text(name, row.move_to(height=keys_top) if keys_top else rest, LABEL)

    def _topics(self) -> list[_Topic]:
        """The rules, and then what each special thing does."""
        puzzles = self.services.puzzles
        icons = {kind: puzzle.figure for kind, puzzle in puzzles.items()} | {"stars": "star", "mouse": "mouse"}
        topics = [_Topic(icon, say(f"help.{name}.title"), say(f"help.{name}.text")) for name, icon in icons.items()]
        tools = [tool for each in puzzles.values() for tool in each.tools if tool.name in each.aids.SPECIAL_THINGS]
        return topics + [_Topic(tool.icon, "", say(f"board.thing.{tool.name}")) for tool in tools]

    def _topic_heights(self, canvas: Canvas, width: int) -> dict[_Topic, int]:
        width -= canvas.px(_ICON_WIDTH) + canvas.px(_GAP)
        return {
            topic: max(
                _title_height(canvas, topic, width) + canvas.paragraph_height(topic.text, width, BODY), canvas.px(48)
            )
            for topic in self._topics()
        }

    def _draw_topic(self, canvas: Canvas, rect: Rect, topic: _Topic) -> None:
        picture, words = split_left(rect, canvas.px(_ICON_WIDTH), canvas.px(_GAP))
        side = canvas.px(56 if topic.title else 46)
        canvas.icon(topic.icon, (picture.centerx, picture.y + side / 2), side)
        lines = Stack(words, 0)
        if topic.title:
            title = lines.top(_title_height(canvas, topic, words.width))
            canvas.text(topic.title, title, CARD_TITLE, canvas.palette.accent)
        canvas.paragraph(topic.text, lines.rest, BODY)

    def _controls(self) -> list[tuple[str, list[str]]]:
        keymap = self.services.input.keymap
        slots = [PAD_SLOT] if self.services.input.on_pad else [*range(PAD_SLOT), CONVENTION_SLOT]
        moves = [
            " ".join(keymap.label(way, slot) for way in ("up", "left", "down", "right")).strip()
            for slot in slots[:PAD_SLOT]
        ]
        others = {action: [keymap.label(action, slot) for slot in slots] for action in DEFAULTS if action not in MOVES}
        ends = ("scroll_up", "scroll_down")
        scroll = [say(f"pad.{end}") if slots == [PAD_SLOT] else keymap.label(end, CONVENTION_SLOT) for end in ends]
        labels = {"move": moves} | others | {"scroll": scroll}
        return [(say(f"action.{action}"), [key for key in keys if key]) for action, keys in labels.items() if any(keys)]


def _title_height(canvas: Canvas, topic: _Topic, width: int) -> int:
    return canvas.text_height(topic.title, width, CARD_TITLE) if topic.title else 0


def _control_heights(canvas: Canvas, name: str, keys: list[str], width: int) -> tuple[int, int]:
    """How far down its row the keys start, and the row's height. They go below a name that has no room beside them."""
    beside, least = width - sum(key_width(canvas, key) + canvas.px(6) for key in keys), canvas.grown(32)
    if canvas.longest_word(name, LABEL) <= beside:
        return 0, max(canvas.text_height(name, beside, LABEL) + canvas.px(6), least)
    return (above := canvas.text_height(name, width, LABEL)), above + least
