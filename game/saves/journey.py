"""How far the player has come on the journey, and where to go next."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.levels.campaign import CampaignLevel, levels_by_id, main_path, stops
from game.levels.entries import campaign_entry
from game.saves.progress import Progress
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
    """Apart from the questions about gems, it answers from the records as they were last read."""

    def __init__(self, store: Store, progress: Progress) -> None:
        self._store, self._progress = store, progress
        self.records: dict[str, Record] = {}

    def reading(self) -> Iterator[None]:
        """Reads the records, and yields after each stop. The first time takes longer than a frame."""
        for stop in stops():
            self.records |= {listed.id: self._progress.record(campaign_entry(listed)) for listed in stop.levels}
            yield

    def read(self) -> None:
        for _ in self.reading():
            pass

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
            chapter = latest.chapter.levels
            ahead = chapter[chapter.index(latest) :]
            ahead += main[main.index(latest if latest.is_main else latest.stop.main.levels[0]) :]
        without_gem = (listed for listed in every if not self.records[listed.id].unaided)
        return self.first_unsolved((*ahead, *main, *every)) or next(without_gem, None)

    def has_every_gem(self) -> bool:
        # From the hardest down, as those are the first to say no.
        return all(self._progress.record(campaign_entry(each)).unaided for each in reversed(levels_by_id().values()))

    def is_crowning_due(self) -> bool:
        return not self._store.read("journey", _Seen()).every_gem and self.has_every_gem()

    def note_crowning(self) -> None:
        self._store.update("journey", _Seen(), every_gem=True)
