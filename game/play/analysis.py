"""What the solver knows about the position in play."""

from engine.grid import Move
from game.play.actions import Setup
from game.saves.records import NONE, Record
from game.solving.questions import HintQuestion
from game.solving.queue import Answer, SolverQueue
from solvers.answers import Route
from solvers.hints import Hint


class Analysis:
    def __init__(self, setup: Setup, solver: SolverQueue, record: Record) -> None:
        self.question = HintQuestion(setup.board)
        self.answer: Answer[Hint] = Answer()
        self.plan: tuple[Move, ...] = ()
        """The moves that a step or auto-solve would make. Known without asking while the player follows it."""
        # What is known of the level does not hold for a sandbox over it.
        proven_par = None if setup.sandbox else setup.entry.par
        self.par: Route | None = None if proven_par is None else Route((), proven_par, proven_par)
        self._best_before = None if setup.sandbox or record.par == NONE else record.par
        self._solver, self._is_par_only = solver, bool(setup.replay_start)
        self._moves: tuple[Move, ...] = ()

    @property
    def hint(self) -> Hint | None:
        return self.answer.value

    def move_to(self, moves: tuple[Move, ...]) -> bool:
        """Tells whether the position is another. The plan lasts for as long as it is followed."""
        before, self._moves = self._moves, moves
        if has_moved := before != moves:
            played = moves[len(before) :]
            kept_to_plan = moves[: len(before)] == before and self.plan[: len(played)] == played
            self.plan = self.plan[len(played) :] if kept_to_plan else ()
            self.question = HintQuestion(self.question.board, () if self._is_par_only else moves)
        return has_moved

    def take_answer(self) -> None:
        self.answer = self._solver.answer(self.question)
        if hint := self.hint:
            self._learn_par(hint.par)
            if self.plan or self.answer.settled:
                self.plan = hint.route.moves

    def _learn_par(self, found: Route) -> None:
        if self.par and self.par.proven:
            return
        scores = (found.result, self._best_before, self.par and self.par.result)
        best = min((score for score in scores if isinstance(score, int)), default=None)
        self.par = found if found.proven else Route((), best, found.lower_bound)
