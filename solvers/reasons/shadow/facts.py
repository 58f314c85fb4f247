"""What can be said of a forest or an island, as data."""

from enum import StrEnum, auto

from engine.grid import Cell
from engine.light_typing import NamedTuple


class Effect(StrEnum):
    """What a hold does to the gap between her and the shadow, along the axis of the push."""

    CLOSES = auto()
    WIDENS = auto()
    CROSSES = auto()
    """It closes the gap, and opens it again on her other side."""
    EVENS = auto()
    """A mirror shadow's gap across changes by two with each free step, so they meet only if it is even."""
    SHIFTS = auto()
    """Any other hold of a mirror shadow across. It moves the line halfway between them."""


class Hold(NamedTuple):
    """A leg of a route: moves in a row during which one tree or lantern holds one shadow."""

    shadow: int
    """Its place in `Chase.shadows`."""
    moves_before: int
    holder: Cell
    direction: str
    """The shadow's own."""
    length: int
    effect: Effect
    catches: bool
    clears: Cell | None = None
    """The tree or water that the rest of the route would run her into, without the moves that widen the gap."""


class Meeting(NamedTuple):
    """A leg of a route: a mirror shadow walks into her."""

    shadow: int
    moves_before: int
    cell: Cell


Leg = Hold | Meeting


class Plain(StrEnum):
    """The reasons that need no more data."""

    FINISHED = auto()
    NOT_FOUND = auto()
    NO_TREES = auto()
    NOT_ALL = auto()
    """Each shadow could be caught if it were the only one."""
    NO_CATCH = auto()
    """Proven by the search, with no plainer cause known."""

    @property
    def kind(self) -> str:
        return self.value


class Fence(NamedTuple):
    trees: tuple[Cell, ...]
    holds_shadow: bool
    """Otherwise she is the one inside."""

    @property
    def kind(self) -> str:
        return "fence"


class Uncatchable(NamedTuple):
    """A shadow that could not be caught even if it were the only one."""

    shadow: Cell
    can_be_held: bool

    @property
    def kind(self) -> str:
        return "uncatchable"


NoRoute = Plain | Fence | Uncatchable


class Detour(NamedTuple):
    extra_moves: int
    """The least that the step adds to the route."""


class Slip(StrEnum):
    """What a wrong step plainly does, set against the route's next leg and to that leg's shadow."""

    LEAVES = auto()
    """The shadow stood where it should be held."""
    AWAY = auto()
    NEARER = auto()
    WIDENS = auto()
    """This and `CLOSES`: something else holds the shadow."""
    CLOSES = auto()
    HOLDS_ANOTHER = auto()
    FROM_MEETING = auto()


class Steps(NamedTuple):
    legs: tuple[Leg, ...]
    """The route's first few."""
    has_more_legs: bool
    wrong: dict[str, Detour | NoRoute]
    """The other steps that are proven worse. With `NoRoute`, its cells are those after the step."""

    @property
    def kind(self) -> str:
        leg = self.legs[0]
        if leg.moves_before:
            return "walk"
        if isinstance(leg, Meeting) or (leg.catches and leg.length == 1):
            return "catch"
        return "hold_away" if leg.effect is Effect.WIDENS else "hold"


class Planting(NamedTuple):
    hold: Hold | None
    """The route's first hold at the new tree."""
    bare_par: int | None
    """Par with no new tree, if it was proven in time."""
    is_needed: bool
    """With no new tree there is no catch."""

    @property
    def kind(self) -> str:
        return "tree"


class NextLeg(NamedTuple):
    leg: Leg
    first_caught: tuple[int, ...]
    """The shadows of the route's next catch."""


class TreeAmong(NamedTuple):
    hold: Hold | None
    cells: tuple[Cell, ...]
    """The hinted cell is one of them. Empty where there is too little grass to hide it."""


Reason = NoRoute | Steps | Planting
Nudge = NoRoute | NextLeg | TreeAmong
