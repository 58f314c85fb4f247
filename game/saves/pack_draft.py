"""The pack that the player is putting together from My levels."""

from collections.abc import Iterable
from typing import NamedTuple

from game.saves.my_levels import LevelFile
from game.saves.store import Store, require


class PackDraft(NamedTuple):
    title: str = ""
    author: str = ""
    allows_help: bool = True
    files: list[str] = []  # noqa: RUF012  (never changed in place)
    """The names of the levels' files, in the pack's order."""

    def check(self) -> None:
        require(set(map(type, self.files)) <= {str})

    def chosen(self, levels: Iterable[LevelFile]) -> list[LevelFile]:
        """Those that still exist, in order."""
        by_name = {file.path.name: file for file in levels}
        return [by_name[name] for name in dict.fromkeys(self.files) if name in by_name]


def read_pack_draft(store: Store) -> PackDraft:
    return store.read("gathering", PackDraft())


def save_pack_draft(store: Store, draft: PackDraft) -> None:
    store.update("gathering", PackDraft(), durable=False, **draft._asdict())
