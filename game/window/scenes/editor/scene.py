"""The editor for either puzzle, with the solver working beside it."""

from collections.abc import Callable
from functools import partial

import pygame

from engine.errors import IllegalMoveError, LevelError
from engine.puzzle import Board, Pick
from game.levels.entries import Entry, Source
from game.play.actions import Setup
from game.play.advice import Rung, advise
from game.play.draft import Draft
from game.play.marks import Marks
from game.play.overlays import Overlays, start_board
from game.play.tools import Option, Tool
from game.saves.bindings import MOVES
from game.saves.my_levels import LevelFile
from game.solving.questions import HintQuestion, RatingQuestion
from game.solving.queue import Query
from game.text.catalogue import say
from game.text.errors import explain
from game.window import sharing
from game.window.base.board import BoardScene
from game.window.base.overlay_card import overlay_report
from game.window.input.events import InputEvent, Pointer, Press, Released
from game.window.places import Menu, Naming
from game.window.scenes.editor.report import report
from game.window.services import Services
from game.window.ui.side_panel import Panel
from game.window.ui.widgets import Button, Chooser, Row, stepped
from solvers.hints import Verdict

_PAINTS = ("confirm", "step")


class EditorScene(BoardScene):
    def __init__(self, services: Services, item: LevelFile) -> None:
        super().__init__(services, [item.level.board.opening()], Overlays(self._overlay_board))
        self.view.room = 1.6
        self.draft = Draft(services.my_levels, item)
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
        self.draft.save_durably()

    def queries(self) -> list[Query]:
        if self.fault or not self._judged:
            return []
        overlays = self.overlays.queries()
        awaited = [query for query in overlays if query.is_awaited]
        # The obstacles take longest, and the panel shows the starts and the difficulty.
        return [
            Query(HintQuestion(self._judged)),
            *awaited,
            Query(RatingQuestion(self._judged)),
            *reversed(overlays[len(awaited) :]),
        ]

    def refresh(self) -> None:
        self._show_draft()
        if not self.fault and not self.overlays.question:
            self.overlays.shown = None
        super().refresh()
        marks, board = Marks(), self._judged
        if board and self.overlays.shown:
            self.services.progress.note_help(board, self.services.today())
        hint = board and self.services.solver.answer(HintQuestion(board)).value
        if board and hint and hint.verdict is Verdict.IMPOSSIBLE and not self.draft.is_mid_stroke:
            marks = advise(self.puzzle.words, hint, board.opening(), Rung.MOVE).marks
        self.view.mark(marks._replace(cursor=self.cursor))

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
        if self.overlays.shown and not self.fault:
            figures, card = overlay_report(self, None, "")
        else:
            reader = self.services.input
            keys = {
                "paint": reader.label("confirm"),
                "tool": reader.label("rewind" if reader.on_pad else "tool"),
            }
            advice = f"{say(f'tool.{self.tool.name}')}\n{say('editor.keys', **keys)}"
            figures, card = report(self.services.solver, self.puzzle.words, self._judged, self.fault, advice)
        tools = [
            Button(f"tool {tool.name}", "", partial(self._take, tool), lit=tool is self.tool, icon=tool.icon)
            for tool in self.puzzle.tools
        ]
        commands, shown = self._commands(), self.overlays.shown
        overlay = say(f"{self.kind}.overlay.{shown or Pick.OBSTACLE}.button")
        rows = [
            tools,
            [self.button("try", self._try_out, "auto")],
            [Button("overlay", overlay, self._cycle_overlay, self.services.input.label("overlay"), bool(shown))],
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
            "overlay": self._cycle_overlay,
            "undo": partial(self.draft.travel, -1),
            "redo": partial(self.draft.travel, 1),
            "zoom_in": partial(self.zoom, 1),
            "zoom_out": partial(self.zoom, -1),
            "copy": lambda: sharing.copy_code(self.services, self.draft.level),
            "menu": self._open_menu,
        }

    def _overlay_board(self, pick: Pick) -> Board | None:
        board = None if self.fault else self._judged
        return start_board(board) if board and pick is Pick.START else board

    def _cycle_overlay(self) -> None:
        self.overlays.cycle()
        self.services.sounds.play("hint" if self.overlays.shown else "tick")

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
        self.services.sounds.play("tick")

    def _begin_stroke(self) -> None:
        try:
            self.draft.begin_stroke(self.tool, self.cursor)
        except IllegalMoveError as error:
            self.refuse(error)
        else:
            self.services.sounds.play("place")

    def _try_out(self) -> None:
        self.draft.end_stroke()
        self._show_draft()
        if self.fault:
            self.services.notify(say("notice.cannot_open", cause=self.fault))
        else:
            self.go(Setup(Entry(self.draft.level, Source.TRIAL)))

    def _ask_name(self) -> None:
        self.go(Naming(self.draft.level.name, self.draft.rename))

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
        return Chooser(option.name, say(f"tool.option.{option.name}"), shown, change)

    def _open_menu(self) -> None:
        services, draft = self.services, self.draft
        chooser = partial(self._chooser, draft.level.board)

        def rows() -> list[Row]:
            button, closing = self.button, self.closing
            return [
                [button("resume", services.navigator.close, lit=True)],
                [button("leave_editor", closing(self.back))],
                [button("rename", closing(self._ask_name))],
                *map(chooser, self.puzzle.options),
                [button("copy", closing(lambda: sharing.copy_code(services, draft.level)), "copy")],
                [button("export", closing(lambda: sharing.export_contest_input(services, draft.level)))],
                self.settings_and_help(),
            ]

        self.go(Menu(Entry(draft.level).name, rows))
