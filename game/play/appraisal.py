"""What the solver has to say about a board in the editor: whether it is a good level, and how to make it harder."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from engine.errors import LevelError
from engine.puzzle import Board, Pick
from game.play.advice import Advice, HintWords, Rung, advise, no_advice
from game.play.marks import Marks
from game.play.screen import par_figure
from game.solving.questions import (
    HarderQuestion,
    HintQuestion,
    IdleObstaclesQuestion,
    OverlayQuestion,
    RatingQuestion,
    SurveyQuestion,
)
from game.solving.queue import BACKGROUND_SECONDS, Query, SolverQueue
from game.text.catalogue import say
from game.text.errors import explain
from solvers.hints import Verdict

if TYPE_CHECKING:
    from solvers.making.harder import Suggestion


class Appraisal:
    def __init__(self, board: Board, words: HintWords, solver: SolverQueue) -> None:
        self.board = board
        self.fault: LevelError | None = None
        """Why the board is no valid level."""
        self.suggestion_number: int | None = None
        """Which way to make it harder is on show, from 0."""
        self._words, self._solver = words, solver
        try:
            board.check()
        except LevelError as error:
            self.fault = error

    @property
    def suggestion(self) -> "Suggestion | None":
        found = self._solver.answer(HarderQuestion(self.board)).value
        return found[self.suggestion_number] if found and self.suggestion_number is not None else None

    def show_next_suggestion(self) -> None:
        """After the last, none."""
        count = max(len(self._solver.answer(HarderQuestion(self.board)).value or ()), 1)
        number = 0 if self.suggestion_number is None else self.suggestion_number + 1
        self.suggestion_number = number if number < count and not self.fault else None

    def queries(self) -> list[Query]:
        board = self.board
        harder = [] if self.suggestion_number is None else [Query(HarderQuestion(board), is_awaited=True)]
        measures = Query(RatingQuestion(board)), Query(SurveyQuestion(board)), Query(IdleObstaclesQuestion(board))
        return [] if self.fault else [Query(HintQuestion(board)), *harder, *measures]

    def figures(self) -> list[tuple[str, str]]:
        hint = self._solver.answer(HintQuestion(self.board)).value
        rating = self._solver.answer(RatingQuestion(self.board))
        none = say("figure.none")
        if self.fault or (hint and hint.verdict is Verdict.IMPOSSIBLE):
            return [(say("figure.par"), none), (say("figure.difficulty"), none)]
        unrated = none if rating.done or rating.seconds >= BACKGROUND_SECONDS else say("figure.pending")
        tier = say(f"difficulty.{rating.value.tier}") if rating.value else unrated
        return [par_figure(hint.par if hint else None), (say("figure.difficulty"), tier)]

    def advice(self, keys: Mapping[str, str]) -> Advice:
        board, answer = self.board, self._solver.answer
        if self.fault:
            cause = explain(self.fault)
            marks = Marks(faults=(self.fault.cell,) if self.fault.cell else ())
            return Advice(say("editor.invalid"), say("editor.cause", cause=cause[:1].upper() + cause[1:]), marks)
        if not (hint := answer(HintQuestion(board)).value):
            return no_advice(answer(HintQuestion(board)).done)
        if hint.verdict is Verdict.IMPOSSIBLE:
            return advise(self._words, hint, board.opening(), Rung.MOVE)
        if self.suggestion_number is not None:
            return self._suggesting(self.suggestion_number, keys)
        title = say("editor.playable" if hint.par.proven else "editor.unproven")
        starts = answer(OverlayQuestion(board, Pick.START))
        if starts.done and starts.value and starts.value.proven:
            title = say("editor.best_starts", n=len(starts.value.lowest_cells()))
        survey, idle = answer(SurveyQuestion(board)).value, answer(IdleObstaclesQuestion(board)).value or []
        lines = [say("editor.survey", routes=survey.routes, choices=survey.real_choices)] if survey else []
        lines += [say("editor.idle", n=len(idle))] if idle else []
        return Advice(title, "\n".join(lines), Marks(cells=tuple(idle), route=hint.route.moves))

    def _suggesting(self, number: int, keys: Mapping[str, str]) -> Advice:
        answer = self._solver.answer(HarderQuestion(self.board))
        if not (found := self.suggestion):
            state = "searching" if not answer.done else "unrated" if answer.value is None else "none"
            return Advice(say("editor.harder.title"), say(f"editor.harder.{state}"), Marks())
        text = say(
            f"editor.harder.{'add' if found.is_added else 'remove'}.{self.board.kind}",
            times=round(2**found.gain, 1),
            par=found.rating.par,
            **keys,
        )
        title = say("editor.harder.numbered", number=number + 1, count=len(answer.value or ()))
        return Advice(title, text, Marks(cells=(found.cell,)))
