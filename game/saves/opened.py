"""What a text that the player opens turns into."""

from typing import NamedTuple

from engine.errors import InputError
from engine.formats import read_packs
from engine.pack import Pack
from engine.puzzle import Level
from game.saves.pack_contents import PreparedPack, prepare

Opened = Level | PreparedPack | InputError


class IncomingText(NamedTuple):
    text: str
    path: str = ""
    file_name: str = ""


def level_or_pack(pack: Pack, file_name: str = "") -> Level | PreparedPack:
    """A lone level with no word about a pack is just a level. Either takes its file's name if it has none."""
    if pack == Pack(pack.levels[:1]):
        return pack.levels[0]._replace(name=pack.levels[0].name or file_name)
    return prepare(pack if pack.results else pack._replace(title=pack.title or file_name))


def read_opened(*texts: IncomingText) -> list[Opened]:
    """All that they hold. A text that is refused keeps no other from opening."""
    opened: list[Opened] = []
    for text, path, file_name in texts:
        try:
            opened += [level_or_pack(pack, file_name) for pack in read_packs(text)]
        except InputError as error:
            opened.append(error.from_source(path) if path else error)
    return opened
