"""All play, summed up. There may be thousands of files, so the counting is done a little at a time."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import islice

from game.levels.entries import Source
from game.levels.generated import daily_requests
from game.saves.progress import Progress
from game.saves.records import Record
from game.saves.steps import read_steps
from game.saves.store import AnySaved

_FILES_PER_STEP = 100


@dataclass
class Totals:
    dailies: int = 0
    endless: int = 0
    streak: int = 0
    moves: int = 0
    hints: int = 0
    seconds: int = 0
    longest_streak: int = 0
    full_days: int = 0
    """Days with all their puzzles solved."""
    longest_chase: int = 0
    """Moves, in a level that gave its gem. So too the slides below."""
    longest_meal: int = 0


def counting(progress: Progress, today: date) -> Iterator[Totals | None]:
    """Yields None while it works, and last of all the totals."""
    totals = Totals()
    dailies: list[Record] = []
    yield from progress.dating_dailies()
    for batch in _batches(progress.daily_records()):
        dailies += batch
        _count_records(totals, batch)
        yield None
    for batch in _batches(progress.records()):
        _count_records(totals, (record for record in batch if not record.day))
        yield None
    for plays in _batches(progress.plays()):
        totals.moves += sum(play.moves for play in plays)
        totals.hints += sum(play.hints for play in plays)
        totals.seconds += sum(play.seconds for play in plays)
        yield None
    solved = [record for record in dailies if record.stars]
    by_day, each_day = Counter(record.day for record in solved), len(daily_requests(today))
    totals.dailies, totals.full_days = len(solved), sum(count >= each_day for count in by_day.values())
    totals.streak = progress.streak(today, dailies)
    totals.longest_streak = _longest_run({record.day for record in solved if not record.is_late})
    yield totals


def _batches(saved: Iterator[AnySaved]) -> Iterator[list[AnySaved]]:
    """The first is empty, so that listing the files is a step of its own."""
    yield []
    while batch := list(islice(saved, _FILES_PER_STEP)):
        yield batch


def _count_records(totals: Totals, records: Iterable[Record]) -> None:
    for record in records:
        totals.endless += record.source == Source.ENDLESS and record.stars > 0
        if record.unaided and record.kind == "shadow":
            totals.longest_chase = max(totals.longest_chase, record.best)
        elif record.unaided:
            slides = sum(isinstance(move, str) for move in read_steps(record.route))
            totals.longest_meal = max(totals.longest_meal, slides)


def _longest_run(days: Iterable[str]) -> int:
    lengths: dict[date, int] = {}
    for text in sorted(days):
        try:
            day = date.fromisoformat(text)
            lengths[day] = lengths.get(day - timedelta(1), 0) + 1
        except (ValueError, OverflowError):
            continue
    return max(lengths.values(), default=0)
