"""What passes between the game and its worker."""

from typing import Generic, NamedTuple

from game.solving.questions import Question, Value


class Request(NamedTuple, Generic[Value]):
    ticket: int
    question: Question[Value] | None
    """None only cancels."""


class Reply(NamedTuple, Generic[Value]):
    ticket: int
    value: Value | None = None
    done: bool = False
    """The search ran to its end, and was not interrupted."""
    fault: str = ""
    """The traceback of an unexpected error."""
