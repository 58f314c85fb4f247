"""A pack as it is kept: each level is a share code, so that a large pack opens without reading them all."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from engine.errors import InputError
from engine.formats import read_level
from engine.formats.results_code import PlayedLine, results_code
from engine.formats.share_code import share_code
from engine.pack import Pack
from game.saves.progress import board_key
from game.saves.steps import read_steps
from game.saves.store import require


class Cover(NamedTuple):
    """What the list of packs shows."""

    title: str = ""
    author: str = ""
    allows_help: bool = True
    size: int = 0
    held: int = 0
    """How many of the pack's `size` levels are here. Results hold only those that were played."""
    is_results: bool = False
    player: str = ""
    first_code: str = ""
    fingerprint: str = ""
    """The same for two packs only if all that they hold is."""
    added_at: int = 0
    """In microseconds since 1970."""
    is_removed: bool = False
    stars: int = -1
    """What the lines of results earn together, or -1 until they have been counted."""
    are_stars_proven: bool = False

    def check(self) -> None:
        require(0 <= self.held <= self.size)

    @property
    def identity(self) -> tuple[object, ...]:
        """What two versions of one pack have in common. With no title or no player there is no telling."""
        is_named = self.title and (self.player or not self.is_results)
        return (self.title, self.author, self.player, self.is_results) if is_named else (self.fingerprint,)


class Contents(NamedTuple):
    """One item in each list for each level."""

    codes: list[str] = []  # noqa: RUF012  (never changed in place)
    board_keys: list[str] = []  # noqa: RUF012
    numbers: list[int] = []  # noqa: RUF012
    helped: list[bool] = []  # noqa: RUF012

    def check(self) -> None:
        lists: tuple[Sequence[object], ...] = self
        for items, kind in zip(lists, (str, str, int, bool), strict=True):
            require(len(items) == len(self.codes) and set(map(type, items)) <= {kind})


class PreparedPack(NamedTuple):
    cover: Cover
    contents: Contents


def digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:16]


def prepare(pack: Pack) -> PreparedPack:
    levels, results = pack.levels, pack.results
    contents = Contents(
        list(map(share_code, levels)),
        [board_key(level.board) for level in levels],
        list(pack.numbers),
        list(results.helped) if results else [False] * len(levels),
    )
    cover = Cover(pack.title, pack.author, pack.allows_help, len(levels), len(levels), first_code=contents.codes[0])
    if results:
        cover = cover._replace(size=results.pack_size, is_results=True, player=results.player)
    return PreparedPack(cover._replace(fingerprint=digest((*cover, *contents))), contents)


class BestLine(NamedTuple):
    index_in_pack: int
    code: str
    route: str
    was_helped: bool


def results_of(cover: Cover, lines: tuple[BestLine, ...], player: str) -> str | InputError:
    """The results code, or why there can be none."""
    moves = {line.index_in_pack: PlayedLine(read_steps(line.route), line.was_helped) for line in lines}
    try:
        played = {line.index_in_pack: read_level(line.code) for line in lines}
        # The code leaves out the levels that were not played, so any level can stand in for those.
        levels = tuple(played.get(index) or played[lines[0].index_in_pack] for index in range(cover.size * bool(lines)))
        return results_code(Pack(levels, cover.title, cover.author, cover.allows_help), moves, player)
    except InputError as error:
        return error
