"""The exact search with a table of pairs, which is made only as far as the proof needs it."""

from engine.grid import Cell
from engine.light_typing import Any
from solvers.budget import Budget
from solvers.shadow.compressed_grid import CompressedGrid
from solvers.shadow.pairs import PairTable, begin_pairs
from solvers.shadow.search import Search

_FIRST_MARGIN = 2
_MARGIN_GROWTH = 3
_FIRST_PATIENCE = 10_000


class PairSearch:
    """Can be paused, like a `Search`.

    The table is extended to a limit just above the lower bound, and a search looks for a route below that
    limit. If there is none, the limit rises. If the searches cost more than the table did, the table is too
    blunt, and a new one is made with a wider margin of single lines.
    """

    def __init__(self, grid: CompressedGrid, trees: Any, princess: Cell, shadow: Cell) -> None:
        self.grid, self.trees, self.figures = grid, trees, (princess, shadow)
        self.moves = ""
        self.lower_bound = 0
        self.is_stuck = False
        """No table fits the memory any more."""
        self._margin = _FIRST_MARGIN
        self._table: PairTable | None = None
        self._search: Search | None = None
        self._step = 1
        self._patience = _FIRST_PATIENCE
        self._nodes_left = 0
        """What searches may still spend with this table."""

    @property
    def size_in_bytes(self) -> int:
        return sum(part.size_in_bytes for part in (self._table, self._search) if part)

    def run(self, budget: Budget, limit: int, room: int) -> None:
        """Go on looking for a route shorter than `limit`, in at most `room` bytes."""
        while self.lower_bound < limit and not (self.moves or self.is_stuck or budget.exhausted):
            if self._table is None:
                self._begin_table(limit, room)
            elif self._search is None or self._table.limit <= self.lower_bound:
                self._extend_table(self._table, budget, limit, room)
            else:
                self._run_search(self._search, self._table, budget, limit, room)

    def _begin_table(self, limit: int, room: int) -> None:
        self._table = begin_pairs(self.trees, self.figures, self._margin, limit, room)
        self.is_stuck = self._table is None
        self._step, self._nodes_left = 1, self._patience

    def _extend_table(self, table: PairTable, budget: Budget, limit: int, room: int) -> None:
        spent = budget.spent
        self._search, table.room = None, room
        table.extend(min(self.lower_bound + self._step, limit), budget)
        self._nodes_left += budget.spent - spent
        self.lower_bound = max(self.lower_bound, min(table.lower_bound, limit))
        if table.limit > self.lower_bound:
            self._search = Search(self.grid, *self.figures, table)
        elif self.lower_bound < limit and not budget.exhausted:
            self._table, self.is_stuck = None, True

    def _run_search(self, search: Search, table: PairTable, budget: Budget, limit: int, room: int) -> None:
        share, limit = budget.share(self._nodes_left), min(table.limit, limit)
        search.run(share, limit, room - table.size_in_bytes)
        self._nodes_left -= share.spent
        self.moves, self.lower_bound = search.moves, max(self.lower_bound, search.lower_bound)
        if search.lower_bound >= limit:
            self._search = None
            self._step *= 2
        elif not (self.moves or budget.exhausted):
            self._table = self._search = None
            self._margin *= _MARGIN_GROWTH
            self._patience *= _MARGIN_GROWTH
