"""Endless and daily levels: what to ask of the generator for each."""

import random
from datetime import date
from typing import NamedTuple

from game.levels.entries import Entry, Source
from game.text.catalogue import say


class Variant(NamedTuple):
    """A kind of generated level."""

    kind: str
    places_obstacle: bool = False
    twists: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        """By its last twist, which is the one that brought any others."""
        if self.twists:
            return say(f"mode.twist.{self.kind}.{self.twists[-1]}")
        return say(f"mode.{self.kind}.{'place' if self.places_obstacle else 'plain'}")


_EVERY_DAY = {"shadow": Variant("shadow"), "snake": Variant("snake"), "place": Variant("snake", True)}
_WEEK = (
    ("easy", Variant("shadow", twists=("water", "lantern"))),
    ("medium", Variant("snake", twists=("melon",))),
    ("medium", Variant("shadow", twists=("water", "mirror"))),
    ("hard", Variant("snake", twists=("burrow",))),
    ("medium", Variant("shadow", twists=("water", "shadows"))),
    ("hard", Variant("snake", twists=("shadow",))),
    ("expert", Variant("snake", twists=("mirror",))),
)
"""From Monday: the difficulty of the day, and its fourth puzzle."""


class LevelRequest(NamedTuple):
    variant: Variant
    difficulty: str
    seed: int
    source: Source
    detail: str


def endless_request(variant: Variant, difficulty: str) -> LevelRequest:
    return LevelRequest(
        variant, difficulty, random.getrandbits(48), Source.ENDLESS, " ".join((difficulty, *variant.twists))
    )


def endless_again(entry: Entry) -> LevelRequest:
    """Another of the same variant and difficulty."""
    difficulty, *twists = entry.detail.split()
    board = entry.level.board
    return endless_request(Variant(board.kind, board.places_obstacle, tuple(twists)), difficulty)


def daily_difficulty(day: date) -> str:
    return _WEEK[day.weekday()][0]


def daily_requests(day: date) -> dict[str, LevelRequest]:
    difficulty, twisted = _WEEK[day.weekday()]
    seed = day.year * 10_000 + day.month * 100 + day.day
    return {
        name: LevelRequest(variant, difficulty, seed, Source.DAILY, day.isoformat())
        for name, variant in (_EVERY_DAY | {"twist": twisted}).items()
    }


def daily_variant(entry: Entry) -> Variant:
    board = entry.level.board
    return (
        Variant(board.kind, board.places_obstacle)
        if board.is_plain
        else _WEEK[date.fromisoformat(entry.day).weekday()][1]
    )
