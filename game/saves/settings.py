"""The player's settings."""

from typing import NamedTuple

from game.saves.bindings import is_rebinding
from game.saves.store import require
from solvers.making import DIFFICULTIES, TWISTS

CHOICES = {
    "text_size": (100, 115, 130, 150, 175, 200),
    "volume": tuple(range(0, 101, 10)),
    "music_volume": tuple(range(0, 101, 10)),
    "animation_speed": (50, 75, 100, 150, 200, 300),
}
"""In percent."""


class Settings(NamedTuple):
    high_contrast: bool = False
    reduced_motion: bool = False
    full_screen: bool = False
    warn_lost_par: bool = False
    play_forced: bool = False
    hints_start_at_move: bool = False
    show_trail: bool = True
    language: str = ""
    """Empty to follow the system."""
    text_size: int = 100
    volume: int = 70
    music_volume: int = 50
    animation_speed: int = 100
    endless_difficulty: str = "easy"
    endless_twists: dict[str, str] = {}  # noqa: RUF012
    """By puzzle."""
    show_route_in_editor: bool = True
    window_size: list[int] = []  # noqa: RUF012
    bindings: dict[str, list[str]] = {}  # noqa: RUF012  (never changed in place)
    """Only the actions that were rebound."""

    def check(self) -> None:
        require(all(getattr(self, name) in choices for name, choices in CHOICES.items()))
        require([type(side) for side in self.window_size] in ([], [int, int]))
        require(all(twist in ("", *TWISTS.get(kind, ())) for kind, twist in self.endless_twists.items()))
        require(self.endless_difficulty in DIFFICULTIES)
        require(all(is_rebinding(action, slots) for action, slots in self.bindings.items()))
