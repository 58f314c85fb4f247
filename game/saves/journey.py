"""How far the player has come on the journey, and where to go next."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.levels.campaign import CampaignLevel, levels_by_id, main_path, stops
from game.levels.entries import campaign_entry
from game.saves.progress import Progress
from game.saves.recent import RecentLevels
from game.saves.records import Record
from game.saves.store import Store


class _Seen(NamedTuple):
    every_gem: bool = False

    def check(self) -> None:
        pass


class Standing(NamedTuple):
    levels: int
    solved: int
    stars: int
    gems: int

    @property
    def share(self) -> float:
        return self.solved / self.levels


class Journey:
    """Reading all its records takes most of a frame, so it keeps them, and answers from them as they were last read."""

    def __init__(self, store: Store, progress: Progress, recent: RecentLevels) -> None:
        self._store, self._progress, self._recent = store, progress, recent
        self.records: dict[str, Record] = {}

    def reading(self) -> Iterator[None]:
        """Reads every record afresh, and yields after each stop."""
        for stop in stops():
            self._read(stop.levels)
            yield

    def catch_up(self) -> None:
        """Reads those that were never read, or that play may have changed."""
        self._read(
            listed
            for listed in levels_by_id().values()
            if listed.id not in self.records or self._progress.has_changed_record(campaign_entry(listed))
        )

    def latest(self) -> CampaignLevel | None:
        entry = self._recent.latest()[0]
        return entry.in_campaign() if entry else None

    def is_solved(self, listed: CampaignLevel) -> bool:
        return self.records[listed.id].stars > 0

    def standing(self, levels: Iterable[CampaignLevel]) -> Standing:
        records = [self.records[listed.id] for listed in levels]
        stars = [record.stars for record in records]
        return Standing(len(records), sum(map(bool, stars)), sum(stars), sum(record.unaided for record in records))

    def first_unsolved(self, levels: Iterable[CampaignLevel]) -> CampaignLevel | None:
        return next((listed for listed in levels if not self.is_solved(listed)), None)

    def next_level(self, latest: CampaignLevel | None) -> CampaignLevel | None:
        """Onward from the level last played, then what was skipped, the side paths, and the gems that are left."""
        main, every = main_path(), levels_by_id().values()
        ahead: tuple[CampaignLevel, ...] = ()
        if latest:
            path = main if latest.is_main else latest.chapter.levels
            # A win goes on even if the solver played it, and so gave no star.
            ahead = path[path.index(latest) + self._progress.play(latest.level.board).won :]
            ahead += () if latest.is_main else main[main.index(latest.stop.main.levels[0]) :]
        without_gem = (listed for listed in every if not self.records[listed.id].unaided)
        return self.first_unsolved((*ahead, *main, *every)) or next(without_gem, None)

    def has_every_gem(self) -> bool:
        """Always up to date, since no gem is taken back: only the levels without one are read again."""
        for listed in levels_by_id().values():
            if not self.records.get(listed.id, Record()).unaided:
                self._read([listed])
                if not self.records[listed.id].unaided:
                    return False
        return True

    def is_crowning_due(self) -> bool:
        return not self._store.read("journey", _Seen()).every_gem and self.has_every_gem()

    def note_crowning(self) -> None:
        self._store.update("journey", _Seen(), every_gem=True)

    def _read(self, levels: Iterable[CampaignLevel]) -> None:
        self.records |= {listed.id: self._progress.record(campaign_entry(listed)) for listed in levels}
