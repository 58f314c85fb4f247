"""`shadow-snake generate`: a new level, or a pack of them."""

import random
from collections.abc import Iterator
from itertools import count, islice

from engine.errors import InputError
from engine.formats.share_code import share_code
from engine.formats.writing import level_text, pack_text
from engine.pack import Pack
from game.cli.arguments import Options
from game.cli.terminal import ProgressLine, print_json, show
from game.text.catalogue import say_in
from game.text.language import ENGLISH
from solvers.making.generate import Generated, generate

_MOST_REPEATS = 200


def run(options: Options) -> int:
    first_seed = random.getrandbits(32) if options.seed is None else options.seed
    made: dict[int, Generated] = {}
    with ProgressLine() as progress:
        for seed, each in islice(_distinct_levels(options, first_seed), options.count or 1):
            made[seed] = each
            progress.update("cli.generate.progress", n=len(made), count=options.count or 1)
    fields = [
        {"level": level_text(each.level), "code": share_code(each.level), "par": each.rating.par, "seed": seed}
        for seed, each in made.items()
    ]
    title = _title(options, first_seed) if options.count else ""
    text = pack_text(Pack(tuple(each.level for each in made.values()), title))
    if options.json:
        return print_json(pack=text, levels=fields) if options.count else print_json(**fields[0])
    show(text.removesuffix("\n"))
    return 0


def _title(options: Options, seed: int) -> str:
    """The seed keeps two packs from being taken for versions of one."""
    puzzle, difficulty = say_in(ENGLISH, f"{options.puzzle}.name"), say_in(ENGLISH, f"difficulty.{options.difficulty}")
    return say_in(ENGLISH, "cli.generate.title", puzzle=puzzle, difficulty=difficulty, seed=str(seed))


def _distinct_levels(options: Options, first_seed: int) -> Iterator[tuple[int, Generated]]:
    """The level of each seed in turn, but for boards that came before."""
    twists = options.twists.lower().replace(",", " ").split()
    boards = set()
    last_new = first_seed
    for seed in count(first_seed):
        made = generate(options.puzzle, options.difficulty, seed, options.mode == "place", twists=twists)
        assert made
        if made.level.board not in boards:
            boards.add(made.level.board)
            last_new = seed
            yield seed, made
        elif seed - last_new > _MOST_REPEATS:
            raise InputError("too_few_levels", n=len(boards)).from_source("--count")
