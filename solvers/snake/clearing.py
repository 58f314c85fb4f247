"""Finds a route that eats every fruit, or proves that there is none, on all cores."""

from functools import partial

from engine.grid import Cell, Move
from engine.snake import Snake
from solvers.budget import Budget
from solvers.cores import side_by_side
from solvers.snake.clearing_links import Links
from solvers.snake.clearing_starts import Ends, StartSearch
from solvers.snake.fruit_grid import FruitGrid

PARTS = 4
"""Not the number of cores, on which the route would then depend."""
STARTS_WORTH_PARTS = 64
TURN_NODES = 400_000


class _Part:
    """A search of some of the starts. Where it is paused makes no difference to what it finds."""

    def __init__(self, links: Links, groups: list[Ends]) -> None:
        self.done = False
        self.found = StartSearch(links)
        self._stretches = self.found.stretches(groups)
        self._spent = 0

    def advance(self, until: int, stops_at_route: bool, budget: Budget) -> None:
        while not (self.is_resting(until, stops_at_route) or budget.exhausted):
            nodes = next(self._stretches, 0)
            self.done = not nodes
            self._spent += nodes
            budget.spend(nodes)

    def is_resting(self, until: int, stops_at_route: bool) -> bool:
        return self.done or self._spent >= until or (stops_at_route and bool(self.found.clearing_starts))


class Clearing:
    """For a position with no rock in hand. Each call goes on exactly where the last one stopped.

    The starts are shared out among parts, which get equal turns. The first part with a route after a turn wins.
    """

    def __init__(self, snake: Snake) -> None:
        self._grid = grid = FruitGrid(snake)
        self._until = TURN_NODES
        self._parts = _parts(grid)

    def search(self, budget: Budget) -> tuple[Move, ...] | bool:
        """Moves that leave no fruit; False if there are none, and True if the budget ran out first."""
        if len(self._grid.cells) == 1:
            return self._grid.moves(self._grid.cells[0], ())
        while self._finish_turn(budget, stops_at_route=True):
            if any(part.found.clearing_starts for part in self._parts):
                return self.deepest_moves()
            if all(part.done for part in self._parts):
                return False
            self._until += TURN_NODES
        return True

    def all_starts(self, budget: Budget) -> tuple[list[Cell], bool]:
        """The starts known to clear the garden, and whether there are no others."""
        if len(self._grid.cells) == 1:
            return [self._grid.cell_at(self._grid.cells[0])], True
        while self._finish_turn(budget, stops_at_route=False) and not all(part.done for part in self._parts):
            self._until += TURN_NODES
        starts = [self._grid.cell_at(start) for part in self._parts for start in part.found.clearing_starts]
        return starts, all(part.done for part in self._parts)

    def deepest_moves(self) -> tuple[Move, ...]:
        """The moves that left the least so far. They need not end the game, and there may be none."""
        lines = [part.found.deepest for part in self._parts if part.found.deepest]
        return self._grid.moves(*min(lines, key=lambda line: line.left)[1:]) if lines else ()

    def _finish_turn(self, budget: Budget, stops_at_route: bool) -> bool:
        busy = [part for part in self._parts if not part.is_resting(self._until, stops_at_route)]
        side_by_side([partial(part.advance, self._until, stops_at_route) for part in busy], budget)
        return all(part.is_resting(self._until, stops_at_route) for part in busy)


def _parts(grid: FruitGrid) -> list[_Part]:
    links = Links(grid)
    groups = []
    for starts, finishes in _ends_by_colour(grid):
        if starts and links.allow_ends(starts, finishes):
            groups.append(Ends(links.possible_starts(starts), finishes))
        links.undo_to(0)
    count = PARTS if sum(len(starts) for starts, _ in groups) >= STARTS_WORTH_PARTS else 1
    return [
        _Part(Links(grid) if index else links, [_share(ends, index, count) for ends in groups])
        for index in range(count)
    ]


def _share(ends: Ends, index: int, count: int) -> Ends:
    size = len(ends.starts)
    return ends._replace(starts=ends.starts[index * size // count : (index + 1) * size // count])


def _ends_by_colour(grid: FruitGrid) -> list[Ends]:
    """A route alternates between the two colours, and stays in one region."""
    if grid.region_sizes[grid.cells[0]] < len(grid.cells):
        return []
    colours: tuple[list[int], list[int]] = ([], [])
    for cell in grid.cells:
        colours[sum(divmod(cell, grid.pitch)) & 1].append(cell)
    return [
        Ends([cell for cell in own if grid.head in (0, cell)], own if len(own) > len(other) else other)
        for own, other in (colours, colours[::-1])
        if len(own) - len(other) in (0, 1)
    ]
