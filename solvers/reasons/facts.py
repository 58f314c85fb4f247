"""What both puzzles' explanations share. Each puzzle's own `facts` module holds the rest."""

from engine.light_typing import NamedTuple, Protocol


class Reason(Protocol):
    """Why a route's first move is right, or why there is no route."""

    @property
    def kind(self) -> str:
        """Its name in `hint --json`."""


class Explanation(NamedTuple):
    reason: Reason
    nudge: object
    """The idea with no move: a `Nudge` of the puzzle's `facts`."""
