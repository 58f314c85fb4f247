"""The peak memory of each kind of search on the largest boards, each in a process of its own.

python -m benchmarks.memory [BOARD ...] [--jobs hint,overlay] [--seconds 10] [--seed N]
"""

import argparse
import sys
import time
from collections.abc import Callable
from random import Random

from benchmarks import forests
from benchmarks.measure import print_table, run
from benchmarks.plain_search import random_garden, random_island
from engine.puzzle import Board
from engine.shadow import Forest
from solvers.budget import Budget
from solvers.hints import Advisor
from solvers.making.difficulty import rate
from solvers.making.harder import harder_boards
from solvers.making.quality import idle_obstacles, survey
from solvers.overlay import obstacle_overlay, start_overlay


def one_tree_short(name: str) -> Callable[[Random], Board]:
    """A forest with as many trees as may be has no room for a planted one."""

    def draw(rng: Random) -> Forest:
        forest = forests.FAMILIES[name](rng)
        return forest._replace(trees=forest.trees - {max(forest.trees)})

    return draw


def quick_catch(rng: Random) -> Forest:
    """Easy to rate, so that the searches which change each tree in turn get to work."""
    trees = forests.scatter(rng, 1000, 9990) - set(forests.square(-3, 3))
    return Forest.plain((0, 0), (1, 0), frozenset({*trees, (0, 1)}))


BOARDS: dict[str, Callable[[Random], Board]] = {
    **{name: one_tree_short(name) for name in ("wide-sparse", "huge-maze", "huge-maze-far", "huge-spiral")},
    **{name: forests.FAMILIES[name] for name in ("wide-few", "wide-pens", "few-trees")},
    "quick-catch": quick_catch,
    "island": lambda rng: random_island(rng, 24, 24, [False, False, True], 40, 10, 30),
    "open-island": lambda rng: random_island(rng, 24, 24, [False, False, False], 4, 4, 0),
    "some-melons": lambda rng: random_garden(rng, 16, 16, [], 22, 10, 0, 3),
    "many-melons": lambda rng: random_garden(rng, 16, 16, [], 8, 40, 0, 3),
    "all-melons": lambda rng: random_garden(rng, 8, 8, [], 0, 62, 0, 0),
    "open-garden": lambda rng: random_garden(rng, 128, 128, [], 0, 0, 0, 0),
    "rocky-garden": lambda rng: random_garden(rng, 128, 128, [], 8000, 0, 0, 0),
}

JOBS: dict[str, Callable[[Board, Budget], object]] = {
    "hint": lambda board, budget: Advisor(board).hint((), budget),
    "placing": lambda board, budget: Advisor(board.with_placing(True)).hint((), budget),
    "overlay": lambda board, budget: obstacle_overlay(board.with_placing(True), budget),
    "starts": start_overlay,
    "rating": rate,
    "survey": survey,
    "idle": idle_obstacles,
    "harder": lambda board, budget: harder_boards(board, budget, lambda _: None),
}


def peak(board: str, job: str, options: argparse.Namespace) -> str:
    command = [sys.executable, "-m", "benchmarks.memory", "--here", board, "--jobs", job]
    done = run([*command, "--seed", str(options.seed), "--seconds", str(options.seconds)])
    if done.status:
        raise SystemExit(f"{job} failed on {board}")
    return f"{done.peak_megabytes:.0f} MB, {done.cpu_seconds:.0f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("boards", nargs="*", default=list(BOARDS), help=", ".join(BOARDS))
    parser.add_argument("--jobs", type=lambda text: text.split(","), default=list(JOBS), help=",".join(JOBS))
    parser.add_argument("--seconds", type=float, default=10, help="of processor time, for each search")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--here", action="store_true", help="only run the first job on the first board")
    options = parser.parse_args()
    if options.here:
        budget = Budget(stop=lambda: time.process_time() > options.seconds, cores=4)
        JOBS[options.jobs[0]](BOARDS[options.boards[0]](Random(options.seed)), budget)
    else:
        rows = [[board, *[peak(board, job, options) for job in options.jobs]] for board in options.boards]
        print_table(["Board", *options.jobs], rows)


if __name__ == "__main__":
    main()
