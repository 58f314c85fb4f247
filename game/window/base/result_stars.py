"""Works out what someone's results earn. The code holds only moves, so each par comes from the solver."""

from collections.abc import Generator, Iterator
from functools import lru_cache

from engine.puzzle import Level, play_through
from game.saves.pack_contents import Cover
from game.saves.packs import KeptPack
from game.saves.records import Record
from game.solving.questions import HintQuestion
from game.solving.queue import BACKGROUND_SECONDS, Query
from game.text.catalogue import say
from game.window.services import Services
from solvers.answers import Route

Steps = Iterator[list[Query]]
"""Work in steps of a frame, each with what it waits for."""


@lru_cache(maxsize=64)
def earned(level: Level, was_helped: bool, par: Route | None) -> Record | None:
    """What the line would have earned here. None if it stops before the level is over."""
    end = play_through(level.board.opening(), level.replay)
    if not end.finished:
        return None
    return Record().with_line(level.board, level.replay, end.score, not was_helped, False).against(level.board, par)


def count_stars(
    services: Services, pack: KeptPack, pars: dict[str, Route | None]
) -> Generator[list[Query], None, Cover]:
    """Saves the total, and gives the cover with it. `pars` keeps each board's for the next. Raises `InputError`."""
    stars, are_proven = 0, True
    for index, key in enumerate(pack.contents.board_keys):
        level = pack.entry(index).level
        if key not in pars:
            question = HintQuestion(level.board)
            while not (answer := services.solver.answer(question)).done and answer.seconds < BACKGROUND_SECONDS:
                yield [Query(question)]
            pars[key] = answer.value.par if answer.value else None
        if record := earned(level, pack.contents.helped[index], pars[key]):
            stars, are_proven = stars + record.shown_stars, are_proven and record.is_proven
        yield []
    return services.packs.set_stars(pack.key, stars, are_proven)


def stars_text(cover: Cover) -> str:
    if cover.stars < 0:
        return say("pack.counting_stars")
    return say("pack.stars" if cover.are_stars_proven else "pack.stars_unproven", earned=cover.stars, n=3 * cover.size)


class Counting:
    """Takes one step in each frame."""

    def __init__(self, steps: Steps | None = None) -> None:
        self._steps = steps
        self.queries: list[Query] = []

    def advance(self) -> bool:
        """Tells whether it did more than wait."""
        if not self._steps:
            return False
        before, step = self.queries, next(self._steps, None)
        if step is None:
            self._steps = None
        self.queries = step or []
        return not step or step != before
