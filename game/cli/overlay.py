"""`shadow-snake overlay`: the board, with the par that one more obstacle gives on each cell."""

from engine.formats.picture import draw_picture
from engine.grid import Cell, bounding_box
from engine.puzzle import Board
from game.cli.arguments import Options
from game.cli.status import UNPROVEN
from game.cli.terminal import TimeLimit, print_json, show, warn, warn_out_of_time
from game.levels.files import load_level
from game.text.catalogue import say
from solvers.answers import CellValue
from solvers.overlay import FOREST_MARGIN, MAX_CELLS, Overlay, obstacle_overlay

_SECONDS_TO_PRINT_A_CELL = 4e-6


def run(options: Options) -> int:
    board = load_level(options.level, options.level_number).board
    overlay = _overlay_in_time(board, options.time_limit)
    if options.json:
        cells = [value._asdict() for _, value in sorted(overlay.values.items())]
        return print_json(par=overlay.par.result, proven=overlay.proven, cells=cells)
    if not overlay.proven:
        settled = sum(value.proven for value in overlay.values.values())
        if overlay.size > MAX_CELLS:
            warn(say("cli.overlay.too_large", n=overlay.size, limit=MAX_CELLS))
        else:
            key = "cli.overlay.par_unproven" if settled == overlay.size else "cli.overlay.cells_unproven"
            warn_out_of_time(options.time_limit, say(key, n=settled, size=overlay.size))
        return UNPROVEN
    best = overlay.best_cells()
    key = ("no_catch" if overlay.par.is_impossible else "par") + ("_and_best" if best else "_alone")
    caption = say(f"cli.overlay.{key}", par=overlay.par.result, best=overlay.best)
    show(f"{_table(board, overlay.values, best)}\n{caption}")
    return 0


def _overlay_in_time(board: Board, seconds: float) -> Overlay:
    limit = TimeLimit(seconds)

    def allow_for_printing(news: Overlay) -> None:
        most = news.size * _SECONDS_TO_PRINT_A_CELL
        limit.kept_back = min(limit.kept_back + len(news.values) * _SECONDS_TO_PRINT_A_CELL, most)

    with limit as budget:
        return obstacle_overlay(board, budget, allow_for_printing)


def _margin_for(board: Board, cells: list[Cell]) -> int:
    """The best tree to plant can lie beyond the usual margin."""
    rows, cell_at = draw_picture(board, FOREST_MARGIN)
    corners = [cell_at(0, 0), cell_at(len(rows) - 1, len(rows[0]) - 1)]
    drawn, needed = sum(bounding_box(corners), ()), sum(bounding_box(corners + cells), ())
    return FOREST_MARGIN + max(abs(one - other) for one, other in zip(drawn, needed, strict=True))


def _table(board: Board, values: dict[Cell, CellValue], best: set[Cell]) -> str:
    def entry(cell: Cell, mark: str) -> str:
        if cell in values:
            mark = "x" if values[cell].par is None else str(values[cell].par)
        elif mark.isdigit():
            mark = f"({mark})"  # a burrow, and no par
        return mark + ("*" if cell in best else " ")

    picture = draw_picture(board, _margin_for(board, list(values)))
    rows = [
        [entry(picture.cell_at(row, column), mark) for column, mark in enumerate(marks)]
        for row, marks in enumerate(picture.rows)
    ]
    width = max(len(text) for row in rows for text in row)
    return "\n".join(" ".join(text.rjust(width) for text in row).rstrip() for row in rows)
