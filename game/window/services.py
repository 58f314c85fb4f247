"""All that a scene is handed."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.errors import InputError
from game.saves.journey import Journey
from game.saves.logs import log_fault
from game.saves.my_levels import MyLevels
from game.saves.progress import Progress
from game.saves.recent import RecentLevels
from game.saves.settings import Settings
from game.saves.store import Store
from game.saves.writer import Writer
from game.solving.link import Link
from game.solving.queue import SolverQueue
from game.text import language
from game.text.catalogue import say
from game.text.errors import explain
from game.window.display import Display, desktop_locales
from game.window.input.reader import InputReader
from game.window.land.painting import Painting
from game.window.places import Navigator, Screen
from game.window.puzzle import Puzzle
from game.window.sound import Sounds
from game.window.thumbnails import Thumbnails
from game.window.ui.notices import Notices

if TYPE_CHECKING:
    from game.saves.packs import Packs


class Services:
    def __init__(
        self,
        home: Path,
        puzzles: Mapping[str, Puzzle],
        navigator: Navigator,
        connect: Callable[[], Link],
        size: tuple[int, int] | None,
    ) -> None:
        """Raises `InputError` where there is no screen."""
        self.puzzles, self.navigator = puzzles, navigator
        self.wants_to_quit = False
        self.solver_faults: list[str] = []
        self.notices = Notices()
        self.notify = self.notices.add
        self.writer = Writer(home, self.notify)
        self.store = Store(self.writer)
        self.settings = self.store.read("settings", Settings())
        self.system_language = language.system_language(desktop_locales())
        self._apply_language()
        self.progress = Progress(self.store)
        self.recent = RecentLevels(self.store, self.progress)
        self.journey = Journey(self.store, self.progress, self.recent)
        self.my_levels = MyLevels(self.writer)
        self.solver = SolverQueue(connect, self._report_solver_fault)
        self.display = Display(size, self.settings.window_size)
        self.sounds = Sounds()
        self.thumbnails = Thumbnails(puzzles)
        self.land = Painting()
        """The map's picture, which outlives the map's scene."""
        self.input = InputReader(self.settings.bindings)
        self._apply_settings()

    @cached_property
    def packs(self) -> "Packs":
        from game.saves.packs import Packs  # the first frame does not wait for share codes

        return Packs(self.store, self.progress)

    def today(self) -> date:
        return date.today()

    def refuse(self, text: str) -> None:
        self.notices.replace_remark(text)
        self.sounds.play("bump")

    @contextmanager
    def refusing(self, notice: str) -> Iterator[None]:
        """Bad input or a failed file ends the block, and its cause is told in the notice of that key."""
        try:
            yield
        except (InputError, OSError) as error:
            self.refuse(say(notice, cause=explain(error)))

    def quit(self) -> None:
        self.wants_to_quit = True

    def change_settings(self, **changes: Any) -> None:
        self.store.update("settings", Settings(), **changes)
        self.settings = self.settings._replace(**changes)
        self._apply_settings()

    def toggle_full_screen(self) -> None:
        self.change_settings(full_screen=not self.settings.full_screen)

    def toggle_help(self) -> None:
        if self.navigator.places[-1] is Screen.HELP:
            self.navigator.close()
        else:
            self.navigator.open(Screen.HELP)

    def animation_seconds(self, seconds: float) -> float:
        """How far animations run in that time."""
        return float("inf") if self.settings.reduced_motion else seconds * self.settings.animation_speed / 100

    def _apply_language(self) -> None:
        chosen = self.settings.language
        language.use(chosen if chosen and chosen in language.languages() else self.system_language)

    def _apply_settings(self) -> None:
        self._apply_language()
        self.sounds.volume = self.settings.volume
        self.sounds.music_volume = self.settings.music_volume
        self.input.rebind(self.settings.bindings)
        self.display.set_full_screen(self.settings.full_screen)

    def _report_solver_fault(self, trace: str) -> None:
        self.solver_faults.append(trace)
        if len(self.solver_faults) == 1:
            log_fault(self.writer.folder, trace)
        self.notify(say("notice.solver_failed", folder=self.writer.folder / "logs"))
