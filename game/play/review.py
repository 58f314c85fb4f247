"""Looking back over a finished line: where it lost par and why, beside the best route."""

from engine.grid import Move
from engine.history import History
from engine.puzzle import Board
from game.play.advice import Advice, HintWords, no_advice
from game.play.marks import Marks
from game.solving.questions import HintQuestion
from game.solving.queue import Query, SolverQueue
from game.text.catalogue import say


class Review:
    def __init__(self, board: Board, moves: tuple[Move, ...], words: HintWords, solver: SolverQueue) -> None:
        self.own = History.begin(board).play(*moves)
        self.best: History | None = None
        """The player's moves for as long as they kept par, then the solver's."""
        self.shown = len(moves)
        """How many moves are played on the two boards."""
        self.wrong_move: int | None = None
        """How many moves came before the one that lost par."""
        self.is_proven = True
        """False once it rests on a hint that more time could change."""
        self._words, self._solver = words, solver
        self._question = HintQuestion(board, moves)
        self._mistake: Advice | None = None

    @property
    def length(self) -> int:
        return max(len(self.own.steps), len(self.best.steps) if self.best else 0)

    def queries(self) -> list[Query]:
        return [Query(self._question, is_awaited=True)]

    def go_to(self, shown: int) -> None:
        self.shown = max(0, min(shown, self.length))

    def at_shown(self, history: History) -> History:
        return history._replace(cursor=min(self.shown, len(history.steps)))

    def refresh(self) -> None:
        answer = self._solver.answer(self._question)
        if self.best or not (answer.settled and (hint := answer.value)):
            return
        moves = self.own.steps
        self.is_proven &= hint.proven
        if self.wrong_move is None and hint.rewind:
            self.shown = self.wrong_move = len(moves) - hint.rewind
            self._question = HintQuestion(self._question.board, moves[: self.wrong_move])
            self.refresh()
        elif self.wrong_move is None:
            self.best = self.own.undo(len(moves)).play(*hint.par.moves)
        else:
            before = self.own.undo(len(moves) - self.wrong_move)
            self.best = before.play(*hint.route.moves)
            self._mistake = self._words.wrong_move(hint, before.position, moves[self.wrong_move])

    def advice(self) -> Advice:
        """For the move on show. Its marks are for the player's board."""
        wrong, number = self.wrong_move, self.shown + 1
        if not self.best:
            return no_advice(self._solver.answer(self._question).done)
        if not self.is_proven:
            return Advice(say("review.unproven"), say("review.unproven_text"), Marks())
        if wrong is None or not self._mistake:
            return Advice(say("review.no_mistake"), say("review.no_mistake_text"), Marks())
        if self.shown == wrong:
            title, text, marks = self._mistake
            return Advice(say("review.lost", number=number, what=title), text, marks._replace(move=None))
        state = "before" if self.shown < wrong else "after"
        return Advice(say(f"review.{state}"), say(f"review.{state}_text", number=wrong + 1), Marks())
