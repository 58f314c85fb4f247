"""What can be wrong with a level or a move, as data. `game.text.errors.explain` puts it into words."""

from engine.grid import Cell
from engine.light_typing import Self


class InputError(ValueError):
    """Anything a player gave us that cannot be used.

    `cause` is a key of assets/text/en/error.toml, and `facts` fill the placeholders of that sentence.
    """

    def __init__(self, cause: str, line: int | None = None, cell: Cell | None = None, **facts: object) -> None:
        super().__init__(cause)
        self.cause = cause
        self.facts = facts
        self.line = line
        self.cell = cell
        """Where on the board the fault is, if it is in one place."""
        self.source: str | None = None
        """The file or the option that the input came from."""

    def __str__(self) -> str:
        return f"{self.cause} (line {self.line}, cell {self.cell}, {self.facts})"

    def on_line(self, line: int | None) -> Self:
        """Sets the line, unless it is known already."""
        self.line = self.line or line
        return self

    def from_source(self, source: str) -> Self:
        self.source = source
        return self


class LevelError(InputError):
    """A level that is malformed, past a limit, or more than a format can hold."""


class IllegalMoveError(InputError):
    """A well-formed move that the rules do not allow here."""
