"""`shadow-snake generate`: a new level."""

import random
from argparse import Namespace

from engine.errors import InputError
from engine.formats import level_text
from engine.formats.share_code import share_code
from game.cli.terminal import print_json
from solvers.making.generate import generate


def run(options: Namespace) -> int:
    places_obstacle = options.mode == "place"
    if places_obstacle and options.puzzle != "snake":
        raise InputError("bad_arguments", detail="--mode place is for snake levels", command="generate")
    seed = random.getrandbits(32) if options.seed is None else options.seed
    made = generate(options.puzzle, options.difficulty, seed, places_obstacle)
    assert made
    text = level_text(made.level)
    if options.json:
        return print_json(level=text, code=share_code(made.level), par=made.rating.par, seed=seed)
    print(text, end="")
    return 0
