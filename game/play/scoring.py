"""What a finished line earns."""

from typing import NamedTuple

from engine.puzzle import stars
from game.levels.entries import Entry
from game.play.playthrough import Playthrough
from game.saves.progress import Progress
from solvers.answers import Route


class Result(NamedTuple):
    is_win: bool
    target: int | None
    """Par, or the best known. None if the solver has failed."""
    is_proven: bool
    stars: int
    has_gem: bool
    is_solvers: bool
    """The solver took most of the steps."""
    is_aided: bool


def result_of(play: Playthrough, par: Route | None) -> Result:
    end, is_solvers, is_aided = play.position, play.is_solvers_line, play.is_aided
    if par is None or par.result is None:
        return Result(end.is_win(0), None, False, 0, False, is_solvers, is_aided)
    target = min(par.result, end.score)
    is_proven = target == par.lower_bound
    earned = 0 if is_solvers else stars(end, target)
    has_gem = is_proven and end.score == target and not (is_aided or is_solvers)
    return Result(end.is_win(target), target, is_proven, earned, has_gem, is_solvers, is_aided)


def record_line(progress: Progress, entry: Entry, play: Playthrough, par: Route | None, is_late: bool) -> None:
    """At once, even with no par known yet: the stars follow when it is."""
    board, moves, score, is_unaided = play.board, play.moves, play.position.score, not play.is_aided
    if not play.is_solvers_line:
        progress.change_record(
            entry, lambda record: record.with_line(board, moves, score, is_unaided, is_late).against(board, par)
        )


def follow_par(progress: Progress, entry: Entry, par: Route) -> None:
    """Brings provisional stars up to date."""
    record = progress.record(entry)
    if record.route and not record.is_proven and record.against(entry.level.board, par) != record:
        progress.change_record(entry, lambda saved: saved.against(entry.level.board, par))
