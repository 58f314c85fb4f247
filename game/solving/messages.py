"""What passes between the game and its worker."""

from typing import NamedTuple

from game.solving.questions import Question


class Request(NamedTuple):
    ticket: int
    question: Question | None
    """None only cancels."""


class Reply(NamedTuple):
    ticket: int
    value: object = None
    done: bool = False
    """The search ran to its end, and was not interrupted."""
    fault: str = ""
    """The traceback of an unexpected error."""
