"""The campaign's difficulty by chapter, and the generator's figures by tier.

python -m benchmarks.levels [campaign|generator] [--seeds N]
"""

import argparse
import time
from collections.abc import Callable, Iterator
from statistics import mean, median

from benchmarks.measure import print_table
from engine.puzzle import Board
from game.levels.campaign import chapters
from solvers.budget import Budget
from solvers.making import DIFFICULTIES
from solvers.making.difficulty import Rating, rate
from solvers.making.generate import generate
from solvers.overlay import obstacle_overlay
from solvers.solver import KINDS, solver_for
from tools.twins import likeness

MODES = {"Shadow": ("shadow", False), "Snake": ("snake", False), "Place a rock": ("snake", True)}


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


def chapter_rows() -> Iterator[list[object]]:
    for kind in KINDS:
        for chapter in chapters(kind):
            boards = [entry.level.board for entry in chapter.levels]
            scores = [rated(board).score for board in boards]
            yield [
                kind.title(),
                chapter.title,
                len(boards),
                span([entry.par for entry in chapter.levels]),
                span(scores),
                f"{mean(scores):.1f}",
                f"{max(milliseconds(first_route, board) for board in boards):.1f}",
                f"{max(milliseconds(whole_overlay, board) for board in boards):.0f}",
            ]


def tier_row(mode: str, difficulty: str, seeds: int) -> list[object]:
    kind, places_obstacle = MODES[mode]
    times, levels = [], []
    for seed in range(seeds):
        began = time.process_time()
        made = generate(kind, difficulty, seed, places_obstacle)
        times.append(1000 * (time.process_time() - began))
        if made is None or made.rating != rated(made.level.board) or made.rating.tier != difficulty:
            raise SystemExit(f"{mode}, {difficulty}, seed {seed}: not the level it claims to be")
        levels.append(made)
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
    parser.add_argument("part", nargs="?", choices=("campaign", "generator"))
    parser.add_argument("--seeds", type=int, default=200)
    options = parser.parse_args()
    if options.part != "generator":
        headings = ["Puzzle", "Chapter", "Levels", "Par", "Bits", "Mean bits", "Route ms", "Overlay ms"]
        print_table(headings, chapter_rows())
        print()
    if options.part != "campaign":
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
        print_table(headings, [tier_row(mode, tier, options.seeds) for mode in MODES for tier in DIFFICULTIES])


if __name__ == "__main__":
    main()
