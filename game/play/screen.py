"""The value that describes a level's screen, but for the board itself."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.grid import Move
from game.play.actions import Action
from game.text.catalogue import say
from solvers.answers import Route


class Offer(NamedTuple):
    """A button. Its label is `button.<name>`, unless it has its own."""

    name: str
    action: Action
    lit: bool = False
    label: str = ""
    way: Move | None = None
    """The wrong way whose proof it shows."""


Offers = Sequence[Sequence[Offer]]


class CardContent(NamedTuple):
    """What the card says."""

    title: str
    text: str = ""
    offers: Offers = ()
    is_loud: bool = True
    footnote: str = ""


class LevelScreen(NamedTuple):
    caption: str
    figures: list[tuple[str, str]]
    message: CardContent | None
    """None while an overlay speaks for itself."""
    offers: Offers
    quiet_offers: Offers


def par_figure(par: Route | None) -> tuple[str, str]:
    if par is None:
        return say("figure.par"), say("figure.pending")
    figure = say("figure.none") if par.result is None else str(par.result) if par.result else say("figure.eat_all")
    return say("figure.par" if par.proven else "figure.best_known"), figure
