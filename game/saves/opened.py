"""What a text that the player opens turns into."""

from engine.errors import InputError
from engine.formats import read_pack
from engine.pack import Pack
from engine.puzzle import Level
from game.saves.pack_contents import PreparedPack, prepare


def level_or_pack(pack: Pack, file_name: str = "") -> Level | PreparedPack:
    """A lone level with no word about a pack is just a level. Either takes its file's name if it has none."""
    if pack == Pack(pack.levels[:1]):
        return pack.levels[0]._replace(name=pack.levels[0].name or file_name)
    return prepare(pack if pack.results else pack._replace(title=pack.title or file_name))


def read_opened(text: str, path: str = "", file_name: str = "") -> Level | PreparedPack:
    """Raises `InputError`."""
    try:
        return level_or_pack(read_pack(text), file_name)
    except InputError as error:
        raise error.from_source(path) if path else error from None
