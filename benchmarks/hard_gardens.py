"""Times `solve` on random gardens far above the contest's size, in turn with another build.

python -m benchmarks.hard_gardens BASELINE [--seed N] [--command "python -m game"]
"""

import json
import sys
from itertools import product
from statistics import geometric_mean

from benchmarks.gardens import coil_text, random_garden
from benchmarks.measure import Run, comparison_parser, in_turn, print_table

ROCK_SHARES = (0.02, 0.05, 0.1, 0.15)


def proven_answer(run: Run) -> list[object] | None:
    answer = json.loads(run.output)
    return [answer["par"], answer["starts"], answer["obstacle"]] if answer["proven"] else None


def times(run: Run) -> str:
    return f"{run.seconds:.2f} s ({run.cpu_seconds:.2f} s)" + ("" if proven_answer(run) else ", unproven")


def main() -> None:
    parser = comparison_parser(__doc__)
    parser.add_argument("--sides", default="26,30,34")
    parser.add_argument("--time-limit", default="10")
    options = parser.parse_args()

    solve = ["solve", "--json", "--time-limit", options.time_limit]
    rows, both_proven = [], []
    for side, share in product(map(int, options.sides.split(",")), ROCK_SHARES):
        text = coil_text(random_garden(side, side, share, options.seed))
        theirs, ours = in_turn([[*options.baseline, *solve], [*options.command, *solve]], text, repeats=1)
        if proven_answer(theirs) and proven_answer(ours):
            if proven_answer(theirs) != proven_answer(ours):
                sys.exit(f"the answers differ on\n{text}")
            both_proven.append((theirs, ours))
        rows.append([f"{side}×{side}", f"{share:.0%}", times(theirs), times(ours), f"{ours.peak_megabytes:.0f} MB"])
    print("Elapsed time, and processor time in brackets.\n")
    print_table(["Garden", "Rocks", "Baseline", "Ours", "Peak memory"], rows)
    if both_proven:
        elapsed = geometric_mean(theirs.seconds / ours.seconds for theirs, ours in both_proven)
        processor = geometric_mean(theirs.cpu_seconds / ours.cpu_seconds for theirs, ours in both_proven)
        print(f"\nWhere both are proven, the geometric mean gain is {elapsed:.2f}× ({processor:.2f}×).")


if __name__ == "__main__":
    main()
