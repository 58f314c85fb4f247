"""Plain brute force through the engine, and the small gardens that it can handle."""

import random
from functools import lru_cache

from hypothesis import strategies as st

from engine.grid import Figure
from engine.puzzle import play_through
from engine.snake import Garden


def legal_moves(snake):
    return snake.fruit() if snake.next_pick else snake.open_directions()


@lru_cache(maxsize=200_000)
def par(snake):
    return min((par(snake.play(move)) for move in legal_moves(snake)), default=snake.score)


def start_pars(garden):
    opening = garden._replace(places_obstacle=False).opening()
    if garden.starts:
        return {opening.head: par(opening)}
    return {cell: par(opening.play(cell)) for cell in opening.fruit()}


def obstacle_pars(garden):
    fruit = garden.opening().fruit()
    if len(fruit) == 1 and not garden.starts:
        return {fruit[0]: 0}
    return {cell: par(garden.with_obstacle(cell).opening()) for cell in fruit}


def lowest(pars):
    """The least value and its cells."""
    least = min(pars.values())
    return least, sorted(cell for cell, value in pars.items() if value == least)


def garden_of(picture):
    """From rows of `.` and `#`, parted by spaces."""
    rows = picture.split()
    rocks = {(r + 2, c + 2) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "#"}
    return Garden(len(rows), len(rows[0]), frozenset(rocks))


@st.composite
def gardens(draw, side=5):
    rng = draw(st.randoms(use_true_random=True))
    height, width = (max(rng.randint(1, side), rng.randint(1, side)) for _ in range(2))
    cells = Garden(height, width, frozenset()).cells()
    count = round(rng.choice([0.05, 0.1, 0.2, 0.3, 0.5]) * (len(cells) - 1))
    return Garden(height, width, frozenset(rng.sample(cells, count)))


@st.composite
def fixed_start_gardens(draw, side=6):
    garden = draw(gardens(side).filter(lambda garden: garden.fruit_count > 1))
    return garden._replace(starts=(Figure(draw(st.sampled_from(garden.opening().fruit()))),))


@st.composite
def positions(draw, side=6, least_moves=0):
    """Any moment of play, from the rock in hand to the end."""
    garden = draw(gardens(side))
    rng = draw(st.randoms(use_true_random=True))
    placing = 1 < garden.fruit_count <= 20 and not least_moves and rng.random() < 0.5
    snake = garden._replace(places_obstacle=placing).opening()
    for _ in range(least_moves + rng.choice([0, 0, 0, 1, 1, 2, 3, 6])):
        if not snake.finished:
            snake = snake.play(rng.choice(legal_moves(snake)))
    return snake


def scattered(height, width, rocks, seed):
    garden = Garden(height, width, frozenset())
    return garden._replace(rocks=frozenset(random.Random(seed).sample(garden.cells(), rocks)))


def quick_start_pars(garden):
    """`start_pars` without the engine's overhead, and still with no cut at all."""
    fruit = {complex(*cell) for cell in garden.opening().fruit()}

    def least_left(head):
        least = len(fruit)
        for way in (1, -1, 1j, -1j):
            eaten = []
            cell = head
            while cell + way in fruit:
                cell += way
                eaten.append(cell)
            if eaten:
                fruit.difference_update(eaten)
                least = min(least, least_left(cell))
                fruit.update(eaten)
        return least

    pars = {}
    for cell in garden.opening().fruit():
        fruit.remove(complex(*cell))
        pars[cell] = least_left(complex(*cell))
        fruit.add(complex(*cell))
    return pars


def latest(batches):
    return {value.cell: value for batch in batches for value in batch}


def assert_legal(snake, route):
    end = play_through(snake, route.moves)
    assert end.finished
    assert end.score == route.result
