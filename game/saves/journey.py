"""How far the player has come on the journey, and where to go next."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.levels.campaign import CampaignLevel, Chapter, levels_by_id, main_path, stops
from game.levels.entries import campaign_entry
from game.saves.progress import Progress
from game.saves.recent import RecentLevels
from game.saves.records import Record
from game.saves.store import Store, require


class _Seen(NamedTuple):
    every_gem: bool = False
    opening: bool = False
    chapters: list[str] = []  # noqa: RUF012  (never changed in place)
    """Those whose finish has been celebrated."""

    def check(self) -> None:
        require(all(isinstance(chapter, str) for chapter in self.chapters))


class Standing(NamedTuple):
    levels: int
    solved: int
    stars: int
    gems: int

    @classmethod
    def of(cls, records: list[Record]) -> "Standing":
        stars = [record.stars for record in records]
        return cls(len(records), sum(map(bool, stars)), sum(stars), sum(record.unaided for record in records))

    @property
    def share(self) -> float:
        return self.solved / self.levels


class Journey:
    """Reading all its records takes most of a frame, so it keeps them, and answers from them as they were last read."""

    def __init__(self, store: Store, progress: Progress, recent: RecentLevels) -> None:
        self._store, self._progress, self._recent = store, progress, recent
        self.records: dict[str, Record] = {}
        self._watched: dict[str, bool] = {}

    def reading(self) -> Iterator[None]:
        """Reads every record afresh, and yields after each stop."""
        for stop in stops():
            self._read(stop.levels)
            yield

    def catch_up(self) -> None:
        """Reads those that were never read, or that play may have changed."""
        for listed in levels_by_id().values():
            self._catch_up_on(listed)

    def latest(self) -> CampaignLevel | None:
        entry = self._recent.latest()[0]
        return entry.in_campaign() if entry else None

    def is_solved(self, listed: CampaignLevel) -> bool:
        return self.records[listed.id].stars > 0

    def is_watched(self, listed: CampaignLevel) -> bool:
        """Only the solver has won it, which gives no star."""
        return self._watched[listed.id]

    def is_finished(self, listed: CampaignLevel) -> bool:
        return self.is_solved(listed) or self.is_watched(listed)

    def is_over(self) -> bool:
        return self.is_finished(main_path()[-1])

    def standing(self, levels: Iterable[CampaignLevel]) -> Standing:
        return Standing.of([self.records[listed.id] for listed in levels])

    def finished_share(self, chapter: Chapter) -> float:
        return sum(map(self.is_finished, chapter.levels)) / len(chapter.levels)

    def first_unfinished(self, levels: Iterable[CampaignLevel]) -> CampaignLevel | None:
        return next((listed for listed in levels if not self.is_finished(listed)), None)

    def first_without_gem(self) -> CampaignLevel | None:
        return next((listed for listed in levels_by_id().values() if not self.records[listed.id].unaided), None)

    def next_level(self, latest: CampaignLevel | None, within: int | None = None) -> CampaignLevel | None:
        """The first unfinished one from the level last opened onward, then what was skipped, then the side paths.

        It reads only as far as it must look, and `within` so many levels, so the title can ask before its first frame.
        """
        main = main_path()
        ahead: tuple[CampaignLevel, ...] = ()
        if latest:
            play = self._progress.play(latest.level.board)
            if self.is_watched(self._catch_up_on(latest)) and play.cursor and not play.won:
                return latest  # the player has begun a try of their own
            path = main if latest.is_main else latest.chapter.levels
            ahead = path[path.index(latest) :]
            ahead += () if latest.is_main else main[main.index(latest.stop.main.levels[0]) :]
        order = [*dict.fromkeys((*ahead, *main, *levels_by_id().values()))]
        return self.first_unfinished(map(self._catch_up_on, order[:within]))

    def beyond_furthest(self, kind: str) -> CampaignLevel | None:
        """The main level of that puzzle after the last that is finished. None at the end of its road."""
        own = [listed for listed in main_path() if listed.kind == kind]
        passed = max((count for count, listed in enumerate(own, 1) if self.is_finished(listed)), default=0)
        return None if self.is_over() else next(iter(own[passed:]), None)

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

    def is_opening_due(self) -> bool:
        return not self._store.read("journey", _Seen()).opening

    def note_opening(self) -> None:
        if self.is_opening_due():
            self._store.update("journey", _Seen(), durable=False, opening=True)

    def is_celebration_due(self, chapter: Chapter) -> bool:
        return (
            all(map(self.is_solved, chapter.levels)) and chapter.id not in self._store.read("journey", _Seen()).chapters
        )

    def note_celebration(self, chapter: Chapter) -> None:
        def add(seen: _Seen) -> _Seen:
            return seen._replace(chapters=[*seen.chapters, chapter.id])

        self._store.update("journey", _Seen(), add, durable=False)

    def _catch_up_on(self, listed: CampaignLevel) -> CampaignLevel:
        if listed.id not in self.records or self._progress.has_changed(campaign_entry(listed)):
            self._read([listed])
        return listed

    def _read(self, levels: Iterable[CampaignLevel]) -> None:
        for listed in levels:
            entry = campaign_entry(listed)
            record = self.records[listed.id] = self._progress.record(entry)
            play = None if record.stars else self._progress.play(entry.level.board)
            self._watched[listed.id] = bool(play and (play.won or play.was_won))
