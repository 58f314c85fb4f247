"""The fruit that `hint` eats in random gardens too large to prove, in turn with another build.

python -m benchmarks.long_routes BASELINE [--seed N] [--command "python -m game"]
"""

from itertools import product
from statistics import mean

from benchmarks.coil import fruit_left, hint_commands
from benchmarks.gardens import coil_text, random_garden
from benchmarks.measure import comparison_parser, in_turn, print_table

ROCK_SHARES = (0.02, 0.1, 0.25)


def row(side: int, rock_share: float, seeds: range, commands: list[list[str]]) -> list[object]:
    gardens = [random_garden(side, side, rock_share, seed) for seed in seeds]
    builds = list(zip(*(in_turn(commands, coil_text(garden), repeats=1) for garden in gardens), strict=True))
    fruit = gardens[0].fruit_count
    theirs, ours = (fruit - mean(map(fruit_left, gardens, runs)) for runs in builds)
    return [
        f"{side}×{side}",
        f"{rock_share:.0%}",
        fruit,
        f"{theirs:.0f}",
        f"{ours:.0f}, {ours / theirs:.2f}×",
        " and ".join(f"{mean(run.cpu_seconds for run in runs):.1f} s" for runs in builds),
        f"{max(run.peak_megabytes for run in builds[1]):.0f} MB",
    ]


def main() -> None:
    parser = comparison_parser(__doc__)
    parser.add_argument("--sides", default="64,128")
    parser.add_argument("--gardens", type=int, default=3, help="for each row")
    parser.add_argument("--time-limit", default="2")
    options = parser.parse_args()

    seeds = range(options.seed, options.seed + options.gardens)
    kinds = product(map(int, options.sides.split(",")), ROCK_SHARES)
    print("Means.\n")
    print_table(
        ["Garden", "Rocks", "Fruit", "Baseline eats", "We eat", "Processor time", "Peak memory"],
        [row(side, share, seeds, hint_commands(options)) for side, share in kinds],
    )


if __name__ == "__main__":
    main()
