"""Times `shadow-snake solve` on fresh forests, in turn with a bare interpreter, another build and a peer program.

    python -m benchmarks.shadow [--against COMMAND] [--peer PROGRAM] [--group contest|limits] [--time-limit 0.7]
    python -m benchmarks.shadow --group overlay|planting [--cores 2]

Forests are turned and mirrored by their seed, and every route is replayed through the engine. Times are
processor time. The peer reads the contest's input and prints its output.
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
from solvers.shadow import best_route

GROUPS = {
    "contest": forests.CONTEST,
    "limits": forests.LIMITS,
    "overlay": forests.CAMPAIGN,
    "planting": forests.CAMPAIGN,
}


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


def check_other_build(forest: Forest, answer: dict[str, int], solve: list[str]) -> float:
    """Its route over its bound. Stops the benchmark if it contradicts ours."""
    its = json.loads(run([*solve, "--json"], contest_text(forest)).output)
    if (its["par"] is None) != (answer["par"] is None) or (
        its["par"] and (its["par"] < answer["lower_bound"] or answer["par"] < its["lower_bound"])
    ):
        raise SystemExit(f"the other build's answer, {its}, contradicts {answer}\n{contest_text(forest)}")
    return route_over_bound(its)


def route_over_bound(answer: dict[str, int]) -> float:
    return 1.0 if answer["proven"] else answer["par"] / answer["lower_bound"]


def fresh_forests(name: str, options: argparse.Namespace) -> list[Forest]:
    seeds = range(options.seed, options.seed + options.count)
    return [forests.turned(forests.make(name, seed), seed) for seed in seeds]


def solve_row(name: str, options: argparse.Namespace) -> dict[str, object]:
    arguments = ["solve", "--time-limit", options.time_limit] if options.time_limit else ["solve"]
    solve = [*shlex.split(options.command), *arguments]
    other_builds = [[*shlex.split(options.against), *arguments]] if options.against else []
    runs, over_bare, over_bound, its_runs, its_over_bound, peers = [], [], [], [], [], []
    for forest in fresh_forests(name, options):
        text = contest_text(forest)
        first = run([*solve, "--json"], text)
        answer = json.loads(first.output)
        if checked_length(forest, answer["moves"] or "-1") != answer["par"]:
            raise SystemExit(f"the route does not have its stated length: {answer}")
        over_bound.append(route_over_bound(answer))
        repeats = options.repeats if first.cpu_seconds < 0.2 else 1
        bare, ours, *others = in_turn([[sys.executable, "-c", "pass"], solve, *other_builds], text, repeats)
        checked_length(forest, ours.output)
        runs.append(ours)
        over_bare.append(ours.cpu_seconds / bare.cpu_seconds)
        its_runs += others
        its_over_bound += [check_other_build(forest, answer, other) for other in other_builds]
        if options.peer and (peer := run_peer(forest, answer, options)):
            peers.append((peer.cpu_seconds / ours.cpu_seconds, peer.peak_megabytes))
    row = {"Family": name, **figures(runs, over_bound), "× bare Python": f"{median(over_bare):.1f}"}
    if options.against:
        row |= {f"Other: {key}": value for key, value in figures(its_runs, its_over_bound).items()}
        row["Other × ours"] = f"{median_seconds(its_runs) / median_seconds(runs):.1f}"
        row["In all"] = f"{sum(each.cpu_seconds for each in its_runs) / sum(each.cpu_seconds for each in runs):.1f}"
    if options.peer:
        row["Peer answers"] = f"{len(peers)}/{len(runs)}"
        row["Peer × ours"] = f"{median(ratio for ratio, _ in peers):.1f}" if peers else "-"
        row["Peer MB"] = f"{max(megabytes for _, megabytes in peers):.0f}" if peers else "-"
    return row


def median_seconds(runs: list[Run]) -> float:
    return median(each.cpu_seconds for each in runs)


def figures(runs: list[Run], over_bound: list[float]) -> dict[str, object]:
    return {
        "Proven": f"{over_bound.count(1.0)}/{len(runs)}",
        "Route / bound": f"{max(over_bound):.2f}",
        "Median ms": f"{median_seconds(runs) * 1000:.0f}",
        "Worst ms": f"{max(each.cpu_seconds for each in runs) * 1000:.0f}",
        "Peak MB": f"{max(each.peak_megabytes for each in runs):.0f}",
    }


def worker_row(name: str, options: argparse.Namespace) -> dict[str, object]:
    """An overlay or a planting, within this process, as the game's worker computes it."""
    elapsed, processor, proven = [], [], 0
    for forest in fresh_forests(name, options):
        budget = Budget(cores=options.cores)
        began, used = time.perf_counter(), time.process_time()
        if options.group == "overlay":
            proven += obstacle_overlay(forest, budget).proven
        else:
            proven += best_route(forest.with_placing(True).opening(), budget).proven
        elapsed.append((time.perf_counter() - began) * 1000)
        processor.append((time.process_time() - used) * 1000)
    return {
        "Family": name,
        "Proven": f"{proven}/{options.count}",
        "Median ms": f"{median(processor):.1f}",
        "Worst ms": f"{max(processor):.1f}",
        "Elapsed in all, ms": f"{sum(elapsed):.0f}",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("families", nargs="*", help="default: all of the group")
    parser.add_argument("--group", choices=GROUPS, default="contest")
    parser.add_argument("--command", default="shadow-snake", help="how to start the game's command line")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=5, help="forests of each family")
    parser.add_argument("--repeats", type=int, default=5, help="timed runs on each quick forest")
    parser.add_argument("--time-limit", help="default: the command's own")
    parser.add_argument("--cores", type=int, default=1, help="for an overlay")
    parser.add_argument("--against", help="how to start another build of the game, such as an earlier release")
    parser.add_argument("--peer", help="a program, or a Python script")
    parser.add_argument("--peer-seconds", type=float, default=1)
    parser.add_argument("--peer-megabytes", type=int, default=1024)
    options = parser.parse_args()
    names = options.families or GROUPS[options.group]
    make_row = worker_row if options.group in ("overlay", "planting") else solve_row
    rows = [make_row(name, options) for name in names]
    print_table(list(rows[0]), [list(row.values()) for row in rows])


if __name__ == "__main__":
    main()
