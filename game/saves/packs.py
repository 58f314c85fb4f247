"""The packs, and other players' results, that the player has opened."""

from bisect import bisect_left
from collections.abc import Iterator
from time import time_ns
from typing import NamedTuple

from engine.errors import InputError
from engine.formats import read_level
from game.levels.entries import Entry, PlaceInPack, Source
from game.saves.pack_contents import BestLine, Contents, Cover, PreparedPack, digest
from game.saves.progress import Progress, board_key
from game.saves.records import Record
from game.saves.store import Store

_RECORDS_AT_A_TIME = 40


class KeptPack:
    def __init__(self, key: str, cover: Cover, contents: Contents) -> None:
        self.key, self.cover, self.contents = key, cover, contents

    def entry(self, index: int) -> Entry:
        """Raises `InputError` if the saved code is damaged."""
        level = read_level(self.contents.codes[index])
        place = PlaceInPack(self.key, self.contents.numbers[index], self.cover.size)
        source = Source.RESULTS if self.cover.is_results else Source.PACK
        return Entry(level, source, place.detail, None, self.cover.allows_help)

    def index_of(self, entry: Entry) -> int | None:
        """By its board, as a newer version may have moved it."""
        place, keys = entry.in_pack(), self.contents.board_keys
        if not place or place.key != self.key or (key := board_key(entry.level.board)) not in keys:
            return None
        index = bisect_left(self.contents.numbers, place.number)
        return index if keys[index : index + 1] == [key] else keys.index(key)

    def tally(self, records: dict[str, Record]) -> tuple[int, int]:
        """How many of its levels are finished, and their stars."""
        stars = [records[key].shown_stars for key in self.contents.board_keys if key in records]
        return len(stars) - stars.count(0), sum(stars)

    def best_lines(self, records: dict[str, Record]) -> tuple[BestLine, ...]:
        return tuple(
            BestLine(index, self.contents.codes[index], record.route, record.best_unaided != record.best)
            for index, key in enumerate(self.contents.board_keys)
            if (record := records.get(key)) and record.route
        )


class _PlayerName(NamedTuple):
    player: str = ""

    def check(self) -> None:
        pass


class Packs:
    def __init__(self, store: Store, progress: Progress) -> None:
        self._store, self._progress = store, progress
        self._last_opened: KeptPack | None = None
        self.removed: list[str] = []
        """The keys of those that were removed since the game opened."""

    @property
    def player(self) -> str:
        """The name on the last results that were copied."""
        return self._store.read("player", _PlayerName()).player

    def set_player(self, name: str) -> None:
        self._store.update("player", _PlayerName(), durable=False, player=name)

    def covers(self) -> dict[str, Cover]:
        """By key, the newest first."""
        kept = [(key, cover) for key, cover in self._all_covers().items() if cover.held and not cover.is_removed]
        return dict(sorted(kept, key=lambda item: -item[1].added_at))

    def open(self, key: str) -> KeptPack:
        """Raises `InputError` if it was removed, or its files are damaged."""
        cover = self._cover(key)
        if not (self._last_opened and (self._last_opened.key, self._last_opened.cover) == (key, cover)):
            contents = self._store.read(f"pack-levels/{key}", Contents())
            if cover.is_removed or not 0 < cover.held == len(contents.codes):
                raise InputError("pack_lost")
            self._last_opened = KeptPack(key, cover, contents)
        return self._last_opened

    def boards(self, key: str) -> set[str]:
        """By board key. There are none if its files are damaged."""
        return set(self._store.read(f"pack-levels/{key}", Contents()).board_keys)

    def other_boards(self, results: KeptPack, covers: dict[str, Cover]) -> set[str]:
        """Those of the results that are in no copy of their pack among `covers`, if there is a copy."""
        identity = results.cover._replace(is_results=False, player="").identity
        own = {board for key, cover in covers.items() if cover.identity == identity for board in self.boards(key)}
        return set(results.contents.board_keys) - own if own else set()

    def set_stars(self, key: str, stars: int, are_proven: bool) -> Cover:
        self._store.update(f"packs/{key}", Cover(), durable=False, stars=stars, are_stars_proven=are_proven)
        return self._cover(key)

    def other_version(self, cover: Cover) -> tuple[str, Cover] | None:
        """The newest, with its key. None if there is none, or if this very pack is kept too."""
        versions = [(key, kept) for key, kept in self.covers().items() if kept.identity == cover.identity]
        return versions[0] if versions and all(kept.fingerprint != cover.fingerprint for _, kept in versions) else None

    def keep(self, pack: PreparedPack, replacing: str = "") -> str:
        """Gives its key."""
        key = replacing or self._key_for(pack.cover)
        cover = pack.cover._replace(added_at=time_ns() // 1000)
        self._store.update(f"pack-levels/{key}", Contents(), durable=False, **pack.contents._asdict())
        self._store.update(f"packs/{key}", Cover(), durable=False, **cover._asdict())
        self._last_opened = KeptPack(key, cover, pack.contents)
        self.removed = [other for other in self.removed if other != key]
        return key

    def remove(self, key: str) -> None:
        self._store.update(f"packs/{key}", Cover(), is_removed=True)
        self.removed.append(key)

    def undo_remove(self) -> None:
        self._store.update(f"packs/{self.removed.pop()}", Cover(), is_removed=False)

    def read_records(self, pack: KeptPack, records: dict[str, Record]) -> Iterator[None]:
        """Fills in the records by board key, and pauses after every few so that a frame can be drawn."""
        for count, (key, record) in enumerate(self._progress.pack_records(pack.key), 1):
            records[key] = record
            if count % _RECORDS_AT_A_TIME == 0:
                yield

    def up_to_date(self, entry: Entry) -> Entry:
        """With the place and the help that its pack gives it now, which a newer version may have changed."""
        if not (found := self._find(entry)):
            return entry
        pack, index = found
        place = PlaceInPack(pack.key, pack.contents.numbers[index], pack.cover.size)
        return entry._replace(detail=place.detail, allows_help=pack.cover.allows_help)

    def following(self, entry: Entry) -> Entry | None:
        found = self._find(entry)
        try:
            return found[0].entry(found[1] + 1) if found and found[1] + 1 < found[0].cover.held else None
        except InputError:
            return None

    def _find(self, entry: Entry) -> tuple[KeptPack, int] | None:
        if not (place := entry.in_pack()):
            return None
        try:
            pack = self.open(place.key)
        except InputError:
            return None
        return None if (index := pack.index_of(entry)) is None else (pack, index)

    def _cover(self, key: str) -> Cover:
        return self._store.read(f"packs/{key}", Cover())

    def _all_covers(self) -> dict[str, Cover]:
        return {name.removeprefix("packs/"): self._store.read(name, Cover()) for name in self._store.names("packs")}

    def _key_for(self, cover: Cover) -> str:
        """A pack that is kept or was removed gets its old key, and with that its progress."""
        covers = self._all_covers()
        if same := [key for key, old in covers.items() if old.fingerprint == cover.fingerprint]:
            return max(same, key=lambda key: (not covers[key].is_removed, covers[key].added_at))
        removed = {key: old for key, old in covers.items() if old.is_removed and old.identity == cover.identity}
        if removed:
            return max(removed, key=lambda key: removed[key].added_at)
        key = digest(cover.identity)
        while key in covers and covers[key].held:
            key = digest(key)
        return key
