"""The campaign: chapters of named levels, from assets/levels/."""

import tomllib
from functools import cache
from typing import Any, NamedTuple

from assets import FOLDER
from engine.formats import read_level
from engine.puzzle import Level
from game.text.catalogue import text_table


class CampaignLevel(NamedTuple):
    id: str
    number: int
    level: Level
    par: int
    tips: dict[int, str]
    """By the number of moves made."""
    idea: str = ""
    """In one sentence. It is the level's first nudge."""
    region: str = ""


class Chapter(NamedTuple):
    id: str
    title: str
    idea: str
    levels: tuple[CampaignLevel, ...]


def _read_level(entry: dict[str, Any], number: int) -> CampaignLevel:
    words = text_table("campaign")["level"][entry["id"]]
    tips = {int(moves): tip for moves, tip in words.get("tips", {}).items()}
    level = read_level(entry["picture"])._replace(name=words["name"])
    return CampaignLevel(entry["id"], number, level, entry["par"], tips)


@cache
def chapters(kind: str) -> tuple[Chapter, ...]:
    found = []
    first_number = 1
    for chapter in tomllib.loads((FOLDER / "levels" / f"{kind}.toml").read_text(encoding="utf-8"))["chapter"]:
        words = text_table("campaign")["chapter"][chapter["id"]]
        levels = tuple(_read_level(entry, number) for number, entry in enumerate(chapter["level"], first_number))
        found.append(Chapter(chapter["id"], words["title"], words["idea"], levels))
        first_number += len(levels)
    return tuple(found)


def campaign_levels(kind: str) -> list[CampaignLevel]:
    return [level for chapter in chapters(kind) for level in chapter.levels]
