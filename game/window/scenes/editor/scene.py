"""The editor for either puzzle, with the solver working beside it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from engine.errors import IllegalMoveError, LevelError
from engine.puzzle import Board, Level
from game.levels.entries import Entry
from game.play.draft import Draft
from game.play.marks import Marks
from game.play.tools import Option, Tool
from game.saves.bindings import MOVES
from game.saves.my_levels import LevelFile
from game.solving.questions import hint_question, rating_question
from game.solving.queue import Want
from game.text.catalogue import say
from game.text.errors import explain
from game.window import sharing
from game.window.input.events import InputEvent, Pointer, Press, Released
from game.window.overlay_words import overlay_report
from game.window.scenes.board import BoardScene
from game.window.scenes.editor.report import report
from game.window.scenes.level.scene import PlayScene
from game.window.scenes.naming import NamingScene
from game.window.scenes.page import Dialog
from game.window.ui.side_panel import Panel
from game.window.ui.widgets import Button, Chooser, Row, stepped

if TYPE_CHECKING:
    from game.window.app import App

_PAINTS = ("confirm", "step")


def edit_new(app: "App", level: Level) -> None:
    """Its file is made by the first change."""
    app.push(EditorScene(app, LevelFile(app.shelf.fresh_path(level.name or level.board.kind), level)))


class EditorScene(BoardScene):
    def __init__(self, app: "App", item: LevelFile) -> None:
        super().__init__(app, [item.level.board.opening()])
        self.view.room = 1.6
        self.draft = Draft(app.shelf, item)
        self.tool = self.puzzle.tools[0]
        self.fault = ""
        """Why the board is no valid level."""
        self._judged: Board | None = None
        """The board that the solver is asked about. It waits for the end of a stroke."""
        self._extent: object = None

    @property
    def title(self) -> str:
        return say("window.page", page=say("editor.title", name=Entry(self.draft.level).name))

    def leave(self) -> None:
        self.draft.put_away()

    def overlay_board(self, mode: str) -> Board | None:
        is_ready = self._judged and not self.fault
        has_no_starts = mode == "start" and self.view.position.next_pick == "obstacle"
        return self._judged if is_ready and not has_no_starts else None

    def wants(self) -> list[Want]:
        if self.fault or not self._judged:
            return []
        first, *rest = (
            Want(hint_question(self._judged, ())),
            *self.overlay_wants(),
            Want(rating_question(self._judged)),
        )
        return [first, *sorted(rest, key=lambda want: (not want.awaited, want.question.topic == "obstacle"))]

    def refresh(self) -> None:
        self._show_draft()
        if not self.fault and self.overlay_mode not in self.overlay_questions():
            self.overlay_mode = ""
        super().refresh()
        hint = self._judged and self.app.desk.answer(hint_question(self._judged, ())).value
        fence = hint if hint and hint.verdict == "impossible" and not self.draft.is_mid_stroke else None
        self.view.mark(Marks(getattr(fence.reason, "trees", ()) if fence else (), cursor=self.cursor))

    def handle(self, event: InputEvent) -> None:
        if isinstance(event, Released) and event.action in _PAINTS:
            self.draft.end_stroke()
        else:
            super().handle(event)

    def press(self, press: Press) -> None:
        if press.action in MOVES:
            self.move_cursor(MOVES[press.action])
            self.draft.continue_stroke(self.cursor)
        elif press.action in _PAINTS:
            if not press.repeat:
                self._begin_stroke()
        elif command := self._commands().get(press.action):
            command()

    def point_at_board(self, pointer: Pointer) -> None:
        if pointer.what == "up":
            self.draft.end_stroke()
            return
        self.cursor = self.view.cell_at(pointer.at)
        if pointer.button == pygame.BUTTON_LEFT and pointer.what == "down":
            self._begin_stroke()
        elif pointer.button == pygame.BUTTON_LEFT:
            self.draft.continue_stroke(self.cursor)

    def panel(self) -> Panel:
        if self.overlay_mode and not self.fault:
            figures, card = overlay_report(self, None, "")
        else:
            reader = self.app.input
            keys = {
                "paint": reader.label("confirm"),
                "tool": reader.label("rewind" if reader.on_pad else "tool"),
            }
            advice = f"{say(f'editor.tool.{self.tool.name}')}\n{say('editor.keys', **keys)}"
            figures, card = report(self.app.desk, self._judged, self.fault, advice)
        tools = [
            Button(f"tool {tool.name}", "", partial(self._take, tool), lit=tool is self.tool, icon=tool.icon)
            for tool in self.puzzle.tools
        ]
        commands = self._commands()
        rows = [
            tools,
            [self.button("try", self._try_out, "auto")],
            [self.overlay_button()],
            [self.button(name, commands[name], name) for name in ("undo", "redo")],
            [self.button("rename", self._ask_name), self.button("menu", self._open_menu, "menu")],
        ]
        caption = say("caption.editor", puzzle=say(f"{self.kind}.short_name"))
        return Panel(caption, Entry(self.draft.level).name, self.corner_buttons(), figures, card, rows)

    def _commands(self) -> dict[str, Callable[[], object]]:
        def next_tool() -> None:
            self._take(stepped(self.puzzle.tools, self.tool, 1))

        return {
            "tool": next_tool,
            "rewind": next_tool,  # a gamepad has no button to spare
            "auto": self._try_out,
            "overlay": self.cycle_overlay,
            "undo": partial(self.draft.travel, -1),
            "redo": partial(self.draft.travel, 1),
            "zoom_in": partial(self.zoom, 1),
            "zoom_out": partial(self.zoom, -1),
            "copy": lambda: sharing.copy_code(self.app, self.draft.level),
            "menu": self._open_menu,
        }

    def _show_draft(self) -> None:
        board = self.draft.level.board
        if board is not self.view.position.board:
            self.view.show([board.opening()])
        if self.draft.is_mid_stroke or board is self._judged:
            return
        self._judged, self.fault = board, ""
        try:
            board.check()
        except LevelError as error:
            self.fault = explain(error)
        extent = [option.value(board) for option in self.puzzle.options]
        if extent != self._extent:
            self._extent = extent
            self.view.reframe()

    def _take(self, tool: Tool) -> None:
        self.tool = tool
        if not self.view.has_cell(self.cursor):
            self.cursor = self.view.player_cell()
        self.app.sounds.play("tick")

    def _begin_stroke(self) -> None:
        try:
            self.draft.begin_stroke(self.tool, self.cursor)
        except IllegalMoveError as error:
            self.refuse(error)
        else:
            self.app.sounds.play("place")

    def _try_out(self) -> None:
        self.draft.end_stroke()
        self._show_draft()
        if self.fault:
            self.app.notify(say("notice.cannot_open", cause=self.fault))
        else:
            self.app.push(PlayScene(self.app, Entry(self.draft.level, "trial")))

    def _ask_name(self) -> None:
        self.app.push(NamingScene(self.app, self.draft.level.name, self.draft.rename))

    def _chooser(self, whole: Board, option: Option) -> Chooser:
        def change(step: int) -> None:
            values = {each: each.value(self.draft.level.board) for each in self.puzzle.options}
            values[option] += step
            # From the board as the menu found it, so that rocks come back when the size does.
            board = whole
            for each, value in values.items():
                board = each.with_value(board, value)
            self.draft.change_board(board)
            self.refresh()  # it shows through the menu

        value = option.value(self.draft.level.board)
        shown = say("value.on" if value else "value.off") if isinstance(value, bool) else str(value)
        return Chooser(option.name, say(f"editor.option.{option.name}"), shown, change)

    def _open_menu(self) -> None:
        app, draft = self.app, self.draft
        chooser = partial(self._chooser, draft.level.board)

        def rows(dialog: Dialog) -> list[Row]:
            button, closing = dialog.button, dialog.closing
            return [
                [button("resume", dialog.back, lit=True)],
                [button("leave_editor", closing(self.back))],
                [button("rename", closing(self._ask_name))],
                *map(chooser, self.puzzle.options),
                [button("copy", closing(lambda: sharing.copy_code(app, draft.level)), "copy")],
                [button("export", closing(lambda: sharing.export_contest_input(app, draft.level)))],
                self.settings_and_help(closing),
            ]

        app.push(Dialog(app, Entry(draft.level).name, rows))
