"""What the game can ask of the solvers. A question holds all it depends on, so no answer is ever stale."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Generic, TypeVar

from engine.grid import Cell, Move
from engine.puzzle import Board, Pick
from game.levels.entries import Entry
from game.levels.generated import LevelRequest
from solvers.budget import Budget
from solvers.overlay import Overlay, obstacle_overlay, start_overlay

if TYPE_CHECKING:
    from solvers.hints import Advisor, Hint
    from solvers.making.difficulty import Rating
    from solvers.making.harder import Suggestion
    from solvers.making.quality import Survey

MOST_OVERLAY_CELLS = 50_000
"""More than any garden or contest forest has. Summing up more, as it fills in, would drop frames."""

_CELLS_PER_REPLY = 500
"""Taking in many more at once would cost the game a frame."""

_HASHED_MOVES = 64

Value = TypeVar("Value")


@lru_cache(maxsize=4)
def _advisor(board: Board) -> "Advisor":
    from solvers.hints import Advisor  # the first frame does not wait for it

    return Advisor(board)


class Question(ABC, Generic[Value]):
    @abstractmethod
    def solve(self, budget: Budget, report: Callable[[Value], None]) -> Value | None:
        """Runs in the worker. `report` hears of what is found on the way."""

    def joined(self, earlier: Value | None, later: Value | None) -> Value | None:
        """What two reports add up to."""
        return earlier if later is None else later

    def fills_a_reply(self, value: Value) -> bool:
        """Whether what was found must be sent before it grows any further."""
        return False


@dataclass(frozen=True)
class HintQuestion(Question["Hint"]):
    board: Board
    moves: tuple[Move, ...] = ()

    def __hash__(self) -> int:
        """It is looked up many times in a frame, and a line can be very long."""
        return hash((self.board, len(self.moves), self.moves[-_HASHED_MOVES:]))

    def solve(self, budget: Budget, report: "Callable[[Hint], None]") -> "Hint":
        return _advisor(self.board).hint(self.moves, budget, report)


@dataclass(frozen=True)
class OverlayQuestion(Question[Overlay]):
    board: Board
    pick: Pick

    def solve(self, budget: Budget, report: Callable[[Overlay], None]) -> Overlay:
        if self.pick is Pick.START:
            whole = start_overlay(self.board, budget, report)
        else:
            whole = obstacle_overlay(self.board, budget, report, MOST_OVERLAY_CELLS)
        return whole._replace(values={})  # they have all been reported

    def joined(self, earlier: Overlay | None, later: Overlay | None) -> Overlay | None:
        if not (earlier and later):
            return earlier or later
        values = earlier.values
        for cell, value in later.values.items():
            if value.proven or cell not in values or not values[cell].proven:
                values[cell] = value
        return later._replace(par=earlier.par if earlier.par.proven else later.par, values=values)

    def fills_a_reply(self, value: Overlay) -> bool:
        return len(value.values) >= _CELLS_PER_REPLY


@dataclass(frozen=True)
class _BoardQuestion(Question[Value]):
    board: Board


class RatingQuestion(_BoardQuestion["Rating"]):
    def solve(self, budget: Budget, report: "Callable[[Rating], None]") -> "Rating | None":
        from solvers.making.difficulty import rate  # the window itself never needs these compiled modules

        return rate(self.board, budget)


class SurveyQuestion(_BoardQuestion["Survey"]):
    def solve(self, budget: Budget, report: "Callable[[Survey], None]") -> "Survey | None":
        from solvers.making.quality import survey

        return survey(self.board, budget)


class IdleObstaclesQuestion(_BoardQuestion[list[Cell]]):
    def solve(self, budget: Budget, report: Callable[[list[Cell]], None]) -> list[Cell] | None:
        from solvers.making.quality import idle_obstacles

        return idle_obstacles(self.board, budget)


class HarderQuestion(_BoardQuestion["list[Suggestion]"]):
    def solve(self, budget: Budget, report: "Callable[[list[Suggestion]], None]") -> "list[Suggestion] | None":
        from solvers.making.harder import harder_boards

        return harder_boards(self.board, budget, report)


@dataclass(frozen=True)
class LevelQuestion(Question[Entry]):
    request: LevelRequest

    def solve(self, budget: Budget, report: Callable[[Entry], None]) -> Entry | None:
        from solvers.making.generate import generate

        variant, difficulty, seed, source, detail = self.request
        made = generate(variant.kind, difficulty, seed, variant.places_obstacle, budget, variant.twists)
        return made and Entry(made.level, source, detail, made.rating.par)


@dataclass(frozen=True)
class Call(Question[Value]):
    """Of a function at the top of a module: no search, but work that would drop frames in the window's process."""

    function: Callable[..., Value]
    arguments: tuple[Hashable, ...]

    def solve(self, budget: Budget, report: Callable[[Value], None]) -> Value:
        return self.function(*self.arguments)
