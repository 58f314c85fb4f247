"""Every reason that `explain` states is true of its position."""

import random
from collections import Counter

from engine.puzzle import play_through
from engine.snake import OFFSETS, Garden
from solvers.budget import Budget
from solvers.reasons.facts import Reason
from solvers.reasons.snake import explain
from solvers.snake import best_route
from tests.solvers.snake import brute


def touching(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


def within_reach(snake):
    joined = [snake.head]
    fruit = snake.fruit()
    for cell in joined:
        joined += [near for near in fruit if touching(cell, near) and near not in joined]
    return set(joined[1:])


def cut_off_by(snake, way):
    return within_reach(snake) - within_reach(snake.play(way)) - set(snake.slide(way))


def out_of_reach(snake):
    return snake.score - len(within_reach(snake))


def check_slide(snake, route, reason):
    others = [way for way in snake.open_directions() if way != route.moves[0]]
    assert (reason.kind == "only_move") == (not others)
    cutting = [way for way in others if out_of_reach(snake.play(way)) > route.result]
    assert (reason.kind == "cuts_off") == bool(cutting)
    if reason.kind in ("only_move", "best_found"):
        return
    assert reason.other in others
    after = snake.play(reason.other)
    if reason.kind == "equal":
        assert {brute.par(snake.play(way)) for way in snake.open_directions()} == {route.result}
        return
    assert brute.par(after) > route.result
    assert reason.amount == len(reason.cells) > 0
    if reason.kind == "cuts_off":
        assert set(reason.cells) == cut_off_by(snake, reason.other)
    elif reason.kind == "dead_ends":
        region = within_reach(after)
        ends = {cell for cell in region if sum(touching(cell, near) for near in {*region, after.head}) == 1}
        assert set(reason.cells) == ends
        assert out_of_reach(after) + len(ends) - 1 > route.result
    else:
        assert reason.kind == "ghost"
        end = play_through(snake, reason.ghost)
        assert reason.ghost[0] == reason.other
        assert end.finished
        assert list(reason.cells) == end.fruit()
        assert reason.amount == brute.par(after)


def check_start(snake, route, reason, unlimited):
    assert reason.kind == "start"
    count = list(brute.start_pars(snake.board).values()).count(route.result)
    assert reason.amount == count or (reason.amount == 0 and not unlimited)
    start = route.moves[0]
    is_dead_end = sum(touching(start, cell) for cell in snake.fruit()) == 1
    assert reason.cells == ((start,) if is_dead_end else ())


def check_rock(snake, route, reason, unlimited):
    assert reason.kind == "rock"
    plain = snake.board._replace(places_obstacle=False).opening()
    assert reason.amount == brute.par(plain) or (reason.amount == -1 and not unlimited)
    rock = route.moves[0]
    if not reason.cells:
        end = play_through(plain, route.moves[1:])
        assert end.finished
        assert end.has_fruit(rock)
        return
    stops = [play_through(snake, route.moves[:count]).head for count in range(2, len(route.moves) + 1)]
    against = [
        (row, column)
        for (row, column), way in zip(stops[1:], route.moves[2:], strict=True)
        if (row + OFFSETS[way][0], column + OFFSETS[way][1]) == rock
    ]
    assert reason.cells == ((against or stops[-1:])[0],)
    assert touching(reason.cells[0], rock)


def checked_reason(snake, nodes):
    route = best_route(snake, Budget(nodes))
    reason = explain(snake, route, Budget(nodes))
    assert nodes is not None or reason.kind != "best_found"
    if snake.finished:
        assert reason == Reason("finished")
    elif snake.head is not None:
        check_slide(snake, route, reason)
    elif not route.proven:
        assert reason == Reason("best_found")
    else:
        (check_rock if snake.board.places_obstacle else check_start)(snake, route, reason, nodes is None)
    return reason


def test_reasons_are_true_along_random_games_and_every_kind_occurs():
    rng = random.Random(1)
    kinds = Counter()
    for game in range(45):
        placing = game % 3 == 0
        garden = Garden(rng.randint(2, 4), 4, frozenset(), True) if placing else Garden(5, 6, frozenset())
        snake = garden._replace(rocks=frozenset(rng.sample(garden.cells(), rng.randint(0, 4)))).opening()
        while True:
            kinds.update(checked_reason(snake, nodes).kind for nodes in (None, 1, 60))
            if snake.finished:
                break
            sensible = rng.random() < 0.7
            moves = best_route(snake, Budget()).moves[:1] if sensible else brute.legal_moves(snake)
            snake = snake.play(rng.choice(moves))
    slides = {"only_move", "cuts_off", "dead_ends", "ghost", "equal"}
    assert set(kinds) == slides | {"start", "rock", "best_found", "finished"}
