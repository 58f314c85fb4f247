"""Levels in order. A file with one level in it is a pack of one."""

from engine.light_typing import NamedTuple
from engine.puzzle import Level

MAX_LEVELS = 5000
MAX_RESULTS = 200
"""Results codes in one text."""


class Results(NamedTuple):
    """What a results code says besides the levels that were played, each of which has its line as `replay`."""

    player: str
    pack_size: int
    """How many levels the whole pack has."""
    numbers: tuple[int, ...]
    """The place of each level in the whole pack, from 1."""
    helped: tuple[bool, ...]
    """Whether the player took help on each level."""


class Pack(NamedTuple):
    levels: tuple[Level, ...]
    title: str = ""
    author: str = ""
    allows_help: bool = True
    results: Results | None = None

    @property
    def numbers(self) -> tuple[int, ...]:
        """What each level is called by."""
        return self.results.numbers if self.results else tuple(range(1, len(self.levels) + 1))
