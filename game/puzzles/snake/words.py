"""The words and marks of a garden's hints. This module is a `HintWords`."""

from engine.grid import Cell, Move, letters_of
from engine.light_typing import cast
from engine.puzzle import Position
from engine.snake import Snake
from game.play.advice import Advice, among
from game.play.marks import Marks
from game.text.catalogue import say, sentences
from solvers.hints import Hint
from solvers.reasons.snake.facts import (
    BestLine,
    Breach,
    Danger,
    Fork,
    ForkAhead,
    Line,
    Nudge,
    Outline,
    Plain,
    Proof,
    Reason,
    Rock,
    RockAmong,
    Rule,
    Start,
    StartAmong,
    StartRule,
    WrongColour,
)
from solvers.reasons.snake.picks import pick_fault

_MOST_DOTTED_CELLS = 1024


def _say(key: str, **values: object) -> str:
    return say(f"snake_hint.{key}", **values)


def nudge(hint: Hint, position: Position) -> Advice:
    fact = cast(Nudge, hint.nudge)
    needs_colour, boxed = False, ""
    match fact:
        case Plain():
            return Advice(say("hint.nudge"), _say("nudge.only_move"), Marks())
        case ForkAhead():
            text, marks = _what_decides(fact)
            text = sentences(_say("nudge.forced", n=fact.forced) if fact.forced else "", text)
        case StartAmong(rule, cells, outline):
            needs_colour = rule is StartRule.COLOUR
            text, marks = "" if outline and rule is StartRule.NONE else _say(f"nudge.start.{rule}"), Marks(cells)
            boxed = among(hint, "snake_hint.nudge.start.among") if cells else ""
            if outline and not (hint.rewind and needs_colour):
                clue, goal = _start_clue(outline, rule)
                boxed, marks = sentences(clue, boxed), marks._replace(goal=goal)
        case RockAmong(use, needs_colour, cells):
            text = sentences(_say(f"nudge.rock.{use}"), _say("nudge.rock.colour") if needs_colour else "")
            boxed, marks = among(hint, "snake_hint.nudge.rock.among") if cells else "", Marks(cells)
    colour = _same_colour(cast(Snake, position), cast(Cell, hint.route.moves[0])) if needs_colour else ()
    # Off par, the card has more pressing things to say.
    uneaten = () if hint.rewind else fact.uneaten
    text = sentences(
        text,
        _say("nudge.colour_dots") if colour else "",
        boxed,
        _say("nudge.uneaten", n=len(uneaten)) if uneaten else "",
    )
    return Advice(say("hint.nudge"), text, marks._replace(uneaten=uneaten, colour=colour))


def move(hint: Hint, position: Position) -> Advice:
    first = hint.route.moves[0]
    cells: tuple[Cell, ...] = ()
    match cast(Reason, hint.reason):
        case Plain() as reason:
            text = _say(f"reason.{reason}")
        case Fork(wrong, equal):
            verdicts = [_in_short(way, proof, has_room=len(wrong) == 1) for way, proof in wrong.items()]
            text = sentences(*verdicts, *(_say(f"reason.equal.{way}") for way in equal))
        case Start() as start:
            text, cells = _why_start(start, first, cast(Snake, position).board.plain_fruit_count)
        case Rock() as rock:
            text, cells = _why_rock(rock, _best(hint))
    pick = position.next_pick
    title = _say(f"title.{pick}") if pick else _say(f"title.move.{first}")
    return Advice(title, text, Marks(cells, move=first))


def route(hint: Hint, position: Position) -> Advice:
    moves = hint.route.moves
    slides = len(letters_of(moves))
    text = _say("route.slides", n=slides) if slides else _say("route.no_slide")
    return Advice(say("hint.route"), text, Marks(move=moves[0], route=moves))


def no_move(hint: Hint, position: Position) -> Advice:
    return Advice(_say("title.finished"), "", Marks())


def proofs(hint: Hint, position: Position) -> dict[Move, list[Advice]]:
    wrong = hint.reason.wrong if isinstance(hint.reason, Fork) else {}
    return {way: _cards(way, proof, _best(hint), cast(Snake, position)) for way, proof in wrong.items()}


def wrong_move(hint: Hint, position: Position, move: Move) -> Advice:
    snake, best, better = cast(Snake, position), _best(hint), hint.route.moves[0]
    fault: Proof | BestLine | WrongColour | None
    if isinstance(move, str):
        title, fallback = _say(f"title.wrong_move.{move}"), _say(f"mistake.move.{better}")
        fault = hint.reason.wrong.get(move) if isinstance(hint.reason, Fork) else None
    else:
        title, fallback = _say(f"title.wrong_{snake.next_pick}"), _say(f"mistake.{snake.next_pick}")
        fault = pick_fault(snake, move, best)
    match fault:
        case Proof(lines, skips_slides):
            rest = "proof.first_of_lines" if lines[1:] else "proof.others_fail" if skips_slides else ""
            return Advice(
                title, sentences(_ending(lines[0].breach, best, snake), rest and _say(rest)), _ghost(lines[0])
            )
        case BestLine():
            return _best_line(title, fault, best)
        case WrongColour(least_left):
            return Advice(title, _say("mistake.colour", n=least_left), Marks(faults=(cast(Cell, move),)))
        case None:
            return Advice(title, fallback, Marks(move=better))


def against(hint: Hint) -> list[dict[str, object]]:
    lines = hint.reason.lines() if isinstance(hint.reason, Fork) else []
    return [{"moves": letters_of(moves), "rule": breach.rule, "cells": breach.fruit} for moves, breach in lines]


def _best(hint: Hint) -> int:
    assert hint.route.result is not None
    return hint.route.result


def _what_decides(fork: ForkAhead) -> tuple[str, Marks]:
    if fork.danger is Danger.FAR_AHEAD:
        return _say("nudge.far_ahead", n=fork.slides), Marks(goal=fork.cells[0])
    told = [_say(f"nudge.danger.{fork.danger}")]
    if fork.danger in (Danger.LAST_FRUIT, Danger.LAST_APPLE):
        told.append(_say("nudge.second_end.marked" if fork.new_dead_ends else "nudge.second_end.beside"))
    elif fork.hides_dead_end:
        told.append(_say("nudge.one_more_beside"))
    if fork.eaten_within:
        told.append(_say("nudge.eat_first", n=fork.eaten_within))
    elif fork.slides:
        told.append(_say("nudge.shows", n=fork.slides))
    if fork.wrong_ways > 1:
        told.append(_say("nudge.wrong_ways", n=fork.wrong_ways))
    return sentences(*told), Marks(fork.cells, faults=fork.new_dead_ends)


def _start_clue(outline: Outline, rule: StartRule) -> tuple[str, Cell | None]:
    """What to add to the rule, and the cell that it speaks of."""
    if outline.begins_in_nook:
        return "" if rule is StartRule.FIRST_OR_LAST else _say("nudge.start.in_nook"), None
    if rule is StartRule.COLOUR:
        return _say("nudge.start.ends"), outline.end
    ends = _say("nudge.start.ends_in_nook" if outline.ends_in_nook and rule is StartRule.NONE else "nudge.start.ends")
    opens = _say(f"nudge.start.opens.{'row' if outline.first_slide in 'LR' else 'column'}", n=outline.first_meal)
    return sentences(ends, opens), outline.end


def _same_colour(snake: Snake, cell: Cell) -> tuple[Cell, ...]:
    if snake.board.height * snake.board.width > _MOST_DOTTED_CELLS:
        return ()
    return tuple(fruit for fruit in snake.fruit() if (sum(fruit) - sum(cell)) % 2 == 0)


def _in_short(way: str, proof: Proof | BestLine, has_room: bool) -> str:
    if isinstance(proof, BestLine):
        return _say(f"reason.best_line.{way}", n=len(proof.fruit))
    moves, breach = proof.lines[-1]
    if len(moves) > 1:
        return _say(f"reason.later.{breach.rule}.{way}" if has_room else f"reason.fails_later.{way}", n=len(moves))
    return _say(f"reason.{breach.rule}.{way}", n=len(breach.fruit))


def _why_start(start: Start, cell: Move, choices: int) -> tuple[str, tuple[Cell, ...]]:
    rule, dead_ends, count = start
    others = tuple(end for end in dead_ends if end != cell) if rule in _DEAD_END_RULES else ()
    if choices == 1:
        return _say("reason.start.only_fruit"), ()
    if count == choices:
        return _say("reason.start.all_equal"), ()
    why = ("last" if others else "first") if rule is StartRule.FIRST_OR_LAST else rule
    how_many = _say("reason.start.count", n=count) if count else _say("reason.start.uncounted")
    return sentences(_say(f"reason.start.{why}", n=len(dead_ends)), how_many), others


_DEAD_END_RULES = (StartRule.DEAD_ENDS, StartRule.FIRST_OR_LAST)


def _why_rock(rock: Rock, best: int) -> tuple[str, tuple[Cell, ...]]:
    stops, bare_par, needs_colour = rock
    bare = (
        ""
        if bare_par is None
        else _say("reason.rock.bare_par" if bare_par else "reason.rock.bare_par_zero", n=bare_par)
    )
    if bare_par is not None and bare_par <= best:
        return sentences(_say("reason.rock.no_gain"), bare), ()
    why = _say("reason.rock.stops" if stops else "reason.rock.covers" if bare else "reason.rock.unused")
    return sentences(why, _say("reason.rock.colour") if needs_colour else "", bare), (stops,) if stops else ()


def _cards(way: str, proof: Proof | BestLine, best: int, snake: Snake) -> list[Advice]:
    if isinstance(proof, BestLine):
        return [_best_line(say(f"hint.why_not.{way}"), proof, best)]
    count = len(proof.lines)
    return [
        Advice(
            say(f"hint.why_not_line.{way}" if count > 1 else f"hint.why_not.{way}", place=place, count=count),
            sentences(
                _ending(line.breach, best, snake),
                _say("proof.others_fail") if place == count and proof.skips_slides else "",
            ),
            _ghost(line),
        )
        for place, line in enumerate(proof.lines, 1)
    ]


def _best_line(title: str, line: BestLine, best: int) -> Advice:
    marks = Marks(faults=line.fruit, wrong=letters_of(line.moves[:1]), ghost=line.moves)
    return Advice(title, _say("proof.best_line", n=len(line.fruit), best=best), marks)


def _ghost(line: Line) -> Marks:
    return Marks(faults=line.breach.fruit, wrong=letters_of(line.moves[:1]), ghost=line.moves)


def _ending(breach: Breach, best: int, snake: Snake) -> str:
    """What is wrong where a line ends."""
    rule, fruit, least_left, walled_in = breach
    key, who = str(rule), ""
    if rule is Rule.CUTS_OFF and all(walled_in):
        key = "stuck"
    elif rule is Rule.DEAD_ENDS and snake.board.golden_apples.intersection(fruit):
        key = "dead_ends_apple"
    if rule is not Rule.GOLDEN_APPLE and any(walled_in) and not all(walled_in):
        who = _say("proof.snake_walled_in" if walled_in[0] else "proof.shadow_walled_in")
    too_many = _say("proof.too_many", n=least_left, best=best) if best else ""
    return sentences(who, _say(f"proof.{key}", n=len(fruit)), too_many)
