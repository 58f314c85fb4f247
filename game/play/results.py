"""What the card says once a line has ended."""

from game.levels.entries import Source
from game.play.actions import Action, Mode
from game.play.aids import Aids
from game.play.controller import Controller
from game.play.scoring import Result
from game.play.screen import CardContent, Offer
from game.saves.progress import SavedPlay
from game.text.catalogue import say

_REVIEW = Offer("review", Action.REVIEW)


def way_back(level: Controller) -> Offer | None:
    """For a level that lies over another screen of the same board."""
    if level.entry.source is Source.RESULTS:
        return Offer("leave_results", Action.LEAVE)
    if level.mode is not Mode.PLAYING:
        return Offer("leave_sandbox" if level.mode is Mode.SANDBOX else "leave_watch", Action.LEAVE)
    return Offer("leave_trial", Action.LEAVE) if level.entry.source is Source.TRIAL else None


def result_message(level: Controller, aids: Aids, has_next: bool) -> CardContent:
    kind, result, score = level.board.kind, level.result, level.position.score
    onward = way_back(level) or Offer("next" if has_next else "done", Action.GO_ON)
    if not (result and level.mode.is_steered):
        text = level.setup.remark or (outcome(level, result) if result else say("card.replay_over_text"))
        reviews = [[_REVIEW]] if level.mode is Mode.REPLAYING and result and score != result.target else []
        ways = [[Offer("next_line", Action.GO_ON, lit=True)], [onward]] if has_next else [[onward._replace(lit=True)]]
        offers = [*ways, [Offer("watch_again", Action.AUTO)], *reviews]
        return CardContent(say("result.watched" if result else "card.replay_over"), text, offers)
    retry = Offer("retry", Action.RESTART, lit=not result.is_win)
    if result.is_win:
        is_over_par = score != result.target
        offers = [
            [onward._replace(lit=True)],
            [retry, _REVIEW] if is_over_par else [retry],
            [Offer("watch", Action.AUTO)],
        ]
        grade = "win" if is_over_par or not result.is_proven else "perfect" if score else "cleared"
    else:
        offers = [[retry], [_REVIEW, Offer("rewind", Action.REWIND)], *([[onward]] if result.stars else [])]
        grade = aids.ending(level.position)
    if level.entry.day and level.scores and result.stars:
        offers.append([Offer("copy_result", Action.COPY_RESULT)])
    text = "\n".join(filter(None, (outcome(level, result), _reward(level, result))))
    footnote = effort(level.play.saved) if level.scores else ""
    return CardContent(say(f"{kind}.result.{grade}"), text, offers, result.is_win, footnote)


def outcome(level: Controller, result: Result) -> str:
    score = level.position.score
    if result.target is None:
        return say(f"{level.board.kind}.result.no_par", n=score)
    standing = "over" if score > result.target else "level"
    target = "par" if result.is_proven else "best_known"
    return say(f"{level.board.kind}.result.{standing}_{target}", n=score, over=score - result.target)


def effort(play: SavedPlay) -> str:
    """The time and the tries that a level has taken."""
    minutes, seconds = divmod(play.seconds, 60)
    return say("result.effort", n=play.tries, time=f"{minutes}:{seconds:02}") if play.tries else ""


def _reward(level: Controller, result: Result) -> str:
    if not level.scores:
        return say("result.unscored")
    if result.is_solvers:
        return say("result.automatic")
    if result.target is None:
        return say("result.deferred")
    if not result.is_proven:
        return say("result.provisional") if result.stars else ""
    if result.has_gem:
        return say("result.unaided")
    return say("result.aided") if level.position.score == result.target and not level.record.unaided else ""


def daily_result(level: Controller, result: Result, variant: str) -> str:
    """To share. It gives away no moves."""
    services = level.services
    return say(
        "daily.result",
        day=level.entry.day,
        mode=variant,
        help=say("daily.aided" if result.is_aided else "daily.unaided"),
        stars="★" * result.stars + "☆" * (3 - result.stars) + " 💎" * result.has_gem,
        outcome=outcome(level, result),
        streak=say("daily.streak", n=services.progress.streak(services.today())),
    )
