"""The campaign's difficulty by stop, and the generator's figures by tier.

python -m benchmarks.levels [campaign|generator|twists] [--seeds N]
"""

import argparse
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import combinations
from statistics import mean, median

from benchmarks.measure import print_table
from engine.errors import InputError
from engine.puzzle import Board
from game.levels.campaign import campaign_levels, stops
from solvers.budget import Budget
from solvers.making import DIFFICULTIES, TWISTS, checked_twists
from solvers.making.difficulty import Rating, rate
from solvers.making.generate import Generated, generate
from solvers.making.quality import survey
from solvers.making.twists import needless_twists, twists_of
from solvers.overlay import obstacle_overlay
from solvers.solver import solver_for
from tools.twins import likeness

MODES = {
    "Shadow": ("shadow", False),
    "Plant a tree": ("shadow", True),
    "Snake": ("snake", False),
    "Place a rock": ("snake", True),
}


def milliseconds(work: Callable[[Board], object], board: Board) -> float:
    began = time.process_time()
    work(board)
    return 1000 * (time.process_time() - began)


def first_route(board: Board) -> object:
    return solver_for(board.kind).best_route(board.opening(), Budget())


def whole_overlay(board: Board) -> object:
    return obstacle_overlay(board, Budget())


def rated(board: Board) -> Rating:
    rating = rate(board, Budget())
    if rating is None:
        raise SystemExit(f"no rating for {board}")
    return rating


def span(values: list[float]) -> str:
    return f"{min(values)}" if min(values) == max(values) else f"{min(values)} to {max(values)}"


def stop_rows() -> Iterator[list[object]]:
    for stop in stops():
        boards = [entry.level.board for entry in stop.levels]
        scores = [rated(board).score for board in boards]
        on_main = len(stop.main.levels)
        yield [
            stop.title,
            f"{on_main} + {len(boards) - on_main}",
            ", ".join(map(str, scores[:on_main])),
            span(scores[on_main:]),
            f"{max(milliseconds(first_route, board) for board in boards):.1f}",
            f"{max(milliseconds(whole_overlay, board) for board in boards):.0f}",
        ]


def garden_rows() -> Iterator[list[object]]:
    gardens = [entry.level.board for entry in campaign_levels("snake")]
    for name, has_twist in (("Plain", False), ("Wild", True)):
        surveys = [survey(garden, Budget()) for garden in gardens if bool(twists_of(garden)) == has_twist]
        yield [name, len(surveys), f"{mean(found.real_choices for found in surveys if found):.1f}"]


def made_in_time(mode: str, difficulty: str, seed: int, twists: tuple[str, ...] = ()) -> tuple[Generated, float]:
    """A level, checked afresh, and its milliseconds."""
    kind, places_obstacle = MODES[mode]
    began = time.process_time()
    made = generate(kind, difficulty, seed, places_obstacle, twists=twists)
    took = 1000 * (time.process_time() - began)
    if (
        made is None
        or made.rating != rated(made.level.board)
        or made.rating.tier != difficulty
        or (twists and (twists_of(made.level.board) != twists or needless_twists(made.level.board, Budget()) != ()))
    ):
        raise SystemExit(f"{mode}, {difficulty}, seed {seed}, {twists}: not the level it claims to be")
    return made, took


def twist_mixes(kind: str) -> list[tuple[str, ...]]:
    """Every list of twists that a level can have."""
    mixes = set()
    for count in range(1, len(TWISTS[kind]) + 1):
        for asked in combinations(TWISTS[kind], count):
            with suppress(InputError):
                mixes.add(checked_twists(kind, asked))
    return sorted(mixes)


def twists_row(mode: str, difficulty: str, seeds: int) -> list[object]:
    mixes = twist_mixes(MODES[mode][0])
    runs = [made_in_time(mode, difficulty, seed, twists) for twists in mixes for seed in range(seeds)]
    times = sorted(took for _, took in runs)
    surveys = [found for made, _ in runs if (found := survey(made.level.board, Budget()))]
    return [
        mode,
        difficulty,
        len(mixes),
        span([made.rating.par for made, _ in runs]),
        f"{mean(found.real_choices for found in surveys):.1f}",
        f"{median(times):.0f}",
        f"{times[len(times) * 95 // 100]:.0f}",
        f"{times[-1]:.0f}",
    ]


def tier_row(mode: str, difficulty: str, seeds: int) -> list[object]:
    levels, times = zip(*[made_in_time(mode, difficulty, seed) for seed in range(seeds)], strict=True)
    return [
        mode,
        difficulty,
        span([made.rating.par for made in levels]),
        f"{mean(made.rating.score for made in levels):.1f}",
        f"{len({made.level.board for made in levels}) / seeds:.1%}",
        f"{len({likeness(made.level.board) for made in levels}) / seeds:.1%}",
        f"{median(times):.0f}",
        f"{sorted(times)[seeds * 95 // 100]:.0f}",
        f"{max(times):.0f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=("campaign", "generator", "twists"))
    parser.add_argument("--seeds", type=int, help="200 for each tier, or 5 for each tier and mix of twists")
    options = parser.parse_args()
    if options.part in (None, "campaign"):
        headings = ["Stop", "Main + side", "Bits on the main path", "Bits off it", "Route ms", "Overlay ms"]
        print_table(headings, stop_rows())
        print()
        print_table(["Gardens", "Levels", "Mean real choices"], garden_rows())
        print()
    if options.part in (None, "generator"):
        headings = [
            "Puzzle",
            "Tier",
            "Par",
            "Mean bits",
            "Distinct",
            "No twin",
            "Median ms",
            "95% ms",
            "Most ms",
        ]
        print_table(headings, [tier_row(mode, tier, options.seeds or 200) for mode in MODES for tier in DIFFICULTIES])
        print()
    if options.part in (None, "twists"):
        headings = ["Puzzle", "Tier", "Mixes", "Par", "Real choices", "Median ms", "95% ms", "Most ms"]
        print_table(headings, [twists_row(mode, tier, options.seeds or 5) for mode in MODES for tier in DIFFICULTIES])


if __name__ == "__main__":
    main()
