"""The exact search, on one core at first and on all of them once it proves long."""

from array import array
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from engine.grid import Cell, Move
from engine.snake import Snake
from solvers.answers import Route
from solvers.budget import Budget
from solvers.snake.depth_first import DepthFirst
from solvers.snake.flat_garden import FlatGarden

SHORTEST_STRETCH = 16
LONGEST_STRETCH = 8192
"""Nodes between two looks at the budget, where Ctrl+C is heard too."""
SMALL_TABLE = 1 << 10
LARGE_TABLE = 1 << 16
NODES_WORTH_AN_ENTRY = 16
NODES_BEFORE_GROWING = 50_000
"""Until then the table is small and there is one core, as a quick answer cannot afford more."""
ROOTS_AT_A_TIME = 8
MOST_CORES = 16


class ExactSearch:
    """Finds one best route. With `ties` or `each` it also finds `values`, for the cells of the next pick.

    `ties` makes the best values exact, and `each` all of them. With `patience` it gives up on a first slide
    after so many nodes, which samples the whole garden and proves nothing.
    """

    def __init__(self, snake: Snake, ties: bool = False, each: bool = False, patience: int = 0) -> None:
        self.done = False
        self._flat = flat = FlatGarden(snake)
        self._ties = ties
        self._placing = snake.board.places_obstacle
        self._fruit = snake.score - self._placing
        self._longest: int = min(flat.longest, self._fruit)
        self._need = self._spent = 0
        self._new_part = partial(DepthFirst, flat, self._placing, ties, each, patience)
        self._parts = [self._new_part()]
        self._parts[0].end_root = 4 if flat.head else 4 * flat.size
        self._table = array("q", [0]) * SMALL_TABLE
        self._parts[0].use_table(self._table, NODES_WORTH_AN_ENTRY)
        self._root_ranges: Iterator[tuple[int, int]] = iter(())
        """Those that no part has taken yet."""

    @property
    def result(self) -> int | None:
        """The least fruit left by a route found so far."""
        eaten = max([part.best for part in self._parts])
        return None if eaten < 0 else self._fruit - eaten

    @property
    def floor(self) -> int:
        """No route leaves less."""
        return self._fruit - self._longest

    def demand(self, left: int) -> None:
        """From now on, ignore the routes that leave more than this."""
        self._need = max(self._need, self._fruit - left)

    def raise_floor(self, left: int) -> None:
        """Trust that no route leaves less than this, and so end as soon as one leaves just that."""
        self._longest = min(self._longest, self._fruit - left)

    def learn(self, route: Route) -> None:
        """Ignore what is worse than this route (or as good, without `ties`), and trust its lower bound."""
        self.demand((route.result or 0) - (not self._ties))
        self.raise_floor(route.lower_bound or 0)

    def first_route(self, budget: Budget) -> Route:
        """Searches until there is a route, even past the budget's end."""
        while self.result is None:
            budget.spend(self._run(self._parts[0], SHORTEST_STRETCH))
        return Route(self._moves(), self.result, self.floor)

    def improved(self, route: Route) -> Route:
        """The route with what the search has found since it learnt of it."""
        assert route.result is not None
        result = self.result
        if result is not None and result < route.result:
            route = Route(self._moves(), result, None)
        return Route(route.moves, route.result, route.result if self.done else self.floor)

    def values(self) -> dict[Cell, int]:
        """The least fruit left so far with the rock on a cell, or if there is none to place, the start."""
        cell_at, fruit = self._flat.cell_at, self._fruit
        eaten_by_cell = enumerate(memoryview(self._parts[0].value).tolist())
        return {cell_at(cell): fruit - eaten for cell, eaten in eaten_by_cell if eaten >= 0}

    def advance(self, budget: Budget) -> bool:
        """Search until the end or the budget's end, and tell whether the search is complete."""
        if not self.done and self._spent < NODES_BEFORE_GROWING:
            first = budget.share(NODES_BEFORE_GROWING - self._spent)
            self.done = self._work(self._parts[0], first)
            self._spent += first.spent
            if not self.done and self._spent >= NODES_BEFORE_GROWING:
                self._grow(min(budget.cores, MOST_CORES))
        if self.done or budget.exhausted:
            return self.done
        if len(self._parts) == 1:
            self.done = self._work(self._parts[0], budget)
            return self.done

        from solvers.cores import side_by_side

        self.done = all(side_by_side([partial(self._work, part) for part in self._parts], budget))
        first_part, *others = self._parts
        for part in others:
            first_part.adopt_values(part.value)
        for part in others:
            part.adopt_values(first_part.value)
        return self.done

    def _grow(self, cores: int) -> None:
        first = self._parts[0]
        if cores > 1 and not self._flat.head:
            bounds = [*range(first.next_root, first.end_root, ROOTS_AT_A_TIME), first.end_root]
            self._root_ranges = iter(list(pairwise(bounds)))
            first.end_root = first.next_root
            self._parts += [self._new_part() for _ in range(cores - 1)]
        self._table = array("q", [0]) * LARGE_TABLE
        for part in self._parts:
            part.use_table(self._table, NODES_WORTH_AN_ENTRY)

    def _work(self, part: DepthFirst, budget: Budget) -> bool:
        """Tells whether this part has nothing more to do."""
        stretch = SHORTEST_STRETCH
        while self._need <= self._longest:
            if part.is_idle:
                roots = next(self._root_ranges, None)
                if roots is None:
                    break
                part.next_root, part.end_root = roots
            if budget.exhausted:
                return False
            budget.spend(self._run(part, stretch))
            stretch = min(4 * stretch, LONGEST_STRETCH)
        return True

    def _run(self, part: DepthFirst, nodes: int) -> int:
        part.longest = self._longest
        part.raise_need(self._need)
        spent: int = part.run(nodes)
        if part.need > self._need:
            self._need = part.need
        return spent

    def _moves(self) -> tuple[Move, ...]:
        flat = self._flat
        rock, start, cells = max(self._parts, key=lambda part: part.best).best_path()
        picks = [rock] * self._placing + [start] * (not flat.head)
        return (*map(flat.cell_at, picks), *flat.slides(start, cells))
