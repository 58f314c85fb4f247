"""Puts a hint into plain words. Every sentence rests on a fact that the solver computed."""

from typing import NamedTuple

from engine.grid import Move
from engine.puzzle import Position
from game.words import say
from solvers.answers import Reason
from solvers.hints import Hint


class HintWords(NamedTuple):
    title: str
    sentences: list[str]


def describe(hint: Hint, position: Position, whole_route: bool = False) -> HintWords:
    """With the whole route on show, its legend takes the place of the reason."""
    kind = position.board.kind
    if hint.verdict == "impossible":
        return HintWords(say("hint.impossible"), [_reason(kind, hint.reason)])
    if not hint.route.moves:
        return HintWords(say(f"{kind}.hint.over"), [" ".join(_standing(hint, position))])
    title = say(f"{kind}.hint.{position.next_pick or 'move'}", way=_way(hint.route.moves[0]))
    why = say(f"{kind}.hint.legend") if whole_route else _reason(kind, hint.reason)
    return HintWords(say(f"hint.title.{hint.verdict}", move=title), [why, " ".join(_standing(hint, position))])


def _way(move: Move | None) -> str:
    return say(f"way.{move}") if isinstance(move, str) else ""


def _reason(kind: str, reason: Reason) -> str:
    name = reason.kind
    if name == "fence":
        name += "_shadow" if reason.amount else "_princess"
    elif name == "rock":
        name += ("_stops" if reason.cells else "_covers") + ("_unproven" if reason.amount < 0 else "")
    elif name == "start" and (reason.cells or not reason.amount):
        name += "_dead_end" if reason.cells else "_uncounted"
    return say(f"{kind}.reason.{name}", n=reason.amount, way=_way(reason.other))


def _standing(hint: Hint, position: Position) -> list[str]:
    """How the position stands against par."""
    kind, route = position.board.kind, hint.route
    figures = {
        "n": len(route.moves),
        "result": route.result,
        "par": hint.par.result,
        "floor": hint.par.lower_bound,
    }
    if hint.verdict == "on_par":
        state = "at_par" if position.finished else "on_par" if route.result else "on_par_zero"
        return [say(f"{kind}.hint.{state}", **figures)]
    if hint.verdict == "unknown":
        return [say(f"{kind}.hint.unknown", **figures)]
    rewind = "hint.rewind" if hint.par.proven else "hint.rewind_unproven"
    return [
        say(f"{kind}.hint.{'off_par' if route.proven else 'off_par_unproven'}", **figures),
        say(rewind, n=hint.rewind, par=hint.par.result),
    ]
