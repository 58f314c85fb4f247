"""Times `shadow-snake solve` on fresh forests, in turn with a bare interpreter and a peer program.

    python -m benchmarks.shadow [--peer PROGRAM] [--group contest|limits] [--time-limit 0.7]
    python -m benchmarks.shadow --group overlay

Every route is replayed through the engine. The peer reads the contest's input and prints its output.
"""

import argparse
import json
import shlex
import sys
import time
from statistics import median

from benchmarks import forests
from benchmarks.measure import Run, in_turn, print_table, run
from engine.formats.contest import contest_text
from engine.puzzle import play_through
from engine.shadow import Forest
from solvers.budget import Budget
from solvers.overlay import obstacle_overlay

GROUPS = {"contest": forests.CONTEST, "limits": forests.LIMITS, "overlay": forests.CAMPAIGN}


def checked_length(forest: Forest, output: str) -> int | None:
    """The length of a printed route, which must make the catch. None for -1."""
    moves = output.strip()
    if moves == "-1":
        return None
    if not play_through(forest.opening(), moves).finished:
        raise SystemExit(f"this route does not catch the shadow: {moves}\n{contest_text(forest)}")
    return len(moves)


def run_peer(forest: Forest, answer: dict[str, int], options: argparse.Namespace) -> Run | None:
    """None if it gives no answer within its caps. Stops the benchmark if it contradicts ours."""
    program = [sys.executable, options.peer] if options.peer.endswith(".py") else [options.peer]
    capped = f'ulimit -v {options.peer_megabytes * 1024}; exec "$@" 2>/dev/null'
    peer = run(["sh", "-c", capped, "sh", *program], contest_text(forest), options.peer_seconds)
    if peer.status:
        return None
    length = checked_length(forest, peer.output)
    if (length is None) != (answer["par"] is None) or (length and length < answer["lower_bound"]):
        raise SystemExit(f"the peer's answer, {length}, contradicts {answer}\n{contest_text(forest)}")
    return peer


def solve_row(name: str, seeds: range, options: argparse.Namespace) -> list[object]:
    solve = [*shlex.split(options.command), "solve"]
    if options.time_limit:
        solve += ["--time-limit", options.time_limit]
    runs, over_bare, over_bound, peer_ratios, peer_megabytes = [], [], [], [], []
    for seed in seeds:
        forest = forests.make(name, seed)
        text = contest_text(forest)
        first = run([*solve, "--json"], text)
        answer = json.loads(first.output)
        if checked_length(forest, answer["moves"] or "-1") != answer["par"]:
            raise SystemExit(f"the route does not have its stated length: {answer}")
        over_bound.append(1.0 if answer["proven"] else answer["par"] / answer["lower_bound"])
        repeats = options.repeats if first.seconds < 0.2 else 1
        bare, ours = in_turn([[sys.executable, "-c", "pass"], solve], text, repeats)
        checked_length(forest, ours.output)
        runs.append(ours)
        over_bare.append(ours.seconds / bare.seconds)
        if options.peer and (peer := run_peer(forest, answer, options)):
            peer_ratios.append(peer.seconds / ours.seconds)
            peer_megabytes.append(peer.peak_megabytes)
    row: list[object] = [
        name,
        f"{over_bound.count(1.0)}/{len(seeds)}",
        f"{max(over_bound):.2f}",
        f"{median(each.seconds for each in runs) * 1000:.0f}",
        f"{max(each.seconds for each in runs) * 1000:.0f}",
        f"{median(over_bare):.1f}",
        f"{max(each.peak_megabytes for each in runs):.0f}",
    ]
    if options.peer:
        row.append(f"{len(peer_ratios)}/{len(seeds)}")
        row += [f"{median(peer_ratios):.1f}", f"{max(peer_megabytes):.0f}"] if peer_ratios else ["-", "-"]
    return row


def overlay_row(name: str, seeds: range) -> list[object]:
    """Within this process, as the game's worker computes it."""
    milliseconds, proven = [], 0
    for seed in seeds:
        forest = forests.make(name, seed)
        began = time.perf_counter()
        proven += obstacle_overlay(forest, Budget()).proven
        milliseconds.append((time.perf_counter() - began) * 1000)
    return [name, f"{proven}/{len(seeds)}", f"{median(milliseconds):.0f}", f"{max(milliseconds):.0f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("families", nargs="*", help="default: all of the group")
    parser.add_argument("--group", choices=GROUPS, default="contest")
    parser.add_argument("--command", default="shadow-snake", help="how to start the game's command line")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=5, help="forests of each family")
    parser.add_argument("--repeats", type=int, default=5, help="timed runs on each quick forest")
    parser.add_argument("--time-limit", help="default: the command's own")
    parser.add_argument("--peer", help="a program, or a Python script")
    parser.add_argument("--peer-seconds", type=float, default=1)
    parser.add_argument("--peer-megabytes", type=int, default=1024)
    options = parser.parse_args()
    names = options.families or GROUPS[options.group]
    seeds = range(options.seed, options.seed + options.count)
    if options.group == "overlay":
        print_table(["Family", "Proven", "Median ms", "Worst ms"], [overlay_row(name, seeds) for name in names])
        return
    headings = ["Family", "Proven", "Route / bound", "Median ms", "Worst ms", "× bare Python", "Peak MB"]
    if options.peer:
        headings += ["Peer answers", "Peer × ours", "Peer MB"]
    print_table(headings, [solve_row(name, seeds, options) for name in names])


if __name__ == "__main__":
    main()
