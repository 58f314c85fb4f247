"""What can be said of a garden, as data. `best` is always the fruit that the hinted route leaves."""

from enum import StrEnum, auto

from engine.grid import Cell, Move
from engine.light_typing import NamedTuple


class Rule(StrEnum):
    CUTS_OFF = auto()
    """More than `best` fruit can no longer be reached."""
    DEAD_ENDS = auto()
    """Each snake can end in only one dead end, and the others bring the fruit left past `best`."""
    GOLDEN_APPLE = auto()
    """It has ended the play with more than `best` fruit left."""


class Breach(NamedTuple):
    """A rule that a position breaks."""

    rule: Rule
    fruit: tuple[Cell, ...]
    """Those out of reach, or the dead ends."""
    least_left: int
    walled_in: tuple[bool, ...]
    """For the snake, and then for its shadow if it has one."""


class Line(NamedTuple):
    """Moves from the hinted position, up to the first position that breaks a rule."""

    moves: tuple[Move, ...]
    breach: Breach


class Proof(NamedTuple):
    """Every way on from a move follows one of the lines, or leaves them by a slide that breaks a rule at once."""

    lines: tuple[Line, ...]
    skips_slides: bool
    """There is such a slide."""


class BestLine(NamedTuple):
    """The solver's word on a wrong move that has no short proof."""

    moves: tuple[Move, ...]
    fruit: tuple[Cell, ...]
    """What they leave, which is the least that can be left after the first."""


class Plain(StrEnum):
    """The reasons that need no more data."""

    FINISHED = auto()
    ONLY_MOVE = auto()
    BEST_FOUND = auto()

    @property
    def kind(self) -> str:
        return self.value


class Fork(NamedTuple):
    """The slides other than the hinted one. Any that the search could not judge is in neither field."""

    wrong: dict[str, Proof | BestLine]
    equal: tuple[str, ...]

    def lines(self) -> list[Line]:
        return [line for proof in self.wrong.values() if isinstance(proof, Proof) for line in proof.lines]

    @property
    def kind(self) -> str:
        at_once = {line.breach.rule for line in self.lines() if len(line.moves) == 1}
        return next((rule.value for rule in Rule if rule in at_once), "ghost" if self.wrong else "equal")


class StartRule(StrEnum):
    DEAD_ENDS = auto()
    """There are so many that every best start is one of them."""
    COLOUR = auto()
    """Every best start is on the commoner colour of a checkerboard."""
    FIRST_OR_LAST = auto()
    """There is one dead end, and every best route starts or ends in it."""
    NONE = auto()


class Start(NamedTuple):
    rule: StartRule
    dead_ends: tuple[Cell, ...]
    """Those that the start is joined to."""
    best_starts: int | None
    """None if they were not counted in time."""

    @property
    def kind(self) -> str:
        return "start"


class Rock(NamedTuple):
    stops: Cell | None
    """Where the route first has a snake stop that would slide on but for the rock."""
    bare_par: int | None
    """Par with no rock, if it was proven in time."""
    needs_colour: bool
    """Every best rock is on the commoner colour of a checkerboard."""

    @property
    def kind(self) -> str:
        return "rock"


class WrongColour(NamedTuple):
    """A start or a rock after which the checkerboard's colours are too uneven."""

    least_left: int


class Danger(StrEnum):
    """What decides a fork. Up to `FREE`, each is what some line of a wrong slide runs into."""

    LAST_FRUIT = auto()
    """The cell is a dead end already, and the line makes more."""
    LAST_APPLE = auto()
    """The same, where that dead end is a golden apple."""
    DEAD_ENDS = auto()
    """The cells are among the line's dead ends."""
    CUT_OFF = auto()
    BEHIND_APPLE = auto()
    """The line leaves no way to the cells but through a golden apple."""
    NECK = auto()
    """The line's last slide covers the cells, which were the last link to the fruit that it cuts off."""
    POCKET = auto()
    """The line shuts the snake in among the cells."""
    SNAKE_WALLED_IN = auto()
    SHADOW_WALLED_IN = auto()
    GOLDEN_APPLE = auto()
    CUT_OFF_BESIDE = auto()
    """The fruit at stake touches a head, so that a mark on it would be the move. The cells are the heads."""
    FREE = auto()
    """No slide is wrong."""
    FAR_AHEAD = auto()
    """No line is short enough to foresee. Only the route stops on the cell within `slides`, and it takes them all."""
    UNCLEAR = auto()


class ForkAhead(NamedTuple):
    forced: int
    """The slides before the fork."""
    danger: Danger
    cells: tuple[Cell, ...] = ()
    slides: int = 0
    """From the fork until the danger shows."""
    wrong_ways: int = 0
    new_dead_ends: tuple[Cell, ...] = ()
    """Those that the line adds to a last fruit or apple."""
    hides_dead_end: bool = False
    """The line makes one more, where the hinted slide begins."""
    eaten_within: int = 0
    """The slides in which the route eats the cells, where that is easier to see than the line."""
    uneaten: tuple[Cell, ...] = ()
    """See `picks.uneaten`."""


class Outline(NamedTuple):
    """What a best route from the hinted start looks like."""

    end: Cell
    begins_in_nook: bool
    ends_in_nook: bool
    first_slide: str
    first_meal: int
    """The fruit that this slide eats."""


class StartAmong(NamedTuple):
    rule: StartRule
    cells: tuple[Cell, ...]
    """The hinted start is one of them. Empty where there is too little fruit to hide it."""
    outline: Outline | None
    uneaten: tuple[Cell, ...]


class RockUse(StrEnum):
    STOPS_IN_ROW = auto()
    STOPS_IN_COLUMN = auto()
    COVERS = auto()


class RockAmong(NamedTuple):
    use: RockUse
    needs_colour: bool
    cells: tuple[Cell, ...]
    uneaten: tuple[Cell, ...]


Reason = Plain | Fork | Start | Rock
Nudge = Plain | ForkAhead | StartAmong | RockAmong
"""`Plain.ONLY_MOVE` here says that every slide to the end is forced."""
