"""Par for every cell: with the start there, or with one more rock there."""

from collections.abc import Iterator

from engine.snake import Garden
from solvers.answers import CellValue
from solvers.budget import Budget
from solvers.snake.pacing import advance
from solvers.snake.routes import best_route
from solvers.snake.search import Search

BATCH_NODES = 500_000


def obstacle_values(garden: Garden, budget: Budget) -> Iterator[list[CellValue]]:
    if garden.fruit_count == 1:
        yield [CellValue(garden.opening().fruit()[0], 0, True)]
        return
    search = Search(garden._replace(place_rock=True).opening(), each=True)
    while not budget.exhausted and not search.done:
        done = advance(search, budget.share(BATCH_NODES))
        yield [CellValue(cell, left, done or left == 0) for cell, left in search.values().items()]


def start_values(garden: Garden, budget: Budget) -> Iterator[list[CellValue]]:
    opening = garden._replace(place_rock=False).opening()
    batch = []
    for cell in opening.fruit():
        if budget.exhausted:
            break
        route = best_route(opening.play(cell), budget)
        batch.append(CellValue(cell, route.result, route.proven))
    yield batch
