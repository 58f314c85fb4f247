"""Judges an answer for a forest or an island: any legal catch, or `-1`."""

from engine.attempt import Attempt, illegal_step
from engine.errors import InputError
from engine.formats.lines import leading_directions, read_cell
from engine.grid import Move
from engine.shadow import Forest
from game.puzzles.output import PAR_NODES, Judgement
from game.text.catalogue import say
from game.text.errors import explain
from solvers.answers import Route
from solvers.budget import Budget
from solvers.shadow import best_route

MAX_MOVES = 1_000_000


def _says_no_catch(text: str) -> bool:
    return text.strip().replace("−", "-") == "-1"


def follow_answer(forest: Forest, text: str) -> Attempt:
    if _says_no_catch(text):
        raise InputError("answer_has_no_route")
    start = forest.opening()
    picks: tuple[Move, ...] = ()
    if forest.places_obstacle:
        first_line, _, text = text.strip().replace("\r", "\n").partition("\n")
        try:
            picks = (read_cell(first_line),)
            start = start.play(picks[0])
        except InputError as why:
            return Attempt((), start, InputError("bad_planting", why=why))
    letters, fault = leading_directions(text)
    if len(letters) > MAX_MOVES:
        letters, fault = letters[:MAX_MOVES], InputError("too_many_moves", step=MAX_MOVES + 1, limit=MAX_MOVES)
    end = start.walk(letters)
    # The contest lets her walk on after the catch, so long as every step is legal.
    last = end.walk(letters[end.score :]) if end.finished else end
    if last.score < len(letters):
        move = letters[last.score]
        fault = illegal_step(last.score + 1, move, last.why_blocked(move))
    elif not (fault or end.finished):
        fault = InputError("no_catch", n=end.score)
    return Attempt((*picks, *letters[: end.score]), end, fault)


def judge(forest: Forest, text: str, budget: Budget) -> Judgement:
    if _says_no_catch(text):
        return _judge_no_catch(forest, budget)
    moves, end, fault = follow_answer(forest, text)
    if fault:
        return Judgement(False, say("cli.check.wrong", cause=explain(fault)), step=fault.facts.get("step"))
    best = best_route(forest.opening(), budget.share(PAR_NODES))
    if best.result is None or end.score < best.result:
        best = Route(moves, end.score, best.lower_bound)
    assert best.result is not None
    over = end.score - best.result
    standing = ("over_par" if over else "at_par") + ("" if best.proven else "_unproven")
    distance = say(f"cli.check.{standing}", n=over, par=best.result, floor=best.lower_bound)
    caught = say("cli.check.caught", n=end.score)
    return Judgement(True, caught, distance, result=end.score, par=best.result, proven=best.proven)


def _judge_no_catch(forest: Forest, budget: Budget) -> Judgement:
    def stop_at_any_catch(route: Route) -> None:
        budget.exhausted |= route.result is not None

    route = best_route(forest.opening(), budget, report=stop_at_any_catch)
    if route.is_impossible:
        return Judgement(True, say("cli.check.no_catch"), proven=True)
    if route.result is None:
        return Judgement(None, say("cli.solve.no_catch_yet"))
    return Judgement(False, say("cli.check.catch_exists", n=route.result), par=route.result, proven=route.proven)
