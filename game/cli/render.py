"""`shadow-snake render`: draws a level to a PNG file, with no display."""

from pathlib import Path

from engine.errors import InputError
from game.cli.arguments import Options
from game.cli.status import FAILED, UNPROVEN
from game.cli.terminal import TimeLimit, warn
from game.levels.files import load_level
from game.puzzles import window_puzzles
from game.text.catalogue import say, sentences
from game.text.errors import explain, printable
from solvers.hints import Advisor
from solvers.overlay import obstacle_overlay


def run(options: Options) -> int:
    if not options.output.lower().endswith(".png"):  # which also keeps a slip from overwriting a level
        raise InputError("not_a_png_name").from_source(options.output)
    board = load_level(options.level, options.level_number).board
    with TimeLimit(options.time_limit) as budget:
        route = Advisor(board).hint((), budget).route if options.route else None
        overlay = obstacle_overlay(board, budget) if options.overlay else None

    from game.window.picture import Subject, png_bytes

    data = png_bytes(window_puzzles()[board.kind], Subject(board, "", route.moves if route else (), overlay))
    try:
        Path(options.output).write_bytes(data)
    except OSError as error:
        warn(say("error.in_source", source=printable(options.output), cause=explain(error)))
        return FAILED
    if route and route.is_impossible:
        warn(say("cli.render.no_catch"))
    doubts = []
    if route and not route.proven:
        doubts.append(say("cli.render.route_unproven" if route.moves else "cli.solve.no_catch_yet"))
    if overlay and not overlay.proven:
        doubts.append(say("cli.render.overlay_unproven"))
    if doubts:
        warn(sentences(say("cli.out_of_time", seconds=options.time_limit), *doubts))
    return UNPROVEN if doubts else 0
