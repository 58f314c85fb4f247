"""Work that is no search, but would drop frames in the window's own process."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from engine.errors import InputError
from game.solving.questions import Question, Value
from solvers.budget import Budget


@dataclass(frozen=True)
class Job(Question[Value | InputError]):
    """A call to a function at the top of a module. An input that it refuses is an answer too."""

    function: Callable[..., Value]
    arguments: tuple[Hashable, ...]

    def run(self) -> Value | InputError:
        try:
            return self.function(*self.arguments)
        except InputError as error:
            return error

    def solve(self, budget: Budget, report: Callable[[Value | InputError], None]) -> Value | InputError:
        return self.run()
