"""What each puzzle's `outputs` and `judging` modules offer to the commands."""

from engine.light_typing import TYPE_CHECKING, Any, Protocol
from solvers.budget import Budget

if TYPE_CHECKING:
    from engine.attempt import Attempt

PAR_NODES = 1_000_000
"""The search for a par that only goes into a remark, and decides nothing."""


class Solution:
    """The answer of `solve`."""

    def __init__(self, fields: dict[str, object], text: str | None) -> None:
        self.fields = fields
        """For `--json`."""
        self.text = text
        """The plain output, or None if it needs a figure that is not proven."""
        self.remarks: list[str] = []
        """Sentences for standard error, beside the plain output."""

    def remark(self, key: str, **values: object) -> None:
        from game.text.catalogue import say  # a proven answer needs no words, and should not wait for them

        self.remarks.append(say(key, **values))


class Judgement:
    """The answer of `check`."""

    def __init__(self, is_right: bool | None, *sentences: str, **fields: object) -> None:
        self.is_right = is_right
        """None if the time ran out first."""
        self.sentences = sentences
        self.fields = fields


class Outputs(Protocol):
    def solve(self, board: Any, budget: Budget) -> Solution:
        """In the contest's format."""

    def solve_for_coil(self, board: Any, budget: Budget) -> Solution:
        """In the format of Mortal Coil. Raises `InputError` for a board that has no such answer."""


class Judging(Protocol):
    def follow_answer(self, board: Any, text: str) -> "Attempt":
        """An answer's route. It has a fault unless it wins. Raises `InputError` if the answer holds no route."""

    def judge(self, board: Any, text: str, budget: Budget) -> Judgement: ...
