"""Endless and daily levels: what to ask of the generator for each."""

import random
from datetime import date
from typing import NamedTuple

from engine.puzzle import Board
from game.levels.entries import Source
from game.text.catalogue import say
from solvers.making import DIFFICULTIES

_WEEKDAY_TIERS = (0, 1, 1, 2, 1, 2, 3)


class Variant(NamedTuple):
    """A kind of generated level."""

    kind: str
    places_obstacle: bool = False
    twists: tuple[str, ...] = ()


VARIANTS = {"shadow": Variant("shadow"), "snake": Variant("snake"), "place": Variant("snake", True)}


class LevelRequest(NamedTuple):
    variant: Variant
    difficulty: str
    seed: int
    source: Source
    detail: str


def endless_request(variant: Variant, difficulty: str) -> LevelRequest:
    return LevelRequest(variant, difficulty, random.getrandbits(48), Source.ENDLESS, difficulty)


def daily_difficulty(day: date) -> str:
    return DIFFICULTIES[_WEEKDAY_TIERS[day.weekday()]]


def daily_requests(day: date) -> dict[str, LevelRequest]:
    seed = day.year * 10_000 + day.month * 100 + day.day
    return {
        name: LevelRequest(variant, daily_difficulty(day), seed, Source.DAILY, day.isoformat())
        for name, variant in VARIANTS.items()
    }


def variant_of(board: Board) -> Variant:
    return Variant(board.kind, board.places_obstacle)


def variant_name(variant: Variant) -> str:
    return say(f"mode.{next(name for name, listed in VARIANTS.items() if listed == variant)}")
