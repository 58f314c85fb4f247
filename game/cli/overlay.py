"""`shadow-snake overlay`: the board, with the par that one more obstacle gives on each cell."""

from argparse import Namespace

from engine.formats.picture import draw_picture
from engine.grid import Cell
from engine.puzzle import Board
from game.cli.status import UNPROVEN
from game.cli.terminal import TimeLimit, print_json, warn
from game.levels.files import load_level
from solvers.answers import CellValue
from solvers.overlay import FOREST_MARGIN, MAX_CELLS, Overlay, obstacle_overlay

_SECONDS_TO_PRINT_A_CELL = 4e-6


def run(options: Namespace) -> int:
    board = load_level(options.level).board
    overlay = _overlay_in_time(board, options.time_limit)
    if options.json:
        cells = [value._asdict() for _, value in sorted(overlay.values.items())]
        return print_json(par=overlay.par.result, proven=overlay.proven, cells=cells)
    if not overlay.proven:
        warn(_shortfall(overlay, options.time_limit))
        return UNPROVEN
    best = overlay.best_cells()
    print(_table(board, overlay.values, best))
    print("par", "impossible" if overlay.par.result is None else overlay.par.result, end="; ")
    if best:
        print(f"* marks the best for one more obstacle: par {overlay.best}")
    else:
        print("no further obstacle improves on that")
    return 0


def _overlay_in_time(board: Board, seconds: float) -> Overlay:
    limit = TimeLimit(seconds)

    def allow_for_printing(news: Overlay) -> None:
        most = news.size * _SECONDS_TO_PRINT_A_CELL
        limit.kept_back = min(limit.kept_back + len(news.values) * _SECONDS_TO_PRINT_A_CELL, most)

    with limit as budget:
        return obstacle_overlay(board, budget, allow_for_printing)


def _shortfall(overlay: Overlay, seconds: float) -> str:
    if overlay.size > MAX_CELLS:
        return f"this overlay has {overlay.size:,} cells, past the limit of {MAX_CELLS:,}; see the nearest with --json"
    settled = sum(value.proven for value in overlay.values.values())
    missing = "par was not" if settled == overlay.size else f"{settled:,} of {overlay.size:,} cells were"
    return f"{missing} proven within {seconds:g} s. Raise --time-limit, or see what was found with --json"


def _table(board: Board, values: dict[Cell, CellValue], best: set[Cell]) -> str:
    def entry(cell: Cell, mark: str) -> str:
        if cell in values:
            mark = "x" if values[cell].par is None else str(values[cell].par)
        return mark + ("*" if cell in best else " ")

    picture = draw_picture(board, FOREST_MARGIN)
    rows = [
        [entry(picture.cell_at(row, column), mark) for column, mark in enumerate(marks)]
        for row, marks in enumerate(picture.rows)
    ]
    width = max(len(text) for row in rows for text in row)
    return "\n".join(" ".join(text.rjust(width) for text in row).rstrip() for row in rows)
