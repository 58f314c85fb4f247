"""`shadow-snake hint`: what H says after some moves."""

from itertools import chain

from engine.attempt import attempt
from engine.errors import IllegalMoveError, InputError
from engine.formats.lines import read_cell, read_directions
from engine.grid import Cell, Move, letters_of, picks_of
from engine.puzzle import Board, Level, Pick, Position, play_through
from game.cli.arguments import Options
from game.cli.terminal import TimeLimit, print_json, show
from game.levels.files import load_level
from game.play.advice import Advice, Rung, advise, explanation_fields, marked_cells
from game.puzzles import words_for
from game.text.catalogue import say
from solvers.hints import Advisor, Hint


def run(options: Options) -> int:
    board, moves, position = _play_options(load_level(options.level, options.level_number), options)
    with TimeLimit(options.time_limit) as budget:
        hint = Advisor(board).hint(moves, budget)
    picks, words = _picks_ahead(hint, position), words_for(board.kind)
    if options.json:
        return print_json(
            verdict=hint.verdict,
            obstacle=picks.get(Pick.OBSTACLE),
            start=picks.get(Pick.START),
            moves=None if hint.route.result is None else letters_of(hint.route.moves),
            result=hint.route.result,
            rewind=hint.rewind,
            par=hint.par.result,
            proven=hint.proven,
            **explanation_fields(words, hint, position),
        )
    lines = _card_lines(advise(words, hint, position, Rung.MOVE))
    if hint.route.moves:
        lines += ["", *_card_lines(advise(words, hint, position, Rung.NUDGE))]
        for card in chain.from_iterable(words.proofs(hint, position).values()):
            lines += ["", *_card_lines(card, letters_of(card.marks.ghost))]
        cells = [f"{pick} {_cells_text(cell)}" for pick, cell in picks.items()]
        lines += ["", say("cli.hint.route", route=" ".join([*cells, letters_of(hint.route.moves)]))]
    show("\n".join(lines))
    return 0


def _card_lines(card: Advice, moves: str = "") -> list[str]:
    lines = [card.title, card.text]
    if moves:
        lines.append(say("cli.hint.line", moves=moves))
    if marked := marked_cells(card.marks):
        lines.append(say("cli.hint.marked", cells=_cells_text(*marked)))
    return lines


def _cells_text(*cells: Cell) -> str:
    return " ".join(f"{first},{second}" for first, second in cells)


def _picks_ahead(hint: Hint, position: Position) -> dict[Pick | None, Cell]:
    picks = {}
    for cell in picks_of(hint.route.moves):
        picks[position.next_pick] = cell
        position = position.play(cell)
    return picks


def _play_options(level: Level, options: Options) -> tuple[Board, tuple[Move, ...], Position]:
    """The board in play, the moves made on it (a code's replay, then the options), and where they lead."""
    board, moves = level.board, list(level.replay)
    position = play_through(board.opening(), moves)
    option = "--obstacle"
    try:
        if options.obstacle is not None:
            cell = read_cell(options.obstacle)
            if moves:
                raise IllegalMoveError("obstacle_after_replay")
            if position.next_pick is Pick.OBSTACLE:
                moves.append(cell)
            else:
                # As from the game's overlay: a changed board, with a par of its own.
                board = board.with_obstacle(cell)
            position = play_through(board.opening(), moves)
        option = "--start"
        if options.start is not None:
            if position.next_pick is Pick.OBSTACLE:
                raise IllegalMoveError("obstacle_option_first")
            moves.append(read_cell(options.start))
            position = position.play(moves[-1])
        option = "--moves"
        made, position, fault = attempt(position, read_directions(options.moves))
        if fault:
            raise fault
    except InputError as error:
        raise error.from_source(option) from None
    return board, (*moves, *made), position
