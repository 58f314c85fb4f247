"""`shadow-snake check`: judges someone's answer to a level."""

from contextlib import suppress

from engine.attempt import Attempt
from engine.errors import InputError, LevelError
from engine.formats.header import key_of
from engine.formats.lines import MAX_BYTES, RESULTS_PREFIX, is_share_code
from engine.formats.reading import lines_of
from engine.puzzle import Board
from game.cli.arguments import Options
from game.cli.status import UNPROVEN, WRONG
from game.cli.terminal import TimeLimit, print_json, show, warn_out_of_time
from game.levels.files import file_name, load_pack, pick_level, source_text
from game.puzzles import judging_for

_MAX_ANSWER_BYTES = 8 * MAX_BYTES
"""A million moves fit, even one to a line in UTF-16."""
_OPENING = 2000
"""How many characters of an answer are looked at for signs that it is something else."""


def run(options: Options) -> int:
    assert options.answer is not None
    options.require_one_standard_input()
    pack, text = load_pack(options.level), answer_text(options.answer)
    board = pick_level(pack, options.level_number).board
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
    return judging_for(board.kind).follow_answer(board, answer_text(source))


def answer_text(source: str) -> str:
    """Raises `InputError` if it cannot be read, or is a code or a pack, which would only be judged letter by letter."""
    text, opening = source_text(source, _MAX_ANSWER_BYTES), []
    with suppress(LevelError):
        opening = [line.text for line in lines_of(text[:_OPENING])]
    codes = list(filter(is_share_code, opening))
    if codes or any(map(key_of, opening[:1])):
        error = InputError("answer_is_results" if codes and codes[0].startswith(RESULTS_PREFIX) else "answer_is_level")
        raise error.from_source(source) if file_name(source) else error
    return text
