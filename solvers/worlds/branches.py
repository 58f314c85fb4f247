"""Ever wider passes of the search, shared out between the ways that a play can begin."""

from collections.abc import Iterator, Sequence

from engine.grid import DIRECTIONS, Move
from engine.puzzle import Pick, Position
from solvers.budget import Budget
from solvers.worlds.beam_search import BeamSearch
from solvers.worlds.space import NEVER, World

FIRST_WIDTH = 16
WIDTH_GROWTH = 8
_SETUP_NODES = 1000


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
        self._parts: list[Branch] = []

    def is_open(self, ceiling: int = NEVER) -> bool:
        """Whether more search could find a better score below `ceiling`."""
        return self.floor < min(self.best, ceiling) and not self._is_full

    def take_turn(self, budget: Budget, ceiling: int = NEVER) -> None:
        ceiling = min(self.best, ceiling)
        if self._parts:
            part = min([part for part in self._parts if part.is_open(ceiling)], key=lambda part: part._turns)
            part.take_turn(budget, ceiling)
            if part.best < self.best:
                self.best, self._choices = part.best, part._choices
            self.floor = min([part.floor for part in self._parts])
        else:
            self.search(FIRST_WIDTH * WIDTH_GROWTH**self._turns, budget, ceiling)
        self._turns += 1

    def search(self, width: int, budget: Budget, ceiling: int = NEVER) -> None:
        # The space makes the forced moves at the end by itself, and far quicker.
        position = _played(self._position, self.first[:-1])[0].play(self.first[-1]) if self.first else self._position
        space = self._world.space_of(position)
        budget.spend(_SETUP_NODES)
        if not space.prepare(ceiling, budget):
            return
        search = BeamSearch(space, self.floor, ceiling)
        search.run(width, budget)
        self.floor = search.floor
        if search.found:
            root, *ways = search.choices()
            self.best = search.ceiling
            self._choices = [*self.first, *space.starts[root : root + 1], *[DIRECTIONS[way] for way in ways]]
        if search.is_full:
            moves = space.starts or self._world.splits(_played(position, [])[0])
            self._parts = [Branch(self._world, self._position, (*self.first, move), self.floor) for move in moves]
            self._is_full = not self._parts

    def moves(self) -> tuple[Move, ...]:
        """The route that gives `best`."""
        return _played(self._position, self._choices)[1]


def branches_of(world: World, position: Position, floor: int = 0) -> list[Branch]:
    """One for each cell that an obstacle in hand can go on, since that changes the board. Else just one."""
    if position.next_pick is not Pick.OBSTACLE:
        return [Branch(world, position, (), floor)]
    return [Branch(world, position, (cell,), floor) for cell in world.obstacle_cells(position.board)]


def improve(branches: list[Branch], budget: Budget, ceiling: int = NEVER, ties: bool = False) -> Iterator[Branch]:
    """Search until the lowest score below `ceiling` is proven, yielding each branch that beats all before it.

    With `ties`, every branch that can reach that score does.
    """
    best = ceiling
    while waiting := [branch for branch in branches if branch.is_open(ceiling)]:
        for branch in sorted(waiting, key=lambda branch: (branch.best, branch.floor)):
            if not budget.spend(0):
                return
            if branch.is_open(ceiling):
                branch.take_turn(budget, ceiling)
            if branch.best < best:
                best = branch.best
                ceiling = best + ties
                yield branch
