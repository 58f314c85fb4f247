"""The editor's menu: a level's name, note and options, and the menu that turns, mirrors and shifts it."""

from collections.abc import Callable
from functools import partial

from engine.grid import DIRECTIONS
from engine.puzzle import Board
from game.levels.entries import Entry
from game.play.draft import Draft
from game.play.tools import Option
from game.text.catalogue import say
from game.window import sharing
from game.window.base.board import BoardScene
from game.window.places import Menu, Naming
from game.window.ui.widgets import Chooser, Row

_LONGEST_NOTE = 200


def _shown(value: int) -> str:
    return say("value.on" if value else "value.off") if isinstance(value, bool) else str(value)


class EditorMenu:
    def __init__(self, scene: BoardScene, draft: Draft) -> None:
        self._scene, self._services, self._draft = scene, scene.services, draft

    def open(self) -> None:
        level = self._draft.level
        self._scene.go(Menu(Entry(level).name, partial(self._rows, level.board)))

    def _rows(self, first_board: Board) -> list[Row]:
        scene, services, draft, level = self._scene, self._services, self._draft, self._draft.level
        button, closing = scene.button, scene.closing
        name = Naming(level.name, lambda text: draft.change(level._replace(name=text)))
        note = Naming(
            level.note, lambda text: draft.change(level._replace(note=text)), say("editor.note"), _LONGEST_NOTE
        )
        shows_route = _shown(services.settings.show_route_in_editor)
        return [
            [button("resume", services.navigator.close, lit=True), button("leave_editor", closing(scene.back))],
            [button("rename", closing(lambda: scene.go(name))), button("note", closing(lambda: scene.go(note)))],
            [button("rearrange", closing(self._open_rearranging))],
            *(self._chooser(first_board, option) for option in scene.puzzle.options),
            Chooser("route", say("editor.show_route"), shows_route, self._toggle_route),
            [button("copy", closing(lambda: sharing.copy_code(services, level)), "copy")],
            [button("export", closing(lambda: sharing.export_contest_input(services, level)))],
            scene.settings_and_help(),
        ]

    def _chooser(self, first_board: Board, option: Option) -> Chooser:
        def change(step: int) -> None:
            # From the board as the menu found it, so that rocks come back when the size does.
            board, current = first_board, self._draft.level.board
            for each in self._scene.puzzle.options:
                board = each.with_value(board, each.value(current) + (step if each is option else 0))
            self._change_board(board)

        value = option.value(self._draft.level.board)
        return Chooser(option.name, say(f"tool.option.{option.name}"), _shown(value), change)

    def _toggle_route(self, _: int) -> None:
        self._services.change_settings(show_route_in_editor=not self._services.settings.show_route_in_editor)
        self._scene.refresh()

    def _change_board(self, board: Board) -> None:
        self._draft.change_board(board)
        self._scene.refresh()  # it shows through the menu

    def _open_rearranging(self) -> None:
        scene, ways = self._scene, self._scene.puzzle.rearranging

        def applying(change: Callable[[Board], Board]) -> Callable[[], None]:
            return lambda: self._change_board(change(self._draft.level.board))

        def turn() -> None:
            applying(ways.turned)()
            scene.view.reframe()

        shifts = [scene.button(f"shift_{way}", applying(partial(ways.shifted, direction=way))) for way in DIRECTIONS]
        rows = [[scene.button("turn", turn)], [scene.button("mirror", applying(ways.mirrored))], shifts[:2], shifts[2:]]
        rows.append([scene.button("done", self._services.navigator.close, lit=True)])
        scene.go(Menu(say("button.rearrange"), lambda: rows, is_aside=True))
