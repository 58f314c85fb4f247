"""The rules, and the controls as they are bound now."""

from pygame import Rect

from game.saves.bindings import CONVENTION_SLOT, DEFAULTS, MOVES, PAD_SLOT
from game.text.catalogue import say
from game.window.base.page import Page
from game.window.ui.blocks import Block, Column
from game.window.ui.lettering import CARD_TITLE, LABEL
from game.window.ui.widgets import draw_key, key_width

_LEAST_COLUMN_WIDTH = 400
_ICON_WIDTH = 64
_GAP = 14


class HelpScene(Page):
    HEADING = "button.help"

    def content(self, column: Column) -> Block:
        """The rules beside the controls, or with large text above them."""
        canvas = column.canvas
        if column.width < 2 * canvas.px(_LEAST_COLUMN_WIDTH * canvas.text_scale):
            return column.scrolling(column.stack(_GAP, self._rules(column), self._keys(column)))
        return column.scrolling(column.beside(36, (column.width - canvas.px(36)) // 2, self._rules, self._keys))

    def _rules(self, column: Column) -> Block:
        """And then what each special thing does."""
        puzzles = self.services.puzzles
        icons = {kind: puzzle.figure for kind, puzzle in puzzles.items()} | {"stars": "star", "mouse": "mouse"}
        rules = [
            _topic(column, icon, say(f"help.{name}.title"), say(f"help.{name}.text")) for name, icon in icons.items()
        ]
        tools = [tool for each in puzzles.values() for tool in each.tools if tool.name in each.aids.SPECIAL_THINGS]
        things = [_topic(column, tool.icon, "", say(f"board.thing.{tool.name}")) for tool in tools]
        return column.stack(_GAP, *rules, *things)

    def _keys(self, column: Column) -> Block:
        title = column.text(say("button.controls"), CARD_TITLE, column.canvas.palette.accent)
        return column.stack(0, title, *(_control(column, name, keys) for name, keys in self._controls()))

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


def _topic(column: Column, icon: str, title: str, text: str) -> Block:
    canvas, side = column.canvas, column.canvas.px(56 if title else 46)
    picture = column.picture(canvas.px(48), lambda rect: canvas.icon(icon, (rect.centerx, rect.y + side / 2), side))

    def words(right: Column) -> Block:
        heading = [right.text(title, CARD_TITLE, canvas.palette.accent)] if title else []
        return right.stack(0, *heading, right.paragraph(text))

    return column.beside(_GAP, column.width - canvas.px(_ICON_WIDTH) - canvas.px(_GAP), lambda _: picture, words)


def _control(column: Column, name: str, keys: list[str]) -> Block:
    """The keys go below a name that has no room beside them."""
    canvas, least = column.canvas, column.canvas.grown(32)
    beside = column.width - sum(key_width(canvas, key) + canvas.px(6) for key in keys)

    def draw_keys(row: Rect) -> Rect:
        for key in reversed(keys):
            row = draw_key(canvas, row, key, canvas.palette.raised, canvas.palette.text)
        return row

    if canvas.longest_word(name, LABEL) > beside:
        return column.stack(0, column.text(name, LABEL), column.picture(least, draw_keys))
    height = max(canvas.text_height(name, beside, LABEL) + canvas.px(6), least)
    return column.picture(height, lambda row: canvas.text(name, draw_keys(row), LABEL))
