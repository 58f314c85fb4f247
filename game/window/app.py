"""The one loop."""

import math
from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path

import pygame

from game.solving.link import Link, ProcessLink
from game.text.catalogue import say
from game.window.base.scene import Scene
from game.window.garbage import GarbageCollection
from game.window.input.events import InputEvent, Pointer, Press
from game.window.places import Menu, Place, Screen
from game.window.puzzle import Puzzle
from game.window.scenes.title import TitleScene
from game.window.services import Services
from game.window.stack import SceneStack
from game.window.ui.canvas import Canvas, Drawn
from game.window.ui.palette import chosen
from game.window.ui.pictures import Allowance, Pictures
from game.window.ui.widgets import Row

FRAMES_PER_SECOND = 60

_LONGEST_FRAME = 0.1
_SECONDS_UNTIL_REST, _FRAMES_TO_A_RESTING_ONE = 1.5, 5
_MOST_BUSY_FRAMES = 5
_RESIZE_RESTS_SECONDS = 0.5
_DIMMED = (125, 135, 150)
_UNDECODABLE = {pygame.DROPFILE: "notice.undecodable_name", pygame.DROPTEXT: "notice.undecodable_text"}
_WINDOW_CHANGES = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.KEYMAPCHANGED)


class App:
    def __init__(
        self,
        home: Path,
        puzzles: Mapping[str, Puzzle],
        size: tuple[int, int] | None = None,
        connect: Callable[[], Link] = ProcessLink,
    ) -> None:
        self.running = True
        self.painting_seconds = 0.0012
        """What a frame may spend on pictures that could wait for the next."""
        self.garbage = GarbageCollection()
        self.stack = SceneStack(self._scene_for, self._on_new_scene)
        self.services = Services(home, puzzles, self.stack, connect, size)
        self.services.writer.is_paused = True  # the first frame does not wait for the disk
        self._needs_drawing = self._layout_is_old = True
        self._is_minimized = False
        self._on_screen: Drawn | None = None
        self._has_news, self._busy_frames = False, 0
        """A frame that shows a press or an answer leaves painting to the next, unless many in a row have."""
        self._dropped_lines: list[str] = []
        self._dropped_files: list[str] = []
        self._until_size_is_saved: float | None = None
        self._unsaved_warning: Menu | None = None
        self.stack.open(Screen.TITLE)

    @property
    def scene(self) -> Scene:
        return self.stack.top

    @property
    def is_painting(self) -> bool:
        """More frames are needed to complete the picture."""
        return not self._is_minimized and (self._needs_drawing or bool(self.services.thumbnails.wanted))

    def run(self, on_frame: Callable[[], None] | None = None) -> None:
        usual, self.painting_seconds = self.painting_seconds, math.inf  # the first frame stays while devices open
        self._present()
        self.painting_seconds = usual
        # Devices are slow to open, so they wait for the first frame.
        self.services.sounds.start()
        self.services.input.gamepads.start()
        self.import_the_rest()
        self.garbage.take_over()
        clock, still = pygame.Clock(), 0.0
        while self.running:
            # A screen at rest looks for input as often as ever, and at all else seldom.
            is_resting = still > _SECONDS_UNTIL_REST and self.scene.CAN_REST and not self.services.solver.busy
            waits = [clock.tick(FRAMES_PER_SECOND)]
            while is_resting and len(waits) < _FRAMES_TO_A_RESTING_ONE and not pygame.event.peek():
                waits.append(clock.tick(FRAMES_PER_SECOND))
            events = self._take_events()
            seconds = min((waits[-1] if events else sum(waits)) / 1000, _LONGEST_FRAME)
            for event in events:
                self.handle(event)
            still = 0 if self.tick(seconds) else still + seconds
            if on_frame:
                on_frame()

    def import_the_rest(self) -> None:
        """What the first frame has no need of, but a later one should not wait for."""
        self.services.writer.prepare()
        import_module("game.window.scene_table")
        for puzzle in self.services.puzzles.values():
            puzzle.load_words()

    def close(self) -> None:
        try:
            self.scene.leave()
            self._save_size()
        finally:
            self.services.writer.flush()
            self.services.solver.close()

    def handle(self, event: pygame.Event) -> None:
        if self.services.display.system_handles(event):
            return
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.services.quit()
        elif event.type == pygame.DROPFILE:
            self._dropped_files.append(event.file)
        elif event.type == pygame.DROPTEXT:
            self._dropped_lines.append(event.text)  # SDL sends one event for each line, all in one frame
        elif event.type == pygame.WINDOWMINIMIZED:
            self._is_minimized = True
        elif event.type in _WINDOW_CHANGES:
            self._needs_drawing = self._layout_is_old = True
            self._is_minimized, self._on_screen = False, None
            if event.type == pygame.WINDOWSIZECHANGED:
                self._until_size_is_saved = _RESIZE_RESTS_SECONDS
        for translated in self.services.input.read(event, self.services.display.density):
            self._dispatch(translated)

    def tick(self, seconds: float) -> bool:
        """One frame. Tells whether it had to be drawn."""
        from game.window import sharing  # the first frame does not wait for it

        services = self.services
        if self._dropped_files:
            paths, self._dropped_files = self._dropped_files, []
            sharing.open_files(services, *paths)
        if self._dropped_lines:
            text, self._dropped_lines = "\n".join(self._dropped_lines), []
            sharing.open_text(services, text)
        for press in services.input.repeats(seconds):
            self._dispatch(press)
        services.writer.advance(seconds)
        services.sounds.update(seconds)
        if self._until_size_is_saved is not None:
            self._until_size_is_saved -= seconds
            if self._until_size_is_saved <= 0:
                self._save_size()
        if services.wants_to_quit:
            self._quit_unless_unsaved()
        if services.solver.update(seconds):
            self._has_news = True
            self.refresh()
        if self._is_minimized:
            return False
        if self.stack.running.update(seconds):
            self.refresh()
        if services.notices.advance(seconds) or self._needs_drawing:
            self._present()
            return True
        if services.thumbnails.wanted:
            self._needs_drawing = services.thumbnails.paint(Allowance(2 * self.painting_seconds))
        else:
            self.garbage.use_still_frame()
        return False

    def draw(self) -> Canvas:
        """Draws the top scene, over the one that shows through it, and gives its canvas."""
        services, page = self.services, self.stack.page
        surface, palette = services.display.surface, chosen(page.palette, services.settings.high_contrast)
        allowance = Allowance(self.painting_seconds, self._has_news and self._busy_frames < _MOST_BUSY_FRAMES)
        Pictures.window_pixels, services.thumbnails.wanted = surface.width * surface.height, []
        earlier = self._on_screen if self._on_screen and self._on_screen.palette == palette else None
        for scene in dict.fromkeys((page, self.scene)):
            if scene.dims_page:
                surface.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
            pointer = services.input.pointer if scene is self.scene else (-1, -1)
            canvas = Canvas(surface, palette, services.settings.text_size, scene.focus, pointer)
            canvas.allowance, canvas.earlier = allowance, earlier
            scene.draw(canvas)
        canvas.draw_focus()
        self._layout_is_old, self._on_screen = False, canvas.drawn if page is self.scene else None
        return canvas

    def lay_out(self) -> None:
        """Brings the controls up to date, for input that comes before the next frame."""
        if self._layout_is_old:
            self.draw()

    def _scene_for(self, place: Place) -> Scene:
        if place is Screen.TITLE:
            return TitleScene(self.services)
        from game.window.scene_table import scene_for  # too slow an import for the first frame

        return scene_for(self.services, place)

    def _take_events(self) -> list[pygame.Event]:
        # Drops are taken apart from the rest, as one that pygame cannot decode loses the whole batch.
        pygame.event.pump()
        drops = []
        for kind, refusal in _UNDECODABLE.items():
            try:
                drops += pygame.event.get(kind, pump=False)
            except (UnicodeDecodeError, SystemError):  # pygame-ce 2.5 wraps the first in the second
                self.services.refuse(say(refusal))
        return drops + pygame.event.get(pump=False)

    def _present(self) -> None:
        canvas = self.draw()
        self.services.notices.draw(canvas, *self.scene.notice_place(canvas))
        self.services.display.show(self.stack.page.title)
        self._needs_drawing = canvas.allowance.has_refused
        self._has_news, self._busy_frames = False, self._busy_frames + 1 if self._has_news else 0

    def _dispatch(self, event: InputEvent) -> None:
        from game.window import sharing

        services = self.services
        anywhere: dict[str, Callable[[], object]] = {
            "full_screen": services.toggle_full_screen,
            "paste": lambda: sharing.paste(services),
            "help": services.toggle_help,
            "scroll_up": lambda: self.scene.scroll(-1),
            "scroll_down": lambda: self.scene.scroll(1),
        }
        if isinstance(event, Press) and not self.scene.takes_every_key and event.action in anywhere:
            anywhere[event.action]()
        else:
            is_navigation = isinstance(event, Press) and self.scene.navigates_by_focus
            if is_navigation or (isinstance(event, Pointer) and event.what != "move"):
                self.lay_out()
            self.scene.handle(event)
        self._has_news |= isinstance(event, Press)
        self.refresh()

    def _on_new_scene(self) -> None:
        self.garbage.is_due, self._on_screen = True, None
        self.services.notices.replace_remark()
        self.refresh()

    def refresh(self) -> None:
        self.stack.running.refresh()
        self.services.solver.ask(self.stack.running.queries())
        self._needs_drawing = self._layout_is_old = True

    def _save_size(self) -> None:
        services, was_resized, self._until_size_is_saved = self.services, self._until_size_is_saved is not None, None
        if was_resized and not services.settings.full_screen:
            services.change_settings(window_size=list(services.display.window.size))

    def _quit_unless_unsaved(self) -> None:
        """Asking to quit again, while the warning is on show, quits all the same."""
        services = self.services
        services.wants_to_quit = False
        self.scene.leave()
        if services.writer.flush() or self.stack.places[-1] is self._unsaved_warning:
            self.running = False
            return

        def rows() -> list[Row]:
            button, closing = self.scene.button, self.scene.closing
            return [
                [button("save_and_quit", closing(services.quit), lit=True)],
                [button("stay", self.stack.close)],
                [button("quit_unsaved", services.quit)],
            ]

        text = say("notice.unsaved_text", cause=services.writer.failure, folder=services.writer.folder)
        self._unsaved_warning = Menu(say("notice.unsaved"), rows, text)
        self.stack.open(self._unsaved_warning)
