"""What goes into a controller, and what it asks of the window in return."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from engine.puzzle import Board, Position
from game.levels.entries import Entry


class Mode(Enum):
    PLAYING = auto()
    WATCHING = auto()
    """The solver shows its route on a board of its own."""
    REPLAYING = auto()
    """The level's recorded moves are shown."""
    SANDBOX = auto()
    """Play with one more obstacle, which does not score."""

    @property
    def is_steered(self) -> bool:
        return self in (Mode.PLAYING, Mode.SANDBOX)


class Setup(NamedTuple):
    """A level to open."""

    entry: Entry
    mode: Mode = Mode.PLAYING
    sandbox: Board | None = None
    remark: str = ""
    """What to say where a replay ends."""
    replay_start: Position | None = None
    """Where the replay's moves start, if they are only the end of a very long line."""
    refused_move: str = ""
    """The illegal move that would have come after the replay's last."""

    @property
    def board(self) -> Board:
        return self.sandbox or self.entry.level.board


class Action(StrEnum):
    """Those that have a key share their value with its binding."""

    HINT = "hint"
    STEP = "step"
    REWIND = "rewind"
    AUTO = "auto"
    OVERLAY = "overlay"
    UNDO = "undo"
    REDO = "redo"
    RESTART = "restart"
    NEXT_PROOF = "tool"
    PIN = "pin"
    TO_PIN = "to_pin"
    FASTER = "zoom_in"
    SLOWER = "zoom_out"
    MENU = "menu"
    COPY = "copy"
    COPY_REPLAY = "copy_replay"
    ALL_CELLS = auto()
    STOP = auto()
    WATCH = auto()
    REVIEW = auto()
    GO_ON = auto()
    LEAVE = auto()
    COPY_RESULT = auto()


class Cue(StrEnum):
    """Something that has just happened. The value names its sound."""

    MOVED = ""
    """The view knows the sound."""
    TOOK_BACK = "undo"
    HINTED = "hint"
    TOGGLED = "tick"
    PINNED = "choose"
    WON = "win"
    STUCK = "stuck"
