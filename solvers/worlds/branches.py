"""Ever wider passes of the search, shared out between the ways that a play can begin."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from engine.grid import DIRECTIONS, Move
from engine.puzzle import Pick, Position
from solvers.budget import Budget
from solvers.worlds.beam_search import ROOM, BeamSearch
from solvers.worlds.space import NEVER, World

FIRST_WIDTH = 16
WIDTH_GROWTH = 8
SOLO_NODES = 2_000_000
"""A search takes more cores only after this much, so a quick one finds the same route on any machine."""
_SETUP_NODES = 1000
_MOST_CORES = 4
"""Each needs room for its own island."""
_TURNS_PER_CORE = 4
"""In one group, so that cores seldom wait for the last."""


def _played(position: Position, choices: Sequence[Move]) -> tuple[Position, tuple[Move, ...]]:
    """The position after these choices, and all the moves that it takes, with the forced ones put in."""
    moves: list[Move] = []
    waiting = list(reversed(choices))
    while (move := position.forced_move or (waiting.pop() if waiting else None)) is not None:
        position = position.play(move)
        moves.append(move)
    return position, tuple(moves)


class Branch:
    """What is known of the play that follows some first choices.

    If a pass fills its memory, the branch is split into one part for each next choice, and they take turns.
    """

    def __init__(self, world: World, position: Position, first: tuple[Move, ...] = (), floor: int = 0) -> None:
        self._world, self._position, self.first = world, position, first
        self.best = NEVER
        self.floor = floor
        self._choices: list[Move] = []
        self._turns = 0
        self._is_full = False
        self.needs_all_room = False
        self._parts: list[Branch] = []

    def is_open(self, ceiling: int = NEVER) -> bool:
        """Whether more search could find a better score below `ceiling`."""
        return self.floor < min(self.best, ceiling) and not self._is_full

    def take_turn(self, budget: Budget, ceiling: int = NEVER, room: int = ROOM) -> None:
        ceiling = min(self.best, ceiling)
        if self._parts:
            self._give_parts_a_turn(budget, ceiling, room)
        else:
            self.search(FIRST_WIDTH * WIDTH_GROWTH**self._turns, budget, ceiling, room)
        if not self.needs_all_room or room == ROOM:  # else the same width is tried again, alone
            self._turns += 1

    def _give_parts_a_turn(self, budget: Budget, ceiling: int, room: int) -> None:
        def lowest() -> int:
            return min(ceiling, *[part.best for part in self._parts])

        waiting = [part for part in self._parts if part.is_open(ceiling)]
        fewest = min([part._turns for part in waiting])
        behind = [part for part in waiting if part._turns == fewest]
        for part in next(take_turns(behind, budget, lowest, 0, room), []):
            if part.best < self.best:
                self.best, self._choices = part.best, part._choices
        self.floor = min([part.floor for part in self._parts])

    def search(self, width: int, budget: Budget, ceiling: int = NEVER, room: int = ROOM) -> None:
        # The space makes the forced moves at the end by itself, and far quicker.
        position = _played(self._position, self.first[:-1])[0].play(self.first[-1]) if self.first else self._position
        space = self._world.space_of(position)
        budget.spend(_SETUP_NODES)
        if not space.prepare(ceiling, budget):
            return
        search = BeamSearch(space, self.floor, ceiling, room)
        search.run(width, budget)
        self.floor = search.floor
        if search.found:
            root, *ways = search.choices()
            self.best = search.ceiling
            self._choices = [*self.first, *space.starts[root : root + 1], *[DIRECTIONS[way] for way in ways]]
        if search.is_full:
            moves = space.starts or self._world.splits(_played(position, [])[0])
            self._parts = [Branch(self._world, self._position, (*self.first, move), self.floor) for move in moves]
            self.needs_all_room = not self._parts
            self._is_full = self.needs_all_room and room == ROOM

    def moves(self) -> tuple[Move, ...]:
        """The route that gives `best`."""
        return _played(self._position, self._choices)[1]


def branches_of(world: World, position: Position, floor: int = 0) -> list[Branch]:
    """One for each cell that an obstacle in hand can go on, since that changes the board. Else just one."""
    if position.next_pick is not Pick.OBSTACLE:
        return [Branch(world, position, (), floor)]
    return [Branch(world, position, (cell,), floor) for cell in world.obstacle_cells(position.board)]


def take_turns(
    branches: list[Branch], budget: Budget, ceiling: Callable[[], int], solo_until: int, room: int = ROOM
) -> Iterator[list[Branch]]:
    """Gives each branch that is still open one turn, and yields them in the groups that ran together.

    They run one at a time until the budget has spent `solo_until`, and then side by side, sharing the room.
    """

    def turn(branch: Branch, room: int, budget: Budget) -> None:
        if branch.is_open(below := ceiling()) and budget.spend(0):
            branch.take_turn(budget, below, room)

    cores, waiting = min(budget.cores, _MOST_CORES), deque(branches)
    while waiting and budget.spend(0):
        group = [waiting.popleft()]
        if cores > 1 and budget.spent >= solo_until and not group[0].needs_all_room:
            while waiting and len(group) < cores * _TURNS_PER_CORE and not waiting[0].needs_all_room:
                group.append(waiting.popleft())
        if len(group) == 1:
            turn(group[0], room, budget)
        else:
            from solvers.cores import side_by_side  # a quick answer should not pay for this import

            side_by_side([partial(turn, branch, room // (cores + 2)) for branch in group], budget, cores)
        yield group


def improve(branches: list[Branch], budget: Budget, ceiling: int = NEVER, ties: bool = False) -> Iterator[Branch]:
    """Search until the lowest score below `ceiling` is proven, yielding each branch that beats all before it.

    With `ties`, every branch that can reach that score does.
    """

    def lowest() -> int:
        return min(ceiling, min([branch.best for branch in branches]) + ties)

    best, solo_until = ceiling, budget.spent + SOLO_NODES
    while branches and not budget.exhausted and (waiting := _open_below(lowest(), branches)):
        for group in take_turns(waiting, budget, lowest, solo_until):
            if (branch := min(group, key=lambda branch: branch.best)).best < best:
                best = branch.best
                yield branch


def _open_below(ceiling: int, branches: list[Branch]) -> list[Branch]:
    """The most promising first."""
    waiting = [branch for branch in branches if branch.is_open(ceiling)]
    return sorted(waiting, key=lambda branch: (branch.best, branch.floor))
