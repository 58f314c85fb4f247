"""`shadow-snake check`: judges someone's answer to a level."""

from engine.attempt import Attempt
from engine.formats.lines import MAX_BYTES
from engine.puzzle import Board
from game.cli.arguments import Options
from game.cli.status import UNPROVEN, WRONG
from game.cli.terminal import TimeLimit, print_json, show, warn_out_of_time
from game.levels.files import load_level, source_text
from game.puzzles import judging_for

_MAX_ANSWER_BYTES = 8 * MAX_BYTES
"""A million moves fit, even one to a line in UTF-16."""


def run(options: Options) -> int:
    assert options.answer is not None
    options.require_one_standard_input()
    board = load_level(options.level, options.level_number).board
    text = source_text(options.answer, _MAX_ANSWER_BYTES)
    with TimeLimit(options.time_limit) as budget:
        judgement = judging_for(board.kind).judge(board, text, budget)
    if options.json:
        fields = {"step": None, "result": None, "par": None, "proven": False} | judgement.fields
        print_json(right=judgement.is_right, **fields, text=" ".join(judgement.sentences))
    elif judgement.is_right is None:
        warn_out_of_time(options.time_limit, *judgement.sentences)
    else:
        show("\n".join(judgement.sentences))
    return {True: 0, False: WRONG, None: UNPROVEN}[judgement.is_right]


def load_attempt(board: Board, source: str) -> Attempt:
    """An answer's moves up to where it goes wrong. Raises `InputError` if it cannot be read, or holds no route."""
    return judging_for(board.kind).follow_answer(board, source_text(source, _MAX_ANSWER_BYTES))
