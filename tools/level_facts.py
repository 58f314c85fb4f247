"""What happens on a level's par routes, for checking that its idea is true of every one of them."""

from collections.abc import Iterator
from string import ascii_lowercase

from engine.errors import IllegalMoveError
from engine.grid import DIRECTIONS, Cell, Move
from engine.puzzle import Board, Position
from engine.shadow import OFFSETS, Chase
from engine.snake import Snake
from solvers.budget import Budget
from solvers.making.par_routes import Fork, par_routes
from solvers.making.twists import needless_twists, twists_of


def par_lines(board: Board, par: int) -> Iterator[tuple[Move, ...]]:
    """Every par route, forced moves included."""

    def lines(fork: Fork, position: Position, moves: tuple[Move, ...]) -> Iterator[tuple[Move, ...]]:
        while (forced := position.forced_move) is not None:
            position, moves = position.play(forced), (*moves, forced)
        if fork.is_end:
            yield moves
        for move, after in fork.onward.items():
            yield from lines(after, position.play(move), (*moves, move))

    if first := par_routes(board, par, Budget()):
        yield from lines(first, board.opening(), ())


def idle_twists(board: Board, budget: Budget) -> list[str] | None:
    """The twists that the level does not need. Water is excused where it is only the shore round another twist."""
    needless = needless_twists(board, budget)
    has_another = board.places_obstacle or len(twists_of(board)) > 1
    return None if needless is None else [name for name in needless if not (name == "water" and has_another)]


def holds(chase: Chase, move: str) -> Iterator[tuple[int, Cell]]:
    """Each shadow that the step holds, by its index, with the tree or lantern that holds it."""
    for index, (figure, cell) in enumerate(zip(chase.board.shadows, chase.shadows, strict=True)):
        across, along = OFFSETS[figure.direction(move)]
        if cell and not chase.board.admits_shadow(ahead := (cell[0] + across, cell[1] + along)):
            yield index, ahead


def slides_drawn(snake: Snake, moves: str) -> list[str]:
    """The garden with a letter for each slide on the cells that it covers. The second snake's are capitals."""
    garden = snake.board
    marks = dict.fromkeys(garden.rocks, "@") | dict.fromkeys(snake.heads, "*")
    for letter, move in zip(ascii_lowercase * 9, moves, strict=False):
        for path, mark in zip(snake.paths(move), (letter, letter.upper()), strict=False):
            marks |= dict.fromkeys(path, mark)
        snake = snake.play(move)
    cells = "".join(marks.get(cell, ".") for cell in garden.cells())
    return [cells[start : start + garden.width] for start in range(0, len(cells), garden.width)]


def can_be_failed(board: Board, par: int) -> bool:
    """Whether some line of play leaves no way to win. For islands and gardens, whose positions are finite."""

    def state(position: Position) -> Position:
        return position._replace(score=0) if isinstance(position, Chase) else position

    def moves(position: Position) -> tuple[Move, ...]:
        if position.next_pick and isinstance(position, Snake):
            return tuple(position.fruit())
        return DIRECTIONS

    assert board.kind == "snake" or not board.places_obstacle
    reached = [state(board.opening())]
    earlier: dict[Position, list[Position]] = {reached[0]: []}
    for position in reached:
        for move in moves(position):
            try:
                after = state(position.play(move))
            except IllegalMoveError:
                continue
            if after not in earlier:
                reached.append(after)
            earlier.setdefault(after, []).append(position)
    winning = [position for position in reached if position.is_win(par)]
    for position in winning:
        winning += earlier.pop(position, [])
    return bool(earlier)
