"""`shadow-snake hint`: what H says after some moves."""

from argparse import Namespace

from engine.errors import IllegalMoveError, InputError
from engine.formats.lines import read_cell, read_directions
from engine.grid import Move, letters_of, picks_of
from engine.puzzle import Board, Position
from game.cli.terminal import TimeLimit, print_json
from game.levels.files import load_level
from solvers.hints import Advisor


def run(options: Namespace) -> int:
    board, moves, position = _play_options(load_level(options.level).board, options)
    with TimeLimit(options.time_limit) as budget:
        hint = Advisor(board).hint(moves, budget)
    ahead = hint.route.moves
    picks = dict(zip(("start", "obstacle"), reversed(picks_of(ahead)), strict=False))
    if options.json:
        return print_json(
            verdict=hint.verdict,
            obstacle=picks.get("obstacle"),
            start=picks.get("start"),
            moves=None if hint.route.result is None else letters_of(ahead),
            result=hint.route.result,
            rewind=hint.rewind,
            par=hint.par.result,
            proven=hint.proven,
            reason=hint.reason.kind,
        )
    from game.play.advice import Rung, advise  # reading the text files would slow the JSON form down
    from game.puzzles import words_for

    title, text, marks = advise(words_for(board.kind), hint, position, Rung.MOVE)
    print(title, text, sep="\n")
    if marked := marks.cells + marks.faults:
        print("Marked:", *(f"{cell[0]},{cell[1]}" for cell in marked))
    if ahead:
        cells = [f"{name} {cell[0]},{cell[1]}" for name, cell in sorted(picks.items())]
        print("Route:", *cells, letters_of(ahead))
    return 0


def _play_options(board: Board, options: Namespace) -> tuple[Board, tuple[Move, ...], Position]:
    """The board in play, the moves made on it, and where they lead."""
    moves: list[Move] = []
    position = board.opening()
    option = "--obstacle"
    try:
        if options.obstacle is not None:
            cell = read_cell(options.obstacle)
            if position.next_pick == "obstacle":
                moves.append(cell)
                position = position.play(cell)
            else:
                # As from the game's overlay: a changed board, with a par of its own.
                board = board.with_obstacle(cell)
                position = board.opening()
        option = "--start"
        if options.start is not None:
            if position.next_pick == "obstacle":
                raise IllegalMoveError("obstacle_option_first")
            moves.append(read_cell(options.start))
            position = position.play(moves[-1])
        option = "--moves"
        for place, letter in enumerate(read_directions(options.moves), 1):
            try:
                position = position.play(letter)
            except IllegalMoveError as error:
                raise IllegalMoveError("illegal_step", step=place, move=letter, why=error) from None
            moves.append(letter)
    except InputError as error:
        raise error.from_source(option) from None
    return board, tuple(moves), position
