"""What the solver has to say about the board in the editor."""

from engine.puzzle import Board, Pick
from game.play.advice import HintWords, Rung, advise
from game.play.screen import par_figure
from game.solving.questions import HintQuestion, OverlayQuestion, RatingQuestion
from game.solving.queue import BACKGROUND_SECONDS, SolverQueue
from game.text.catalogue import say
from game.window.ui.widgets import Card
from solvers.hints import Verdict


def report(
    solver: SolverQueue, words: HintWords, board: Board | None, fault: str, advice: str
) -> tuple[list[tuple[str, str]], Card]:
    """The panel's figures and its card."""
    nothing = [(say("figure.par"), say("figure.none")), (say("figure.difficulty"), say("figure.none"))]
    if fault or board is None:
        return nothing, Card(say("editor.invalid"), f"{fault[:1].upper()}{fault[1:]}.")
    hint = solver.answer(HintQuestion(board)).value
    if hint and hint.verdict is Verdict.IMPOSSIBLE:
        title, text, _ = advise(words, hint, board.opening(), Rung.MOVE)
        return nothing, Card(title, text)
    rating = solver.answer(RatingQuestion(board))
    gave_up = rating.done or rating.seconds >= BACKGROUND_SECONDS
    tier = (
        say(f"difficulty.{rating.value.tier}") if rating.value else say("figure.none" if gave_up else "figure.pending")
    )
    is_proven = hint is None or hint.par.proven
    figures = [par_figure(hint.par if hint else None), (say("figure.difficulty"), tier)]
    starts = solver.answer(OverlayQuestion(board, Pick.START))
    if starts.done and starts.value and starts.value.proven:
        title = say("editor.best_starts", n=len(starts.value.lowest_cells()))
    else:
        title = say("card.thinking" if hint is None else "editor.playable" if is_proven else "editor.unproven")
    return figures, Card(title, advice, is_loud=False)
