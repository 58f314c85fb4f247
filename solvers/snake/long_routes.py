"""A good route for a garden too large to prove: beam searches, each lengthened by detours, on all cores.

The tries come in *passes* of rising width. A pass begins with fresh routes in several styles. Then it keeps
ever more of the opening of its best route and tries the rest again. Its last try gives the best route of all
many more detours.
"""

from collections.abc import Iterator
from functools import partial
from itertools import count
from random import Random

from engine.light_typing import NamedTuple
from engine.snake import Snake
from solvers.answers import Route
from solvers.budget import Budget
from solvers.cores import side_by_side
from solvers.snake.beam import Beam, Style
from solvers.snake.detours import Detours
from solvers.snake.fruit_grid import FruitGrid

STYLES = (Style(45, 200, 2), Style(50, 80, 0), Style(50, 300, 1), Style(35, 100, 6))
"""Gardens with many rocks do best with a corner to work from, and open ones without."""
PASSES = ((1, 1, 0), (16, 3, 0), (64, 8, 8), (256, 8, 12), (512, 8, 24), (1024, 12, 36))
"""The width, the fresh tries and those that keep an opening. The last pass repeats."""
DETOURS_FOR_A_SLIDE = 2
MOST_DETOURS_FOR_A_SLIDE = 64
CELLS_FOR_A_CORNER_START = 64
MOST_CORES = 8


class _Line(NamedTuple):
    eaten: int
    start: int
    ways: list[int]
    style: Style


class _Try(NamedTuple):
    pass_number: int
    width: int
    kept_share: float


class LongRouteSearch:
    """A legal route to the end of play, from a position with no rock in hand, however small the budget.

    Each `search` goes on exactly where the last one stopped. It ends only with its budget, or when it is `done`.
    """

    def __init__(self, snake: Snake) -> None:
        self._grid = FruitGrid(snake)
        self._passes = _Passes(self._grid)
        self._workers: list[Iterator[int]] = []

    @property
    def done(self) -> bool:
        """The route meets the lower bound."""
        best = self._passes.best
        return best is not None and len(self._grid.cells) - best.eaten == self._grid.least_left

    def search(self, budget: Budget) -> Route:
        while len(self._workers) < min(budget.cores, MOST_CORES):
            self._workers.append(self._passes.work(seed=len(self._workers)))
        while self._passes.best is None:
            budget.spend(next(self._workers[0]))
        side_by_side([partial(self._run, worker) for worker in self._workers], budget)
        eaten, start, ways, _ = self._passes.best
        return Route(self._grid.moves(start, ways), len(self._grid.cells) - eaten, self._grid.least_left)

    def _run(self, worker: Iterator[int], budget: Budget) -> None:
        while not (self.done or budget.exhausted):
            budget.spend(next(worker))


class _Passes:
    """What the cores share. It does not hold their generators: that cycle would keep the beams' memory."""

    def __init__(self, grid: FruitGrid) -> None:
        self.best: _Line | None = None
        self._best_of_pass: dict[int, _Line] = {}
        self._numbers = count()
        self._grid = grid

    def work(self, seed: int) -> Iterator[int]:
        """One core takes try after try. Yields the nodes of each stretch of work."""
        beam, detours, random = Beam(self._grid, seed), Detours(self._grid, seed), Random(seed)
        for number in self._numbers:
            pass_number, width, kept_share = _try_with(number)
            if kept_share == 1 and self.best is not None:
                _, start, ways, style = self.best
                detours.begin(start, ways, 0, min(width, MOST_DETOURS_FOR_A_SLIDE))
            else:
                if kept_share and pass_number in self._best_of_pass:
                    _, start, ways, style = self._best_of_pass[pass_number]
                    starts, opening = [start], ways[: int(kept_share * len(ways))]
                else:
                    style = STYLES[number % len(STYLES)]._replace(corner=random.randrange(4))
                    starts, opening = self._starts(style, (width + 1) // 2, random), []
                beam.begin([(start, self._grid.region_sizes[start]) for start in starts], opening, width, style)
                while beam.running:
                    yield beam.run()
                detours.begin(*beam.best_route(), len(opening), min(width - 1, DETOURS_FOR_A_SLIDE))
            while detours.tries_left:
                yield detours.run()
            line = _Line(detours.most_eaten, *detours.best_route(), style)
            self._best_of_pass[pass_number] = max(self._best_of_pass.get(pass_number, line), line)
            self._best_of_pass.pop(pass_number - 2, None)
            self.best = max(self.best or line, line)
            yield line.eaten

    def _starts(self, style: Style, wanted: int, random: Random) -> list[int]:
        """Random ones in regions that could hold a better route; near the corner if the style has one."""
        sizes, pitch = self._grid.region_sizes, self._grid.pitch
        least = max(sizes[cell] for cell in self._grid.starts) if self.best is None else self.best.eaten
        cells = [cell for cell in self._grid.starts if sizes[cell] >= least]
        cells = random.sample(cells, min(len(cells), wanted * (CELLS_FOR_A_CORNER_START if style.distance else 1)))
        down, right = -1 if style.corner & 1 else 1, -1 if style.corner & 2 else 1
        return sorted(cells, key=lambda cell: down * (cell // pitch) + right * (cell % pitch))[:wanted]


def _try_with(number: int) -> _Try:
    pass_number = 0
    while True:
        width, fresh, keeping = PASSES[min(pass_number, len(PASSES) - 1)]
        if number <= fresh + keeping:
            return _Try(pass_number, width, max(0, number + 1 - fresh) / (keeping + 1))
        number -= fresh + keeping + 1
        pass_number += 1
