"""The editor for either puzzle, with the solver working beside it."""

from collections.abc import Callable
from functools import partial

import pygame

from engine.errors import IllegalMoveError
from engine.puzzle import Board, Pick
from game.levels.entries import Entry, Source
from game.play.actions import Setup
from game.play.appraisal import Appraisal
from game.play.draft import Draft
from game.play.marks import Marks
from game.play.overlays import Overlays, start_board
from game.play.tools import Tool
from game.saves.bindings import MOVES
from game.saves.my_levels import LevelFile
from game.solving.queue import Query
from game.text.catalogue import say
from game.text.errors import explain
from game.window import sharing
from game.window.base.board import BoardScene
from game.window.base.overlay_card import overlay_report
from game.window.editor_menu import EditorMenu
from game.window.input.events import InputEvent, Pointer, Press, Released
from game.window.services import Services
from game.window.ui.card import Card
from game.window.ui.side_panel import Panel
from game.window.ui.widgets import Button, stepped

_PAINTS = ("confirm", "step")


class EditorScene(BoardScene):
    def __init__(self, services: Services, file: LevelFile) -> None:
        board = file.level.board
        super().__init__(services, [board.opening()], Overlays(self._overlay_board))
        self.view.room = 1.6
        self.draft = Draft(services.my_levels, file)
        self.tool = self.puzzle.tools[0]
        self.appraisal = Appraisal(board, self.puzzle.words, services.solver)
        """Of the board as the last stroke left it."""
        self._menu = EditorMenu(self, self.draft)
        self._extent = self._extent_of(board)
        self._first_board = board
        self._answered_board: Board | None = None
        """The last whose answer was on show."""

    @property
    def title(self) -> str:
        return say("window.page", page=say("editor.title", name=Entry(self.draft.level).name))

    def leave(self) -> None:
        self.draft.save_durably()
        if self._answered_board:
            self.services.progress.note_help(self._answered_board, self.services.today())

    def queries(self) -> list[Query]:
        own, overlays = self.appraisal.queries(), self.overlays.queries()
        awaited = [query for query in overlays if query.is_awaited]
        # The obstacles come last: they take longest, and the panel shows all the rest.
        return [*own[:1], *awaited, *own[1:], *reversed(overlays[len(awaited) :])]

    def refresh(self) -> None:
        self._show_draft()
        if not (self.appraisal.fault or self.overlays.question):
            self.overlays.shown = None
        super().refresh()
        is_bare = self.draft.is_mid_stroke or self.overlays.question
        marks = Marks() if is_bare else self.appraisal.advice(self._keys()).marks
        if not self.services.settings.show_route_in_editor:
            marks = marks._replace(route=())
        if marks.route or self.overlays.question:
            self._note_answer_shown(self.appraisal.board)
        self.view.mark(marks._replace(cursor=None if self.appraisal.suggestion else self.cursor))

    def handle(self, event: InputEvent) -> None:
        if isinstance(event, Released) and event.action in _PAINTS:
            self.draft.end_stroke()
        else:
            super().handle(event)

    def press(self, press: Press) -> None:
        if press.action in MOVES:
            self.appraisal.suggestion_number = None
            self.move_cursor(MOVES[press.action])
            self.draft.continue_stroke(self.cursor)
        elif press.action in _PAINTS:
            if not press.repeat:
                self._take_suggestion() if self.appraisal.suggestion else self._begin_stroke()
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
        appraisal, keys, shown = self.appraisal, self._keys(), self.overlays.shown
        if self.overlays.question:
            figures, card = overlay_report(self, None, "")
        else:
            title, text, _ = appraisal.advice(keys)
            is_suggesting = appraisal.suggestion_number is not None
            take = [[self.button("take_change", self._take_suggestion, "confirm")]] if appraisal.suggestion else []
            usage = "" if is_suggesting else f"{say(f'tool.{self.tool.name}')}\n{say('editor.keys', **keys)}"
            figures = appraisal.figures()
            card = Card(title, text, take, is_loud=bool(appraisal.fault) or is_suggesting, footnote=usage)
        tools = [
            Button(f"tool {tool.name}", "", partial(self._take, tool), lit=tool is self.tool, icon=tool.icon)
            for tool in self.puzzle.tools
        ]
        commands, half = self._commands(), -(-len(tools) // 2)
        rows = [
            tools[:half],
            tools[half:],
            [self.button(name, commands[name], name) for name in ("undo", "redo")],
            [self.button("try", self._try_out, "auto"), self.button("menu", self._menu.open, "menu")],
        ]
        overlay = say(f"{self.kind}.overlay.{shown or Pick.OBSTACLE}.button")
        quiet = [
            self.button("harder", commands["hint"], "hint", appraisal.suggestion_number is not None),
            Button("overlay", overlay, self._cycle_overlay, keys["overlay"], bool(shown)),
        ]
        caption = say("caption.editor", puzzle=say(f"{self.kind}.short_name"))
        return Panel(caption, Entry(self.draft.level).name, self.corner_buttons(), figures, card, rows, [quiet])

    def _keys(self) -> dict[str, str]:
        reader = self.services.input
        return reader.labels() | {"tool": reader.label("rewind" if reader.on_pad else "tool")}

    def _commands(self) -> dict[str, Callable[[], object]]:
        def next_tool() -> None:
            self._take(stepped(self.puzzle.tools, self.tool, 1))

        return {
            "tool": next_tool,
            "rewind": next_tool,  # a gamepad has no button to spare
            "auto": self._try_out,
            "hint": self._suggest,
            "overlay": self._cycle_overlay,
            "undo": partial(self.draft.travel, -1),
            "redo": partial(self.draft.travel, 1),
            "zoom_in": partial(self.zoom, 1),
            "zoom_out": partial(self.zoom, -1),
            "copy": lambda: sharing.copy_code(self.services, self.draft.level),
            "menu": self._menu.open,
        }

    def _overlay_board(self, pick: Pick) -> Board | None:
        board = None if self.appraisal.fault else self.appraisal.board
        return start_board(board) if board and pick is Pick.START else board

    def _cycle_overlay(self) -> None:
        self.appraisal.suggestion_number = None
        self.overlays.cycle()
        self.services.sounds.play("hint" if self.overlays.shown else "tick")

    def _suggest(self) -> None:
        self.overlays.shown = None
        self.appraisal.show_next_suggestion()
        self.services.sounds.play("tick")

    def _take_suggestion(self) -> None:
        if suggestion := self.appraisal.suggestion:
            self.cursor = suggestion.cell
            self.draft.change_board(suggestion.board)
            self.services.sounds.play("place")

    def _note_answer_shown(self, board: Board) -> None:
        """That is help. Of the boards passed on the way, only those that have been played are worth a file."""
        if board is not self._answered_board:
            self._answered_board, progress = board, self.services.progress
            if board == self._first_board or progress.play(board).tries:
                progress.note_help(board, self.services.today())

    def _extent_of(self, board: Board) -> list[int]:
        return [option.value(board) for option in self.puzzle.options]

    def _show_draft(self) -> None:
        board = self.draft.level.board
        if board is not self.view.position.board:
            self.view.show([board.opening()])
        if not (self.draft.is_mid_stroke or board is self.appraisal.board):
            self.appraisal = Appraisal(board, self.puzzle.words, self.services.solver)
            if (extent := self._extent_of(board)) != self._extent:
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
        if fault := self.appraisal.fault:
            self.services.notify(say("notice.cannot_open", cause=explain(fault)))
        else:
            self.go(Setup(Entry(self.draft.level, Source.TRIAL)))
