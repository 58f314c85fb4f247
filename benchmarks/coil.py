"""Large gardens through `hint`: time to clear Mortal Coil boards, and route quality where none clears.

python -m benchmarks.coil [FOLDER] [--seed N] [--command "python -m game"]
"""

import argparse
import json
import shlex
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.gardens import carved_garden, coil_text, random_garden
from benchmarks.measure import Run, in_turn, print_table, run
from engine.formats import read_level
from engine.snake import Garden, Snake

BARE_PYTHON = [sys.executable, "-c", "pass"]
CARVED_SIDES = (20, 30, 40)
RANDOM_SIDES = (40, 128)
ROCK_SHARES = (0.02, 0.1, 0.25)
GREEDY_STARTS = 20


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


def clearing_row(name: str, paths: list[Path], hint: list[str], repeats: int) -> list[object]:
    runs, bare_runs, cleared = [], [], 0
    for path in paths:
        garden = read_level(path.read_text()).board
        assert isinstance(garden, Garden)
        bare, answer = in_turn([BARE_PYTHON, [*hint, str(path)]], repeats=repeats)
        cleared += fruit_left(garden, answer) == 0
        runs.append(answer)
        bare_runs.append(bare)
    bare_seconds = median(each.seconds for each in bare_runs)
    seconds = [each.seconds for each in runs]
    times = [f"{each:.3f} s, {each / bare_seconds:.1f}×" for each in (median(seconds), max(seconds))]
    return [name, f"{cleared} of {len(paths)}", *times, f"{max(each.peak_megabytes for each in runs):.0f} MB"]


def greedy_left(snake: Snake) -> int:
    """Always takes the longest slide."""
    while directions := snake.open_directions():
        snake = snake.play(max(directions, key=lambda direction: len(snake.slide(direction))))
    return snake.score


def roaming_row(garden: Garden, hint: list[str]) -> list[object]:
    opening = garden.opening()
    starts = opening.fruit()[:: garden.fruit_count // GREEDY_STARTS][:GREEDY_STARTS]
    answer = run([*hint, "-"], coil_text(garden))
    return [
        f"{garden.width}×{garden.height}",
        garden.fruit_count,
        min(greedy_left(opening.play(start)) for start in starts),
        fruit_left(garden, answer),
        f"{answer.seconds:.2f} s",
        f"{answer.peak_megabytes:.0f} MB",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="of clearable boards, one in each .txt file")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--command", default="shadow-snake")
    parser.add_argument("--count", type=int, default=20, help="carved boards of each size")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--time-limit", default="2", help="seconds for each random garden")
    options = parser.parse_args()
    hint = [*shlex.split(options.command), "hint", "--json"]

    rows = []
    if options.folder is not None:
        paths = sorted(options.folder.glob("*.txt"))
        if not paths:
            parser.error(f"{options.folder} holds no .txt file")
        rows.append(clearing_row(options.folder.name, paths, hint, options.repeats))
    with tempfile.TemporaryDirectory() as folder:
        for side in CARVED_SIDES:
            paths = [Path(folder, f"{number}.txt") for number in range(options.count)]
            for number, path in enumerate(paths):
                path.write_text(coil_text(carved_garden(side, side, options.seed * options.count + number)))
            rows.append(clearing_row(f"carved {side}×{side}", paths, hint, options.repeats))
    print("Whole process, and as a multiple of `python -c pass`:\n")
    print_table(["Boards", "Cleared", "Median", "Slowest", "Peak memory"], rows)

    print(f"\nFruit left in random gardens, against longest-slide play from {GREEDY_STARTS} starts:\n")
    gardens = [random_garden(side, side, share, options.seed) for side in RANDOM_SIDES for share in ROCK_SHARES]
    print_table(
        ["Garden", "Fruit", "Greedy", "Hint", "Time", "Peak memory"],
        [roaming_row(garden, [*hint, "--time-limit", options.time_limit]) for garden in gardens],
    )


if __name__ == "__main__":
    main()
