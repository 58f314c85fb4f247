"""The campaign: a journey of stops, each with a chapter on the main path and some side paths.

assets/levels/journey.toml gives the order. A chapter's pack file is read only when one of its boards is needed,
and words are looked up when they are asked for, so they are always in the current language.
"""

from functools import cache
from typing import Any, NamedTuple

from assets.paths import FOLDER
from assets.tables import read_table
from engine.formats import read_pack
from engine.puzzle import Level
from game.text.catalogue import say, text_table

LEVEL_FOLDER = FOLDER / "levels"


class CampaignLevel(NamedTuple):
    id: str
    chapter_id: str
    number: str
    """Such as "5-3" on the main path, and "5A-3" on that stop's first side path."""
    region: str

    @property
    def stop(self) -> "Stop":
        return next(stop for stop in stops() if stop.region == self.region)

    @property
    def chapter(self) -> "Chapter":
        return next(chapter for chapter in self.stop.chapters if chapter.id == self.chapter_id)

    @property
    def is_main(self) -> bool:
        return self.chapter_id == self.region

    @property
    def name(self) -> str:
        return say(f"campaign.level.{self.id}.name")

    @property
    def idea(self) -> str:
        """In one sentence, which is the level's first nudge. Not every level has one."""
        return say(f"campaign.level.{self.id}.idea") if "idea" in self._words else ""

    @property
    def tips(self) -> dict[int, str]:
        """Their keys in the catalogue, by the number of moves made."""
        return {int(moves): f"campaign.level.{self.id}.tips.{moves}" for moves in self._words.get("tips", {})}

    @property
    def level(self) -> Level:
        return Level(_pack_levels(self.chapter_id)[self.id].board, self.name)

    @property
    def kind(self) -> str:
        return _pack_levels(self.chapter_id)[self.id].board.kind

    @property
    def par(self) -> int:
        par = _pack_levels(self.chapter_id)[self.id].par
        assert par is not None
        return par

    @property
    def following(self) -> "CampaignLevel | None":
        """The main path runs on from stop to stop. A side path runs to its own end."""
        path = main_path() if self.is_main else self.chapter.levels
        return next(iter(path[path.index(self) + 1 :]), None)

    @property
    def _words(self) -> dict[str, Any]:
        words: dict[str, Any] = text_table("campaign")["level"][self.id]
        return words


class Chapter(NamedTuple):
    id: str
    """The name of its pack file. On the main path it is the stop's region."""
    levels: tuple[CampaignLevel, ...]

    @property
    def title(self) -> str:
        return say(f"journey.chapter.{self.id}.title")

    @property
    def idea(self) -> str:
        """Its rule or theme, in one sentence."""
        return say(f"journey.chapter.{self.id}.idea")


class Stop(NamedTuple):
    number: int
    region: str
    main: Chapter
    side_paths: tuple[Chapter, ...]

    @property
    def title(self) -> str:
        return self.main.title

    @property
    def story(self) -> str:
        """At most two short lines, for its card."""
        return say(f"journey.chapter.{self.region}.story")

    @property
    def chapters(self) -> tuple[Chapter, ...]:
        return self.main, *self.side_paths

    @property
    def levels(self) -> tuple[CampaignLevel, ...]:
        return tuple(level for chapter in self.chapters for level in chapter.levels)


@cache
def _pack_levels(chapter_id: str) -> dict[str, Level]:
    pack = read_pack((LEVEL_FOLDER / f"{chapter_id}.txt").read_text(encoding="utf-8"))
    return {level.id: level for level in pack.levels}


def _stop(number: int, listing: dict[str, Any]) -> Stop:
    region = listing["region"]

    def chapter(chapter_id: str, level_ids: list[str], letter: str) -> Chapter:
        numbered = ((each, f"{number}{letter}-{place}") for place, each in enumerate(level_ids, 1))
        return Chapter(chapter_id, tuple(CampaignLevel(each, chapter_id, label, region) for each, label in numbered))

    side = listing["side"]
    side_paths = (chapter(name, side[name], chr(letter)) for letter, name in enumerate(side, ord("A")))
    return Stop(number, region, chapter(region, listing["main"], ""), tuple(side_paths))


@cache
def stops() -> tuple[Stop, ...]:
    journey = read_table("levels/journey.toml")
    return tuple(_stop(number, listing) for number, listing in enumerate(journey["stop"], 1))


def main_path() -> tuple[CampaignLevel, ...]:
    return tuple(level for stop in stops() for level in stop.main.levels)


@cache
def levels_by_id() -> dict[str, CampaignLevel]:
    """Every level, stop by stop."""
    return {level.id: level for stop in stops() for level in stop.levels}


def campaign_levels(kind: str) -> list[CampaignLevel]:
    return [level for level in levels_by_id().values() if level.kind == kind]
