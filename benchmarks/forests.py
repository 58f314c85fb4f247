"""Families of forests, each made from a seed: `make("spiral", 3)`."""

from collections.abc import Callable, Iterable
from itertools import product
from random import Random

from engine.grid import Cell, Figure
from engine.shadow import Forest

Family = Callable[[Random], Forest]
Trees = set[Cell]


def square(low: int, high: int) -> list[Cell]:
    return list(product(range(low, high + 1), range(low, high + 1)))


def scatter(chance: Random, reach: int, count: int) -> Trees:
    side = 2 * reach + 1
    return {(index % side - reach, index // side - reach) for index in chance.sample(range(side**2), count)}


def ring(reach: int) -> Trees:
    return {cell for cell in square(-reach, reach) if reach in map(abs, cell)}


def maze(chance: Random, rooms: int, door: bool = True) -> Trees:
    """One way between any two of `rooms` x `rooms` cells, in a wall whose corner is the origin."""
    trees = set(square(0, 2 * rooms)) - {(1, 1)} - ({(0, 1)} if door else set())
    trail = [(1, 1)]
    while trail:
        x, y = trail[-1]
        ahead = [(x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2)]
        if unvisited := [cell for cell in ahead if cell in trees]:
            to_x, to_y = chance.choice(unvisited)
            trees -= {(to_x, to_y), ((x + to_x) // 2, (y + to_y) // 2)}
            trail.append((to_x, to_y))
        else:
            trail.pop()
    return trees


def spiral(count: int) -> Trees:
    """A wall that winds outward from the origin, a corridor's width from itself."""
    trees = [(0, 0)]
    step_x, step_y, legs = 1, 0, 0
    while len(trees) < count:
        x, y = trees[-1]
        trees += [(x + step_x * far, y + step_y * far) for far in range(1, legs // 2 * 2 + 3)]
        step_x, step_y, legs = -step_y, step_x, legs + 1
    return set(trees[:count])


def comb(teeth: int, length: int) -> Trees:
    spine = {(x, 0) for x in range(2 * teeth - 1)}
    return spine | {(2 * tooth, y) for tooth in range(teeth) for y in range(length)}


def corridor(length: int) -> Trees:
    """Closed at its right end."""
    return {(x - length // 2, y) for x in range(length) for y in (-1, 1)} | {(length - length // 2, 0)}


def nested_pens(chance: Random, reaches: Iterable[int]) -> Trees:
    trees: Trees = set()
    for reach in reaches:
        gap = chance.choice((-reach, reach)), chance.randint(1 - reach, reach - 1)
        trees |= ring(reach) - {gap[:: chance.choice((1, -1))]}
    return trees


def pen(chance: Random) -> Trees:
    return ring(25) | scatter(chance, 24, 200)


def placed(chance: Random, trees: Trees, princess: tuple[int, int], shadow: tuple[int, int]) -> Forest:
    """Each figure on a free cell whose two coordinates are in its range."""
    cells: list[Cell] = []
    for low, high in (princess, shadow):
        while (cell := (chance.randint(low, high), chance.randint(low, high))) in trees or cell in cells:
            pass
        cells.append(cell)
    return Forest.plain(cells[0], cells[1], frozenset(trees))


def family(
    trees: Callable[[Random], Trees], princess: tuple[int, int], shadow: tuple[int, int] | None = None
) -> Family:
    return lambda chance: placed(chance, trees(chance), princess, shadow or princess)


def in_corridor(length: int, princess: tuple[int, int]) -> Family:
    outside = family(lambda _: corridor(length), princess)
    return lambda chance: outside(chance)._replace(shadows=(Figure((chance.randrange(length // 2), 0)),))


def two_mazes(chance: Random) -> Trees:
    return maze(chance, 9) | {(x - 80, y - 70) for x, y in maze(chance, 9)}


_FIELD, _PLANE = (-100, 100), (-1000, 1000)

CONTEST: dict[str, Family] = {
    "one-tree": family(lambda chance: scatter(chance, 100, 1), _FIELD),
    "few-trees": family(lambda chance: scatter(chance, 100, 8), _FIELD),
    "sparse": family(lambda chance: scatter(chance, 100, 400), _FIELD),
    "clump": family(lambda chance: scatter(chance, 17, 400), (-17, 17)),
    "clump-far": family(lambda chance: scatter(chance, 17, 400), _FIELD),
    "pen": family(pen, (-24, 24)),
    "penned-apart": family(pen, (26, 100), (-24, 24)),
    "diamond": family(lambda _: {(x, y) for x, y in square(-100, 100) if abs(x) + abs(y) == 100}, (-49, 49)),
    "maze": family(lambda chance: maze(chance, 13, door=False), (1, 25)),
    "open-maze": family(lambda chance: maze(chance, 13), (1, 25)),
    "maze-far": family(lambda chance: maze(chance, 13), _FIELD, (1, 25)),
    "maze-far-shadow": family(lambda chance: maze(chance, 13), (1, 25), _FIELD),
    "maze-and-strays": family(lambda chance: maze(chance, 13) | scatter(chance, 100, 4), _FIELD, (1, 25)),
    "two-mazes": family(two_mazes, (1, 17), (-69, -63)),
    "spiral": family(lambda _: spiral(400), (-14, 14), (-2, 2)),
    "spiral-far": family(lambda _: spiral(400), _FIELD, (-2, 2)),
    "comb": family(lambda _: comb(12, 32), _FIELD, (1, 21)),
    "corridor": in_corridor(199, _FIELD),
    "nested-pens": family(lambda chance: nested_pens(chance, range(2, 13, 2)), _FIELD, (-1, 1)),
    "wide-pens": family(lambda chance: nested_pens(chance, (5, 15, 30)), _FIELD, (-4, 4)),
}
"""Within the contest's limits: ±100 and 400 trees."""

LIMITS: dict[str, Family] = {
    "two-trees": family(lambda _: {(-1000, -1000), (1000, 1000)}, _PLANE),
    "wide-few": family(lambda chance: scatter(chance, 1000, 30), _PLANE),
    "wide-sparse": family(lambda chance: scatter(chance, 1000, 10_000), _PLANE),
    "wide-clump": family(lambda chance: scatter(chance, 90, 10_000), _PLANE),
    "wide-maze-far": family(lambda chance: maze(chance, 13), _PLANE, (1, 25)),
    "huge-maze": family(lambda chance: maze(chance, 69), (1, 137)),
    "huge-maze-far": family(lambda chance: maze(chance, 60) | scatter(chance, 1000, 2500), _PLANE, (1, 119)),
    "huge-spiral": family(lambda _: spiral(10_000), _PLANE, (-2, 2)),
    "huge-corridor": in_corridor(1999, _PLANE),
}
"""At the game's limits: ±1,000 and 10,000 trees."""

CAMPAIGN: dict[str, Family] = {
    "glade": family(lambda chance: scatter(chance, 7, 25), (-7, 7)),
    "meadow": family(lambda chance: scatter(chance, 12, 4), (-12, 12)),
    "thicket": family(lambda chance: scatter(chance, 12, 180), (-12, 12)),
    "small-pens": family(lambda chance: nested_pens(chance, (3, 6, 9)), (-12, 12), (-2, 2)),
    "small-maze": family(lambda chance: maze(chance, 7), (1, 13)),
    "maze-outside": family(lambda chance: maze(chance, 8), (-7, -1), (1, 15)),
    "large-maze": family(lambda chance: maze(chance, 12), (1, 23)),
}
"""The size of the game's own levels."""

FAMILIES = CONTEST | LIMITS | CAMPAIGN


def make(name: str, seed: int) -> Forest:
    forest = FAMILIES[name](Random(f"{name} {seed}"))
    forest.check()
    return forest


def turned(forest: Forest, way: int) -> Forest:
    """One of the eight ways to turn and mirror a forest, by the three low bits of `way`."""

    def moved(cell: Cell) -> Cell:
        x, y = cell[::-1] if way & 4 else cell
        return -x if way & 1 else x, -y if way & 2 else y

    return Forest.plain(moved(forest.princess), moved(forest.shadow), frozenset(map(moved, forest.trees)))
