"""How many real choices get a short proof, and how long a hint takes: `python -m benchmarks.hints`."""

import argparse
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from statistics import median

from benchmarks.measure import print_table
from benchmarks.plain_search import random_garden, random_island
from engine.grid import Move
from engine.puzzle import Board, Position
from engine.shadow import Forest
from engine.snake import Garden
from game.levels.campaign import campaign_levels
from solvers.budget import Budget
from solvers.hints import Advisor, Hint
from solvers.making import DIFFICULTIES
from solvers.making.generate import generate
from solvers.reasons.shadow.explain import explain as explain_forest
from solvers.reasons.snake.explain import explain as explain_garden
from solvers.reasons.snake.facts import Fork, Proof
from solvers.solver import solver_for


def hints_along(board: Board) -> Iterator[tuple[Position, Hint, float]]:
    """Each position of a par route, its hint, and the processor time that the hint took."""
    advisor, position = Advisor(board), board.opening()
    moves: tuple[Move, ...] = ()
    while True:
        began = time.process_time()
        hint = advisor.hint(moves, Budget())
        yield position, hint, time.process_time() - began
        if not hint.route.moves:
            return
        moves, position = (*moves, hint.route.moves[0]), position.play(hint.route.moves[0])


def proof_lengths(boards: Iterable[Board]) -> Counter[int | None]:
    """The real choices, by the most lines that one of their wrong slides needs. None: no short proof."""
    lengths: Counter[int | None] = Counter()
    for board in boards:
        for _, hint, _ in hints_along(board):
            if isinstance(hint.reason, Fork) and (wrong := hint.reason.wrong.values()):
                lines = [len(proof.lines) for proof in wrong if isinstance(proof, Proof)]
                lengths[max(lines) if len(lines) == len(wrong) else None] += 1
    return lengths


def _shares(name: str, lengths: Counter[int | None]) -> list[object]:
    within = (sum(count for lines, count in lengths.items() if lines and lines <= most) for most in (1, 3, 6))
    return [name, lengths.total(), *(f"{count / lengths.total():.1%}" for count in within)]


def _proofs(seeds: range) -> None:
    rows, whole = [], Counter[int | None]()
    for difficulty in DIFFICULTIES:
        levels = (generate("snake", difficulty, seed) for seed in seeds)
        lengths = proof_lengths(made.level.board for made in levels if made)
        whole += lengths
        rows.append(_shares(difficulty, lengths))
    print_table(["Gardens", "Real choices", "1 line", "Up to 3", "Up to 6"], [*rows, _shares("all", whole)])


def _small_times() -> None:
    chance, rows = Random(1), []
    groups: dict[str, list[Board]] = {
        "Campaign, shadow": [each.level.board for each in campaign_levels("shadow")],
        "Campaign, snake": [each.level.board for each in campaign_levels("snake")],
        "8×8 islands, two shadows": [random_island(chance, 8, 8, [False, True], 7, 2, 3) for _ in range(30)],
        "7×7 islands, three shadows": [random_island(chance, 7, 7, [False] * 3, 6, 2, 2) for _ in range(30)],
        "8×8 wild gardens": [random_garden(chance, 8, 8, [False] * (n % 3), 4, 3, 0, 1) for n in range(30)],
    }
    for kind, boards in groups.items():
        runs = [[1000 * seconds for *_, seconds in hints_along(board)] for board in boards]
        for name, times in (("opening", [run[0] for run in runs]), ("later", [ms for run in runs for ms in run[1:]])):
            times.sort()
            figures = median(times), times[len(times) * 95 // 100], times[-1]
            rows.append([f"{kind}, {name}", len(times), *(f"{ms:.1f}" for ms in figures)])
    print_table(["Hints along par", "Count", "Median ms", "95% ms", "Most ms"], rows)


def _large_times() -> None:
    chance = Random(1)
    cells = Garden(128, 128, frozenset()).cells()
    princess, shadow, *trees = chance.sample([(x, y) for x in range(-150, 150) for y in range(-150, 150)], 10_002)
    boards: dict[str, Board] = {
        "128×128, 160 rocks": Garden(128, 128, frozenset(chance.sample(cells, 160))),
        "128×128, 3,000 rocks": Garden(128, 128, frozenset(chance.sample(cells, 3000))),
        "10,000 trees": Forest.plain(princess, shadow, frozenset(trees)),
    }
    rows = []
    for name, board in boards.items():
        explain = {"shadow": explain_forest, "snake": explain_garden}[board.kind]
        position, began = board.opening(), time.process_time()
        route = solver_for(board.kind).best_route(position, Budget(2_000_000))
        solving, times = time.process_time() - began, []
        for move in route.moves[:20]:
            began = time.process_time()
            explain(position, route, Budget(2_000_000))  # type: ignore[operator]
            times.append(time.process_time() - began)
            position, route = position.play(move), route._replace(moves=route.moves[1:])
        rows.append([name, *(f"{1000 * seconds:.1f}" for seconds in (solving, median(times), max(times)))])
    print_table(["Large board", "First route ms", "Explaining, median ms", "Most ms"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=70_000)
    parser.add_argument("--gardens", type=int, default=100, help="of each difficulty")
    options = parser.parse_args()
    _small_times()
    _large_times()
    _proofs(range(options.first_seed, options.first_seed + options.gardens))


if __name__ == "__main__":
    main()
