"""The reason and the nudge for a garden's route."""

from engine.grid import Cell, Move
from engine.puzzle import play_through
from engine.snake import Garden, Snake
from solvers.answers import Route
from solvers.budget import Budget
from solvers.reasons.facts import Explanation
from solvers.reasons.snake import picks
from solvers.reasons.snake.dangers import what_decides
from solvers.reasons.snake.facts import BestLine, Fork, Plain, Proof, Rock, Start
from solvers.reasons.snake.proofs import NoProof, refute
from solvers.snake import best_route, best_starts

COUNTING_NODES = 60_000
"""The number of best starts is not worth keeping a hint waiting for."""


def explain(snake: Snake, route: Route, budget: Budget) -> Explanation:
    if snake.finished:
        return Explanation(Plain.FINISHED, Plain.FINISHED)
    first = route.moves[0]
    if isinstance(first, str):
        return _slide(snake, route, budget)
    return (_rock if snake.board.places_obstacle else _start)(snake.board, first, route, budget)


def _slide(snake: Snake, route: Route, budget: Budget) -> Explanation:
    for forced, move in enumerate(route.moves):
        if not snake.forced_move:
            fork = _fork(snake, move, route, budget)
            reason = Plain.ONLY_MOVE if forced else fork if fork.wrong or fork.equal else Plain.BEST_FOUND
            onward = route._replace(moves=route.moves[forced:])
            nudge = what_decides(snake, fork, onward.moves, forced)
            return Explanation(reason, nudge._replace(uneaten=picks.uneaten(snake, onward)))
        snake = snake.play(move)
    return Explanation(Plain.ONLY_MOVE, Plain.ONLY_MOVE)


def _fork(snake: Snake, hinted: Move, route: Route, budget: Budget) -> Fork:
    assert route.result is not None
    wrong: dict[str, Proof | BestLine] = {}
    equal = []
    for way in snake.open_directions():
        if way == hinted:
            continue
        proof = refute(snake, way, route.result)
        if isinstance(proof, Proof):
            wrong[way] = proof
        elif proof is NoProof.AS_GOOD:
            equal += [way] * route.proven
        elif route.proven and not budget.exhausted:
            after = snake.play(way)
            line = best_route(after, budget)
            if line.result == route.result:
                equal.append(way)
            elif line.proven:
                wrong[way] = BestLine((way, *line.moves), tuple(play_through(after, line.moves).fruit()))
    return Fork(wrong, tuple(equal))


def _start(garden: Garden, start: Cell, route: Route, budget: Budget) -> Explanation:
    assert route.result is not None
    rule, dead_ends = picks.start_rule(garden, start, route.result)
    nudge = picks.start_among(garden, start, route, rule, dead_ends)
    if not route.proven:
        return Explanation(Plain.BEST_FOUND, nudge)
    count = None
    if not budget.exhausted:
        _, starts, counted = best_starts(garden, budget.share(COUNTING_NODES), route)
        count = len(starts) if counted else None
    return Explanation(Start(rule, dead_ends, count), nudge)


def _rock(garden: Garden, rock: Cell, route: Route, budget: Budget) -> Explanation:
    assert route.result is not None
    stops = picks.first_stop(garden, rock, route.moves[1:])
    needs_colour = picks.rock_needs_colour(garden, rock, route.result)
    nudge = picks.rock_among(garden, rock, route, stops, needs_colour)
    if not route.proven:
        return Explanation(Plain.BEST_FOUND, nudge)
    bare = None if budget.exhausted else best_route(garden.with_placing(False).opening(), budget)
    return Explanation(Rock(stops, bare.result if bare and bare.proven else None, needs_colour), nudge)
