"""The one table of puzzles. Each has a package here, whose parts are imported only when they are needed."""

from importlib import import_module
from types import ModuleType

from engine.light_typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.play.advice import HintWords
    from game.puzzles.output import Judging, Outputs
    from game.window.puzzle import Puzzle

KINDS = ("shadow", "snake")


def _part(kind: str, name: str) -> ModuleType:
    return import_module(f"{__name__}.{kind}.{name}")


def words_for(kind: str) -> "HintWords":
    return _part(kind, "words")


def outputs_for(kind: str) -> "Outputs":
    return _part(kind, "outputs")


def judging_for(kind: str) -> "Judging":
    return _part(kind, "judging")


def window_puzzles() -> "dict[str, Puzzle]":
    """This imports pygame."""
    return {kind: _part(kind, "puzzle").PUZZLE for kind in KINDS}
