"""Times the Snake solver against a peer program on fresh gardens, and checks that they agree.

    python -m benchmarks.snake PEER [--seed N] [--sizes 15:2,17:25] [--command "python -m game"]

The peer reads the contest's input and prints the contest's output. Every garden has a par above 0.
"""

import argparse
import json
import random
import shlex
import sys
import time
from statistics import median
from typing import NamedTuple

from benchmarks.measure import in_turn, print_table
from engine.formats.contest import contest_text
from engine.snake import Garden
from solvers.budget import Budget
from solvers.snake import best_route, solve_tasks
from solvers.solver import all_compiled


class Timing(NamedTuple):
    """Seconds, and the highest memory of our two commands."""

    peer: float
    search: float
    solve: float
    overlay: float
    megabytes: float


def fresh_garden(rng: random.Random, side: int, rocks: int) -> Garden:
    empty = Garden(side - 2, side - 2, frozenset())
    for _ in range(1000):
        garden = empty._replace(rocks=frozenset(rng.sample(empty.cells(), rocks)))
        if best_route(garden.opening(), Budget()).result:
            return garden
    sys.exit(f"found no garden with N = {side}, K = {rocks} and a par above 0")


def search_seconds(garden: Garden) -> float:
    began = time.perf_counter()
    solve_tasks(garden, Budget())
    return time.perf_counter() - began


def second_task(overlay_json: str) -> list[str]:
    """Task 2 as the overlay has it."""
    overlay = json.loads(overlay_json)
    pars = [cell["par"] for cell in overlay["cells"]]
    return [str(min(pars)), str(pars.count(min(pars)))] if overlay["proven"] else []


def time_garden(garden: Garden, peer: list[str], command: list[str], repeats: int) -> Timing:
    text = contest_text(garden)
    commands = [peer, [*command, "solve"], [*command, "overlay", "-", "--json"]]
    theirs, solve, overlay = in_turn(commands, text, repeats)
    if theirs.status or solve.status or overlay.status:
        sys.exit(f"a program failed or ran out of time on\n{text}")
    answer = theirs.output.split()
    if solve.output.split() != answer or second_task(overlay.output) != answer[2:]:
        sys.exit(f"the answers differ on\n{text}")
    search = median(search_seconds(garden) for _ in range(repeats))
    megabytes = max(solve.peak_megabytes, overlay.peak_megabytes)
    return Timing(theirs.seconds, search, solve.seconds, overlay.seconds, megabytes)


def compared(timings: list[Timing], field: str) -> str:
    seconds = [getattr(timing, field) for timing in timings]
    ratios = [timing.peer / ours for timing, ours in zip(timings, seconds, strict=True)]
    return f"{1000 * median(seconds):.1f} ms, {median(ratios):.1f}× ({min(ratios):.1f}×)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("peer", help="the path of the program to compare with")
    parser.add_argument("--command", type=shlex.split, default=["shadow-snake"], help="how to run ours")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sizes", default="15:2,15:17,17:2,17:25,24:2,24:10", help="N:K for each row")
    parser.add_argument("--gardens", type=int, default=5, help="for each row")
    parser.add_argument("--repeats", type=int, default=3, help="for each garden")
    options = parser.parse_args()

    rng = random.Random(options.seed)
    rows = []
    for size in options.sizes.split(","):
        side, rocks = map(int, size.split(":"))
        gardens = [fresh_garden(rng, side, rocks) for _ in range(options.gardens)]
        timings = [time_garden(garden, [options.peer], options.command, options.repeats) for garden in gardens]
        peer = f"{1000 * median(timing.peer for timing in timings):.0f} ms"
        ours = [compared(timings, field) for field in ("search", "solve", "overlay")]
        rows.append([side, rocks, peer, *ours, f"{max(timing.megabytes for timing in timings):.0f} MB"])
    print(f"{'Compiled' if all_compiled() else 'Interpreted'}. Median time, median ratio to the peer (worst garden).")
    print_table(["N", "K", "Peer", "Search alone", "`solve`", "`overlay`", "Peak memory"], rows)


if __name__ == "__main__":
    main()
