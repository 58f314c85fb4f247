"""`shadow-snake convert`: a level, or every level of a pack, in another format."""

from collections.abc import Callable

from engine.errors import LevelError
from engine.formats.coil import coil_text
from engine.formats.contest import contest_text
from engine.formats.share_code import share_code
from engine.formats.writing import pack_text, picture_text
from engine.pack import Pack
from engine.puzzle import Level
from game.cli.arguments import Options
from game.cli.terminal import show, warn
from game.levels.files import load_pack, pick_level
from game.text.catalogue import say, sentences


def _contest_text(level: Level) -> str:
    if level.board.places_obstacle:
        raise LevelError("contest_holds_no_mode")
    return contest_text(level.board)


_WRITERS: dict[str, tuple[Callable[[Level], str], tuple[str, ...]]] = {
    "picture": (picture_text, ("replay",)),
    "contest": (_contest_text, ("name", "note", "replay")),
    "coil": (lambda level: coil_text(level.board), ("name", "note", "replay")),
    "code": (lambda level: share_code(level) + "\n", ()),
}
"""Each format's writer, and the fields of a level that it leaves out."""


def run(options: Options) -> int:
    pack = load_pack(options.level)
    if options.level_number is not None:
        pack = Pack((pick_level(pack, options.level_number),))
    write, left_out = _WRITERS[options.to]
    show(pack_text(pack, write).removesuffix("\n"))
    if lost := [field for field in left_out if any(getattr(level, field) for level in pack.levels)]:
        warn(sentences(*(say(f"cli.convert.{field}") for field in lost)))
    return 0
