"""Times `hint` on gardens that can be cleared, in turn with another build.

python -m benchmarks.coil BASELINE [FOLDER ...] [--seed N] [--command "python -m game"]

The boards of a folder are turned and mirrored by the seed.
"""

import argparse
import json
import sys
from pathlib import Path
from random import Random
from statistics import geometric_mean

from benchmarks.gardens import carved_garden, coil_text, turned
from benchmarks.measure import Run, comparison_parser, in_turn, print_table
from engine.formats import read_level
from engine.snake import Garden


def fruit_left(garden: Garden, answer: Run) -> int:
    """Replays the hint through the engine, and stops the benchmark if it is not what it claims."""
    if answer.status != 0:
        sys.exit(f"hint ended with status {answer.status}")
    hint = json.loads(answer.output)
    snake = garden.opening().play(tuple(hint["start"]))
    for move in hint["moves"]:
        snake = snake.play(move)
    if not snake.finished or snake.score != hint["result"]:
        sys.exit(f"the hint claims {hint['result']} fruit left, but its route does not end there")
    return snake.score


def hint_commands(options: argparse.Namespace) -> list[list[str]]:
    """The baseline's, then ours."""
    hint = ["hint", "-", "--json", "--time-limit", options.time_limit]
    return [[*options.baseline, *hint], [*options.command, *hint]]


def rows(name: str, gardens: list[Garden], commands: list[list[str]]) -> list[list[object]]:
    builds = list(zip(*(in_turn(commands, coil_text(garden), repeats=1) for garden in gardens), strict=True))
    means = [geometric_mean(run.cpu_seconds for run in runs) for runs in builds]
    return [
        [
            f"{name}, {build}",
            f"{sum(not fruit_left(*each) for each in zip(gardens, runs, strict=True))} of {len(gardens)}",
            f"{mean:.3f} s, {means[0] / mean:.1f}×",
            f"{max(run.cpu_seconds for run in runs):.2f} s",
            f"{max(run.peak_megabytes for run in runs):.0f} MB",
        ]
        for build, runs, mean in zip(("baseline", "ours"), builds, means, strict=True)
    ]


def main() -> None:
    parser = comparison_parser(__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="of clearable boards, one in each .txt file")
    parser.add_argument("--last", type=int, default=0, help="take only so many of each folder's files")
    parser.add_argument("--carved", type=int, default=5, help="how many 50×50 boards to make")
    parser.add_argument("--time-limit", default="5")
    options = parser.parse_args()

    random = Random(options.seed)
    commands = hint_commands(options)
    table = []
    for folder in options.folders:
        boards = [read_level(path.read_text()).board for path in sorted(folder.glob("*.txt"))[-options.last :]]
        gardens = [turned(board, random.randrange(1, 8)) for board in boards if isinstance(board, Garden)]
        if not gardens:
            parser.error(f"{folder} holds no garden in a .txt file")
        table += rows(folder.name, gardens, commands)
    if options.carved:
        gardens = [carved_garden(50, 50, random.getrandbits(32)) for _ in range(options.carved)]
        table += rows("carved 50×50", gardens, commands)
    print("Processor time of the whole command.\n")
    print_table(["Boards", "Cleared", "Geometric mean", "Slowest", "Peak memory"], table)


if __name__ == "__main__":
    main()
