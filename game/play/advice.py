"""Puts a hint into plain words. Every sentence rests on a fact that rides in the hint, so nothing here solves."""

from enum import IntEnum

from engine.grid import Cell, Move, letters_of
from engine.light_typing import NamedTuple, Protocol
from engine.puzzle import Position
from game.play.marks import Marks
from game.text.catalogue import say, sentences
from solvers.hints import Hint, Verdict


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
    """What each puzzle's `words` module offers. The three rungs and `wrong_move` need a route with a move."""

    def nudge(self, hint: Hint, position: Position) -> Advice: ...

    def move(self, hint: Hint, position: Position) -> Advice: ...

    def route(self, hint: Hint, position: Position) -> Advice: ...

    def no_move(self, hint: Hint, position: Position) -> Advice:
        """For a position that is finished or lost, or from which no route was found."""

    def proofs(self, hint: Hint, position: Position) -> dict[Move, list[Advice]]:
        """For each direction that is proven wrong from this position, the lines that show it."""

    def wrong_move(self, hint: Hint, position: Position, move: Move) -> Advice:
        """Why a move that was played from this position lost par. The caller knows that it did."""

    def against(self, hint: Hint) -> list[dict[str, object]]:
        """The lines of the proofs, as `hint --json` prints them."""


def advise(words: HintWords, hint: Hint, position: Position, rung: Rung, idea: str = "") -> Advice:
    """`idea` is the level's own sentence, which then takes the place of the nudge's."""
    if not hint.route.moves:
        title, text, marks = words.no_move(hint, position)
    else:
        title, text, marks = (words.nudge, words.move, words.route)[rung - 1](hint, position)
        title = say(f"hint.title.{hint.verdict}", move=title)
        if idea and rung is Rung.NUDGE:
            legend, marks = ("", Marks()) if hint.rewind else _mark_for_an_idea(marks)
            text = f"{idea}\n{legend}".strip()
    # Only the move's card has room for the whole standing, but lost par is never kept quiet.
    standing = _standing(hint, position) if rung is Rung.MOVE or position.finished else ""
    loss = _loss(hint, position)
    if rung is Rung.NUDGE and hint.rewind:
        # Undoing helps more than any advice for this position, so it comes first.
        way_back = sentences(loss, say("hint.rewind.undo", n=hint.rewind))
        parts = way_back, sentences(say("hint.rewind.play_on") if hint.route.moves and not idea else "", text, standing)
    else:
        parts = text, sentences(standing, loss)
    return Advice(title, "\n".join(filter(None, parts)), marks)


def among(hint: Hint, key: str) -> str:
    """What is said of the boxed cells that hide a pick. `key` calls the pick best, which needs a proof."""
    return say(key if hint.route.proven else "hint.among_found")


def no_advice(has_solver_failed: bool) -> Advice:
    return Advice(say("card.no_solver" if has_solver_failed else "card.thinking"), "", Marks())


def explanation_fields(words: HintWords, hint: Hint, position: Position) -> dict[str, object]:
    """The fields of `hint --json` that explain."""
    _, text, marks = advise(words, hint, position, Rung.NUDGE)
    return {
        "reason": hint.reason.kind,
        "nudge": {"text": text.replace("\n", " "), "cells": marked_cells(marks)},
        "against": words.against(hint),
    }


def marked_cells(marks: Marks) -> list[Cell]:
    cells = [*(cell for cell, _ in marks.pushes), *marks.cells, marks.goal, marks.shadow, *marks.faults, *marks.uneaten]
    return list(dict.fromkeys(filter(None, cells)))


def _mark_for_an_idea(marks: Marks) -> tuple[str, Marks]:
    """The mark that explains itself in a sentence, with that sentence. Boxed cells would compete with the idea."""
    if marks.pushes:
        return say("card.mark.shadow"), Marks(shadow=marks.shadow, pushes=marks.pushes)
    return (say("board.mark.goal"), Marks(goal=marks.goal)) if marks.goal else ("", Marks())


def _standing(hint: Hint, position: Position) -> str:
    route = hint.route
    if route.result is None:
        return ""
    if hint.verdict is Verdict.ON_PAR:
        state = "at_par" if position.finished else "on_par" if route.result else "on_par_zero"
    elif hint.verdict is Verdict.UNKNOWN:
        state = "unknown"
    else:
        state = "off_par" if route.proven else "off_par_unproven"
    key = f"{position.board.kind}_hint.standing.{state}"
    count = len(letters_of(route.moves)) if hint.verdict is Verdict.ON_PAR else route.result
    return say(key, n=count, result=route.result, floor=hint.par.lower_bound)


def _loss(hint: Hint, position: Position) -> str:
    if not hint.rewind:
        return ""
    if hint.lost_by:
        return say(f"{position.board.kind}_hint.standing.lost_by.{hint.lost_by}")
    key = "zero" if hint.par.result == 0 else "proven" if hint.par.proven else "unproven"
    return say(f"hint.rewind.{key}", n=hint.rewind, par=hint.par.result)
