"""Why a hint's first move is right: the first reason that is true, as facts for the game to word."""

from engine.grid import Cell, Move
from engine.puzzle import play_through
from engine.snake import OFFSETS, Snake
from solvers.answers import Route
from solvers.budget import Budget
from solvers.reasons.facts import Reason
from solvers.snake.routes import best_route
from solvers.snake.tasks import best_starts

BEST_FOUND = Reason("best_found")
COUNTING_NODES = 60_000
"""The number of best starts is not worth keeping a hint waiting for."""


def explain(snake: Snake, route: Route, budget: Budget) -> Reason:
    if snake.finished:
        return Reason("finished")
    if snake.head is not None:
        return _slide_reason(snake, route, budget)
    if not route.proven:
        return BEST_FOUND
    return _rock_reason(snake, route, budget) if snake.board.places_obstacle else _start_reason(snake, route, budget)


def _slide_reason(snake: Snake, route: Route, budget: Budget) -> Reason:
    assert route.result is not None
    others = {way: snake.play(way) for way in snake.open_directions() if way != route.moves[0]}
    if not others:
        return Reason("only_move")

    fruit = set(snake.fruit())
    within_reach = _reachable(snake, fruit)
    regions = {way: _reachable(after, fruit.difference(snake.slide(way))) for way, after in others.items()}
    for way, after in others.items():
        cut_off = within_reach.difference(regions[way], snake.slide(way))
        if cut_off and after.score - len(regions[way]) > route.result:
            return Reason("cuts_off", len(cut_off), tuple(sorted(cut_off)), way)
    for way, after in others.items():
        ends = _dead_ends(regions[way], after.head)
        # The snake stops in the first dead end that it enters, so it leaves all the others.
        if len(ends) > 1 and after.score - len(regions[way]) + len(ends) - 1 > route.result:
            return Reason("dead_ends", len(ends), tuple(ends), way)

    lines = {way: best_route(after, budget) for way, after in others.items()}
    for way, line in lines.items():
        if line.result is not None and line.proven and line.result > route.result:
            left = play_through(others[way], line.moves).fruit()
            return Reason("ghost", line.result, tuple(left), way, (way, *line.moves))
    if route.proven and all(line.result == route.result for line in lines.values()):
        return Reason("equal", other=next(iter(lines)))
    return BEST_FOUND


def _start_reason(snake: Snake, route: Route, budget: Budget) -> Reason:
    _, starts, counted = best_starts(snake.board, budget.share(COUNTING_NODES), route)
    start = _picked(route.moves[0])
    is_dead_end = sum(map(snake.has_fruit, _neighbours(start))) == 1
    return Reason("start", len(starts) if counted else 0, (start,) if is_dead_end else ())


def _rock_reason(snake: Snake, route: Route, budget: Budget) -> Reason:
    plain = best_route(snake.board._replace(places_obstacle=False).opening(), budget)
    par = plain.result if plain.proven and plain.result is not None else -1
    rock = _picked(route.moves[0])
    snake = play_through(snake, route.moves[:2])
    for way in route.moves[2:]:
        snake = snake.play(way)
        assert snake.head is not None
        if _neighbours(snake.head)[list(OFFSETS).index(str(way))] == rock:
            return Reason("rock", par, (snake.head,))
    assert snake.head is not None
    closes_last_exit = rock in _neighbours(snake.head)
    return Reason("rock", par, (snake.head,) if closes_last_exit else ())


def _picked(move: Move) -> Cell:
    assert not isinstance(move, str)
    return move


def _neighbours(cell: Cell) -> list[Cell]:
    """In the order of `OFFSETS`."""
    return [(cell[0] + down, cell[1] + right) for down, right in OFFSETS.values()]


def _reachable(snake: Snake, fruit: set[Cell]) -> set[Cell]:
    """The fruit that is joined to the head."""
    assert snake.head is not None
    region: set[Cell] = set()
    frontier = [snake.head]
    while frontier:
        fresh = fruit.intersection(_neighbours(frontier.pop())) - region
        region |= fresh
        frontier += fresh
    return region


def _dead_ends(region: set[Cell], head: Cell | None) -> list[Cell]:
    """The fruit with one way in and no other way out."""
    return sorted(cell for cell in region if sum(near in region or near == head for near in _neighbours(cell)) == 1)
