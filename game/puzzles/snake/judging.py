"""Judges an answer for a garden: the contest's two lines, or a Mortal Coil route."""

import re

from engine.attempt import Attempt, attempt
from engine.errors import IllegalMoveError, InputError
from engine.formats.lines import leading_directions, read_numbers
from engine.grid import Cell, Move
from engine.snake import FIRST, Garden
from game.puzzles.output import PAR_NODES, Judgement
from game.puzzles.snake.outputs import contest_lines, figures_of
from game.text.catalogue import say
from game.text.errors import explain
from solvers.budget import Budget
from solvers.snake import best_route, solve_tasks

_COIL_ANSWER = re.compile(r"\bx=(-?[0-9]{1,9})\s*&\s*y=(-?[0-9]{1,9})\s*&\s*(q?)path=([^&]*)", re.IGNORECASE)


def follow_answer(garden: Garden, text: str) -> Attempt:
    found = _COIL_ANSWER.search(text)
    if not found:
        raise InputError("not_a_coil_answer")
    if garden.places_obstacle:
        raise InputError("coil_holds_no_mode")
    x, y, skips_forced, path = found.groups()
    try:
        picks = _picks_to_start(garden, (int(y) + FIRST, int(x) + FIRST))
    except IllegalMoveError as why:
        return Attempt((), garden.opening(), InputError("bad_start", x=x, y=y, why=why))
    letters, misspelt = leading_directions(path)
    moves = _with_forced_moves(garden, picks, letters) if skips_forced else [*picks, *letters]
    made, end, fault = attempt(garden.opening(), moves)
    return Attempt(made, end, fault or misspelt or (InputError("fruit_left", n=end.score) if end.score else None))


def _picks_to_start(garden: Garden, cell: Cell) -> list[Move]:
    head = garden.opening().head
    if head is None:
        garden.require_plain_fruit(cell)
        return [cell]
    if cell != head:
        raise IllegalMoveError("start_is_fixed")
    return []


def _with_forced_moves(garden: Garden, picks: list[Move], choices: str) -> list[Move]:
    """A `qpath` leaves out every slide that is the only one open."""
    moves = list(picks)
    snake, rest = attempt(garden.opening(), picks).end, iter(choices)
    while move := snake.forced_move or next(rest, None):
        moves.append(move)
        try:
            snake = snake.play(move)
        except IllegalMoveError:
            break
    return moves


def judge(garden: Garden, text: str, budget: Budget) -> Judgement:
    if _COIL_ANSWER.search(text):
        return _judge_route(garden, text, budget)
    return _judge_figures(garden, text, budget)


def _judge_route(garden: Garden, text: str, budget: Budget) -> Judgement:
    _, end, fault = follow_answer(garden, text)
    if not fault:
        return Judgement(True, say("cli.check.cleared"), result=0, par=0, proven=True)
    wrong = say("cli.check.wrong", cause=explain(fault))
    if fault.cause != "fruit_left":
        return Judgement(False, wrong, step=fault.facts.get("step"))
    best = best_route(garden.opening(), budget.share(PAR_NODES))
    par = min(end.score, end.score if best.result is None else best.result)
    is_proven = par == best.lower_bound
    standing = say("cli.check.par" if is_proven else "cli.solve.unproven.par", n=par, floor=best.lower_bound)
    advice = [say("cli.check.cannot_clear")] if best.lower_bound else []
    return Judgement(False, wrong, standing, *advice, result=end.score, par=par, proven=is_proven)


def _judge_figures(garden: Garden, text: str, budget: Budget) -> Judgement:
    try:
        claimed = read_numbers(text[:200])
    except InputError:
        claimed = ()
    tasks = solve_tasks(garden, budget)
    route, (first, second) = tasks.route, contest_lines(tasks)
    fields = {"par": route.result, "proven": route.proven}
    if tasks.proven:
        is_right = claimed == read_numbers(f"{first} {second}") and not text[200:].strip()
        key = "cli.check.figures" if is_right else "cli.check.wrong_figures"
        return Judgement(is_right, say(key, first=first, second=second), **fields)
    if not (len(claimed) == 4 or claimed[2:] == (-1,)):
        return Judgement(False, say("cli.check.wrong", cause=explain(InputError("not_a_garden_answer"))), **fields)
    for claim, (name, (value, is_proven)) in zip(claimed, figures_of(tasks).items(), strict=False):
        is_out_of_range = name == "par" and not (route.lower_bound or 0) <= claim <= (value or 0)
        if value is not None and (claim != value if is_proven else is_out_of_range):
            fact = say(f"cli.solve.{'proven' if is_proven else 'unproven'}.{name}", n=value, floor=route.lower_bound)
            return Judgement(False, say("cli.check.wrong_figure", n=claim), fact, **fields)
    return Judgement(None, say("cli.check.figures_unproven"), **fields)
