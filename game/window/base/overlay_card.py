"""What the side panel says about an overlay."""

from engine.puzzle import Pick
from game.play.screen import par_figure
from game.text.catalogue import say, sentences
from game.window.base.board import BoardScene
from game.window.boards.badges import Badges
from game.window.ui.card import Card
from solvers.answers import Route

_SMALLEST_READABLE_CELL = 26


def overlay_report(scene: BoardScene, par: Route | None, advice: str) -> tuple[list[tuple[str, str]], Card]:
    """The panel's figures and its card. `par` is shown in place of an overlay's weaker one."""
    pick, badges, has_ended = scene.overlays.shown, scene.view.badges, scene.overlay_answer.done
    words, figure = f"{scene.kind}.overlay.{pick}", say("figure.pending")
    if badges is None:
        title = say("card.no_solver" if has_ended else "card.thinking")
    elif not badges.is_proven:
        progress = "card.overlay_ended" if has_ended else "card.overlay_progress"
        title = say(progress, n=badges.proven_count, size=badges.overlay.size)
        if badges.best is not None and pick is Pick.OBSTACLE:
            figure = f"≤{badges.best}" if badges.best else "0"
    elif pick is Pick.OBSTACLE and badges.overlay.par.result == 0:
        words = f"{scene.kind}.overlay.cleared"
        count = sum(value.par == 0 for value in badges.overlay.values.values())
        title, figure = say(f"{words}.some" if count else f"{words}.none", n=count), str(count)
    else:
        outcome = "no_gain" if not badges.best_count else "best" if badges.best else "clears"
        title = say(f"{words}.{outcome}", n=badges.best_count, best=badges.best)
        figure = str(badges.best_count if pick is Pick.START else badges.best)
        figure = say("figure.none") if badges.best is None else figure
    if badges and (badges.overlay.par.proven or par is None):
        par = badges.overlay.par
    legend = _legend(scene.kind, badges) if badges else ""
    if badges and badges.ranks and scene.view.camera.cell < _SMALLEST_READABLE_CELL:
        advice = sentences(say("card.zoom_to_read"), advice)
    caption, base = par_figure(par)
    if scene.overlays.questions()[Pick.OBSTACLE].board.places_obstacle:
        # The level's par assumes the best obstacle, which this board may not have.
        caption = say(f"{scene.kind}.overlay.{pick}.without")
        base = base if par is None or par.proven or par.result is None else f"≤{base}"
    return [(caption, base), (say(f"{words}.figure"), figure)], Card(title, f"{legend}\n{advice}".strip())


def _legend(kind: str, badges: Badges) -> str:
    """Only for the marks that are on the board."""
    ranks = badges.ranks
    hides_cells = badges.mode == Pick.OBSTACLE and badges.overlay.par.result != 0 and not badges.shows_all
    told = {
        f"{kind}.overlay.cleared.text": "keeps" in ranks,
        f"{kind}.overlay.{badges.mode}.text": ranks - {"keeps", "impossible"},
        "card.overlay_cross": "impossible" in ranks,
        "card.overlay_bare": hides_cells and badges.is_proven,
    }
    return sentences(*(say(key) for key, is_shown in told.items() if is_shown))
