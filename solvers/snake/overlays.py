"""Par for every cell: with the start there, or with one more rock there."""

from collections.abc import Iterator

from engine.grid import Cell
from engine.snake import Garden, Snake
from solvers.answers import CellValue
from solvers.budget import Budget
from solvers.snake.search import ExactSearch

BATCH_NODES = 2_000_000
SAMPLING_PATIENCE = 1000


def obstacle_values(garden: Garden, budget: Budget) -> Iterator[list[CellValue]]:
    if garden.fruit_count == 1 and not garden.starts:
        return iter([[CellValue(garden.opening().fruit()[0], 0, True)]])
    return _batches(garden._replace(places_obstacle=True).opening(), budget)


def start_values(garden: Garden, budget: Budget) -> Iterator[list[CellValue]]:
    return _batches(garden._replace(places_obstacle=False).opening(), budget)


def _batches(opening: Snake, budget: Budget) -> Iterator[list[CellValue]]:
    """The cells whose value has fallen since the last batch, and all of them once they are proven."""
    search = ExactSearch(opening, each=True)
    floor = search.floor
    shown: dict[Cell, int] = {}
    for found in _findings(opening, search, budget):
        news = {cell: left for cell, left in found.items() if cell not in shown or left < shown[cell]}
        shown.update(news)
        if search.done:
            yield [CellValue(cell, left, True) for cell, left in shown.items()]
        elif news:
            yield [CellValue(cell, left, left == floor) for cell, left in news.items()]
        if search.done or budget.exhausted:
            return


def _findings(opening: Snake, search: ExactSearch, budget: Budget) -> Iterator[dict[Cell, int]]:
    """Results that can be reached, by the cell that is picked. It never ends."""
    search.advance(budget.share(BATCH_NODES))
    yield search.values()

    # The exact search may stay in one corner for good, so first give every cell a fair value.
    sample = ExactSearch(opening, each=True, patience=SAMPLING_PATIENCE)
    while True:
        for turn in [search] if sample.done else [sample, search]:
            turn.advance(budget.share(BATCH_NODES))
            yield turn.values()
