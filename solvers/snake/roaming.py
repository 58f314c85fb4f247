"""A good route for a garden too large to prove: beam searches of rising width."""

from collections.abc import Callable, Iterator

from engine.snake import Snake
from solvers.answers import Route
from solvers.budget import Budget
from solvers.snake.clearing_grid import Grid
from solvers.snake.roaming_beam import Beam

WIDTHS = (1, 4, 16, 64, 256, 1024)
KEPT_SHARES = (0.9, 0.7, 0.5, 0.8, 0.3, 0.6, 0.9)


def good_route(snake: Snake, budget: Budget, report: Callable[[Route], None] | None = None) -> Route:
    """A legal route to the end of play, from a position with no rock in hand, however small the budget.

    `report` hears of the first route and of each better one. `Roaming` can go on where this stops.
    """
    return Roaming(snake).search(budget, report)


class Roaming:
    """`good_route` in instalments: each `search` goes on exactly where the last one stopped."""

    def __init__(self, snake: Snake) -> None:
        self.done = False
        """More budget would change nothing."""
        self._grid = grid = Grid(snake)
        self._beam = Beam(grid)
        self._regions = self._beam.regions(grid.cells if grid.head is None else [grid.head])
        self._regions.sort(key=lambda region: -len(region[0]))
        self._least_left = len(grid.cells) - max(
            self._most_edible(cells, neighbours) for cells, neighbours, _ in self._regions
        )
        self._route: Route | None = None
        self._stretches = self._search()

    def search(self, budget: Budget, report: Callable[[Route], None] | None = None) -> Route:
        while self._route is None or not (self.done or budget.exhausted):
            nodes = next(self._stretches, 0)
            budget.spend(nodes)
            left = len(self._grid.cells) - self._beam.most_eaten
            if not self._beam.running and (self._route is None or left != self._route.result):
                self._route = Route(self._grid.moves(*self._beam.best_route()), left, self._least_left)
                if report is not None:
                    report(self._route)
            self.done = not nodes or (self._route is not None and self._route.proven)
        return self._route

    def _most_edible(self, cells: list[int], neighbours: list[int]) -> int:
        """A route alternates between the two colours, and only its two ends can lie in dead ends."""
        rarer_colour = min(map(len, self._grid.by_colour(cells)))
        return min(2 * rarer_colour + 1, len(cells) - max(0, neighbours.count(1) - 2))

    def _search(self) -> Iterator[int]:
        beam = self._beam
        starts = [
            (cell, len(cells), worth)
            for cells, neighbours, worth in self._regions
            for _, cell in sorted(zip(neighbours, cells, strict=True))
            if self._grid.head in (None, cell)
        ]
        for width in WIDTHS:
            yield from self._run(starts[: width // 2 + 1], [], width)
            for share in KEPT_SHARES:
                start, ways = beam.best_route()
                kept = [entry for entry in starts if entry[0] == start]
                yield from self._run(kept, ways[: int(share * len(ways))], width)

    def _run(self, starts: list[tuple[int, int, int]], opening: list[int], width: int) -> Iterator[int]:
        self._beam.begin(starts, opening, width)
        yield self._beam.run()
        while self._beam.running:
            yield self._beam.run()
