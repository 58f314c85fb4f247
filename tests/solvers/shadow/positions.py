"""Hypothesis strategies for small forests and positions in them."""

from hypothesis import strategies as st

from engine.shadow import Chase, Forest
from tests.solvers.shadow.brute import next_positions


@st.composite
def forests(draw, largest=6):
    """From bare to crowded. Random densities make pens and dead ends, which lists of cells rarely do."""
    chance = draw(st.randoms(use_true_random=True))
    width, height = chance.randint(2, largest), chance.randint(1, largest)
    cells = [(x - 3, y - 2) for x in range(width) for y in range(height)]
    chance.shuffle(cells)
    princess, shadow, *rest = cells
    count = chance.choice([0, 1, 2, 3, len(rest) // 4, len(rest) // 3, len(rest) // 2, len(rest) * 2 // 3])
    return Forest(princess, shadow, frozenset(rest[:count]))


@st.composite
def chases(draw, largest=6) -> Chase:
    chase = draw(forests(largest)).opening()
    for choice in draw(st.lists(st.integers(0, 3), max_size=8)):
        options = list(next_positions(chase))
        if options:
            chase = options[choice % len(options)]
    return chase
