"""The exact search, on one core at first and on all of them once it proves long."""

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
SMALL_TABLE = 1 << 12
LARGE_TABLE = 1 << 16
NODES_BEFORE_GROWING = 200_000
"""Until then the table is small and there is one core, as a quick answer cannot afford more."""
ROOTS_AT_A_TIME = 8
MOST_CORES = 16
FAIR_SHARE = 0.05


def on_one_core(budget: Budget, nodes: int) -> Budget:
    """A share in which a search that has had no other gets equally far on every machine."""
    share = budget.share(nodes)
    share.cores = 1
    return share


class ExactSearch:
    """Finds one best route. With `ties` or `each` it also finds `values`, for the cells of the next pick.

    `ties` makes the best values exact, and `each` all of them. With `patience` it gives up on a first slide
    after so many nodes, which samples the whole garden and proves nothing.

    Each core has a part, and the parts take the first slides in order. Of equal routes the one with the earliest
    first slide wins, so a complete search gives the same route on any number of cores.
    """

    def __init__(self, snake: Snake, ties: bool = False, each: bool = False, patience: int = 0) -> None:
        self.done = False
        self._flat = flat = FlatGarden(snake)
        self._ties, self._each = ties, each
        self._placing = snake.board.places_obstacle
        self._fruit = snake.score - self._placing
        self._longest: int = min(flat.longest, self._fruit)
        self._need = self._spent = 0
        self._leader = (-1, 0)
        """The most that any part has eaten, and minus the root of that route."""
        self._new_part = partial(DepthFirst, flat, self._placing, ties, each, patience)
        self._parts = [self._new_part(SMALL_TABLE)]
        self._parts[0].end_root = 4 if flat.head else 4 * flat.size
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

    @property
    def is_well_along(self) -> bool:
        """Whether a fair share of the first slides is done, so that the search will probably end."""
        return bool(max([part.next_root for part in self._parts]) >= FAIR_SHARE * 4 * self._flat.size)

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
                self._parts[0].resize_table(LARGE_TABLE)
        if self.done or budget.exhausted:
            return self.done
        if len(self._parts) == 1 < budget.cores and not self._flat.head:
            self._split(min(budget.cores, MOST_CORES))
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

    def _split(self, cores: int) -> None:
        first = self._parts[0]
        bounds = [*range(first.next_root, first.end_root, ROOTS_AT_A_TIME), first.end_root]
        self._root_ranges = iter(list(pairwise(bounds)))
        first.end_root = first.next_root
        self._parts += [self._new_part(LARGE_TABLE) for _ in range(cores - 1)]

    def _work(self, part: DepthFirst, budget: Budget) -> bool:
        """Tells whether this part has nothing more to do."""
        stretch = SHORTEST_STRETCH
        while True:
            if part.is_idle:
                roots = next(self._root_ranges, None)
                if roots is None:
                    return True
                part.next_root, part.end_root = roots
            if self._need_of(part) > self._longest:
                return True
            if budget.exhausted:
                return False
            budget.spend(self._run(part, stretch))
            stretch = min(4 * stretch, LONGEST_STRETCH)

    def _run(self, part: DepthFirst, nodes: int) -> int:
        part.longest = self._longest
        part.raise_need(self._need_of(part))
        spent: int = part.run(nodes)
        self._leader = max(self._leader, (part.best, -part.best_root))
        if self._each:
            self._need = max(self._need, part.need)
        return spent

    def _need_of(self, part: DepthFirst) -> int:
        """What a route must eat. One that only equals the route of a later first slide still counts."""
        best, minus_root = self._leader
        return max(self._need, best + (not self._ties and -minus_root <= part.next_root))

    def _moves(self) -> tuple[Move, ...]:
        flat = self._flat
        rock, start, cells = max(self._parts, key=lambda part: (part.best, -part.best_root)).best_path()
        picks = [rock] * self._placing + [start] * (not flat.head)
        return (*map(flat.cell_at, picks), *flat.slides(start, cells))
