"""Someone's answer as a replay, which says at its end what is wrong with it."""

from engine.attempt import Attempt
from engine.puzzle import play_through
from game.levels.entries import Entry
from game.play.actions import Mode, Setup
from game.text.catalogue import say, sentences
from game.text.errors import explain

_LONGEST_WHOLE_REPLAY = 20_000
_END_OF_A_LONGER_ONE = 40


def answer_setup(entry: Entry, attempt: Attempt) -> Setup:
    moves, fault = attempt.moves, attempt.fault
    right = say(f"answer.right.{entry.level.board.kind}", n=attempt.end.score)
    remarks = [say("cli.check.wrong", cause=explain(fault)) if fault else right]
    start = None
    if len(moves) > _LONGEST_WHOLE_REPLAY:
        start = play_through(entry.level.board.opening(), moves[:-_END_OF_A_LONGER_ONE])
        moves = moves[-_END_OF_A_LONGER_ONE:]
        remarks.append(say("answer.only_the_end", n=len(moves)))
    refused = str(fault.facts.get("move", "")) if fault else ""
    shown = entry._replace(level=entry.level._replace(replay=moves))
    return Setup(shown, Mode.REPLAYING, None, sentences(*remarks), start, refused)
