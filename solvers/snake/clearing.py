"""Finds a route that eats every fruit, or proves that there is none. This file chooses the starts."""

from collections.abc import Generator

from engine.grid import Move
from engine.snake import Snake
from solvers.budget import Budget
from solvers.snake.clearing_links import Links
from solvers.snake.fruit_grid import FruitGrid

FIRST_PATIENCE = 4096
"""The slides that a start may try in the first round without getting further than before."""
PATIENCE_GROWTH = 4

_Search = Generator[None, None, tuple[Move, ...] | None]
"""Pauses often, and returns the route if it finds one."""


def find_clearing(snake: Snake, budget: Budget) -> tuple[Move, ...] | bool:
    """Moves that leave no fruit, from a position with no rock in hand; the start comes first if unpicked.

    False if there are none, True if the budget ran out first. `Clearing` can go on from there.
    """
    return Clearing(snake).search(budget)


class Clearing:
    """`find_clearing` in instalments: each `search` goes on exactly where the last one stopped."""

    def __init__(self, snake: Snake) -> None:
        self._grid = FruitGrid(snake)
        self._links = Links(self._grid)
        self._pauses = self._rounds()
        self._answer: tuple[Move, ...] | bool = True

    def search(self, budget: Budget) -> tuple[Move, ...] | bool:
        while self._answer is True and not budget.exhausted:
            try:
                next(self._pauses)
            except StopIteration as end:
                self._answer = False if end.value is None else end.value
            budget.spend(self._links.take_work())
        return self._answer

    def _rounds(self) -> _Search:
        """A wrong start can take very long to refute, so all get a little patience, then all get more."""
        grid, links = self._grid, self._links
        if len(grid.cells) == 1:
            return grid.moves(grid.cells[0], ())
        groups = self._possible_ends() if grid.region_sizes[grid.cells[0]] == len(grid.cells) else []
        patience = FIRST_PATIENCE
        while any(starts for starts, _ in groups):
            for starts, finishes in groups:
                unsettled: list[int] = []
                if starts and links.allow_ends(starts, finishes):
                    route = yield from self._try_starts(starts, patience, unsettled)
                    if route is not None:
                        return route
                links.undo_to(0)
                starts[:] = unsettled
                yield
            patience *= PATIENCE_GROWTH
        return None

    def _possible_ends(self) -> list[tuple[list[int], list[int]]]:
        """Starts, each with the cells to finish on. A route alternates between the two colours."""
        grid = self._grid
        colours: tuple[list[int], list[int]] = ([], [])
        for cell in grid.cells:
            colours[sum(divmod(cell, grid.pitch)) & 1].append(cell)
        groups = []
        for own, other in (colours, colours[::-1]):
            if len(own) - len(other) in (0, 1):
                starts = [cell for cell in own if grid.head in (0, cell)]
                groups.append((starts, own if len(own) > len(other) else other))
        return groups

    def _try_starts(self, starts: list[int], patience: int, unsettled: list[int]) -> _Search:
        """By halves, so that what follows from "it starts in this half" is worked out once for them all."""
        links = self._links
        if len(starts) == 1:
            links.start_at(starts[0], patience)
            while links.run():
                yield
            if links.cleared:
                return self._grid.moves(starts[0], links.ways())
            if not links.refuted:
                unsettled.append(starts[0])
            return None
        halves = starts[: len(starts) // 2], starts[len(starts) // 2 :]
        mark = links.mark
        for kept, others in (halves, halves[::-1]):
            if links.forbid_starts(others):
                route = yield from self._try_starts(kept, patience, unsettled)
                if route is not None:
                    return route
            links.undo_to(mark)
            if links.pause_due():
                yield
        return None
