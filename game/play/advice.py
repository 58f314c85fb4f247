"""Puts a hint into plain words. Every sentence rests on a fact that the solver computed."""

from enum import IntEnum
from typing import NamedTuple, Protocol

from engine.grid import Move
from engine.puzzle import Position
from game.play.marks import Marks
from game.text.catalogue import say
from solvers.hints import Hint
from solvers.reasons.facts import Reason


class Rung(IntEnum):
    """How much of a hint is on show."""

    NUDGE = 1
    MOVE = 2
    ROUTE = 3


class Advice(NamedTuple):
    """One card, and what the board shows with it."""

    title: str
    text: str
    marks: Marks


class HintWords(Protocol):
    """What each puzzle's `words` module offers."""

    def reason_key(self, reason: Reason) -> str: ...


def advise(words: HintWords, hint: Hint, position: Position, rung: Rung) -> Advice:
    kind, reason, moves = position.board.kind, hint.reason, hint.route.moves
    if not (moves or hint.verdict == "impossible"):
        return Advice(say(f"{kind}_hint.over"), " ".join(_standing(hint, position)), Marks())
    why = say(f"{kind}_hint.reason.{words.reason_key(reason)}", n=reason.amount, way=_way(reason.other))
    if not moves:
        return Advice(say("hint.impossible"), why, Marks(reason.cells))
    title = say(f"{kind}_hint.{position.next_pick or 'move'}", way=_way(moves[0]))
    if rung is Rung.ROUTE:
        why, marks = say(f"{kind}_hint.legend"), Marks(move=moves[0], route=moves)
    elif isinstance(reason.other, str) and reason.kind != "equal":
        marks = Marks(faults=reason.cells, move=moves[0], wrong=reason.other, ghost=reason.ghost)
    else:
        marks = Marks(reason.cells, move=moves[0])
    return Advice(say(f"hint.title.{hint.verdict}", move=title), f"{why}\n{' '.join(_standing(hint, position))}", marks)


def proofs(words: HintWords, hint: Hint, position: Position) -> dict[Move, list[Advice]]:
    """For each wrong way from this position, the lines that refute it."""
    advice = advise(words, hint, position, Rung.MOVE)
    return {advice.marks.wrong: [advice]} if advice.marks.wrong else {}


def mistake(words: HintWords, hint_before: Hint, position_before: Position, move: Move) -> Advice:
    """Why the move that was played there lost par."""
    lines = proofs(words, hint_before, position_before).get(move)
    return lines[0] if lines else advise(words, hint_before, position_before, Rung.MOVE)


def _way(move: Move | None) -> str:
    return say(f"way.{move}") if isinstance(move, str) else ""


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
        return [say(f"{kind}_hint.{state}", **figures)]
    if hint.verdict == "unknown":
        return [say(f"{kind}_hint.unknown", **figures)]
    rewind = "hint.rewind" if hint.par.proven else "hint.rewind_unproven"
    return [
        say(f"{kind}_hint.{'off_par' if route.proven else 'off_par_unproven'}", **figures),
        say(rewind, n=hint.rewind, par=hint.par.result),
    ]
