"""The values by which a scene asks for another."""

from collections.abc import Callable, Sequence
from datetime import date
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, Protocol

from engine.grid import Move
from game.levels.generated import LevelRequest
from game.play.actions import Setup
from game.saves.my_levels import LevelFile
from game.solving.questions import Question, Value
from game.window.ui.widgets import Row


class Screen(Enum):
    TITLE = auto()
    MAP = auto()
    LEVELS = auto()
    CREDITS = auto()
    RECENT = auto()
    DAILY = auto()
    ENDLESS = auto()
    MY_LEVELS = auto()
    PACKS = auto()
    MAKE_PACK = auto()
    CHOOSE_LEVELS = auto()
    FILES = auto()
    STATISTICS = auto()
    SETTINGS = auto()
    CONTROLS = auto()
    HELP = auto()


class OnMap(NamedTuple):
    region: str
    level_id: str = ""
    """The level to choose, if not the first that is unfinished there."""


class Story(NamedTuple):
    cards: tuple[str, ...]
    then: "Place | None" = None
    """What takes its place after the last card."""


class PackLevels(NamedTuple):
    key: str


class PackResults(NamedTuple):
    key: str


class Waiting(NamedTuple, Generic[Value]):
    heading: str
    question: Question[Value]
    then: Callable[[Value | None], object]
    """Takes the answer, which is None if the worker has failed."""


class Menu(NamedTuple):
    heading: str
    rows: Callable[[], Sequence[Row]]
    """Asked anew for each frame."""
    text: str = ""
    is_aside: bool = False
    """It lies over the side panel and dims nothing, so that what it does to the board can be seen."""


class Naming(NamedTuple):
    name: str
    accept: Callable[[str], object]
    heading: str = ""
    longest: int = 60


class Reviewing(NamedTuple):
    setup: Setup
    moves: tuple[Move, ...]
    retry: Callable[[tuple[Move, ...]], None] | None
    """Takes the moves after which the player wants to try again."""


_Dialog = Menu | Naming | Waiting[Any]
_PackPage = PackLevels | PackResults
Place = Screen | OnMap | Story | _Dialog | _PackPage | Reviewing | Setup | LevelFile | LevelRequest | date
"""A `Setup` is played, a `LevelFile` edited, a `LevelRequest` generated and then played. A date has dailies."""


class Navigator(Protocol):
    @property
    def places(self) -> list[Place]:
        """From the title screen up to the scene on top."""

    def open(self, *places: Place, keep: int | None = None) -> None:
        """Puts these on top of the first `keep` scenes; by default of all. -1 replaces the top one."""

    def close(self) -> None:
        """Leaves the scene on top."""
