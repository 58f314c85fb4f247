"""The flow against a list of every way to give each cell its links."""

from itertools import product
from random import Random

import pytest

from benchmarks.gardens import random_garden
from solvers.snake.clearing_flow import FINISH, START, Flow
from solvers.snake.fruit_grid import FruitGrid


def every_choice(links, wanted):
    """Each set of links that gives every node as many as it wants."""
    if not links:
        return [] if any(wanted.values()) else [frozenset()]
    (one, other), rest = links[0], links[1:]
    if any(wanted[node] > sum(node in link for link in links) for node in (one, other)):
        return []
    choices = every_choice(rest, wanted)
    if wanted[one] and wanted[other]:
        less = {**wanted, one: wanted[one] - 1, other: wanted[other] - 1}
        choices += [choice | {links[0]} for choice in every_choice(rest, less)]
    return choices


@pytest.mark.parametrize("seed", range(30))
def test_just_the_links_that_all_choices_agree_on_are_fixed(seed):
    """One `Flow` answers several questions, as each starts from the answer before."""
    random = Random(seed)
    grid = FruitGrid(random_garden(3, 4, random.choice([0, 0.1, 0.2]), seed).opening())
    colours = [[cell for cell in grid.cells if sum(divmod(cell, grid.pitch)) % 2 == colour] for colour in (0, 1)]
    flow = Flow(len(grid.fruit), grid.steps)
    for starts, finishes, _ in product(colours, colours, range(3)):
        pairs = [(cell, cell + step) for cell in grid.cells for step in (1, grid.pitch) if grid.fruit[cell + step]]
        ends = [(cell, START) for cell in starts] + [(cell, FINISH) for cell in finishes]
        links = sorted(link for link in pairs + ends if random.random() < 0.93)
        wanted = {START: 1, FINISH: 1, **dict.fromkeys(grid.cells, 2)}
        bits = {
            (cell, other): 4 + other if other < 2 else grid.steps.index(other - cell)
            for link in links
            for cell, other in (link, link[::-1])
            if cell >= 2
        }
        flow.place_ends(starts[0], finishes[0])
        flow.wanted[START] = flow.wanted[FINISH] = 1
        for index, cell in enumerate(grid.cells):
            flow.cells[index], flow.wanted[cell] = cell, 2
            flow.spare[cell] = sum(1 << bit for (owner, _), bit in bits.items() if owner == cell)

        choices = every_choice(links, wanted)
        assert flow.solve(len(grid.cells)) == bool(choices)
        if choices:
            assert {link for link in links if flow.taken[link[0]] >> bits[link] & 1} in choices
            agreed = [link for link in links if len({link in choice for choice in choices}) == 1]
            assert [link for link in links if flow.fixed[link[0]] >> bits[link] & 1] == agreed
