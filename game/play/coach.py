"""What the solver says about the position in play, and how much of it the player has asked to see."""

from engine.grid import Move
from game.play.session import Session
from game.solving.questions import hint_question
from game.solving.queue import Answer, SolverQueue, Want
from solvers.answers import Route
from solvers.hints import Hint

HIDDEN, NEXT_MOVE, WHOLE_ROUTE = range(3)


class Coach:
    def __init__(self, session: Session, desk: SolverQueue) -> None:
        self.showing = HIDDEN
        self.plan: tuple[Move, ...] = ()
        """The moves that a step or auto-solve would make. Known without asking while the player follows it."""
        self.waiting: list[str] = []
        """Each `"step"` and `"rewind"` that was asked for before the solver had answered."""
        known = session.entry.par
        self.par: Route | None = None if known is None else Route((), known, known)
        self._session, self._desk = session, desk
        self._moves = session.history.moves
        self._answer = Answer()

    @property
    def hint(self) -> Hint | None:
        hint: Hint | None = self._answer.value
        return hint

    @property
    def is_settled(self) -> bool:
        """The hint is final, or has been searched for long enough to act on."""
        return self._answer.settled

    @property
    def is_searching(self) -> bool:
        return not self._answer.done

    @property
    def next_showing(self) -> int:
        """What one more press of the hint key shows."""
        has_route = self.hint is None or bool(self.hint.route.moves)
        return (self.showing + 1) % (WHOLE_ROUTE + has_route)

    def hide(self) -> None:
        """This also cancels a long search, since nobody is waiting for it any more."""
        self.showing = HIDDEN
        self.waiting.clear()

    def next_answerable(self) -> str | None:
        """Takes the oldest waiting request, once enough is known to carry it out."""
        known = self.plan if self.waiting[:1] == ["step"] else self.hint and self.hint.rewind
        return self.waiting.pop(0) if self.waiting and (known or self.is_settled) else None

    def want(self) -> Want:
        awaited = self.showing != HIDDEN or self.hint is None
        return Want(hint_question(self._session.board, self._moves), awaited)

    def refresh(self) -> None:
        before, self._moves = self._moves, self._session.history.moves
        if before != self._moves:
            played = self._moves[len(before) :]
            followed = self._moves[: len(before)] == before and self.plan[: len(played)] == played
            self.plan = self.plan[len(played) :] if followed else ()
            if not (self.plan and self.showing == WHOLE_ROUTE):
                self.showing = HIDDEN
        self._answer = self._desk.answer(hint_question(self._session.board, self._moves))
        if hint := self.hint:
            if not (self.par and self.par.proven):
                self.par = hint.par
            if self.plan or self.is_settled:
                self.plan = hint.route.moves
        replay = self._session.entry.level.replay
        if replay and replay[: len(self._moves)] == self._moves:
            self.plan = replay[len(self._moves) :]
