"""Seeded large gardens: ones that can be cleared, in the style of Mortal Coil, and random ones."""

from random import Random

from engine.grid import Cell
from engine.snake import FIRST, OFFSETS, Garden

_STEPS = list(OFFSETS.values())
_TURN_CHANCE = 0.4
_TRIES_PER_CELL = 300


def random_garden(height: int, width: int, rock_share: float, seed: int) -> Garden:
    cells = Garden(height, width, frozenset()).cells()
    return Garden(height, width, frozenset(Random(seed).sample(cells, int(len(cells) * rock_share))))


def carved_garden(height: int, width: int, seed: int, rock_share: float = 0.32) -> Garden:
    """A garden whose fruit is the trail of one random snake, so that it can be cleared.

    The trail grows at its ends and by detours until about `rock_share` of the cells are left for
    rocks. The larger public boards have 0.30 to 0.34.
    """
    random = Random(seed)
    cells = Garden(height, width, frozenset()).cells()
    inside = frozenset(cells)
    trail = [random.choice(cells)]
    times = {trail[0]: 0}
    for _ in range(_TRIES_PER_CELL * len(cells)):
        if len(trail) >= (1 - rock_share) * len(cells):
            break
        longer = _grown(trail, times, inside, random)
        if longer is not None:
            trail = longer
            times = {cell: time for time, cell in enumerate(trail)}
    return Garden(height, width, inside.difference(trail))


def turned(garden: Garden, symmetry: int) -> Garden:
    """One of its eight images. Only the rocks are kept."""
    height, width, rocks = garden.height, garden.width, garden.rocks
    if symmetry & 1:
        rocks = frozenset((2 * FIRST + height - 1 - row, column) for row, column in rocks)
    if symmetry & 2:
        rocks = frozenset((row, 2 * FIRST + width - 1 - column) for row, column in rocks)
    if symmetry & 4:
        return Garden(width, height, frozenset((column, row) for row, column in rocks))
    return Garden(height, width, rocks)


def coil_text(garden: Garden) -> str:
    board = "".join("X" if cell in garden.rocks else "." for cell in garden.cells())
    return f"x={garden.width}&y={garden.height}&board={board}\n"


def _grown(trail: list[Cell], times: dict[Cell, int], inside: frozenset[Cell], random: Random) -> list[Cell] | None:
    """The trail with a random walk spliced in, if that is no shorter and a snake could still follow it."""
    last = len(trail) - 1
    leaves = random.choice((0, last)) if random.random() < 0.1 else random.randint(0, last)
    walk, beyond = _random_walk(trail[leaves], times, inside, random)
    if not walk:
        return None
    rejoins = times.get(beyond, leaves)
    if rejoins != leaves:
        before, after = sorted((leaves, rejoins))
    elif leaves in (0, last):
        before, after = (last, last + 1) if leaves else (-1, 0)
    else:
        return None
    if after - before - 1 > len(walk):
        return None
    if leaves == after:
        walk.reverse()
    longer = trail[: before + 1] + walk + trail[after:]
    shift = len(longer) - len(trail)
    walk_times = {cell: time for time, cell in enumerate(walk, before + 1)}

    def time_of(cell: Cell) -> int:
        time = times.get(cell, -1)
        return time + shift if time >= after else time if 0 <= time <= before else walk_times.get(cell, -1)

    # Only on or beside the walk can a turn have lost what blocked it.
    for row, column in walk:
        for down, right in ((0, 0), *_STEPS):
            time = time_of((row + down, column + right))
            if time > 0 and time_of(_straight_on(longer[time - 1], longer[time])) > time + 1:
                return None
    return longer


def _random_walk(
    cell: Cell, times: dict[Cell, int], inside: frozenset[Cell], random: Random
) -> tuple[list[Cell], Cell]:
    """Cells off the trail, and the cell that ended the walk."""
    walk: list[Cell] = []
    down, right = random.choice(_STEPS)
    while (cell := (cell[0] + down, cell[1] + right)) in inside and cell not in times and cell not in walk:
        walk.append(cell)
        if random.random() < _TURN_CHANCE:
            down, right = (right, down) if random.random() < 0.5 else (-right, -down)
    return walk, cell


def _straight_on(behind: Cell, cell: Cell) -> Cell:
    return 2 * cell[0] - behind[0], 2 * cell[1] - behind[1]
