"""The menu over a level in play."""

from collections.abc import Callable
from functools import partial

from engine.grid import Move
from game.play.actions import Action, Mode, Setup
from game.play.controller import Controller
from game.play.results import effort
from game.saves.steps import read_steps
from game.text.catalogue import say
from game.window import sharing
from game.window.base.board import BoardScene
from game.window.picture_menu import offer_pictures
from game.window.places import Menu, OnMap, Screen
from game.window.services import Services
from game.window.ui.widgets import Button, Row


def copy_line(services: Services, level: Controller, moves: tuple[Move, ...]) -> None:
    sharing.copy_code(services, level.entry.level._replace(board=level.board, replay=moves))


class LevelMenu:
    def __init__(self, scene: BoardScene, level: Controller, act: Callable[[Action], None]) -> None:
        self._scene, self._services, self._level, self._act = scene, scene.services, level, act

    def open(self) -> None:
        level, beneath = self._level, self._services.navigator.places[-2]
        rows = partial(self._rows, is_over_map=beneath is Screen.MAP or isinstance(beneath, OnMap))
        level.play.save_time()
        self._scene.go(Menu(level.entry.name, rows, effort(level.play.saved) if level.is_saved else ""))

    def _rows(self, is_over_map: bool) -> list[Row]:
        scene, level, services = self._scene, self._level, self._services
        button, closing = scene.button, scene.closing
        leave, to_map = button("leave_level", closing(scene.back)), []
        if listed := level.entry.in_campaign():
            to_map = [button("map", closing(partial(scene.go, OnMap(listed.region, listed.id), keep=1)))]
            if is_over_map:
                leave = to_map.pop()._replace(name=leave.name)
        rows = [
            [button("resume", services.navigator.close, lit=True)],
            [leave, *self._acting(Action.RESTART)],
            self._acting(Action.PIN) + (self._acting(Action.TO_PIN) if level.play.checkpoint else []),
            self._own_best()[:1],
            [button("share", lambda: scene.go(Menu(say("button.share"), self._sharing_rows)))],
            scene.settings_and_help(),
            [*to_map, button("title", lambda: scene.go(keep=1)), button("quit", services.quit)],
        ]
        return [row for row in rows if row]

    def _sharing_rows(self) -> list[Row]:
        scene, level, services = self._scene, self._level, self._services
        button, closing = scene.button, scene.closing
        picture = partial(offer_pictures, services, level.entry, level.board, level.play.take_help)
        rows = [
            self._acting(Action.COPY),
            self._acting(Action.COPY_REPLAY),
            [*self._own_best()[1:], button("save_picture", closing(picture))],
            [
                button("paste", closing(lambda: sharing.paste(services)), "paste"),
                button("open_file", closing(lambda: scene.go(Screen.FILES))),
            ],
            [button("edit_copy", self._offer_editing)] * level.entry.allows_help,
            [button("back", services.navigator.close)],
        ]
        return [row for row in rows if row]

    def _acting(self, action: Action) -> list[Button]:
        """Its button, if the level allows it."""
        button = self._scene.button(action, self._scene.closing(partial(self._act, action)), action)
        return [button] if self._level.allows(action) else []

    def _own_best(self) -> list[Button]:
        """To watch it, and to copy it."""
        scene, level = self._scene, self._level
        if not (level.scores and (best := read_steps(level.record.route))):
            return []
        replay = Setup(level.entry._replace(level=level.entry.level._replace(replay=best)), Mode.REPLAYING)
        watch = scene.button("watch_mine", scene.closing(lambda: scene.go(replay)))
        copy = scene.button("copy_mine", scene.closing(lambda: copy_line(self._services, level, best)))
        return [watch, copy] if level.allows(Action.COPY) else [watch]

    def _offer_editing(self) -> None:
        scene = self._scene
        if self._level.is_gem_at_stake and self._services.settings.show_route_in_editor:
            row = [scene.button("cancel", self._services.navigator.close), scene.button("edit", self._edit_copy)]
            scene.go(Menu(say("button.edit_copy"), lambda: [row], say("card.gem.editor")))
        else:
            self._edit_copy()

    def _edit_copy(self) -> None:
        entry = self._level.entry
        copy = entry.level._replace(name=say("editor.copy_of", name=entry.name), replay=(), id="", par=None)
        self._scene.go(self._services.my_levels.new(copy._replace(board=self._level.board)), keep=1)
