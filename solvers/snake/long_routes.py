"""A good route for a garden too large to prove: beam searches of rising width."""

from collections.abc import Callable, Iterator
from itertools import cycle

from engine.snake import Snake
from solvers.answers import Route
from solvers.budget import Budget
from solvers.snake.beam import Beam
from solvers.snake.fruit_grid import FruitGrid

WIDTHS = (1, 8, 32, 128, 512, 2048)
FRESH_RUNS = 2
KEPT_SHARES = (0.8, 0.5, 0.7, 0.3, 0.9, 0.6)
"""After the fresh runs of each width, these shares of the best route are kept and the rest tried again."""


class LongRouteSearch:
    """A legal route to the end of play, from a position with no rock in hand, however small the budget.

    Each `search` goes on exactly where the last one stopped, and reports the first route and each better one.
    """

    def __init__(self, snake: Snake) -> None:
        self.done = False
        """More budget would change nothing."""
        self._grid = grid = FruitGrid(snake)
        self._beam = Beam(grid)
        self._route: Route | None = None
        self._stretches = self._search()

    def search(self, budget: Budget, report: Callable[[Route], None] | None = None) -> Route:
        while not self.done and (self._route is None or not budget.exhausted):
            nodes = next(self._stretches, 0)
            budget.spend(nodes)
            if not self._beam.running:
                self._take_best(report)
            self.done = not nodes or len(self._grid.cells) - self._beam.most_eaten == self._grid.least_left
        return self._take_best(report)

    def _take_best(self, report: Callable[[Route], None] | None) -> Route:
        left = len(self._grid.cells) - self._beam.most_eaten
        if self._route is None or left != self._route.result:
            self._route = Route(self._grid.moves(*self._beam.best_route()), left, self._grid.least_left)
            if report is not None:
                report(self._route)
        return self._route

    def _ranked_starts(self) -> list[int]:
        """Large regions first, then cells with few neighbours, in an order that scatters them."""
        fruit, pitch, region_sizes = self._grid.fruit, self._grid.pitch, self._grid.region_sizes

        def rank(cell: int) -> tuple[int, int, int]:
            neighbours = fruit[cell - 1] + fruit[cell + 1] + fruit[cell - pitch] + fruit[cell + pitch]
            return -region_sizes[cell], neighbours, cell * 40503 & 0xFFFF

        return sorted(self._grid.starts, key=rank)

    def _search(self) -> Iterator[int]:
        """Yields the nodes of each stretch of work."""
        beam = self._beam
        starts = self._ranked_starts()
        corners = cycle(range(4))
        best_corner = 0
        for width in WIDTHS:
            for _ in range(FRESH_RUNS):
                corner, before = next(corners), beam.most_eaten
                yield from self._run(starts[: (width + 1) // 2], [], width, corner)
                if beam.most_eaten > before:
                    best_corner = corner
            for share in KEPT_SHARES:
                start, ways = beam.best_route()
                yield from self._run([start], ways[: int(share * len(ways))], width, best_corner)

    def _run(self, starts: list[int], opening: list[int], width: int, corner: int) -> Iterator[int]:
        self._beam.begin([(start, self._grid.region_sizes[start]) for start in starts], opening, width, corner)
        yield self._beam.run()
        while self._beam.running:
            yield self._beam.run()
