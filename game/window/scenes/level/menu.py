"""The menu over a level in play."""

from typing import TYPE_CHECKING

from game.text.catalogue import say
from game.window import sharing
from game.window.scenes.files import FilesScene
from game.window.scenes.page import Dialog
from game.window.ui.widgets import Row

if TYPE_CHECKING:
    from game.window.scenes.level.scene import PlayScene


def pause_menu(scene: "PlayScene") -> Dialog:
    from game.window.scenes.editor.scene import edit_new  # the editor tries levels out in a play scene

    app = scene.app

    def edit_copy() -> None:
        app.switch(1)
        edit_new(app, scene.entry.level._replace(name=say("editor.copy_of", name=scene.entry.name), replay=()))

    def rows(dialog: Dialog) -> list[Row]:
        button, closing = dialog.button, dialog.closing
        return [
            [button("resume", dialog.back, lit=True)],
            [button("leave_level", closing(scene.back))],
            [button("restart", closing(scene.restart), "restart")],
            [button("copy", closing(scene.copy_code), "copy")],
            [button("copy_replay", closing(lambda: scene.copy_code(with_moves=True)), "copy_replay")],
            [button("paste", closing(lambda: sharing.paste(app)), "paste")],
            [button("open_file", closing(lambda: app.push(FilesScene(app)))), button("edit_copy", edit_copy)],
            scene.settings_and_help(closing),
            [button("title", lambda: app.switch(1)), button("quit", app.quit)],
        ]

    return Dialog(app, scene.entry.name, rows)
