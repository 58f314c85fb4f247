"""What passes between the game and its worker."""

from dataclasses import dataclass
from typing import Generic

from game.solving.questions import Question, Value


@dataclass(frozen=True)
class Request(Generic[Value]):
    ticket: int
    question: Question[Value] | None
    """None only cancels."""
    is_awaited: bool = False


@dataclass(frozen=True)
class Reply(Generic[Value]):
    ticket: int
    value: Value | None = None
    done: bool = False
    """The search ran to its end, and was not interrupted."""
    fault: str = ""
    """The traceback of an unexpected error."""
