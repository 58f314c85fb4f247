"""What the side panel says about an overlay."""

from typing import TYPE_CHECKING

from game.text.catalogue import say
from game.window.ui.widgets import Card
from solvers.answers import Route

if TYPE_CHECKING:
    from game.window.scenes.board import BoardScene

_SMALLEST_READABLE_CELL = 26


def par_figure(par: Route | None) -> tuple[str, str]:
    figure = say("figure.pending") if par is None else say("figure.none") if par.result is None else str(par.result)
    return say("figure.par" if par is None or par.proven else "figure.best_known"), figure


def overlay_report(scene: "BoardScene", known_par: Route | None, advice: str) -> tuple[list[tuple[str, str]], Card]:
    """The panel's figures and its card. `known_par` is shown in place of an overlay's weaker one."""
    words, badges = f"{scene.kind}.overlay.{scene.overlay_mode}", scene.view.badges
    par, figure = known_par, say("figure.pending")
    if badges is None:
        title = say("card.thinking")
    elif not badges.is_proven:
        has_ended = scene.app.desk.answer(scene.overlay_questions()[scene.overlay_mode]).done
        title = say(
            f"card.overlay_{'ended' if has_ended else 'progress'}", n=badges.proven_count, size=badges.overlay.size
        )
        if badges.best is not None and scene.overlay_mode != "start":
            figure = f"≤{badges.best}" if badges.best else "0"
    else:
        outcome = "no_gain" if not badges.best_count else "best" if badges.best else "clears"
        title = say(f"{words}.{outcome}", n=badges.best_count, best=badges.best)
        figure = str(badges.best_count if scene.overlay_mode == "start" else badges.best)
        figure = say("figure.none") if badges.best is None else figure
    if badges and (badges.overlay.par.proven or par is None):
        par = badges.overlay.par
    if scene.view.camera.cell < _SMALLEST_READABLE_CELL:
        advice = f"{say('card.zoom_to_read')} {advice}"
    text = f"{say(f'{words}.text')}\n{advice}".strip()
    caption, base = par_figure(par)
    level = scene.overlay_board("obstacle")
    if level and level.opening().next_pick == "obstacle":
        # The level's par assumes the best rock, which this board may not have.
        caption = say("figure.no_rock" if scene.overlay_mode == "obstacle" else "figure.own_rock")
        base = base if par is None or par.proven else f"≤{base}"
    return [(caption, base), (say(f"{words}.figure"), figure)], Card(title, text)
