"""`shadow-snake overlay`: the board, with the par that one more obstacle gives on each cell."""

from argparse import Namespace

from engine.formats.picture import draw_picture
from engine.grid import Cell
from engine.puzzle import Board
from game.commands.terminal import UNPROVEN, TimeLimit, print_json, warn
from game.level_files import load_level
from solvers.answers import CellValue
from solvers.overlay import FOREST_MARGIN, obstacle_overlay


def run(options: Namespace) -> int:
    board = load_level(options.level).board
    with TimeLimit(options.time_limit) as budget:
        overlay = obstacle_overlay(board, budget)
    if options.json:
        cells = [value._asdict() for _, value in sorted(overlay.values.items())]
        return print_json(par=overlay.par.result, proven=overlay.proven, cells=cells)
    if not overlay.proven:
        settled = sum(value.proven for value in overlay.values.values())
        warn(
            f"only {settled:,} of {overlay.size:,} cells were proven within {options.time_limit:g} s. "
            "Raise --time-limit, or see those found with --json"
        )
        return UNPROVEN
    best = overlay.best_cells()
    print(_table(board, overlay.values, best))
    print("par", "impossible" if overlay.par.result is None else overlay.par.result, end="; ")
    if best:
        print(f"* marks the best for one more obstacle: par {overlay.best}")
    else:
        print("no further obstacle improves on that")
    return 0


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
