"""Cuts a route into the holds and meetings that make it work."""

from collections.abc import Iterator

from engine.grid import Cell
from engine.shadow import OFFSETS, Chase
from solvers.reasons.shadow.facts import Effect, Hold, Leg, Meeting, Slip

_LOOK_AHEAD = 500
"""Moves, for what a wider gap buys."""


def legs_of(chase: Chase, letters: str) -> Iterator[Leg]:
    """In the order in which they begin. Of those that begin together, a catch comes first.

    Shadows of one kind that are held together on one cell make one leg.
    """
    held_until = [0] * len(chase.shadows)
    for index, letter in enumerate(letters):
        after = chase.play(letter)
        legs: dict[object, Leg] = {}
        for shadow, cell in enumerate(chase.shadows):
            if cell is None or index < held_until[shadow]:
                continue
            if not chase.board.admits_shadow(_ahead(cell, chase.board.shadows[shadow].direction(letter))):
                hold = _hold(chase, shadow, letters, index)
                held_until[shadow] = index + hold.length
                legs.setdefault((cell, chase.board.shadows[shadow].is_mirror), hold)
            elif after.shadows[shadow] is None:
                legs[shadow] = Meeting(shadow, index, after.princess)
        yield from sorted(legs.values(), key=lambda leg: after.shadows[leg.shadow] is not None)
        chase = after


def first_caught(chase: Chase, letters: str) -> tuple[int, ...]:
    free = [shadow for shadow, cell in enumerate(chase.shadows) if cell]
    for letter in letters:
        if len(free) == 1:
            break
        chase = chase.play(letter)
        if caught := [shadow for shadow in free if chase.shadows[shadow] is None]:
            return tuple(caught)
    return tuple(free)


def slip(chase: Chase, leg: Leg, way: str) -> Slip | None:
    """For a step that is worse than the route whose first leg is given."""
    after = chase.play(way)
    cell, moved = chase.shadows[leg.shadow], after.shadows[leg.shadow]
    if not (cell and moved):
        return None
    if moved == cell:
        if isinstance(leg, Hold) and _ahead(cell, chase.board.shadows[leg.shadow].direction(way)) == leg.holder:
            return None  # the right place, at the wrong time
        return Slip.WIDENS if _steps(after.princess, cell) > _steps(chase.princess, cell) else Slip.CLOSES
    if isinstance(leg, Meeting):
        if _steps(after.princess, leg.cell) > _steps(chase.princess, leg.cell):
            return Slip.FROM_MEETING
    else:
        step_x, step_y = OFFSETS[leg.direction]
        place = leg.holder[0] - step_x, leg.holder[1] - step_y
        if _steps(moved, place) > _steps(cell, place):
            return Slip.AWAY if leg.moves_before else Slip.LEAVES
    if any(old and old == new for old, new in zip(chase.shadows, after.shadows, strict=True)):
        return Slip.HOLDS_ANOTHER
    return Slip.NEARER if isinstance(leg, Hold) else None


def _steps(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _ahead(cell: Cell, direction: str) -> Cell:
    return cell[0] + OFFSETS[direction][0], cell[1] + OFFSETS[direction][1]


def _hold(chase: Chase, shadow: int, letters: str, first: int) -> Hold:
    """The hold that begins with the move at `first`, from the position before that move."""
    letter, figure, cell = letters[first], chase.board.shadows[shadow], chase.shadows[shadow]
    assert cell is not None
    direction = figure.direction(letter)
    positions = [chase]
    while positions[-1].shadows[shadow] and letters.startswith(letter, first + len(positions) - 1):
        positions.append(positions[-1].play(letter))
    length = len(positions) - 1
    step_x, step_y = OFFSETS[letter]
    lead = (cell[0] - chase.princess[0]) * step_x + (cell[1] - chase.princess[1]) * step_y
    catches = positions[-1].shadows[shadow] is None
    clears = None
    if direction != letter and not catches:
        effect = Effect.EVENS if lead % 2 and length % 2 else Effect.SHIFTS
    elif lead >= length:
        effect = Effect.CLOSES
    else:
        effect = Effect.CROSSES if lead > 0 else Effect.WIDENS
        rest = letters[first + length : first + length + _LOOK_AHEAD]
        clears = _first_in_her_way(positions[max(lead, 0)], rest)
    return Hold(shadow, first, _ahead(cell, direction), direction, length, effect, catches, clears)


def _first_in_her_way(chase: Chase, letters: str) -> Cell | None:
    for letter in letters:
        if chase.finished:
            break
        if not chase.board.admits_princess(ahead := _ahead(chase.princess, letter)):
            return ahead
        chase = chase.play(letter)
    return None
