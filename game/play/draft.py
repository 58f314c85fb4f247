"""A level being edited, with undo. Every finished change is on disk at once, so a crash loses none."""

from engine.grid import Cell
from engine.puzzle import Board, Level
from game.play.tools import Edit, Tool
from game.saves.my_levels import LevelFile, MyLevels


def _line(start: Cell, end: Cell) -> list[Cell]:
    """The cells after `start` up to `end`, so that a quick drag leaves no gaps."""
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]), 1)
    return [
        (
            start[0] + round((end[0] - start[0]) * step / steps),
            start[1] + round((end[1] - start[1]) * step / steps),
        )
        for step in range(1, steps + 1)
    ]


class Draft:
    def __init__(self, my_levels: MyLevels, file: LevelFile) -> None:
        self.level = file.level
        self._my_levels, self._file = my_levels, file
        self._versions = [file.level]
        self._current = 0
        self._stroke: tuple[Edit, Cell] | None = None
        self._is_durable = True

    @property
    def is_mid_stroke(self) -> bool:
        return self._stroke is not None

    def begin_stroke(self, tool: Tool, cell: Cell) -> None:
        self.end_stroke()
        self._stroke = (tool.begin(self.level.board, cell), cell)
        self._apply([cell])

    def continue_stroke(self, cell: Cell) -> None:
        if self._stroke and cell != self._stroke[1]:
            self._apply(_line(self._stroke[1], cell))

    def end_stroke(self) -> None:
        self.change(self.level)

    def change_board(self, board: Board) -> None:
        self.change(self.level._replace(board=board))

    def change(self, level: Level) -> None:
        self._stroke, self.level = None, level
        if level != self._versions[self._current]:
            self._versions[self._current + 1 :] = [level]
            self.travel(1)

    def travel(self, steps: int) -> None:
        """Undo is -1 and redo is 1."""
        if self._stroke:
            self.end_stroke()
        if 0 <= self._current + steps < len(self._versions):
            self._current += steps
            self.level = self._versions[self._current]
            self._my_levels.save(self._file, self.level, durable=False)
            self._is_durable = False

    def save_durably(self) -> None:
        """Waits for the disk, which would drop frames while painting."""
        self.end_stroke()
        if not self._is_durable:
            self._my_levels.save(self._file, self.level)
            self._is_durable = True

    def _apply(self, cells: list[Cell]) -> None:
        assert self._stroke
        edit = self._stroke[0]
        self._stroke = (edit, cells[-1])
        self.level = self.level._replace(board=edit(self.level.board, cells))
