"""What the side panel says about an overlay."""

from game.boards.badges import Badges
from game.ui.widgets import Card
from game.words import say


def _figure(value: int | None, proven: bool) -> str:
    return say("figure.none") if value is None else str(value) if proven else f"≤{value}"


def overlay_figures(kind: str, mode: str, badges: Badges) -> list[tuple[str, str]]:
    par = badges.overlay.par
    if mode == "start":
        second = str(len(badges.best_cells)) if badges.is_proven else say("figure.pending")
    else:
        second = _figure(badges.best, badges.is_proven) if badges.overlay.values else say("figure.pending")
    return [
        (say("figure.par"), _figure(par.result, par.proven)),
        (say(f"{kind}.overlay.{mode}.figure"), second),
    ]


def overlay_card(kind: str, mode: str, badges: Badges | None, advice: str) -> Card:
    words = f"{kind}.overlay.{mode}"
    if badges is None:
        title = say("card.thinking")
    elif not badges.is_proven:
        title = say("card.overlay_progress", done=badges.proven_count, size=badges.overlay.size)
    elif not badges.best_cells:
        title = say(f"{words}.no_gain")
    else:
        title = say(f"{words}.{'best' if badges.best else 'clears'}", n=len(badges.best_cells), best=badges.best)
    return Card(title, f"{say(f'{words}.text')}\n{advice}".strip())
