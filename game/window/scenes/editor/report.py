"""What the solver has to say about the board in the editor."""

from engine.puzzle import Board
from game.play.advice import Rung, advise
from game.puzzles import words_for
from game.solving.questions import hint_question, overlay_question, rating_question
from game.solving.queue import GLANCE_SECONDS, SolverQueue
from game.text.catalogue import say
from game.window.overlay_words import par_figure
from game.window.ui.widgets import Card


def report(desk: SolverQueue, board: Board | None, fault: str, advice: str) -> tuple[list[tuple[str, str]], Card]:
    """The panel's figures and its card."""
    nothing = [(say("figure.par"), say("figure.none")), (say("figure.difficulty"), say("figure.none"))]
    if fault or board is None:
        return nothing, Card(say("editor.invalid"), f"{fault[:1].upper()}{fault[1:]}.")
    hint = desk.answer(hint_question(board, ())).value
    if hint and hint.verdict == "impossible":
        title, text, _ = advise(words_for(board.kind), hint, board.opening(), Rung.MOVE)
        return nothing, Card(title, text)
    rating = desk.answer(rating_question(board))
    gave_up = rating.done or rating.seconds >= GLANCE_SECONDS
    tier = (
        say(f"difficulty.{rating.value.tier}") if rating.value else say("figure.none" if gave_up else "figure.pending")
    )
    is_proven = hint is None or hint.par.proven
    figures = [par_figure(hint and hint.par), (say("figure.difficulty"), tier)]
    starts = desk.answer(overlay_question("start", board))
    if starts.done and starts.value.proven:
        title = say("editor.best_starts", n=len(starts.value.lowest_cells()))
    else:
        title = say("card.thinking" if hint is None else "editor.playable" if is_proven else "editor.unproven")
    return figures, Card(title, advice, is_loud=False)
