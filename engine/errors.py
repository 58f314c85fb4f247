"""What can be wrong with a level or a move. Each message is one line for the player to read."""


class InputError(ValueError):
    """Anything a player gave us that cannot be used."""


class LevelError(InputError):
    """A level that is malformed or past a limit."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")


class IllegalMoveError(InputError):
    """A well-formed move that the rules do not allow here."""


def excerpt(text: str) -> str:
    """Quote a piece of input so that it stays short and on one line."""
    return repr(text if len(text) <= 24 else text[:24] + "…")
