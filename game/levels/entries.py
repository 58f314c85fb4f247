"""A level together with where it came from, which decides its caption and where its record is kept."""

import re
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from engine.puzzle import Level
from game.levels.campaign import CampaignLevel, levels_by_id
from game.text.catalogue import say, say_list
from game.text.language import ENGLISH
from solvers.making import DIFFICULTIES, TWISTS


class Source(StrEnum):
    CAMPAIGN = "campaign"
    DAILY = "daily"
    ENDLESS = "endless"
    OPENED = "opened"
    PACK = "pack"
    RESULTS = "results"
    """A line of someone's results on a pack."""
    TRIAL = "trial"
    """Tried out from the editor. It is neither saved nor scored."""


class PlaceInPack(NamedTuple):
    key: str
    number: int
    """From 1."""
    size: int

    @property
    def detail(self) -> str:
        return f"{self.key} {self.number} {self.size}"


def _is_endless_detail(kind: str, detail: str) -> bool:
    difficulty, *twists = detail.split(" ")
    return difficulty in DIFFICULTIES and set(twists) <= set(TWISTS[kind])


def _generated_name(kind: str, english: str) -> str:
    words = {}
    for part, word in zip(("first", "second"), english.partition(" ")[::2], strict=True):
        key = f"place_name.{kind}.{part}"
        words[part] = dict(zip(say_list(key, ENGLISH), say_list(key), strict=True)).get(word)
    return say("place_name.whole", **words) if all(words.values()) else english


class Entry(NamedTuple):
    level: Level
    source: Source = Source.OPENED
    detail: str = ""
    """The campaign level's id, the daily puzzle's date, the endless difficulty and twists, or the place in a pack."""
    par: int | None = None
    """Where it is known to be proven already."""
    allows_help: bool = True

    @property
    def name(self) -> str:
        """In the current language, whichever it was saved in."""
        if listed := self.in_campaign():
            return listed.name
        if self.source in (Source.DAILY, Source.ENDLESS) and self.level.name:
            return _generated_name(self.level.board.kind, self.level.name)
        if not self.level.name and (place := self.in_pack()):
            return say("pack.unnamed_level", number=place.number)
        return self.level.name or say(f"{self.level.board.kind}.unnamed")

    @property
    def day(self) -> str:
        return self.detail if self.source is Source.DAILY else ""

    @property
    def region(self) -> str:
        """Empty where the board should choose its own."""
        listed = self.in_campaign()
        return listed.region if listed else ""

    def check(self) -> None:
        """Raises `ValueError` for a detail that does not fit the source."""
        if self.source is Source.DAILY:
            date.fromisoformat(self.detail)
        elif self.source is Source.ENDLESS and not _is_endless_detail(self.level.board.kind, self.detail):
            raise ValueError(f"unknown difficulty {self.detail!r}")
        elif self.source is Source.PACK and not self.in_pack():
            raise ValueError(f"no place in a pack: {self.detail!r}")

    def in_pack(self) -> PlaceInPack | None:
        is_placed = self.source in (Source.PACK, Source.RESULTS)
        found = is_placed and re.fullmatch("([0-9a-f]+) ([1-9][0-9]{0,5}) ([0-9]{1,6})", self.detail)
        return PlaceInPack(found[1], int(found[2]), int(found[3])) if found else None

    def in_campaign(self) -> CampaignLevel | None:
        return levels_by_id().get(self.detail) if self.source is Source.CAMPAIGN else None

    def caption(self) -> str:
        puzzle = say(f"{self.level.board.kind}.short_name")
        if listed := self.in_campaign():
            return say("caption.campaign", puzzle=puzzle, detail=listed.number)
        if place := self.in_pack():
            return say("pack.caption", puzzle=puzzle, number=place.number, size=place.size)
        detail = say(f"difficulty.{self.detail.split()[0]}") if self.source is Source.ENDLESS else self.detail
        source = Source.OPENED if self.source is Source.CAMPAIGN else self.source
        return say(f"caption.{source}", puzzle=puzzle, detail=detail)


def campaign_entry(listed: CampaignLevel) -> Entry:
    return Entry(listed.level, Source.CAMPAIGN, listed.id, listed.par)
