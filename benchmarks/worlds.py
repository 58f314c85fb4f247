"""Islands and wild gardens: speed against a plain search in Python, and hints.

python -m benchmarks.worlds [speed|hints] [--seed N] [--boards N]

Every run draws new boards, unless it is given the seed that an earlier one printed.
"""

import argparse
import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median

from benchmarks.measure import print_table
from benchmarks.plain_search import options, plain_result, random_garden, random_island
from engine.formats.writing import level_text
from engine.grid import Move
from engine.puzzle import Board, Level
from solvers.budget import Budget
from solvers.hints import Advisor
from solvers.solver import solver_for

PLAIN_SECONDS = 12
HARD_SECONDS = 2
"""A board that the plain search solves sooner is passed over."""

Boards = dict[str, Callable[[Random], Board]]
HARD: Boards = {
    "14×14 island, two shadows": lambda rng: random_island(rng, 14, 14, [False, rng.random() < 0.5], 14, 5, 10),
    "9×9 island, three shadows": lambda rng: random_island(rng, 9, 9, [False, False, rng.random() < 0.5], 6, 3, 4),
    "13×13 garden, melons and burrows": lambda rng: random_garden(rng, 13, 13, [], 14, 6, 0, 2),
}
SMALL: Boards = {
    "8×8 island, two shadows": lambda rng: random_island(rng, 8, 8, [False, True], 6, 2, 4),
    "8×8 island, planting": lambda rng: random_island(rng, 8, 8, [False], 4, 2, 4).with_placing(True),
    "8×8 garden, melons and a burrow": lambda rng: random_garden(rng, 8, 8, [], 5, 3, 0, 1),
    "8×8 garden, mirror shadow": lambda rng: random_garden(rng, 8, 8, [False, True], 5, 2, 1, 0),
    "8×8 garden, melons, placing": lambda rng: random_garden(rng, 8, 8, [], 5, 3, 0, 0).with_placing(True),
}


def seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def race(board: Board) -> tuple[float, float]:
    """The plain search's seconds, at most `PLAIN_SECONDS`, and ours."""
    began = time.process_time()
    route = solver_for(board.kind).best_route(board.opening(), Budget())
    ours = time.process_time() - began
    try:
        agrees = plain_result(board.opening(), PLAIN_SECONDS) == route.result
    except TimeoutError:
        agrees = True
    if not (agrees and route.proven):
        raise SystemExit(f"wrong or unproven:\n{level_text(Level(board))}")
    return min(time.process_time() - began - ours, PLAIN_SECONDS), ours


def speed_rows(rng: Random, count: int) -> Iterator[list[object]]:
    for name, draw in HARD.items():
        races: list[tuple[float, float]] = []
        while len(races) < count:
            if (times := race(draw(rng)))[0] >= HARD_SECONDS:
                races.append(times)
        plain, ours = zip(*races, strict=True)
        ratio = min(theirs / own for theirs, own in races)
        yield [
            name,
            f"{min(plain):.1f} to {max(plain):.1f}",
            f"{1000 * min(ours):.1f} to {1000 * max(ours):.1f}",
            f"{ratio:.0f}×",
        ]


def hint_rows(rng: Random, count: int) -> Iterator[list[object]]:
    """The first hint on a board finds par too. Each later one follows a random move."""
    for name, draw in SMALL.items():
        firsts, laters = [], []
        for _ in range(10 * count):
            board = draw(rng)
            advisor, position = Advisor(board), board.opening()
            moves: tuple[Move, ...] = ()
            firsts.append(1000 * seconds(partial(advisor.hint, moves, Budget())))
            while len(moves) < 8 and (onward := list(options(position))):
                move, position = rng.choice(onward)
                moves += (move,)
                laters.append(1000 * seconds(partial(advisor.hint, moves, Budget())))
        yield [name, *[f"{pick(times):.1f}" for times in (firsts, laters) for pick in (median, max)]]


PARTS = {
    "hints": (hint_rows, ["Board", "First hint, median ms", "Most ms", "Later hints, median ms", "Most ms"]),
    "speed": (speed_rows, ["Board", "Plain search, s", "Ours, ms", "Least ratio"]),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS)
    parser.add_argument("--seed", type=int, default=Random().getrandbits(32))
    parser.add_argument("--boards", type=int, default=3)
    asked = parser.parse_args()
    print(f"Seed {asked.seed}")
    for name, (rows, headings) in PARTS.items():
        if asked.part in (None, name):
            print()
            print_table(headings, rows(Random(asked.seed), asked.boards))


if __name__ == "__main__":
    main()
