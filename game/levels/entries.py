"""A level together with where it came from, which decides its caption, its tips and what follows it."""

from datetime import date
from typing import NamedTuple

from engine.puzzle import Level
from game.levels.campaign import CampaignLevel, campaign_levels
from game.text.catalogue import say
from solvers.making import DIFFICULTIES

SOURCES = ("campaign", "daily", "endless", "opened", "sandbox", "trial", "watch")


class Entry(NamedTuple):
    level: Level
    source: str = "opened"
    detail: str = ""
    """The campaign level's id, the daily puzzle's date, or the endless difficulty."""
    par: int | None = None
    """Where it is known to be proven already."""

    @property
    def is_saved(self) -> bool:
        return self.source not in ("trial", "watch")

    @property
    def scores(self) -> bool:
        return self.is_saved and self.source != "sandbox"

    @property
    def name(self) -> str:
        return self.level.name or say(f"{self.level.board.kind}.unnamed")

    def check(self) -> None:
        """Raises `ValueError` for a detail that does not fit the source."""
        if self.source == "daily":
            date.fromisoformat(self.detail)
        elif self.source == "endless" and self.detail not in DIFFICULTIES:
            raise ValueError(f"unknown difficulty {self.detail!r}")

    def in_campaign(self) -> CampaignLevel | None:
        if self.source != "campaign":
            return None
        return next((level for level in campaign_levels(self.level.board.kind) if level.id == self.detail), None)

    def caption(self) -> str:
        puzzle = say(f"{self.level.board.kind}.short_name")
        if listed := self.in_campaign():
            return say("caption.campaign", puzzle=puzzle, detail=listed.number)
        detail = say(f"difficulty.{self.detail}") if self.source == "endless" else self.detail
        source = "opened" if self.source == "campaign" else self.source
        return say(f"caption.{source}", puzzle=puzzle, detail=detail)

    def next_in_campaign(self) -> "Entry | None":
        listed = self.in_campaign()
        following = campaign_levels(self.level.board.kind)[listed.number :] if listed else []
        return campaign_entry(following[0]) if following else None


def campaign_entry(listed: CampaignLevel) -> Entry:
    return Entry(listed.level, "campaign", listed.id, listed.par)
