"""The one loop, and the stack of scenes that it runs."""

import gc
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame

from game.saves.my_levels import MyLevels
from game.saves.progress import Progress
from game.saves.settings import Settings
from game.saves.store import Store
from game.solving.link import Link, ProcessLink
from game.solving.queue import SolverQueue
from game.window import sharing
from game.window.boards.thumbnails import Thumbnails
from game.window.display import Display
from game.window.input.events import InputEvent, Pointer, Press
from game.window.input.reader import InputReader
from game.window.scenes.help import toggle_help
from game.window.scenes.scene import Scene
from game.window.scenes.title import TitleScene
from game.window.sound import Sounds
from game.window.ui.canvas import Canvas
from game.window.ui.notices import Notices
from game.window.ui.palette import chosen

FRAMES_PER_SECOND = 60

_LONGEST_FRAME = 0.1
_DIMMED = (125, 135, 150)
_WINDOW_CHANGES = (
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWEXPOSED,
    pygame.WINDOWRESTORED,
    pygame.KEYMAPCHANGED,
)


class App:
    def __init__(self, display: Display, home: Path, connect: Callable[[], Link] = ProcessLink) -> None:
        self.display = display
        self.running = True
        self.notices = Notices()
        self.store = Store(home, self.notify)
        self.progress = Progress(self.store)
        self.shelf = MyLevels(self.store)
        self.desk = SolverQueue(connect)
        self.sounds = Sounds()
        self.thumbnails = Thumbnails()
        self.settings = self.store.read("settings", Settings())
        self.input = InputReader(self.settings.bindings)
        self.scenes: list[Scene] = [TitleScene(self)]
        self._needs_drawing = self._layout_is_old = True
        self._is_minimized = False
        self._apply_settings()
        self.scene.enter()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.switch(len(self.scenes), scene)

    def pop(self, count: int = 1) -> None:
        self.switch(max(len(self.scenes) - count, 1))

    def replace(self, scene: Scene) -> None:
        self.switch(len(self.scenes) - 1, scene)

    def switch(self, keep: int, *scenes: Scene) -> None:
        """Keeps that many scenes at the bottom of the stack, and puts these on top."""
        self.scene.leave()
        self.scenes[keep:] = scenes
        self.notices.replace_refusal()
        self.scene.enter()
        self._refresh()

    def notify(self, text: str) -> None:
        self.notices.add(text)
        self._needs_drawing = True

    def refuse(self, text: str) -> None:
        self.notices.replace_refusal(text)
        self.sounds.play("bump")
        self._needs_drawing = True

    def quit(self) -> None:
        self.running = False

    def change_settings(self, **changes: Any) -> None:
        self.store.update("settings", Settings(), lambda saved: saved._replace(**changes))
        self.settings = self.settings._replace(**changes)
        self._apply_settings()

    def toggle_full_screen(self) -> None:
        self.change_settings(full_screen=not self.settings.full_screen)

    def animation_seconds(self, seconds: float) -> float:
        """How far animations run in that time."""
        return math.inf if self.settings.reduced_motion else seconds * self.settings.animation_speed / 100

    def run(self, on_frame: Callable[[], None] | None = None) -> None:
        self._refresh()
        self._present()
        # Devices are slow to open, so they wait for the first frame.
        self.sounds.start()
        self.input.gamepads.start()
        # What start-up made lives for good, and looking it over for garbage would drop frames.
        gc.freeze()
        clock = pygame.Clock()
        while self.running:
            seconds = min(clock.tick(FRAMES_PER_SECOND) / 1000, _LONGEST_FRAME)
            for event in pygame.event.get():
                self.handle(event)
            self.tick(seconds)
            if on_frame:
                on_frame()

    def close(self) -> None:
        try:
            self.scene.leave()
        finally:
            self.desk.close()

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE:
            sharing.open_file(self, event.file)
        elif event.type == pygame.DROPTEXT:
            sharing.open_text(self, event.text)
        elif event.type == pygame.WINDOWMINIMIZED:
            self._is_minimized = True
        elif event.type in _WINDOW_CHANGES:
            self._needs_drawing = self._layout_is_old = True
            self._is_minimized = False
        for translated in self.input.read(event, self.display.density):
            self._dispatch(translated)

    def tick(self, seconds: float) -> bool:
        """One frame. Tells whether it had to be drawn."""
        for press in self.input.repeats(seconds):
            self._dispatch(press)
        if self.desk.update(seconds):
            self._refresh()
        if self._is_minimized:
            return False
        if self.scene.update(seconds):
            self._refresh()
        if self.notices.advance(seconds) or self._needs_drawing:
            self._present()
            return True
        return False

    def draw(self) -> Canvas:
        """Draws the top scene, over those that show through it, and gives its canvas."""
        surface = self.display.surface
        first = max(index for index, scene in enumerate(self.scenes) if not scene.IS_DIALOG)
        for scene in dict.fromkeys((self.scenes[first], self.scene)):
            if scene.IS_DIALOG:
                surface.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
            palette = chosen(self.scenes[first].palette, self.settings.high_contrast)
            pointer = self.input.pointer if scene is self.scene else (-1, -1)
            canvas = Canvas(surface, palette, self.settings.text_size, scene.focus, pointer)
            scene.draw(canvas)
        canvas.draw_focus()
        self._layout_is_old = False
        return canvas

    def lay_out(self) -> None:
        """Brings the controls up to date, for input that comes before the next frame."""
        if self._layout_is_old:
            self.draw()

    def _present(self) -> None:
        canvas = self.draw()
        self.notices.draw(canvas, self.scene.NOTICE_ALIGNMENT)
        self.display.show(self.scene.title)
        self._needs_drawing = canvas.unfinished

    def _dispatch(self, event: InputEvent) -> None:
        if isinstance(event, Press) and not self.scene.takes_every_key and self._anywhere(event.action):
            self._refresh()
            return
        if isinstance(event, Pointer) and event.what != "move":
            self.lay_out()
        self.scene.handle(event)
        self._refresh()

    def _anywhere(self, action: str) -> bool:
        """Does what works on every screen, and tells whether that was such an action."""
        if action == "full_screen":
            self.toggle_full_screen()
        elif action == "paste":
            sharing.paste(self)
        elif action == "help":
            toggle_help(self)
        else:
            return False
        return True

    def _refresh(self) -> None:
        self.scene.refresh()
        self.desk.want(self.scene.wants())
        self._needs_drawing = self._layout_is_old = True

    def _apply_settings(self) -> None:
        self.sounds.volume = self.settings.volume
        self.input.rebind(self.settings.bindings)
        self.display.set_full_screen(self.settings.full_screen)
