"""Saving a level's picture from its menu."""

from collections.abc import Callable

from engine.puzzle import Board, Pick
from game.levels.entries import Entry
from game.solving.questions import HintQuestion, OverlayQuestion
from game.text.catalogue import say
from game.window.picture import Subject, png_bytes
from game.window.places import Menu, Waiting
from game.window.services import Services
from game.window.ui.widgets import Button, Row
from solvers.hints import Hint
from solvers.overlay import Overlay


def offer_pictures(services: Services, entry: Entry, board: Board, take_help: Callable[[], object]) -> None:
    """Where help is off, the bare board is saved with no question asked."""
    navigator, plain = services.navigator, Subject(board, entry.region)

    def save(subject: Subject, is_proven: bool = True) -> None:
        path = services.my_levels.fresh_path(entry.name, "exports").with_suffix(".png")
        with services.refusing("notice.cannot_export"):
            data = png_bytes(services.puzzles[board.kind], subject)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
            if subject != plain:
                take_help()
            services.notify(say("picture.saved" if is_proven else "picture.saved_unproven", path=path))

    def save_route(hint: Hint | None) -> None:
        if hint and hint.route.moves:
            save(plain._replace(route=hint.route.moves), hint.route.proven)
        else:
            services.refuse(say("picture.no_route"))

    def save_overlay(overlay: Overlay | None) -> None:
        if overlay:
            save(plain._replace(overlay=overlay), overlay.proven)
        else:
            services.refuse(say("card.no_solver"))

    def save_plain() -> None:
        navigator.close()
        save(plain)

    if not entry.allows_help:
        save(plain)
        return
    route = Waiting(say("card.thinking"), HintQuestion(board), save_route)
    overlay = Waiting(say("card.thinking"), OverlayQuestion(board, Pick.OBSTACLE), save_overlay)
    rows: list[Row] = [
        [Button("plain", say("picture.plain"), save_plain, lit=True)],
        [Button("route", say("picture.route"), lambda: navigator.open(route, keep=-1))],
        [Button("overlay", say(f"picture.overlay.{board.kind}"), lambda: navigator.open(overlay, keep=-1))],
        [Button("cancel", say("button.cancel"), navigator.close)],
    ]
    navigator.open(Menu(say("button.save_picture"), lambda: rows, say("picture.counts_as_help")))
